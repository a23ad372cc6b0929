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

/// Whether a text starts like a FEN, even a faulty one.
fn is_like_fen(text: &str) -> bool {
    let ranks = text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'/');
    ranks.filter(|&byte| byte == b'/').count() >= 5
}

#[cfg(test)]
mod tests;
