//! Readers: one per kind of file, all yielding the same items. A reader never fails and never judges.

mod answer;
mod cell;
mod collection;
mod context;
mod definition;
mod directive;
mod foreign;
pub mod judge;
mod lexer;
mod moves;
mod movetext;
mod question;
mod setting;
#[cfg(test)]
pub mod slips;
mod stipulation;
mod words;

pub use cell::read_cells;
pub use collection::LOOKAHEAD;
pub use collection::csv::has_fen_column;
pub use collection::cut::{Cut, cuts, resumption};
pub use directive::{after, command_in};
pub use foreign::{Lesson, has_directive, has_moves_block};
pub use lexer::{Token, TokenKind, tokens};
pub use moves::{Bookmark, next_cut};
pub use question::{Omitted, read_question};
pub use setting::{mentions_a_setting, set, values};
pub use words::{Word, question_word};

use crate::claim::{Claim, Key, Scope};
use crate::rule::Finding;
use crate::text::{Span, lines};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Moves,
    /// Markdown, source code or any other text with examples in it.
    Text,
    Epd,
    Pgn,
    Csv,
    /// Also JSON Lines.
    Json,
    Yaml,
    Toml,
}

impl Kind {
    pub const ALL: [Self; 8] = [
        Self::Moves,
        Self::Text,
        Self::Epd,
        Self::Pgn,
        Self::Csv,
        Self::Json,
        Self::Yaml,
        Self::Toml,
    ];

    pub fn name(self) -> &'static str {
        ["moves", "text", "epd", "pgn", "csv", "json", "yaml", "toml"][self as usize]
    }

    /// Whether it is written for other programs or for people, and only has claims among the rest.
    pub fn is_foreign(self) -> bool {
        matches!(self, Self::Text | Self::Json | Self::Yaml | Self::Toml)
    }

    pub fn is_collection(self) -> bool {
        matches!(self, Self::Epd | Self::Pgn | Self::Csv)
    }
}

/// Something that a reader found. Items come roughly in the order of the text.
pub enum Item<'a> {
    Claim(&'a Claim, &'a Scope),
    /// A claim that cannot be checked, with the reason.
    Unchecked(Span, &'a str),
    /// A `syntax` or `invalid-setting` finding.
    Problem(Finding),
    /// The scope's position goes out of force. It has to be valid even if no claim used it.
    PositionEnds(&'a Scope),
    /// A setting, valid or not, with the scope that follows it.
    Setting {
        key: Key,
        key_span: Span,
        value_span: Span,
        scope: &'a Scope,
    },
    Comment(Span),
    /// The lines of an answer file inside another text. Its own items follow.
    Block(Span),
    /// A game or record of a collection, with a title for an outline.
    Record(Span, &'a str),
}

/// Takes a reader's items as they are found.
pub type Sink<'a> = dyn FnMut(Item<'_>) + 'a;

/// Reads a text, starting from the settings that flags and configuration give.
pub fn read(text: &str, kind: Kind, defaults: &Scope, sink: &mut Sink<'_>) {
    match kind {
        Kind::Moves => moves::read(text, lines(text), defaults, sink),
        Kind::Text | Kind::Json | Kind::Yaml | Kind::Toml => {
            foreign::read(text, kind, defaults, sink)
        }
        // Columns that `fields` names need not be a collection's.
        Kind::Csv if !defaults.reading.fields.is_empty() => {
            foreign::read(text, kind, defaults, sink)
        }
        Kind::Epd | Kind::Pgn | Kind::Csv => {
            collection::read(text, Span::whole(text), kind, defaults, sink)
        }
    }
}
