//! Runs of letters and digits: words, cells, numbers and FENs.

use super::NodeKind;

/// No placement is longer, on any board.
const MAX_PLACEMENT: usize = 200;
const NUMBER_SUFFIXES: [&str; 12] =
    ["l", "ll", "u", "ul", "ull", "n", "u8", "u32", "u64", "usize", "i32", "i64"];

/// Chinese and Japanese put no space between a word and a cell.
pub fn is_ideograph(c: char) -> bool {
    c >= '\u{2e80}' && c.is_alphabetic()
}

/// Accents count, for text that writes them apart from their letters.
pub fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() && !is_ideograph(c) || matches!(c, '_' | '\u{300}'..='\u{36f}')
}

/// The kind of the word that `rest` starts with, its length, and the length of a suffix to drop.
pub fn word(before: &str, rest: &str) -> (NodeKind, usize, usize) {
    let ascii =
        rest.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    let length = ascii + rest[ascii..].find(|c| !is_word_char(c)).unwrap_or(rest.len() - ascii);
    let (word, after) = rest.split_at(length);
    if after.starts_with('/')
        && !before.ends_with('/')
        && let Some(length) = fen(rest)
    {
        return (NodeKind::Fen, length, 0);
    }
    match (word.as_bytes(), after.as_bytes()) {
        ([b'0'..=b'9', ..], _) => {
            let suffix = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '_');
            let is_type = |known: &&str| known.eq_ignore_ascii_case(suffix);
            if suffix.is_empty() || NUMBER_SUFFIXES.iter().any(is_type) {
                let digits = word[..length - suffix.len()].trim_end_matches('_').len();
                return (NodeKind::Number, digits, length - digits);
            }
            (NodeKind::Word, length, 0)
        }
        // Rust's macros and Ruby's predicates.
        (_, [b'!', b'(' | b'[', ..] | [b'?', b'(', ..]) => (NodeKind::Word, length + 1, 0),
        (cell, _) if is_cell(cell) && !is_identifier(before, word, after) => {
            (NodeKind::Cell, length, 0)
        }
        _ => (NodeKind::Word, length, 0),
    }
}

fn is_cell(word: &[u8]) -> bool {
    let rank = match word {
        [b'K' | b'Q' | b'R' | b'B' | b'N' | b'P', b'a'..=b'l', rank @ ..] => rank,
        [b'a'..=b'z' | b'A'..=b'Z', rank @ ..] => rank,
        _ => return false,
    };
    matches!(rank, [b'0'..=b'9'] | [b'1'..=b'9', b'0'..=b'9'])
}

/// Whether what looks like a cell is a variable, a field or a function. `Square.A1` is a cell.
fn is_identifier(before: &str, word: &str, after: &str) -> bool {
    before.ends_with(['@', '%', '\\'])
        || before.ends_with('$') && !after.starts_with('$')
        || before.ends_with('.') && word.starts_with(char::is_lowercase)
        || after.starts_with('(')
}

/// The length of the FEN that a text starts with. It may have a slip in it.
fn fen(text: &str) -> Option<usize> {
    let in_placement = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'/';
    let placement = &text[..text.bytes().take(MAX_PLACEMENT).take_while(in_placement).count()];
    let strangers = placement.bytes().filter(|byte| !b"/0123456789pnbrqkPNBRQK".contains(byte));
    let is_placement = placement.matches('/').count() >= 6
        && strangers.count() <= 1
        && placement.contains(|c: char| c.is_ascii_digit())
        && (placement.contains(char::is_alphabetic) || placement.starts_with("8/8/8/"));
    if !is_placement {
        return None;
    }
    let is_number = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit());
    let mut length = placement.len();
    for index in 0..5 {
        let Some(rest) = text[length..].strip_prefix(' ') else { break };
        let (field, after) = rest.split_at(
            rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '-').unwrap_or(rest.len()),
        );
        let fits = match index {
            0 => field.len() == 1,
            1 => {
                field == "-"
                    || field.len() <= 4 && !field.contains(char::is_numeric)
                    || is_cell(field.as_bytes())
            }
            2 => field == "-" || is_cell(field.as_bytes()) || is_number(field),
            _ => is_number(field),
        };
        // A number with a full stop after it may start the moves.
        let is_move_number = is_number(field) && after.starts_with('.') && index < 4;
        if field.is_empty() || !fits || is_move_number {
            break;
        }
        length += 1 + field.len();
    }
    Some(length)
}
