//! Reads a position in any of its forms.

use super::flaw::Flaw;
use super::setup::Setup;
use super::{Position, fen, list, unusual};
use crate::engine::Board;
use crate::text::is_among;

impl Position {
    /// Reads `start`, a FEN or a list of pieces. With the position come the reasons, if any, why
    /// no game can reach it.
    pub fn read(board: &'static Board, text: &str) -> Result<(Self, Vec<Flaw>), Flaw> {
        let trimmed = text.trim();
        if is_among(trimmed, &["start", "startpos"]) {
            return Ok((Self::start(board), Vec::new()));
        }
        let mut setup = Setup::new(board);
        if fen::is_meant(trimmed) {
            fen::read(text, &mut setup)?;
        } else {
            list::read(text, &mut setup)?;
        }
        let (position, ignored_rights) = setup.validate()?;
        let mut oddities = unusual::flaws(&setup, &position);
        oddities.extend(ignored_rights);
        Ok((position, oddities))
    }
}
