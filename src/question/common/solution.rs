//! The truth about a question.

use std::fmt;
use std::rc::Rc;

use num_bigint::BigUint;

use crate::answer::{Answer, Value};
use crate::engine::{Move, Notation, Position, Quickest};
use crate::grid::Label;
use crate::text::some_of;

/// The most cells that a sentence names.
const MAX_NAMED: usize = 100;

#[derive(Clone, Debug)]
pub enum Solution {
    /// The one right set, in ascending order.
    Cells(Vec<Label>),
    /// One of the right lists, if there is any.
    Example(Option<Vec<Label>>),
    /// Every legal move, or none where there is no mate.
    Moves(Rc<Position>, Vec<Move>),
    Mate(Rc<Position>, Quickest),
    Value(Value),
    /// A number too large for a [`Value`].
    Large(BigUint),
}

impl Solution {
    pub fn number(number: BigUint) -> Self {
        match u64::try_from(&number) {
            Ok(small) if small < u64::MAX => Self::Value(Value::Number(small)),
            _ => Self::Large(number),
        }
    }

    pub fn labels(&self) -> Option<&[Label]> {
        match self {
            Self::Cells(cells) => Some(cells),
            Self::Example(cells) => Some(cells.as_deref().unwrap_or_default()),
            Self::Moves(..) | Self::Mate(..) | Self::Value(_) | Self::Large(_) => None,
        }
    }

    /// The items of a list as an answer file spells them, or `None` for an answer that is no list.
    pub fn items(&self) -> Option<Vec<String>> {
        match self {
            Self::Moves(position, moves) => {
                Some(moves.iter().map(|&legal| position.write(legal, Notation::Short)).collect())
            }
            Self::Mate(position, mate) => Some(vec![position.write(mate.key, Notation::Short)]),
            _ => Some(self.labels()?.iter().map(Label::to_string).collect()),
        }
    }

    /// Whether an answer that is no list says just this.
    pub fn is_written_as(&self, text: &str, answer: &Answer) -> bool {
        match self {
            Self::Value(value) => answer.value == *value,
            Self::Large(number) => {
                let digits = answer.span.of(text).chars().filter(char::is_ascii_digit);
                digits.skip_while(|&digit| digit == '0').eq(number.to_string().chars())
            }
            Self::Moves(_, moves) => answer.value == Value::Nothing && moves.is_empty(),
            _ => answer.value == Value::Nothing && self.labels().is_some_and(<[_]>::is_empty),
        }
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Value(Value::Truth(true)))
    }

    /// A number with its noun: "1 move", "2 moves".
    pub fn counted(&self, noun: &str) -> String {
        let is_one = matches!(self, Self::Value(Value::Number(1)));
        format!("{self} {noun}{}", if is_one { "" } else { "s" })
    }

    /// As it displays, but cut short if it is a long list.
    pub fn in_brief(&self) -> String {
        match self.labels() {
            Some(cells) if cells.len() > MAX_NAMED => abridged(cells),
            _ => self.to_string(),
        }
    }
}

/// "a1, b2 and c3", or the first of many and a count of the rest.
pub fn abridged(cells: &[Label]) -> String {
    some_of(&cells[..cells.len().min(MAX_NAMED)], cells.len() as u64)
}

/// The right answer as an answer file spells it.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, self.items().unwrap_or_default()) {
            (Self::Large(number), _) => number.fmt(f),
            (Self::Value(Value::Number(number)), _) => number.fmt(f),
            (Self::Value(Value::Truth(truth)), _) => truth.fmt(f),
            (Self::Value(Value::Shade(shade)), _) => f.write_str(shade.name()),
            (Self::Value(Value::Status(status)), _) => f.write_str(status.name()),
            (_, items) if items.is_empty() => f.write_str("none"),
            (_, items) => f.write_str(&items.join(", ")),
        }
    }
}
