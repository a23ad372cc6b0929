//! The rows of a table, with the header that is in force.

use std::rc::Rc;

use super::layout::Layout;
use super::row::Row;
use crate::read::collection::is_like_fen;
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

pub enum Entry {
    /// A row under a header, which [`Rows::row`] now holds.
    Data,
    /// A line above any header.
    Loose(Span),
    /// A header, a comment or a blank line.
    Other,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        let (preamble, row) = Default::default();
        Self { text, at: 0, declared: None, layout: None, preamble, row }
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
        self.row.field(self.text, layout.fen).is_some_and(|fen| {
            is_like_fen(fen.of(self.text)) && !self.text[self.at..].starts_with("# ")
        })
    }

    /// Reads a line that is no ordinary row. In joined files, a header may come again.
    fn unusual(&mut self) -> (Entry, usize) {
        let (text, start) = (self.text, self.at);
        let line = Span::new(start, line_end(text, start)).trim(text);
        let next = next_line(text, line.end().max(start));
        if let Some(delimiter) = declaration(line.of(text)) {
            (self.declared, self.layout) = (Some(delimiter), None);
            self.preamble = format!("sep={}\n", char::from(delimiter)).into();
            return (Entry::Other, next);
        }
        if let Some(layout) = self.header(line) {
            self.adopt(layout);
            self.split();
            return (Entry::Other, self.row.next);
        }
        if matches!(line.of(text), "" | "\u{1a}") || line.of(text).starts_with(['#', '`']) {
            return (Entry::Other, next);
        }
        if self.layout.is_none() {
            let Some(layout) = Layout::of_lichess_row(text, start, self.declared) else {
                return (Entry::Loose(line), next);
            };
            self.adopt(layout);
            self.split();
        }
        (Entry::Data, self.row.next)
    }

    /// A title may hold the word FEN too, but a line that holds a position is no header.
    fn header(&self, line: Span) -> Option<Layout> {
        let line = line.of(self.text);
        line.as_bytes().windows(3).find(|word| word.eq_ignore_ascii_case(b"fen"))?;
        let is_row = line.split([',', ';', '\t', '|', '"', ' ']).any(is_like_fen);
        Layout::of_header(self.text, self.at, self.declared).filter(|_| !is_row)
    }
}

impl Iterator for Rows<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        if self.at == self.text.len() {
            return None;
        }
        let (entry, next) =
            if self.split() { (Entry::Data, self.row.next) } else { self.unusual() };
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
