//! Collections of games and puzzles: EPD, PGN and CSV.
//!
//! No record depends on another, except on a CSV header, so a text can be [`cut`] into pieces.

mod comment;
pub mod csv;
pub mod cut;
mod epd;
mod layout;
mod ledger;
mod line;
mod pgn;
mod record;
mod tag;
mod task;
mod tokens;

pub use layout::LOOKAHEAD;

use super::{Kind, Sink};
use crate::claim::Scope;
use crate::text::Span;

/// Reads the collection that fills a span of a text. Other kinds of file have no records.
pub fn read(text: &str, span: Span, kind: Kind, defaults: &Scope, sink: &mut Sink<'_>) {
    let records = &mut record::Records::new(&text[..span.end()], defaults, sink);
    match kind {
        Kind::Epd => epd::read(span, records),
        Kind::Pgn => pgn::read(span.start(), records),
        Kind::Csv => csv::read(span.start(), records),
        _ => {}
    }
}

#[cfg(test)]
mod tests;
