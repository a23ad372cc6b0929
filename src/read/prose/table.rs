//! The headings of Markdown tables, which label the values in their rows.

use crate::text::{Span, is_space, line_start};

/// The longest line that is taken for headings, since each row reads them again.
const MAX_HEADER: usize = 1000;

/// Remembers the last row and its headings, so that a long table is climbed only once.
#[derive(Default)]
pub struct Tables {
    last_row: Option<(usize, Option<Span>)>,
}

impl Tables {
    /// The headings above the columns that a row's example takes.
    pub fn headings(&mut self, text: &str, example: Span) -> Vec<Span> {
        let row = example.of(text).trim_start_matches('|');
        let columns = row.matches('|').count() + 1;
        let is_row = columns > 1 && !row.contains('<');
        let header = is_row.then(|| self.header(text, example.start())).flatten();
        let Some(header) = header else { return Vec::new() };
        let mut rest = header.trim_by(text, |c| c == '|' || is_space(c));
        let next = |_| {
            let heading = rest.part(0..rest.of(text).find('|').unwrap_or(rest.len()));
            rest = rest.part(rest.len().min(heading.len() + 1)..rest.len());
            heading.trim(text)
        };
        (0..columns).map(next).collect()
    }

    /// The line above the rule that divides a table's head from its rows.
    fn header(&mut self, text: &str, offset: usize) -> Option<Span> {
        let start = text[..offset].trim_end_matches(|c| " \t>`*\"'".contains(c)).len();
        let mut line = line_above(text, start);
        let header = loop {
            let Some(row) = line.filter(|row| row.of(text).contains('|')) else { break None };
            line = line_above(text, row.start());
            match self.last_row {
                Some((known, header)) if known >= row.start() => break header,
                _ if is_rule(row.of(text)) => break line.filter(|line| line.len() <= MAX_HEADER),
                _ => {}
            }
        };
        self.last_row = Some((start, header));
        header
    }
}

fn is_rule(line: &str) -> bool {
    line.contains('-') && line.chars().all(|c| "|-:>".contains(c) || is_space(c))
}

fn line_ending_at(text: &str, end: usize) -> Span {
    Span::new(line_start(text, end), end)
}

fn line_above(text: &str, start: usize) -> Option<Span> {
    let above = &text[..start];
    let above = above.strip_suffix("\r\n").or(above.strip_suffix(['\n', '\r']))?;
    Some(line_ending_at(text, above.len()))
}
