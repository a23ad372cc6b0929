//! Why an example is not checked, and how to have it checked.

use crate::claim::Asking;
use crate::engine::CellName;
use crate::text::{Span, quote};

#[derive(Clone, Copy, Debug)]
pub enum Doubt {
    /// It is probably no example at all, so it is not even counted.
    Unrelated,
    Partial,
    Unread,
    Owned(Span),
    OddName(Span),
    OddLabel(Span),
    Variables(Span),
    OtherPiece,
    Surplus,
    InvalidSetting,
    Hexagonal,
    OffBoard(CellName),
    NoPiece,
    NoQuestion,
    OtherQuestion(Asking),
    LoneCell,
    Standstill,
}

impl Doubt {
    /// What to tell the user.
    pub fn reason(self, text: &str) -> Option<String> {
        let vouch = |name: Span, why: &str| {
            let name = quote(name.of(text));
            format!("{name} {why}: to check it, add `movecheck: call={}", &name[1..])
        };
        Some(match self {
            Self::Unrelated => return None,
            Self::Partial => "the comparison is negated or partial: compare the whole result for equality".into(),
            Self::Unread => "the answer is not plain: write cells, a number, a yes or no, or a colour".into(),
            Self::Owned(name) => vouch(name, "is called on an object, which may hold a position"),
            Self::OddName(name) => vouch(name, "may answer another puzzle"),
            Self::Variables(name) => vouch(name, "may be given variables, not cells"),
            Self::OddLabel(label) => {
                format!("{} may belong to another puzzle: set `ask` to check it", quote(label.of(text)))
            }
            Self::OtherPiece => "it names another piece than the settings do: set `piece` for it".into(),
            Self::Surplus => "it has more arguments than the question takes: for a limit on moves, set `ask` to `within` or `reaches`".into(),
            Self::InvalidSetting => "it depends on an invalid setting".into(),
            Self::Hexagonal => "the text speaks of hexagons: set `board`, as in `movecheck: board=glinski`".into(),
            Self::OffBoard(cell) => {
                format!("{cell} is off the board, so this may test bad input: if not, set `board`")
            }
            Self::NoPiece => "no piece or question is named: set `piece` or `ask`, as in `movecheck: piece=knight`".into(),
            Self::NoQuestion => "the question is not certain: set `ask`, as in `movecheck: ask=distance`".into(),
            Self::OtherQuestion(asking) => format!("it does not look like `{asking}`: set `ask` for it"),
            Self::LoneCell => "one cell may be a move and not a list: set `ask` to `moves` to check it".into(),
            Self::Standstill => "programs differ on whether a piece reaches its own cell: use a `moves` block to check it".into(),
        })
    }
}
