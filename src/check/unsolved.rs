//! Why a question has no solution.

use std::fmt;

use crate::claim::{Key, NamedPiece};
use crate::engine::{Board, CellName, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolved {
    InvalidSetting(Key),
    OffBoard(CellName, &'static Board),
    /// No piece is named or set.
    NoPiece,
    /// What stands on the cell, if anything, is not the piece that is named.
    NotThere {
        cell: CellName,
        named: Option<NamedPiece>,
        standing: Option<Piece>,
    },
    /// The question has no meaning here, for this reason.
    CannotAsk(&'static str),
    OutOfBudget(u64),
    Pending,
}

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::InvalidSetting(Key::Position) => f.write_str("the position is invalid"),
            Self::InvalidSetting(key) => write!(f, "the `{}` setting is invalid", key.name()),
            Self::OffBoard(cell, board) => {
                write!(f, "{cell} is not on {}", board.title())?;
                board.find(cell).err().map_or(Ok(()), |reason| write!(f, ": {reason}"))
            }
            Self::NoPiece => f.write_str("no piece is named or set"),
            Self::NotThere { cell, named: Some(named), standing: Some(standing) } => {
                write!(f, "the piece on {cell} is a {standing}, not a {named}")
            }
            Self::NotThere { cell, .. } => write!(f, "no piece stands on {cell}"),
            Self::CannotAsk(reason) => f.write_str(reason),
            Self::OutOfBudget(budget) => write!(
                f,
                "the search ran out of its budget of {budget} positions: raise it with `--budget`, or `budget` in movecheck.toml"
            ),
            Self::Pending => f.write_str("the search is still running"),
        }
    }
}
