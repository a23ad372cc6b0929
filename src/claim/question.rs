//! Questions.

use std::fmt;

use super::MateTerms;
use crate::answer::Value;
use crate::engine::{CellName, Piece, Role, Side};
use crate::text::{Span, Spanned};

/// A kind of question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ask {
    #[default]
    Moves,
    Count,
    Reaches,
    Distance,
    Path,
    Within,
    Colour,
    IsLight,
    IsDark,
    SameColour,
    Legal,
    Perft,
    Status,
    Line,
    MateIn,
}

/// The form of answer that a question takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Cells,
    Moves,
    Number,
    Truth,
    Shade,
    Status,
}

impl Ask {
    pub const ALL: [Self; 15] = [
        Self::Moves,
        Self::Count,
        Self::Reaches,
        Self::Distance,
        Self::Path,
        Self::Within,
        Self::Colour,
        Self::IsLight,
        Self::IsDark,
        Self::SameColour,
        Self::Legal,
        Self::Perft,
        Self::Status,
        Self::Line,
        Self::MateIn,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Count => "count",
            Self::Reaches => "reaches",
            Self::Distance => "distance",
            Self::Path => "path",
            Self::Within => "within",
            Self::Colour => "colour",
            Self::IsLight => "is light",
            Self::IsDark => "is dark",
            Self::SameColour => "same colour",
            Self::Legal => "legal",
            Self::Perft => "perft",
            Self::Status => "status",
            Self::Line => "line",
            Self::MateIn => "mate in",
        }
    }

    pub fn form(self) -> Form {
        match self {
            Self::Moves | Self::Path | Self::Within => Form::Cells,
            Self::Legal | Self::Line | Self::MateIn => Form::Moves,
            Self::Count | Self::Distance | Self::Perft => Form::Number,
            Self::Reaches | Self::IsLight | Self::IsDark | Self::SameColour => Form::Truth,
            Self::Colour => Form::Shade,
            Self::Status => Form::Status,
        }
    }

    /// Whether a value can be an answer to this question, right or wrong.
    pub fn takes(self, value: Value) -> bool {
        self.form()
            == match value {
                Value::Unanswered => return true,
                Value::Invalid => return self.cell_count() > 0,
                Value::Nothing => {
                    return self != Self::Line
                        && matches!(self.form(), Form::Cells | Form::Moves | Form::Number);
                }
                Value::Cells => Form::Cells,
                Value::Moves => Form::Moves,
                Value::Number(_) => Form::Number,
                Value::Truth(_) => Form::Truth,
                Value::Shade(_) => Form::Shade,
                Value::Status(_) => Form::Status,
            }
    }

    /// How many cells the question names. Those that name none are about a whole position.
    pub fn cell_count(self) -> usize {
        match self {
            Self::Legal | Self::Perft | Self::Status | Self::Line | Self::MateIn => 0,
            Self::Moves
            | Self::Count
            | Self::Within
            | Self::Colour
            | Self::IsLight
            | Self::IsDark => 1,
            Self::Reaches | Self::Distance | Self::Path | Self::SameColour => 2,
        }
    }

    pub fn needs_piece(self) -> bool {
        matches!(
            self,
            Self::Moves | Self::Count | Self::Reaches | Self::Distance | Self::Path | Self::Within
        )
    }

    pub fn needs_number(self) -> bool {
        matches!(self, Self::Within | Self::Perft | Self::MateIn)
    }
}

/// The value of the `ask` setting: a kind of question, and its number if it comes with one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Asking {
    pub ask: Ask,
    pub number: Option<u64>,
}

impl fmt::Display for Asking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.ask, self.number) {
            (Ask::Reaches, Some(number)) => write!(f, "reaches within {number}"),
            (ask, Some(number)) => write!(f, "{} {number}", ask.name()),
            (ask, None) => f.write_str(ask.name()),
        }
    }
}

/// A piece as someone names it, with or without its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedPiece {
    pub role: Role,
    pub side: Option<Side>,
}

impl NamedPiece {
    /// The piece that is meant on an empty board.
    pub fn or_white(self) -> Piece {
        Piece::new(self.side.unwrap_or(Side::White), self.role)
    }

    /// Whether this names a piece that stands on the board.
    pub fn fits(self, piece: Piece) -> bool {
        self.role == piece.role && self.side.is_none_or(|side| side == piece.side)
    }
}

impl From<Role> for NamedPiece {
    fn from(role: Role) -> Self {
        Self { role, side: None }
    }
}

/// White goes without saying. So an outline glyph, which figurine notation uses for both sides, fits either.
impl From<Piece> for NamedPiece {
    fn from(piece: Piece) -> Self {
        Self { role: piece.role, side: Some(piece.side).filter(|&side| side == Side::Black) }
    }
}

impl fmt::Display for NamedPiece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.side {
            Some(side) => Piece::new(side, self.role).fmt(f),
            None => f.write_str(self.role.name()),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Question {
    /// Never empty: a question with no words of its own has the span of its answer.
    pub span: Span,
    pub ask: Ask,
    /// The N of `within`, `reaches within`, `perft` and `mate in`. One too large to hold saturates.
    pub number: Option<u64>,
    /// The piece that the question itself names, which wins over the setting.
    pub piece: Option<Spanned<NamedPiece>>,
    /// Only the first [`Ask::cell_count`] mean anything.
    pub cells: [Spanned<CellName>; 2],
    pub terms: MateTerms,
}

impl Question {
    pub fn cells(&self) -> &[Spanned<CellName>] {
        &self.cells[..self.ask.cell_count()]
    }

    pub fn asking(&self) -> Asking {
        Asking { ask: self.ask, number: self.number }
    }
}

impl Default for Question {
    fn default() -> Self {
        let span = Span::default();
        let cells = [span.with(CellName::default()); 2];
        Self {
            span,
            ask: Ask::Moves,
            number: None,
            piece: None,
            cells,
            terms: MateTerms::default(),
        }
    }
}
