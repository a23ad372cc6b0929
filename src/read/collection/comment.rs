//! Where a comment in braces ends, also one that is never closed.

use super::layout::{LOOKAHEAD, ends_with_move, follows_blank_line, is_move_one};
use super::tag;
use crate::text::{Span, lines};

pub enum Ending {
    Closed,
    /// It runs to where the next comment or game begins.
    Unclosed,
}

/// A comment may quote a game's tags, so only one with no `}` soon after them ends there.
pub fn comment(text: &str, start: usize) -> (Ending, usize) {
    let mut from = start + 1;
    loop {
        let brace = memchr::memchr2(b'{', b'}', &text.as_bytes()[from..]);
        let brace = brace.map_or(text.len(), |length| from + length);
        let closes = text[brace..].starts_with('}');
        if closes && brace - from < LOOKAHEAD {
            return (Ending::Closed, brace + 1);
        }
        match next_game(text, Span::new(from, brace)) {
            Some(game) if !closes || brace - game >= LOOKAHEAD => {
                return (Ending::Unclosed, game);
            }
            _ if closes => return (Ending::Closed, brace + 1),
            _ if brace == text.len() || ends_with_move(&text[from..brace]) => {
                return (Ending::Unclosed, brace);
            }
            _ => from = brace + 1,
        }
    }
}

/// Where the first line in a span that looks like the start of a game begins.
fn next_game(text: &str, span: Span) -> Option<usize> {
    let later_lines = lines(span.of(text)).skip(1).map(|line| span.part(line.range()));
    let mut later_lines = later_lines.map(|line| (line.start(), line.trim(text)));
    let starts_game = |line: Span| match line.of(text) {
        tag if tag.starts_with('[') => tag::value_start(text, line.start()).is_some(),
        moves => is_move_one(moves) && follows_blank_line(text, line.start()),
    };
    later_lines.find(|&(_, line)| starts_game(line)).map(|(start, _)| start)
}
