//! The syntax of one move. It is read from the end, where the destination anchors it.

use super::{Form, Marks, Notation, Step, WrittenMove};
use crate::engine::{CellName, Piece, Role};
use crate::text::is_dash;

impl WrittenMove {
    /// Reads one move in any notation, or nothing if the text is not wholly a move.
    pub fn parse(text: &str) -> Option<Self> {
        let mut marks = Marks::default();
        let body = strip_suffixes(text, &mut marks)?;
        let form = match body.as_bytes().first()? {
            b'O' | b'o' | b'0' => Form::Castle(castle(body)?),
            _ => Form::Step(step(body, &mut marks)?),
        };
        Some(Self { form, marks })
    }

    /// Whether a word is `e.p.`, in any spelling and with any marks after it.
    pub fn is_en_passant_mark(word: &str) -> bool {
        strip_en_passant(word.trim_end_matches(['+', '#', '!', '?'])) == Some("")
    }
}

/// Takes off the marks and comments that follow a move, in any order.
fn strip_suffixes<'a>(mut text: &'a str, marks: &mut Marks) -> Option<&'a str> {
    loop {
        let (rest, mark) = match text.as_bytes().last()? {
            b'!' | b'?' => {
                text = &text[..text.len() - 1];
                continue;
            }
            b'+' => (text.strip_suffix("++").unwrap_or(&text[..text.len() - 1]), &mut marks.check),
            b'#' => (&text[..text.len() - 1], &mut marks.mate),
            b'.' | b'p' | b'P' => match strip_en_passant(text) {
                Some(rest) => (rest, &mut marks.en_passant),
                None => return Some(text),
            },
            _ => return Some(text),
        };
        if mark.replace(rest.len()..text.len()).is_some() {
            return None;
        }
        text = rest;
    }
}

fn strip_en_passant(text: &str) -> Option<&str> {
    ["e.p.", "e.p", "ep", "ep.", "e. p."].iter().find_map(|mark| {
        let (rest, end) = text.split_at_checked(text.len().checked_sub(mark.len())?)?;
        end.eq_ignore_ascii_case(mark).then(|| rest.trim_end())
    })
}

fn castle(text: &str) -> Option<&'static str> {
    let is_ring = |part: &str| matches!(part, "O" | "o" | "0");
    let rings = text.split(is_dash).try_fold(0usize, |n, part| is_ring(part).then_some(n + 1));
    match (rings, text) {
        (Some(2), _) | (_, "OO") => Some("O-O"),
        (Some(3), _) | (_, "OOO") => Some("O-O-O"),
        _ => None,
    }
}

fn step(text: &str, marks: &mut Marks) -> Option<Step> {
    let (text, promotion) = strip_promotion(text)?;
    let (text, Some(rank)) = strip_number(text) else { return None };
    let (text, Some(file)) = strip_letter(text) else { return None };
    let to = CellName { file: file.to_ascii_lowercase(), rank };
    let is_shouted = file.is_ascii_uppercase();

    let before_mark = text.strip_suffix(['x', 'X', ':', '×']);
    marks.capture = before_mark.map(|rest| rest.len()..text.len());
    let start = before_mark.or_else(|| text.strip_suffix(is_dash).filter(|rest| !rest.is_empty()));
    let is_divided = start.is_some();

    let (start, rank) = strip_number(start.unwrap_or(text));
    // In `B2B4` the first letter is a file; in `B2b4` it is a bishop.
    let (symbol, file) = split_start(start, is_shouted && rank.is_some())?;
    let named = match symbol {
        Some(symbol) => Some(role_for(symbol)?),
        None => None,
    };
    if named.is_none() && file.is_none() && rank.is_some() {
        return None;
    }
    let has_start = file.is_some() && rank.is_some();
    let notation = match has_start {
        false => Notation::Short,
        true if is_divided || named.is_some() => Notation::Long,
        true => Notation::Cells,
    };
    // Two bare cells mean the same in either case.
    let is_miscased = symbol.is_some_and(|symbol| symbol.is_ascii_lowercase())
        || (is_shouted || file.is_some_and(|file| file.is_ascii_uppercase()))
            && !(has_start && named.is_none());
    Some(Step {
        role: named.or((!has_start).then_some(Role::Pawn)),
        file: file.map(|file| file.to_ascii_lowercase()),
        rank,
        to,
        promotion,
        notation,
        is_push: text.is_empty(),
        is_miscased,
    })
}

/// Splits what stands before the start rank into a piece's symbol and a file.
fn split_start(text: &str, prefer_file: bool) -> Option<(Option<char>, Option<u8>)> {
    let (symbol, file) = match text.as_bytes() {
        [] => return Some((None, None)),
        // No board has these files, whereas `b` and `k` are files.
        [b'N' | b'P' | b'Q' | b'R' | b'n' | b'p' | b'q' | b'r'] => (text, None),
        [b'B' | b'K'] if !prefer_file => (text, None),
        _ => strip_letter(text),
    };
    let mut symbols = symbol.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).chars();
    let symbol = symbols.next();
    symbols.next().is_none().then_some((symbol, file))
}

/// Takes off `=Q`, `(Q)`, `/Q`, `Q` or `q`.
fn strip_promotion(text: &str) -> Option<(&str, Option<Role>)> {
    if text.as_bytes().last()?.is_ascii_digit() {
        return Some((text, None));
    }
    let bracketed = text.strip_suffix(')');
    let mut rest = bracketed.unwrap_or(text).chars();
    let role = role_for(rest.next_back()?)?;
    let rest = if bracketed.is_some() { rest.as_str().strip_suffix('(')? } else { rest.as_str() };
    Some((rest.strip_suffix(['=', '/']).unwrap_or(rest), Some(role)))
}

#[inline]
fn strip_number(text: &str) -> (&str, Option<u16>) {
    let digits = text.bytes().rev().take_while(u8::is_ascii_digit).count();
    let (rest, number) = text.split_at(text.len() - digits);
    let append = |n: u16, digit: u8| n.saturating_mul(10).saturating_add(u16::from(digit - b'0'));
    (rest, (digits > 0).then(|| number.bytes().fold(0, append)))
}

#[inline]
fn strip_letter(text: &str) -> (&str, Option<u8>) {
    match text.as_bytes().last() {
        Some(&letter) if letter.is_ascii_alphabetic() => (&text[..text.len() - 1], Some(letter)),
        _ => (text, None),
    }
}

/// A figurine stands for its role, whatever its colour.
fn role_for(symbol: char) -> Option<Role> {
    Role::from_letter(symbol).or_else(|| Piece::from_glyph(symbol).map(|piece| piece.role))
}
