//! The answer file.

use super::Sink;
use crate::claim::Scope;
use crate::text::Span;

/// Reads some lines of a text as an answer file.
pub fn read(
    _text: &str,
    _lines: impl Iterator<Item = Span>,
    _defaults: &Scope,
    _sink: &mut Sink<'_>,
) {
}
