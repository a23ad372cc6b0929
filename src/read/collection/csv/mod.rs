//! CSV: a puzzle in each row, with columns that a header names.

mod layout;
mod row;
mod rows;

use std::rc::Rc;

use super::is_like_fen;
use super::line::Line;
use super::record::{Mate, Records, span_of_moves};
use crate::claim::{MateTerms, Scope, Step};
use crate::read::Sink;
use crate::read::words::number;
use crate::text::{Span, counted};
use layout::Layout;
use row::Row;
use rows::{Entry, Rows};

/// How many lines of titles and notes may stand above the header of a file that is taken for CSV.
const MAX_TITLE_LINES: usize = 100;

/// Lichess gives all longer mates this theme too.
const LONGEST_MATE_THEME: u64 = 5;

pub fn read(text: &str, defaults: &Scope, sink: &mut Sink<'_>) {
    let mut records = Records::new(text, defaults, sink);
    let (mut rows, mut line) = (Rows::new(text), Line::default());
    while let Some(entry) = rows.next() {
        match (entry, &rows.layout) {
            (Entry::Data, Some(layout)) => read_row(&rows.row, layout, &mut line, &mut records),
            (Entry::Loose(span), _) if holds_fen(span.of(text)) => {
                records.unchecked(span, "no header above this row names a `FEN` column")
            }
            _ => {}
        }
    }
}

/// Whether the start of a text has a header with a FEN column, or a row of Lichess's export.
pub fn has_fen_column(text: &str) -> bool {
    let mut rows = Rows::new(text);
    (0..MAX_TITLE_LINES).any(|_| rows.next().is_some() && rows.layout.is_some())
}

/// Hands over where each row starts, with the lines that it depends on.
pub fn row_starts(text: &str, mut take: impl FnMut(usize, &Rc<str>)) {
    let mut rows = Rows::new(text);
    while rows.next().is_some() {
        take(rows.at, &rows.preamble);
    }
}

fn holds_fen(line: &str) -> bool {
    line.split(|c: char| !c.is_ascii_alphanumeric() && c != '/').any(is_like_fen)
}

fn read_row(row: &Row, layout: &Layout, line: &mut Line, records: &mut Records<'_, '_>) {
    let (text, span) = (records.text, row.span.trim(records.text));
    let is_blank = (0..row.fields.len()).all(|column| row.field(text, column).is_none());
    if is_blank && row.unclosed_quote.is_none() {
        return;
    }
    let fen = row.field(text, layout.fen);
    let title = layout.title.and_then(|column| row.field(text, column));
    records.begin(span, title.or(fen).unwrap_or(span).of(text));
    if let Some((place, message)) = fault(text, row, layout) {
        records.syntax(place, message);
        return records.unchecked(span, "the row cannot be read");
    }
    let has_moves = layout.moves.iter().any(|&column| moves(text, row, layout, column).is_some());
    let Some(fen) = fen.filter(|fen| has_moves || fen.of(text).contains('/')) else {
        return records.unchecked(span, "this row has no position");
    };
    records.in_position(Some(fen), |records| {
        let themes = layout.themes.and_then(|column| row.field(text, column));
        let mut mate = themes.and_then(|themes| mate_theme(text, themes));
        for field in layout.moves.iter().filter_map(|&column| moves(text, row, layout, column)) {
            line.read_field(field, records);
            match mate.take() {
                Some(mate) => records.mate(starting(mate, layout, &line.steps), &line.steps),
                None => records.line(span_of_moves(&line.steps).unwrap_or(field), &line.steps),
            }
        }
        if let Some(mate) = mate {
            records.unchecked(mate.span, "no moves show which side gives this mate");
        }
        if !has_moves {
            records.line(fen, &[]);
        }
    });
}

/// What keeps the row's fields from being matched with the header's.
fn fault(text: &str, row: &Row, layout: &Layout) -> Option<(Span, String)> {
    if let Some(quote) = row.unclosed_quote {
        return Some((quote, "this quote is never closed, or one inside it is not doubled".into()));
    }
    let (span, count) = (row.span.trim(text), row.fields.len());
    let fen = row.field(text, layout.fen);
    let has_fen = fen.is_some_and(|fen| is_like_fen(fen.of(text)));
    let stray = || row.fields.iter().position(|field| holds_fen(field.of(text)));
    if let Some(column) = if has_fen { None } else { stray() }.filter(|&at| at != layout.fen) {
        let (found, named) = (column + 1, layout.fen + 1);
        let message = format!("the FEN is in column {found}, but the header puts it in {named}");
        return Some((row.fields[column].trim(text), message));
    }
    // People leave out empty fields at the end of a row. Lichess does not.
    if count < layout.needed() && (layout.lichess || row.span.end() == text.len()) {
        let message = format!("the row is cut off after {}", counted(count, "field"));
        return Some((span, message));
    }
    let moves = layout.moves.iter().find_map(|&column| row.field(text, column));
    moves.filter(|_| fen.is_none()).map(|moves| (moves, "these moves have no FEN".into()))
}

/// The moves in a column. In the last one, they run on over any delimiters between them.
fn moves(text: &str, row: &Row, layout: &Layout, column: usize) -> Option<Span> {
    let last = if column + 1 == layout.width { row.fields.last() } else { None };
    let field = *row.fields.get(column)?;
    Some(field.to(*last.unwrap_or(&field)).trim(text)).filter(|moves| !moves.is_empty())
}

/// The theme `mateIn2` and its like.
fn mate_theme(text: &str, themes: Span) -> Option<Mate> {
    const THEME: &str = "mateIn";
    let start = themes.of(text).find(THEME)?;
    let rest = &themes.of(text)[start + THEME.len()..];
    let digits = &rest[..rest.bytes().take_while(u8::is_ascii_digit).count()];
    let moves = number(digits);
    let terms = MateTerms { or_more: moves == LONGEST_MATE_THEME, ..MateTerms::default() };
    let span = themes.part(start..start + THEME.len() + digits.len());
    (!digits.is_empty()).then_some(Mate { span, moves, terms })
}

/// Tables made from Lichess's keep its themes, but only some keep the opponent's first move.
fn starting(mut mate: Mate, layout: &Layout, steps: &[Step]) -> Mate {
    let moves = steps.iter().filter(|step| matches!(step, Step::Move(_))).count();
    mate.terms.after_first_move = layout.lichess || moves > 0 && moves % 2 == 0;
    mate
}
