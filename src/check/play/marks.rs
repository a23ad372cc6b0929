//! What can be wrong with one written move: the move itself, or the marks on it.

use std::ops::Range;

use super::Ply;
use crate::engine::{Move, MoveError, Notation, Position, Status, WrittenMove};
use crate::rule::{Finding, Fix, Rule};
use crate::text::{Edit, Span, list, quote};

/// The finding for a word that is no legal move. With no `error`, it is no move at all.
#[cold]
pub fn refusal(text: &str, span: Span, position: &Position, error: Option<MoveError>) -> Finding {
    let word = span.of(text);
    let notation = WrittenMove::parse(word).map_or(Notation::Short, |written| written.notation());
    let write = |moves: Vec<Move>| -> Vec<_> {
        moves.into_iter().map(|legal| position.write(legal, notation)).collect()
    };
    let (rule, message, likely) = match error {
        None => (
            Rule::Syntax,
            format!("expected a move, such as `Nf3`, found {}", quote(word)),
            Vec::new(),
        ),
        Some(MoveError::Illegal { reason, likely }) => {
            (Rule::IllegalMove, format!("{} is illegal: {reason}", quote(word)), write(likely))
        }
        Some(MoveError::Ambiguous { candidates }) => {
            let candidates = write(candidates);
            (
                Rule::AmbiguousMove,
                format!("{} is ambiguous: it could be {}", quote(word), list(&candidates, "or")),
                candidates,
            )
        }
    };
    Finding::new(rule, span, message)
        .with_fixes(likely.iter().map(|likely| Fix::respell(span, likely)))
}

/// Adds a finding for each `x`, `e.p.`, `+` or `#` that is not true.
#[inline]
pub fn check_marks(text: &str, ply: &Ply, findings: &mut Vec<Finding>) {
    let marks = &ply.written.marks;
    let mut refute = |rule, mark: &Range<usize>, truth: &str, instead: &str| {
        findings.push(false_mark(text, ply.span, rule, mark.clone(), truth, instead));
    };
    if let Some(mark) = marks.capture.as_ref().filter(|_| !ply.before.is_capture(ply.played)) {
        refute(Rule::FalseMark, mark, "captures nothing", "");
    }
    if let Some(mark) = marks.en_passant.as_ref().filter(|_| !ply.before.is_en_passant(ply.played))
    {
        refute(Rule::FalseMark, mark, "is not a capture en passant", "");
    }
    if let Some(mark) = marks.check.as_ref().filter(|_| !ply.after.in_check()) {
        refute(Rule::FalseMark, mark, "does not give check", "");
    }
    if let Some(mark) = marks.mate.as_ref().filter(|_| ply.after.status() != Status::Checkmate) {
        let instead = if ply.after.in_check() { "+" } else { "" };
        refute(Rule::FalseMate, mark, &format!("is not mate: {}", not_mate(ply.after)), instead);
    }
}

/// Why a position is not checkmate.
pub fn not_mate(position: &Position) -> String {
    match (position.legal_moves().first(), position.in_check()) {
        (None, _) => "it is stalemate".into(),
        (Some(&reply), true) => format!(
            "{} can answer {}",
            position.turn().title(),
            position.write(reply, Notation::Short)
        ),
        (Some(_), false) => "it does not give check".into(),
    }
}

#[cold]
fn false_mark(
    text: &str,
    span: Span,
    rule: Rule,
    mark: Range<usize>,
    truth: &str,
    instead: &str,
) -> Finding {
    let word = span.of(text);
    let (head, tail) = (&word[..mark.start], &word[mark.end..]);
    let is_capture = tail.starts_with(char::is_alphabetic);
    let mended = match head.len() {
        // A pawn's file is written only for a capture, and long notation needs its dash.
        _ if is_capture && head.ends_with(|c: char| c.is_ascii_digit()) && head.len() > 2 => {
            format!("{head}-{tail}")
        }
        1 if is_capture && head.starts_with(char::is_lowercase) => tail.into(),
        _ => format!("{head}{instead}{tail}"),
    };
    let fix = Fix::suggestion(
        format!("Change to {}", quote(&mended).trim_matches('`')),
        Edit::replace(span, mended),
    );
    Finding::new(rule, span, format!("{} {truth}", quote(word))).with_fixes([fix])
}
