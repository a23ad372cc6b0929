//! Text as such: spans, lines, edits, encodings and spelling.

mod edit;
mod lines;
mod span;
mod wording;

pub use edit::{Edit, apply};
pub use lines::{LineIndex, Unit, lines};
pub use span::{Span, Spanned, is_space};
pub use wording::{counted, list, nearest, quote};

/// The most bytes that are read as one text. Decoded, they still fit the offsets of a [`Span`].
pub const MAX_BYTES: usize = 256 << 20;

#[cfg(test)]
mod tests;
