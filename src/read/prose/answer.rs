//! The answer of an example, as it is written.

use super::arguments::split_cell;
use super::atom::Kind;
use super::cursor::Cursor;
use crate::claim::{Answer, Value, WrittenCell};
use crate::read::words;
use crate::text::Span;

/// The most atoms in a list: enough for every cell of any board, each on a line of its own.
pub const MAX_ATOMS: usize = 600;

/// What code puts before the bracket of a list.
const LIST_MAKERS: &[&str] = &[
    "&", ".", "new", "vec", "string", "list", "set", "array", "arrays", "aslist", "of", "listof",
    "setof", "arrayof", "qw", "%", "w",
];
const UNITS: &[&str] = &["move", "moves", "step", "steps", "jump", "jumps", "squares", "cells"];

/// An answer that has been found, but not yet copied out of its atoms.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    pub value: Value,
    pub start: Cursor<'a>,
    end: Cursor<'a>,
    pub is_bracketed: bool,
    /// The list is sorted, or made a set, before it is compared.
    pub is_collected: bool,
    /// It is said by the name of an assertion, as in `assertFalse`.
    pub is_implied: bool,
}

impl<'a> Written<'a> {
    fn new(value: Value, start: Cursor<'a>, end: Cursor<'a>) -> Self {
        Self { value, start, end, is_bracketed: false, is_collected: false, is_implied: false }
    }

    pub fn implied(truth: bool, at: Cursor<'a>) -> Self {
        Self { is_implied: true, ..Self::new(Value::Truth(truth), at, at.next()) }
    }

    pub fn is_bare_list(&self) -> bool {
        self.value == Value::Cells && !self.is_bracketed
    }

    pub fn is_lone_cell(&self) -> bool {
        self.is_bare_list() && self.cells().nth(1).is_none()
    }

    pub fn cells(&self) -> impl Iterator<Item = WrittenCell> + use<'a> {
        let (start, end) = (self.start, self.end);
        (start.at..end.at).filter_map(move |at| cell(Cursor { at, ..start })).map(|(cell, _)| cell)
    }

    fn span(&self) -> Span {
        let (first, last) = (self.start.atom(), self.end.back().atom());
        let span = first.span.to(last.span);
        if !self.is_bare_list() || !first.quotes[0] || !last.quotes[1] {
            return span;
        }
        let text = self.start.text;
        let quote = |c: Option<char>| c.filter(|c| "\"'‘’“”".contains(*c)).map(char::len_utf8);
        match (
            quote(text[..span.start()].chars().next_back()),
            quote(text[span.end()..].chars().next()),
        ) {
            (Some(before), Some(after)) => Span::new(span.start() - before, span.end() + after),
            _ => span,
        }
    }

    pub fn copy_to(&self, answer: &mut Answer) {
        answer.clear();
        answer.span = self.span();
        answer.value = self.value;
        answer.cells.extend(self.cells());
        answer.partial = self.start.atoms[self.start.at..self.end.at]
            .iter()
            .any(|atom| atom.kind == Kind::Ellipsis);
    }
}

fn cell(at: Cursor<'_>) -> Option<(WrittenCell, Cursor<'_>)> {
    if let Kind::Cell(name, role) = at.kind() {
        return Some((WrittenCell { role, ..WrittenCell::plain(at.span(), name) }, at.next()));
    }
    split_cell(at).map(|(cell, next)| (WrittenCell::plain(cell.span, cell.value), next))
}

/// Reads an answer. With `over_lines`, a list goes on over the lines that hold only cells.
pub fn read(at: Cursor<'_>, over_lines: bool) -> Option<(Written<'_>, Cursor<'_>)> {
    bare_list(at, over_lines)
        .or_else(|| scalar(at))
        .or_else(|| collected_list(at))
        .or_else(|| bracketed_list(at))
}

fn scalar(at: Cursor<'_>) -> Option<(Written<'_>, Cursor<'_>)> {
    let written = at.written();
    let (value, end) = match at.kind() {
        // The hyphen of `H2-1` is no minus sign.
        Kind::Dash if at.is_joined() && at.back().atom().is_cell() => return None,
        Kind::Number => (Value::Number(words::number(written)), at.next()),
        Kind::Dash if at.next().written() == "1" && at.next().is_joined() => {
            (Value::Nothing, at.next().next())
        }
        Kind::Word => match words::answer_word(written)? {
            Value::Status(_) => return None,
            value => (value, at.next()),
        },
        _ => return None,
    };
    let unit = end.take_word(UNITS).filter(|_| at.kind() == Kind::Number);
    Some((Written::new(value, at, end), unit.unwrap_or(end)))
}

