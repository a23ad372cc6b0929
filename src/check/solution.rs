//! The truth about a question.

use std::fmt;
use std::rc::Rc;

use crate::claim::{Answer, Ask, NamedPiece, Question, Value};
use crate::engine::{Board, Cell, CellName, CellSet, Move, Notation, Piece, Position, Role};
use crate::text::{counted, list};

/// A piece on a cell, alone or in a position.
#[derive(Clone, Debug)]
pub struct Mover {
    pub board: &'static Board,
    pub position: Option<Rc<Position>>,
    pub piece: Piece,
    pub from: Cell,
}

impl Mover {
    pub fn start(&self) -> CellName {
        self.board.name_of(self.from)
    }

    #[inline]
    pub fn moves(&self) -> CellSet {
        match &self.position {
            Some(position) => position.destinations(self.from),
            None => self.board.moves(self.piece, self.from),
        }
    }

    /// The cells that a `moves` or `within` question asks for.
    #[inline]
    pub fn cells(&self, question: &Question) -> CellSet {
        match question.number {
            Some(limit) => self.board.within(self.piece, self.from, limit),
            None => self.moves(),
        }
    }

    /// "knight", or "black pawn" where the side makes a difference.
    pub fn piece_name(&self) -> NamedPiece {
        let by_side = self.piece.role == Role::Pawn && self.position.is_none();
        if by_side { self.piece.into() } else { self.piece.role.into() }
    }
}

/// "a knight on b6", or "the knight on b6" in a position.
impl fmt::Display for Mover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let article = if self.position.is_some() { "the" } else { "a" };
        write!(f, "{article} {} on {}", self.piece_name(), self.start())
    }
}

#[derive(Clone, Debug)]
pub enum Solution {
    /// For `moves` and `within`.
    Cells(Mover, CellSet),
    /// One shortest way to a cell, with both its ends, if there is any.
    Path(Mover, Cell, Option<Vec<Cell>>),
    /// Every legal move for `legal`; one first move, if there is any, for `mate in`.
    Moves(Rc<Position>, Vec<Move>),
    /// For all other questions, with the piece that the question is about if there is one.
    Value(Option<Mover>, Value),
}

impl Solution {
    pub fn mover(&self) -> Option<&Mover> {
        match self {
            Self::Cells(mover, _) | Self::Path(mover, ..) => Some(mover),
            Self::Value(mover, _) => mover.as_ref(),
            Self::Moves(..) => None,
        }
    }

    /// The items of a list as an answer file spells them, or `None` for an answer that is no list.
    pub fn items(&self) -> Option<Vec<String>> {
        let name = |mover: &Mover, cell| mover.board.name_of(cell).to_string();
        Some(match self {
            Self::Cells(mover, cells) => cells.iter().map(|cell| name(mover, cell)).collect(),
            Self::Path(mover, _, path) => {
                path.iter().flatten().map(|&cell| name(mover, cell)).collect()
            }
            Self::Moves(position, moves) => {
                moves.iter().map(|&legal| position.write(legal, Notation::Short)).collect()
            }
            Self::Value(..) => return None,
        })
    }

    /// Whether a list of cells has more in common with this than not.
    pub fn resembles(&self, answer: &Answer) -> bool {
        let Self::Cells(mover, cells) = self else { return false };
        let listed: CellSet =
            answer.cells.iter().filter_map(|cell| mover.board.cell(cell.name)).collect();
        2 * (listed & *cells).len() > (listed | *cells).len()
    }

    /// The right answer as a sentence, without its full stop.
    pub fn describe(&self, question: &Question) -> String {
        let [from, to] = question.cells.map(|cell| cell.value);
        let number = question.number.unwrap_or(1);
        let limit = counted(number, "move");
        let items = || list(self.items().unwrap_or_default(), "and");
        match self {
            Self::Cells(mover, cells) if cells.is_empty() => format!("{mover} has no moves"),
            Self::Cells(mover, _) if question.ask == Ask::Within => {
                format!("within {limit}, {mover} reaches {}", items())
            }
            Self::Cells(mover, _) => format!("{mover} moves to {}", items()),
            Self::Path(mover, _, None) | Self::Value(Some(mover), Value::Nothing) => {
                format!("{mover} never gets to {to}")
            }
            Self::Path(mover, _, Some(path)) => {
                format!(
                    "{mover} gets to {to} in {}, such as {self}",
                    counted(path.len() - 1, "move")
                )
            }
            Self::Moves(position, moves) => {
                let side = position.turn().title();
                match (question.ask, moves.len()) {
                    (Ask::MateIn, 0) => format!("{side} cannot force mate in {number}"),
                    (Ask::MateIn, _) => {
                        format!("{side} forces mate in {number}, starting with {self}")
                    }
                    (_, 0) => format!("{side} has no legal move"),
                    (_, count) => format!("{side} has {}: {self}", counted(count, "legal move")),
                }
            }
            Self::Value(Some(mover), value) => match (question.ask, *value) {
                (Ask::Count, Value::Number(count)) => {
                    format!("{mover} has {}", counted(count, "move"))
                }
                (_, Value::Number(moves)) => {
                    format!("{mover} needs {} to get to {to}", counted(moves, "move"))
                }
                (_, truth) => {
                    let can = if truth == Value::Truth(true) { "can" } else { "cannot" };
                    let within = if question.number.is_some() { "within" } else { "in" };
                    format!("{mover} {can} get to {to} {within} {limit}")
                }
            },
            Self::Value(None, value) => match (question.ask, *value) {
                (Ask::SameColour, Value::Truth(true)) => {
                    format!("{from} and {to} have the same colour")
                }
                (Ask::SameColour, _) => format!("{from} and {to} have different colours"),
                (ask, Value::Truth(true)) => format!("{from} {}", ask.name()),
                (ask, Value::Truth(false)) => {
                    format!("{from} {}", ask.name().replace(' ', " not "))
                }
                (Ask::Colour, _) => format!("{from} is {self}"),
                (Ask::Status, _) => format!("the status is {self}"),
                _ => format!("{} is {self}", question.asking()),
            },
        }
    }
}

/// The right answer as an answer file spells it.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, self.items().unwrap_or_default()) {
            (Self::Value(_, Value::Number(number)), _) => number.fmt(f),
            (Self::Value(_, Value::Truth(truth)), _) => truth.fmt(f),
            (Self::Value(_, Value::Shade(shade)), _) => f.write_str(shade.name()),
            (Self::Value(_, Value::Status(status)), _) => f.write_str(status.name()),
            (_, items) if items.is_empty() => f.write_str("none"),
            (_, items) => f.write_str(&items.join(", ")),
        }
    }
}
