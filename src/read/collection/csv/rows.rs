//! The rows of a table, with the header that is in force.

use std::rc::Rc;

use super::layout::Layout;
use super::row::Row;
use crate::engine::Fen;
use crate::text::{Span, line_end, next_line};

pub struct Rows<'a> {
    text: &'a str,
    /// Where the next row starts.
    pub at: usize,
    /// The delimiter that a spreadsheet's `sep=` line gives.
    declared: Option<u8>,
    pub layout: Option<Layout>,
    /// The `sep=` line and the header, which are all that later rows depend on.
    pub preamble: Rc<str>,
    pub row: Row,
}

pub enum RowKind {
    /// A row under a header, which [`Rows::row`] now holds.
    Data,
    /// A line above any header.
    Loose(Span),
    /// A header, a comment or a blank line.
    Other,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        let (preamble, row) = Default::default();
        Self { text, at, declared: None, layout: None, preamble, row }
    }

    fn adopt(&mut self, layout: Layout) {
        let declaration = self.declared.map(|byte| format!("sep={}\n", char::from(byte)));
        self.preamble = (declaration.unwrap_or_default() + &layout.header).into();
        self.layout = Some(layout);
    }

    /// Splits the row, and returns whether it has a FEN where the layout says.
    fn split(&mut self) -> bool {
        let Some(layout) = &self.layout else { return false };
        self.row.split(self.text, self.at, layout.delimiter);
        layout.fen.and_then(|column| self.row.field(self.text, column)).is_some_and(|fen| {
            Fen::is_like(fen.of(self.text)) && !self.text[self.at..].starts_with("# ")
        })
    }

    /// Reads a line that is no ordinary row. In joined files, a header may come again.
    fn unusual(&mut self) -> (RowKind, usize) {
        let (text, start) = (self.text, self.at);
        let line = Span::new(start, line_end(text, start)).trim(text);
        let next = next_line(text, line.end().max(start));
        if let Some(delimiter) = declaration(line.of(text)) {
            (self.declared, self.layout) = (Some(delimiter), None);
            self.preamble = format!("sep={}\n", char::from(delimiter)).into();
            return (RowKind::Other, next);
        }
        if let Some(layout) = self.header(line) {
            self.adopt(layout);
            self.split();
            return (RowKind::Other, self.row.next);
        }
        if matches!(line.of(text), "" | "\u{1a}") || line.of(text).starts_with(['#', '`']) {
            return (RowKind::Other, next);
        }
        if self.layout.as_ref().is_none_or(|layout| layout.fen.is_none())
            && let Some(layout) = Layout::of_lichess_row(text, start, self.declared)
        {
            self.adopt(layout);
            self.split();
        }
        if self.layout.is_none() {
            return (RowKind::Loose(line), next);
        }
        (RowKind::Data, self.row.next)
    }

    /// A title may hold the word FEN too, but a line that holds a position is no header.
    ///
    /// Only one that names a FEN replaces another, since a row's own text may be `line` or `key`.
    fn header(&self, line: Span) -> Option<Layout> {
        let line = line.of(self.text);
        let says_fen = || line.as_bytes().windows(3).any(|word| word.eq_ignore_ascii_case(b"fen"));
        let is_open = self.layout.as_ref().is_none_or(|layout| {
            layout.columns.len() == 1 && layout.fen.is_none() || layout.header.trim() == line
        });
        if !is_open && !says_fen() || line.split([',', ';', '\t', '|', '"', ' ']).any(Fen::is_like)
        {
            return None;
        }
        let layout = Layout::of_header(self.text, self.at, self.declared)?;
        if is_open || layout.fen.is_some() { Some(layout) } else { None }
    }
}

impl Iterator for Rows<'_> {
    type Item = RowKind;

    fn next(&mut self) -> Option<RowKind> {
        if self.at == self.text.len() {
            return None;
        }
        let (entry, next) =
            if self.split() { (RowKind::Data, self.row.next) } else { self.unusual() };
        self.at = next;
        Some(entry)
    }
}

/// The delimiter in `sep=;`. A tab has been trimmed away.
fn declaration(line: &str) -> Option<u8> {
    match line.trim_matches('"').strip_prefix("sep=")?.as_bytes() {
        [] => Some(b'\t'),
        &[delimiter] if delimiter.is_ascii_punctuation() => Some(delimiter),
        _ => None,
    }
}
