//! Moves as people write them: reading one, finding it in a position, and writing one.

mod illegal;
mod parse;
mod resolve;
mod write;

#[cfg(test)]
mod tests;

use std::ops::Range;

use super::{CellName, Move, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// `Nf3`
    Short,
    /// `Ng1-f3`
    Long,
    /// `g1f3`
    Cells,
}

/// The text of a move, read without regard to any board or position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    form: Form,
    pub marks: Marks,
}

/// Where a move's text makes claims that play no part in finding the move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// `x`
    pub capture: Option<Range<usize>>,
    /// `+` or `++`
    pub check: Option<Range<usize>>,
    /// `#`
    pub mate: Option<Range<usize>>,
    /// `e.p.`, with the space before it.
    pub en_passant: Option<Range<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    /// Castling, in its standard spelling.
    Castle(&'static str),
    Step(Step),
}

/// What the text of an ordinary move says about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    /// Any role if `None`, which takes a whole start cell.
    role: Option<Role>,
    file: Option<u8>,
    rank: Option<u16>,
    to: CellName,
    promotion: Option<Role>,
    notation: Notation,
    /// Whether the text is only a cell, which means a pawn that goes straight ahead.
    is_push: bool,
    /// Whether a letter is in the wrong case. Such a move is understood, but not accepted.
    is_miscased: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// `reason` can follow "… is illegal: ". `likely` holds a few near misses, the best first.
    Illegal {
        reason: String,
        likely: Vec<Move>,
    },
    Ambiguous {
        candidates: Vec<Move>,
    },
}

impl WrittenMove {
    pub fn notation(&self) -> Notation {
        match self.form {
            Form::Castle(_) => Notation::Short,
            Form::Step(step) => step.notation,
        }
    }
}

impl Step {
    /// The start cell, if all of it is written.
    fn start(&self) -> Option<CellName> {
        Some(CellName { file: self.file?, rank: self.rank? })
    }
}
