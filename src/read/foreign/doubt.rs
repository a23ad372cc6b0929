//! Why an example is not checked, and how to have it checked.

use crate::claim::Asking;
use crate::grid::Label;
use crate::text::{Span, quote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// It is probably no example at all, so it is not even counted.
    Unrelated,
    UnknownShape,
    NoInput,
    NoAnswer,
    Commentary,
    Malformed,
    Partial,
    Unread,
    Changed(Span),
    Owned(Span),
    OddName(Span),
    OddLabel(Span),
    OddField(Span),
    Variables(Span),
    OtherPiece,
    Surplus,
    InvalidSetting,
    BadValue(Span),
    Hexagonal,
    Size(Span),
    Loaded,
    Naming,
    OffBoard(Label),
    NoPiece,
    NoPosition,
    NoSide,
    NoQuestion,
    OtherQuestion(Asking),
    LoneCell,
    Standstill,
    /// A kind of problem that cannot be proved, with the reason.
    Unprovable(&'static str),
}

impl Doubt {
    /// What to tell the user.
    pub fn reason(self, text: &str) -> String {
        let quoted = |span: Span| quote(span.of(text));
        let vouch = |name: Span, why: &str| {
            let name = quoted(name);
            format!("{name} {why}: to check it, add `movecheck: call={}", &name[1..])
        };
        match self {
            Self::Unrelated | Self::UnknownShape => "it fits no known shape: mend it, or teach its shape with `example`".into(),
            Self::NoInput => "no cell can be read in its question: mend it, or teach its shape with `example`".into(),
            Self::NoAnswer => "no answer can be found: mend it, or name its key in `fields` or its shape in `example`".into(),
            Self::Commentary => "these moves stand among words: put the words in braces, or the game in a `pgn` block".into(),
            Self::Malformed => "the file is malformed here, so its records are not read: mend it".into(),
            Self::Partial => "the comparison is negated or partial: compare the whole result for equality".into(),
            Self::Unread => "the answer is not plain: write cells, a number, a yes or no, or a colour".into(),
            Self::Changed(name) => format!("{} may have changed since it was set: write its value in the assertion", quoted(name)),
            Self::Owned(name) => vouch(name, "is called on an object, which may hold a position"),
            Self::OddName(name) => vouch(name, "may answer another puzzle"),
            Self::Variables(name) => vouch(name, "may be given variables, not cells"),
            Self::OddLabel(label) => format!("{} may belong to another puzzle: set `ask` to check it", quoted(label)),
            Self::OddField(key) => format!("{} may change the question: name the keys that matter in `fields`", quoted(key)),
            Self::OtherPiece => "it names another piece than the settings do: set `piece` for it".into(),
            Self::Surplus => "it has more arguments than the question takes: for a limit on moves, set `ask` to `within` or `reaches`, or else teach its shape with `example`".into(),
            Self::InvalidSetting => "it depends on an invalid setting".into(),
            Self::BadValue(value) => format!("{} is not a setting's value: mend it, or name another key in `fields`", quoted(value)),
            Self::Hexagonal => "the text speaks of hexagons: set `board`, as in `movecheck: board=glinski`".into(),
            Self::Size(size) => format!("the text speaks of another size of board, {}: set `board`", quoted(size)),
            Self::Loaded => "the file has a position, which may be in force here: set `position`, to `empty` if it is not".into(),
            Self::Naming => "its cells are not written as the settings say: set `cells`, as in `movecheck: cells=xy0`".into(),
            Self::OffBoard(cell) => format!("{cell} is off the board, so this may test bad input: if not, set `board`"),
            Self::NoPiece => "no piece or question is named: set `piece` or `ask`, as in `movecheck: piece=knight`".into(),
            Self::NoPosition => "it needs a position: give it a FEN, or set `position`".into(),
            Self::NoSide => "its FEN does not say whose move it is: add `w` or `b`".into(),
            Self::NoQuestion => "the question is not certain: set `ask`, as in `movecheck: ask=distance`".into(),
            Self::OtherQuestion(asking) => format!("it does not look like `{asking}`: set `ask` for it"),
            Self::LoneCell => "one cell may be a move and not a list: set `ask` to `moves` to check it".into(),
            Self::Standstill => "programs differ on whether a piece reaches its own cell: use a `moves` block to check it".into(),
            Self::Unprovable(reason) => reason.into(),
        }
    }
}

pub fn ensure(holds: bool, doubt: Doubt) -> Result<(), Doubt> {
    if holds { Ok(()) } else { Err(doubt) }
}
