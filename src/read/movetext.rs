//! Moves written one after another, with their numbers, marks and result.

use crate::claim::{GameResult, Step};
use crate::engine::{Side, WrittenMove};
use crate::text::{Span, is_dash};

/// Adds what one word holds: a move number, a move, both (`12.Nf3`), a mark or a result.
///
/// A word that is none of these is yielded as a move, for the checker to refuse.
#[inline]
pub fn push_word(text: &str, word: Span, steps: &mut Vec<Step>) {
    if is_pass(word.of(text)) {
        return steps.push(Step::Pass(word));
    }
    let word = without_move_number(text, word);
    let step = match word.of(text) {
        "" | "*" | "-" => return,
        pass if is_pass(pass) => Step::Pass(word),
        marks if marks.bytes().all(|byte| matches!(byte, b'!' | b'?')) => return,
        other => match (game_result(other), steps.last_mut()) {
            (Some(result), _) => Step::Result(word, result),
            (_, Some(Step::Move(before))) if belongs_to_move(text, *before, word) => {
                return *before = before.to(word);
            }
            _ => Step::Move(word),
        },
    };
    steps.push(step);
}

/// Whether a word is so like a move that [`push_word`] can only take it for one.
#[inline]
pub fn is_plain_move(word: &[u8]) -> bool {
    matches!(word, [b'a'..=b'z' | b'A'..=b'Y', .., b'0'..=b'9'])
}

#[inline]
pub fn game_result(word: &str) -> Option<GameResult> {
    if word.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    match word.split_once(is_dash).unwrap_or((word, "")) {
        ("1", "0") => Some(GameResult::Win(Side::White)),
        ("0", "1") => Some(GameResult::Win(Side::Black)),
        ("1/2", "1/2" | "") | ("½", "½") => Some(GameResult::Draw),
        _ => None,
    }
}

/// Whether a word is a result, or the `*` that stands for none.
#[inline]
pub fn ends_game(word: &str) -> bool {
    word == "*" || game_result(word).is_some()
}

/// A word without the glyph (`$14`) or symbol (`+-`, `±`) that says who stands better.
#[inline]
pub fn without_evaluation(text: &str, word: Span) -> Span {
    let kept = match word.of(text).as_bytes() {
        [b'$', number @ ..] if !number.is_empty() && number.iter().all(u8::is_ascii_digit) => 0,
        [.., b'0'..=b'9' | b'.' | b'a'..=b'z' | b'A'..=b'Z'] | b"--" => word.len(),
        _ => length_without_symbols(word.of(text)),
    };
    word.part(0..kept)
}

fn length_without_symbols(word: &str) -> usize {
    const SYMBOLS: [&str; 11] =
        ["+/-", "-/+", "+/=", "=/+", "+--", "--+", "+-", "-+", "+=", "=+", "="];
    const GLYPHS: &str = "±∓⩲⩱∞□⊙⨀○⟳↑→⇆⇄⊕∆Δ⌓‼⁇⁉⁈−–";
    let is_glyph = |c: char| !c.is_ascii() && GLYPHS.contains(c);
    if word.chars().all(|c| is_glyph(c) || "+-=/~#!?".contains(c)) {
        return 0;
    }
    let word = word.strip_suffix("+−").or(word.strip_suffix("−+")).unwrap_or(word);
    let word = word.trim_end_matches(is_glyph);
    SYMBOLS.iter().find_map(|symbol| word.strip_suffix(symbol)).unwrap_or(word).len()
}

#[inline]
fn is_pass(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "0000" | "@@@@")
}

/// Whether a word is an `e.p.` that only white space parts from the move before it.
#[inline]
fn belongs_to_move(text: &str, before: Span, word: Span) -> bool {
    let mark = word.of(text);
    matches!(mark.as_bytes(), [b'e' | b'E', b'.' | b'p' | b'P', ..])
        && WrittenMove::is_en_passant_mark(mark)
        && text[before.end()..word.start()].trim().is_empty()
}

#[inline]
fn without_move_number(text: &str, word: Span) -> Span {
    let digits = word.of(text).bytes().take_while(u8::is_ascii_digit).count();
    let after_digits = &word.of(text)[digits..];
    let rest = after_digits.trim_start_matches(['.', '…']);
    if rest.len() == after_digits.len() && !rest.is_empty() {
        return word;
    }
    Span::new(word.end() - rest.len(), word.end())
}
