//! Moves, as far as it takes to tell them from words.

use super::written::{Look, Written};
use crate::claim::Fixing;
use crate::read::foreign::tree::{Cursor, NodeKind};
use crate::text::Span;

/// Whether a word could be a move, with or without its number and marks.
pub fn is_like_move(word: &str) -> bool {
    let word = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == '…');
    let has_cell = word
        .as_bytes()
        .windows(2)
        .any(|two| two[0].is_ascii_lowercase() && two[1].is_ascii_digit());
    word.len() <= 14 && (has_cell || word.starts_with("O-O") || word.starts_with("-0"))
}

pub fn moves(run: Cursor<'_>) -> Option<Written> {
    let is_bracketed = run.is_bracket() && run.is_single();
    let is_foreign = |at: Cursor<'_>| match at.kind() {
        NodeKind::Mark(b':' | b'|') | NodeKind::Alias => true,
        NodeKind::Comment => at.text() != "#",
        _ => false,
    };
    if run.nodes().any(is_foreign) {
        return None;
    }
    Some(Written { is_bracketed, ..moves_in(run.source(), run.extent())? })
}

/// A span that holds moves, and at most one word that is unlike any.
pub fn moves_in(text: &str, span: Span) -> Option<Written> {
    let (mut plain, mut depth) = (String::new(), 0usize);
    for c in span.of(text).chars() {
        depth += usize::from(c == '{');
        if depth > 0 || "*`>".contains(c) && !plain.ends_with('-') {
            plain.extend(std::iter::repeat_n(' ', c.len_utf8()));
        } else {
            plain.push(c);
        }
        depth = depth.saturating_sub(usize::from(c == '}'));
    }
    let words = plain.split(|c: char| c.is_whitespace() || ",;\"'()[]".contains(c));
    let like = words.clone().filter(|word| is_like_move(word)).count();
    let unlike = words.filter(|word| word.contains(char::is_alphabetic) && !is_like_move(word));
    if like == 0 || unlike.count() > usize::from(like > 1) {
        return None;
    }
    Some(Written { plain, fixing: Fixing::Unsafe, ..Written::new(Look::Moves, span) })
}
