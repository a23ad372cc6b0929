//! The settings in force at a place in a text.

use std::sync::Arc;

use super::{Asking, NamedPiece};
use crate::engine::Board;
use crate::rule::RuleSet;
use crate::text::Span;

/// The name of a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Board,
    Piece,
    Ask,
    Order,
    Position,
}

impl Key {
    pub const ALL: [Self; 5] = [Self::Board, Self::Piece, Self::Ask, Self::Order, Self::Position];

    pub fn name(self) -> &'static str {
        ["board", "piece", "ask", "order", "position"][self as usize]
    }

    /// Finds a key by its name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|key| key.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Setting<T> {
    #[default]
    Unset,
    Set(T),
    /// Already reported. Claims that depend on it are left unchecked.
    Invalid,
}

impl<T> Setting<T> {
    pub fn get(&self) -> Option<&T> {
        match self {
            Self::Set(value) => Some(value),
            Self::Unset | Self::Invalid => None,
        }
    }

    pub fn is_unset(&self) -> bool {
        matches!(self, Self::Unset)
    }

    pub fn is_invalid(&self) -> bool {
        matches!(self, Self::Invalid)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Any,
    Ascending,
}

/// A position that is not read yet, since that takes the board in force where it is used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionText {
    pub text: Arc<str>,
    /// Where exactly that text stands, unless it comes from outside the file.
    pub span: Option<Span>,
}

/// Flags and configuration make the scope that a file starts with; its own settings change it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    pub board: Setting<&'static Board>,
    /// Where the file names that board, if it does.
    pub board_span: Option<Span>,
    pub piece: Setting<NamedPiece>,
    pub ask: Setting<Asking>,
    pub order: Setting<Order>,
    /// Unset on the empty board.
    pub position: Setting<PositionText>,
    /// The rules that an `ignore` comment silences for that position.
    pub position_ignores: RuleSet,
}

impl Scope {
    /// The board in force, unless its setting is invalid.
    pub fn board(&self) -> Option<&'static Board> {
        match self.board {
            Setting::Unset => Some(Board::chess()),
            Setting::Set(board) => Some(board),
            Setting::Invalid => None,
        }
    }

    /// The question that a claim asks when it names none.
    pub fn asking(&self) -> Asking {
        self.ask.get().copied().unwrap_or_default()
    }

    pub fn invalidate(&mut self, key: Key) {
        match key {
            Key::Board => self.board = Setting::Invalid,
            Key::Piece => self.piece = Setting::Invalid,
            Key::Ask => self.ask = Setting::Invalid,
            Key::Order => self.order = Setting::Invalid,
            Key::Position => self.position = Setting::Invalid,
        }
    }
}
