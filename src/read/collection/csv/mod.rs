//! CSV and TSV: a puzzle in each row, with columns that a header names.

mod claims;
mod heading;
mod layout;
mod row;
mod rows;

use std::rc::Rc;

use super::ledger::is_like_moves;
use super::record::{Records, Start};
use crate::engine::{Fen, Letters};
use crate::text::{Span, counted};
use claims::{Claims, is_like_a_slip};
use layout::Layout;
use row::Row;
use rows::{RowKind, Rows};

/// How many lines of titles and notes may stand above the header of a file that is taken for CSV.
const MAX_TITLE_LINES: usize = 100;

const NO_FEN_COLUMN: &str = "no header above this row names a `FEN` column";

pub fn read(start: usize, records: &mut Records<'_, '_>) {
    let text = records.text;
    let (mut rows, mut claims) = (Rows::new(text, start), Claims::default());
    while let Some(kind) = rows.next() {
        match (kind, &rows.layout) {
            (RowKind::Data, Some(layout)) => read_row(&rows.row, layout, &mut claims, records),
            (RowKind::Loose(span), _) if holds_fen(span.of(text)) => {
                records.unchecked(span, NO_FEN_COLUMN)
            }
            _ => {}
        }
    }
}

/// Whether the start of a text has a header with a FEN column, or a row of Lichess's export.
///
/// Other tables have a `Position` too, and a row of one may hold the word `fen`. So only a `FEN`
/// with no table above it counts without a position under it.
pub fn has_fen_column(text: &str) -> bool {
    let mut rows = Rows::new(text, 0);
    (0..MAX_TITLE_LINES).any(|_| {
        let above = &text[..rows.at];
        let (Some(kind), Some(layout)) = (rows.next(), &rows.layout) else { return false };
        let is_first =
            matches!(kind, RowKind::Other) && !above.contains(char::from(layout.delimiter));
        let fen = layout.fen.and_then(|column| rows.row.field(text, column));
        is_first && layout.names_fen() || fen.is_some_and(|fen| Fen::is_like(fen.of(text)))
    })
}

/// Hands over where each row starts, with the lines that it depends on.
pub fn row_starts(text: &str, mut take: impl FnMut(usize, &Rc<str>)) {
    let mut rows = Rows::new(text, 0);
    while rows.next().is_some() {
        take(rows.at, &rows.preamble);
    }
}

fn holds_fen(line: &str) -> bool {
    line.split(|c: char| !c.is_ascii_alphanumeric() && c != '/').any(Fen::is_like)
}

fn read_row(row: &Row, layout: &Layout, claims: &mut Claims, records: &mut Records<'_, '_>) {
    let (text, span) = (records.text, row.span.trim(records.text));
    let is_blank = (0..row.fields.len()).all(|column| row.field(text, column).is_none());
    if is_blank && row.unclosed_quote.is_none() {
        return;
    }
    let mut answers = layout.answers().filter_map(|at| row.moves(text, at, layout.columns.len()));
    if layout.fen.is_none() {
        if holds_fen(span.of(text)) {
            return records.unchecked(span, NO_FEN_COLUMN);
        }
        if records.defaults.position.is_unset() {
            if answers.any(|answer| is_like_moves(text, answer, &records.letters)) {
                records.unchecked(span, "no column has a FEN: set `position`, as to `start`");
            }
            return;
        }
    }
    let fen = layout.fen.and_then(|column| row.field(text, column));
    let title = layout.title.and_then(|column| row.field(text, column));
    records.begin(span, title.or(fen).unwrap_or(span).of(text));
    if let Some((place, message)) = fault(text, row, layout, &records.letters) {
        records.syntax(place, message);
        return records.unchecked(span, "the row cannot be read");
    }
    let start = match fen {
        None if layout.fen.is_none() => Start::Setting,
        Some(fen) if fen.of(text).contains('/') || answers.next().is_some() => Start::Fen(fen),
        _ => return records.unchecked(span, "this row has no position"),
    };
    records.in_position(start, |records| claims.read(row, layout, records));
}

/// What keeps the row's fields from being matched with the header's.
fn fault(text: &str, row: &Row, layout: &Layout, letters: &Letters) -> Option<(Span, String)> {
    if let Some(quote) = row.unclosed_quote {
        return Some((quote, "this quote is never closed, or one inside it is not doubled".into()));
    }
    let (span, count, width) = (row.span.trim(text), row.fields.len(), layout.columns.len());
    let fen = layout.fen.and_then(|column| row.field(text, column));
    if let Some(named) = layout.fen
        && !fen.is_some_and(|fen| Fen::is_like(fen.of(text)))
        && let Some(found) = row.fields.iter().position(|field| holds_fen(field.of(text)))
        && found != named
    {
        let place = row.fields[found].trim(text);
        let (found, named) = (found + 1, named + 1);
        return Some((
            place,
            format!("the FEN is in column {found}, but the header puts it in {named}"),
        ));
    }
    // People leave out empty fields at the end of a row. Lichess does not.
    if count < width && count < layout.needed() && (layout.lichess || row.span.end() == text.len())
    {
        return Some((span, format!("the row is cut off after {}", counted(count, "field"))));
    }
    if count > width
        && let Some(spill) = spill(text, row, layout, letters)
    {
        let fields = counted(count, "field");
        let message = format!(
            "the row has {fields}, but the header has {width}: put these moves in quotes with the rest"
        );
        return Some((spill, message));
    }
    if fen.is_some() || layout.fen.is_none() {
        return None;
    }
    let moves = layout.answers().find_map(|column| row.field(text, column))?;
    Some((moves, "these moves have no FEN".into()))
}

/// Moves that a delimiter has pushed out of their field, in a row that is longer than its header.
fn spill(text: &str, row: &Row, layout: &Layout, letters: &Letters) -> Option<Span> {
    let width = layout.columns.len();
    // In the last column, moves run on over any delimiters.
    if layout.answers().any(|column| column + 1 == width) {
        return None;
    }
    let places = layout.answers().map(|column| column + 1).chain(width..row.fields.len());
    let mut fields = places.filter_map(|column| row.field(text, column));
    fields.find(|&field| {
        let first_word = field.of(text).split(' ').next().unwrap_or_default();
        is_like_moves(text, field, letters) || is_like_a_slip(first_word) || first_word == "#"
    })
}