fn bare_list(start: Cursor<'_>, over_lines: bool) -> Option<(Written<'_>, Cursor<'_>)> {
    let mut end = cell(start)?.1;
    loop {
        if end.at - start.at > MAX_ATOMS {
            return None;
        }
        let divides = end.is_mark(",;")
            || end.kind() == Kind::Dash
            || over_lines && end.kind() == Kind::Arrow;
        let mut next = if divides { end.next() } else { end };
        next = next.take_word(&["and"]).unwrap_or(next);
        if next.kind() == Kind::Break
            && (over_lines || end.is_mark(","))
            && holds_only_cells(next.next())
        {
            next = next.next();
        }
        match cell(next) {
            Some((_, after)) => end = after,
            None => {
                end = next.take(Kind::Ellipsis).unwrap_or(end);
                return Some((Written::new(Value::Cells, start, end), end));
            }
        }
    }
}

/// Whether the rest of a line is a list of cells.
pub fn holds_only_cells(start: Cursor<'_>) -> bool {
    let is_listed = |at: Cursor<'_>| {
        at.atom().is_cell() || at.kind() == Kind::Dash || at.is(&[",", ";", ".", "and"])
    };
    start.atom().is_cell() && start.along_line().take(MAX_ATOMS).all(is_listed)
}

/// A list inside `set(…)` or `sorted(…)`.
fn collected_list(at: Cursor<'_>) -> Option<(Written<'_>, Cursor<'_>)> {
    let (list, end) = bracketed_list(at.take_word(&["set", "sorted"])?.take(Kind::Open)?)?;
    Some((Written { is_collected: true, ..list }, end.take(Kind::Close)?))
}

fn bracketed_list(first: Cursor<'_>) -> Option<(Written<'_>, Cursor<'_>)> {
    let start = opening_bracket(first)?;
    let is_index = first.is_joined() && first.back().atom().is_cell();
    let is_unit =
        start.next().kind() == Kind::Close && start.written() != "[" && start.at == first.at;
    if is_index || is_unit {
        return None;
    }
    let (mut at, mut depth, mut value) = (start.next(), 1, Value::Nothing);
    while depth > 0 && at.at - start.at < MAX_ATOMS {
        match at.kind() {
            // Only a split cell has brackets of its own.
            Kind::Open if depth == 1 && split_cell(at.next()).is_some() => depth += 1,
            Kind::Close => depth -= 1,
            Kind::Mark(b',' | b';') | Kind::Break | Kind::Gap => {}
            Kind::Ellipsis if value == Value::Cells => {}
            Kind::Comment => at = at.along_line().take(MAX_ATOMS).last()?,
            _ => (at, value) = (cell(at)?.1.back(), Value::Cells),
        }
        at = at.next();
    }
    let list = Written { is_bracketed: true, ..Written::new(value, start, at) };
    (depth == 0 && !has_cell_in_comment(start, at)).then_some((list, at))
}

/// A cell in a comment inside a list is no item of it, and is not worth telling apart.
fn has_cell_in_comment(start: Cursor<'_>, end: Cursor<'_>) -> bool {
    let lines = start.atoms[start.at..end.at].split(|atom| atom.ends_line());
    lines
        .flat_map(|line| line.iter().skip_while(|atom| atom.kind != Kind::Comment))
        .any(|atom| atom.is_cell() || atom.is_quoted())
}

/// Passes over `vec!`, `List.of`, `[]string` and the like.
fn opening_bracket(first: Cursor<'_>) -> Option<Cursor<'_>> {
    let mut at = first;
    while at.at - first.at < 8 {
        let after_pair = at.take(Kind::Open).and_then(|inside| inside.take(Kind::Close));
        at = match after_pair {
            Some(after) if at.written() == "[" && after.is(&["{", "string"]) => after,
            _ if at.kind() == Kind::Open => return Some(at),
            _ => at.take_word(LIST_MAKERS)?,
        };
    }
    None
}
