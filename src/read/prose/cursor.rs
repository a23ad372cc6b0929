//! A place among atoms. Moving gives a new cursor, so trying a shape costs nothing to undo.

use super::atom::{Atom, Kind};
use crate::text::Span;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a str,
    pub atoms: &'a [Atom],
    pub at: usize,
}

impl<'a> Cursor<'a> {
    /// Beyond the atoms at hand there is a wall.
    pub fn atom(self) -> Atom {
        self.atoms.get(self.at).copied().unwrap_or(Atom::new(Kind::Wall, Span::at(self.text.len())))
    }

    pub fn kind(self) -> Kind {
        self.atom().kind
    }

    pub fn span(self) -> Span {
        self.atom().span
    }

    /// The atom's text, without the `!` of a macro's name.
    pub fn written(self) -> &'a str {
        let written = self.span().of(self.text);
        written.strip_suffix('!').filter(|name| !name.is_empty()).unwrap_or(written)
    }

    pub fn next(self) -> Self {
        Self { at: self.at.wrapping_add(1), ..self }
    }

    pub fn back(self) -> Self {
        Self { at: self.at.wrapping_sub(1), ..self }
    }

    /// Whether nothing stands between this atom and the one before.
    pub fn is_joined(self) -> bool {
        self.back().span().abuts(self.span())
    }

    pub fn is_mark(self, marks: &str) -> bool {
        matches!(self.kind(), Kind::Mark(mark) if marks.as_bytes().contains(&mark))
    }

    /// Whether the atom is one of some words, in any letter case and with any `_emphasis_`.
    pub fn is(self, words: &[&str]) -> bool {
        let written = self.written().trim_matches('_');
        words.iter().any(|word| word.eq_ignore_ascii_case(written))
    }

    pub fn take(self, kind: Kind) -> Option<Self> {
        (self.kind() == kind).then(|| self.next())
    }

    pub fn take_word(self, words: &[&str]) -> Option<Self> {
        self.is(words).then(|| self.next())
    }

    /// Moves past the end of a line, if that is next.
    pub fn over_lines(self) -> Self {
        if matches!(self.kind(), Kind::Break | Kind::Gap) { self.next() } else { self }
    }

    pub fn starts_line(self) -> bool {
        self.back().atom().ends_line()
    }

    /// Whether the line holds nothing more, but for a comment.
    pub fn ends_line(self) -> bool {
        self.atom().ends_line() || self.kind() == Kind::Comment
    }

    /// The cursors before this one on its line, the nearest first.
    pub fn back_along_line(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.back()), |at| Some(at.back()))
            .take_while(|at| !at.atom().ends_line())
    }

    /// The cursors from here to the end of the line.
    pub fn along_line(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |at| Some(at.next()))
            .take_while(|at| !at.atom().ends_line())
    }
}
