//! The text of an open document, addressed in lines and UTF-16 columns.

use ropey::Rope;
use tower_lsp::lsp_types::{Position, Range, TextDocumentContentChangeEvent, TextEdit};

use crate::text::{Edit, Span};

/// An edit or a copy costs next to nothing, however long the text is.
#[derive(Clone)]
pub struct Buffer(Rope);

impl Buffer {
    pub fn new(text: &str) -> Self {
        Self(Rope::from_str(text))
    }

    pub fn bytes(&self) -> usize {
        self.0.len_bytes()
    }

    pub fn text(&self) -> String {
        String::from(&self.0)
    }

    pub fn change(&mut self, change: &TextDocumentContentChangeEvent) {
        let Some(range) = change.range else { return *self = Self::new(&change.text) };
        let (start, end) = self.chars_in(range);
        self.0.remove(start..end);
        self.0.insert(start, &change.text);
    }

    pub fn offset(&self, position: Position) -> usize {
        self.0.char_to_byte(self.char_at(position))
    }

    pub fn span(&self, range: Range) -> Span {
        let (start, end) = self.chars_in(range);
        Span::new(self.0.char_to_byte(start), self.0.char_to_byte(end))
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.0.byte_to_line(offset);
        let [start, here] = [self.0.line_to_char(line), self.0.byte_to_char(offset)]
            .map(|char| self.0.char_to_utf16_cu(char));
        Position::new(line as u32, (here - start) as u32)
    }

    pub fn range(&self, span: Span) -> Range {
        Range::new(self.position(span.start()), self.position(span.end()))
    }

    pub fn edits(&self, edits: &[Edit]) -> Vec<TextEdit> {
        edits.iter().map(|edit| self.edit(edit)).collect()
    }

    pub fn edit(&self, edit: &Edit) -> TextEdit {
        TextEdit::new(self.range(edit.span), edit.text.clone())
    }

    /// A range that runs backwards is taken the right way round.
    fn chars_in(&self, range: Range) -> (usize, usize) {
        let (start, end) = (self.char_at(range.start), self.char_at(range.end));
        (start.min(end), start.max(end))
    }

    /// A position beyond its line or the text is the end of it; one inside a character is its start.
    fn char_at(&self, position: Position) -> usize {
        let Some(line) = self.0.get_line(position.line as usize) else { return self.0.len_chars() };
        let from_end = line.chars_at(line.len_chars()).reversed();
        let line_end = from_end.take_while(|c| matches!(c, '\n' | '\r')).count();
        let column = (position.character as usize).min(line.len_utf16_cu() - line_end);
        self.0.line_to_char(position.line as usize) + line.utf16_cu_to_char(column)
    }
}
