//! Moves written one after another, with their numbers, marks and result.

mod variations;

pub use variations::{TOO_DEEP, Variations};

use crate::answer::{GameResult, Remark, Step};
use crate::engine::{Side, WrittenMove};
use crate::text::{Span, is_dash};

/// Adds what one word holds: a move number, a move, both (`12.Nf3`), a mark or a result.
///
/// A word that is none of these is yielded as a move, for the checker to refuse.
pub fn push_word(text: &str, word: Span, steps: &mut Vec<Step>) {
    if is_pass(word.of(text)) {
        return steps.push(Step::Pass(word));
    }
    let word = without_move_number(text, word);
    let written = word.of(text);
    if let Some(remark) = remark(written) {
        return steps.push(Step::Remark(word, remark));
    }
    let step = match written {
        "*" | "-" => return,
        _ if is_pass(written) => Step::Pass(word),
        _ if written.bytes().all(|byte| matches!(byte, b'!' | b'?')) => return,
        _ => match game_result(written) {
            Some(result) => Step::Result(word, result),
            None if join_to_move(text, word, steps) => return,
            None => Step::Move(word),
        },
    };
    steps.push(step);
}

/// Like [`push_word`], where a glyph (`$14`) or symbol (`+-`, `±`) may say who stands better.
pub fn push_annotated_word(text: &str, word: Span, steps: &mut Vec<Step>) {
    let written = word.of(text);
    let kept = match written.as_bytes() {
        _ if remark(written).is_some() => word.len(),
        [b'#', ..] if is_check_mark(written) => word.len(),
        // Away from a move, a `+` is a verdict.
        _ if is_check_mark(written) => {
            join_to_move(text, word, steps);
            return;
        }
        [b'$', b'0'..=b'9', ..] => return,
        [.., b'0'..=b'9' | b'.' | b'a'..=b'z' | b'A'..=b'Z'] | b"--" => word.len(),
        _ => length_without_symbols(written),
    };
    push_word(text, word.part(0..kept), steps);
}

/// What a word that stands apart says about the move before it.
fn remark(word: &str) -> Option<Remark> {
    match word {
        "!" | "!!" | "$1" | "$3" => Some(Remark::Good),
        "?" | "??" | "?!" | "$2" | "$4" | "$6" => Some(Remark::Mistake),
        "zugzwang" | "Zugzwang" => Some(Remark::Zugzwang),
        _ => None,
    }
}

/// Whether a word is so like a move that [`push_word`] can only take it for one.
#[inline]
pub fn is_plain_move(word: &[u8]) -> bool {
    matches!(word, [.., b'a'..=b'l', b'0'..=b'9'] | [.., b'a'..=b'l', b'0'..=b'9', b'+'])
        && word[0].is_ascii_alphabetic()
}

#[inline]
pub fn game_result(word: &str) -> Option<GameResult> {
    match word.as_bytes().first()? {
        b'r' | b'R' if matches!(word, "remi" | "remis" | "Remis") => Some(GameResult::Draw),
        b'A'..=b'z' => None,
        _ => score(word),
    }
}

fn score(word: &str) -> Option<GameResult> {
    let (white, black) = word.split_once(is_dash).unwrap_or((word, ""));
    match (white.trim_ascii_end(), black.trim_ascii_start()) {
        ("1", "0") => Some(GameResult::Win(Side::White)),
        ("0", "1") => Some(GameResult::Win(Side::Black)),
        ("1/2", "1/2" | "") | ("½", "½") => Some(GameResult::Draw),
        ("3/4", "1/4") | ("¾", "¼") => Some(GameResult::StalemateBy(Side::White)),
        ("1/4", "3/4") | ("¼", "¾") => Some(GameResult::StalemateBy(Side::Black)),
        _ => None,
    }
}

/// Whether a word is a result, or the `*` that stands for none.
#[inline]
pub fn ends_game(word: &str) -> bool {
    word == "*" || game_result(word).is_some()
}

fn length_without_symbols(word: &str) -> usize {
    const SYMBOLS: [&str; 11] =
        ["+/-", "-/+", "+/=", "=/+", "+--", "--+", "+-", "-+", "+=", "=+", "="];
    const GLYPHS: &str = "±∓⩲⩱∞□⊙⨀○⟳↑→⇆⇄⊕∆Δ⌓‼⁇⁉⁈−–";
    let is_glyph = |c: char| !c.is_ascii() && GLYPHS.contains(c);
    if word.chars().all(|c| is_glyph(c) || "+-=/~#!? ".contains(c)) {
        return 0;
    }
    let word = word.strip_suffix("+−").or(word.strip_suffix("−+")).unwrap_or(word);
    let word = word.trim_end_matches(is_glyph);
    SYMBOLS.iter().find_map(|symbol| word.strip_suffix(symbol)).unwrap_or(word).len()
}

#[inline]
fn is_pass(word: &str) -> bool {
    matches!(word, "--" | "<>" | "Z0" | "0000" | "@@@@")
}

fn is_check_mark(word: &str) -> bool {
    matches!(word.trim_end_matches(['!', '?']), "+" | "++" | "#")
}

/// Joins an `e.p.`, `+` or `#` to the move that only white space parts it from.
fn join_to_move(text: &str, mark: Span, steps: &mut [Step]) -> bool {
    let written = mark.of(text);
    let is_mark = is_check_mark(written) || WrittenMove::is_en_passant_mark(written);
    match steps.last_mut() {
        Some(Step::Move(before))
            if is_mark && text[before.end()..mark.start()].trim().is_empty() =>
        {
            *before = before.to(mark);
            true
        }
        _ => false,
    }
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
