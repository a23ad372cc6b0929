//! Text as such: spans, lines, edits, encodings and spelling.

mod edit;
mod encoding;
mod lines;
mod printable;
mod span;
mod wording;

pub use edit::{Edit, apply};
pub use encoding::{Decoder, Encoding, decode};
pub use lines::{LineIndex, Unit, line_end, lines};
pub use printable::{is_unprintable, printable};
pub use span::{Span, Spanned, is_space};
pub use wording::{counted, list, nearest, quote};

/// The most bytes that are read as one text. Decoded, they still fit the offsets of a [`Span`].
pub const MAX_BYTES: usize = 256 << 20;

#[cfg(test)]
mod tests;
