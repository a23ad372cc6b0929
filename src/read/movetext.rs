//! Moves written one after another, with their numbers, marks and result.

use crate::claim::{GameResult, Step};
use crate::engine::Side;
use crate::text::Span;

/// Adds what one word holds: a move number, a move, both (`12.Nf3`), a mark or a result.
///
/// A word that is none of these is yielded as a move, for the checker to refuse.
pub fn push_word(text: &str, word: Span, steps: &mut Vec<Step>) {
    let word = without_move_number(text, word);
    let step = match word.of(text) {
        "" | "*" | "-" => return,
        "1-0" | "1–0" => Step::Result(word, GameResult::Win(Side::White)),
        "0-1" | "0–1" => Step::Result(word, GameResult::Win(Side::Black)),
        "1/2-1/2" | "1/2" | "½-½" | "½–½" => Step::Result(word, GameResult::Draw),
        "--" | "Z0" => Step::Pass(word),
        marks if marks.bytes().all(|byte| matches!(byte, b'!' | b'?')) => return,
        marks => match steps.last_mut() {
            Some(Step::Move(before))
                if belongs_to_move(marks, Span::new(before.end(), word.start()).of(text)) =>
            {
                return *before = before.to(word);
            }
            _ => Step::Move(word),
        },
    };
    steps.push(step);
}

/// Whether a word is an `e.p.` that only white space parts from its move.
fn belongs_to_move(word: &str, gap: &str) -> bool {
    word.starts_with(['e', 'E'])
        && ["e.p.", "e.p", "ep"]
            .iter()
            .any(|mark| mark.eq_ignore_ascii_case(word.trim_end_matches(['+', '#', '!', '?'])))
        && gap.trim().is_empty()
}

fn without_move_number(text: &str, word: Span) -> Span {
    let after_digits = word.of(text).trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['.', '…']);
    if rest.len() == after_digits.len() && !rest.is_empty() {
        return word;
    }
    Span::new(word.end() - rest.len(), word.end())
}
