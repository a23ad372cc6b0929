//! What the node at a cursor is.

use super::cursor::Cursor;
use super::node::{Bracket, NodeKind};
use crate::text::is_among;

impl Cursor<'_> {
    pub fn is_round(self) -> bool {
        self.kind() == NodeKind::Open(Bracket::Round)
    }

    pub fn is_curly(self) -> bool {
        self.kind() == NodeKind::Open(Bracket::Curly)
    }

    pub fn is_empty_bracket(self) -> bool {
        self.is_bracket() && self.inside().is_empty()
    }

    /// Whether a bracket follows with no space, as after the name in a call.
    pub fn is_called(self) -> bool {
        self.next().is_bracket() && self.next().is_joined()
    }

    pub fn is_word(self) -> bool {
        self.kind() == NodeKind::Word
    }

    pub fn is_cell(self) -> bool {
        self.kind() == NodeKind::Cell
    }

    pub fn is_number(self) -> bool {
        self.kind() == NodeKind::Number
    }

    pub fn is_fen(self) -> bool {
        self.kind() == NodeKind::Fen
    }

    pub fn is_arrow(self) -> bool {
        self.kind() == NodeKind::Arrow
    }

    /// Whether this is the `:`, `=` or `=>` between a key and its value.
    pub fn is_key_sign(self) -> bool {
        self.is_mark(":=") || self.is_arrow()
    }

    pub fn is_quote(self) -> bool {
        matches!(self.kind(), NodeKind::Open(Bracket::Quote) | NodeKind::Close(Bracket::Quote))
    }

    pub fn is_quoted(self) -> bool {
        self.parent().is_some_and(Self::is_string)
    }

    /// Whether nothing stands between this node and the one before.
    pub fn is_joined(self) -> bool {
        self.back().span().abuts(self.span())
    }

    /// Whether this is one of some words, in any letter case and with any `_emphasis_`.
    pub fn is(self, words: &[&str]) -> bool {
        is_among(self.text().trim_matches('_'), words)
    }

    /// The next node if this one is among the words, else this one.
    pub fn past(self, words: &[&str]) -> Self {
        if self.is(words) { self.next() } else { self }
    }

    pub fn starts_line(self) -> bool {
        self.back().is_line_end()
    }

    /// Whether a statement ends here: at the end of its line, a `;` or a closing bracket.
    pub fn ends_statement(self) -> bool {
        self.ends_line() || self.is_mark(";") || matches!(self.kind(), NodeKind::Close(_))
    }
}
