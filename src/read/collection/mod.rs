//! Collections of games and puzzles: EPD, PGN and CSV.
//!
//! No record depends on another, except on a CSV header, so a text can be [`cut`] into pieces.

mod comment;
pub mod csv;
pub mod cut;
pub mod epd;
mod line;
pub mod pgn;
mod record;
mod tokens;

/// How far a reader looks ahead to tell a long comment or field from one that is never closed.
const LOOKAHEAD: usize = 64 << 10;

/// Where the line that holds an offset ends.
fn line_end(text: &str, offset: usize) -> usize {
    let length = memchr::memchr2(b'\n', b'\r', &text.as_bytes()[offset..]);
    length.map_or(text.len(), |length| offset + length)
}

/// Where the line after the one that holds an offset starts, or else the end of the text.
fn next_line(text: &str, offset: usize) -> usize {
    let end = line_end(text, offset);
    text.len().min(end + if text[end..].starts_with("\r\n") { 2 } else { 1 })
}

/// Whether a text starts like a FEN, even a faulty one.
fn is_like_fen(text: &str) -> bool {
    let ranks = text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'/');
    ranks.filter(|&byte| byte == b'/').count() >= 5
}

#[cfg(test)]
mod tests;
