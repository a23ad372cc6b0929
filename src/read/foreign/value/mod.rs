//! The answer of an example: where it ends, what it looks like, and how far an edit keeps its syntax.

mod list;
mod moves;
mod written;

pub use list::holds_only_cells;
pub use moves::{is_like_move, moves_in};
pub use written::{Look, Written};

use self::list::{end_of_bare_list, list};
use self::moves::moves;
use super::literal::{self, integer, opening_bracket, pair, split_cell};
use super::tree::{Bracket, Cursor, NodeKind};
use crate::answer::Value;
use crate::claim::Fixing;
use crate::read::words;

/// The most nodes in an answer: enough for a tour of a large board.
pub const MAX_NODES: usize = 20_000;
const UNITS: &[&str] = &["move", "moves", "step", "steps", "jump", "jumps", "squares", "cells"];
const NOTHING: &[&str] = &["null", "nil", "undefined", "unreachable", "~"];

/// The answer that starts here, and what follows it.
pub fn read(at: Cursor<'_>) -> Option<(Written, Cursor<'_>)> {
    let end = match opening_bracket(at) {
        Some(open) if pair(open).is_none() => open.after(),
        _ => end_of_bare_list(at).or_else(|| scalar(at).map(|(_, end)| end)).unwrap_or(at.after()),
    };
    let is_index = at.is_bracket() && at.is_joined() && at.back().is_cell();
    if is_index || end.index > at.end {
        return None;
    }
    Some((whole(at.until(end))?, end))
}

/// The answer that fills a run.
pub fn whole(run: Cursor<'_>) -> Option<Written> {
    let mut run = run.trim().without_final(".");
    if run.is_empty() || run.size() > MAX_NODES {
        return None;
    }
    if let Some((written, end)) = scalar(run.unquoted())
        && end.is_empty()
    {
        return Some(written);
    }
    let (mut is_collected, mut fixing) = (false, Fixing::Safe);
    while let Some(open) = opening_bracket(run).filter(|open| open.is_single()) {
        let maker = run.until(open);
        is_collected |=
            maker.nodes().any(|at| at.is(&["set", "sorted", "frozenset", "HashSet", "setOf"]));
        let inner = open.inside().trim();
        let is_list = |it: Cursor<'_>| {
            it.is_single() && pair(it).is_none() && split_cell(it.next()).is_none()
        };
        if open.is_round() && !maker.is_empty() && opening_bracket(inner).is_some_and(is_list) {
            run = inner;
            continue;
        }
        if maker.is_empty() && open.is_round() {
            if inner.is_empty() {
                return None;
            }
            // In Python, a tuple that loses all but one cell is a string.
            fixing = Fixing::Unsafe;
        } else if open.back().is(&["qw", "w"]) && inner.size() < 2 {
            fixing = Fixing::Never;
        }
        run = open;
        break;
    }
    let written = list(run).or_else(|| moves(run))?;
    Some(Written { is_collected, ..written }.distrusted(fixing))
}

fn scalar(at: Cursor<'_>) -> Option<(Written, Cursor<'_>)> {
    let at = literal::after_qualifier(at).unwrap_or(at);
    let (value, end) = match integer(at) {
        Some((-1, end)) => (Value::Nothing, end),
        Some((0.., end)) => (Value::Number(words::number(at.text())), end),
        Some(_) => return None,
        None if at.is(NOTHING) => (Value::Nothing, at.next()),
        None => (words::answer_word(at.text())?, at.next()),
    };
    let written = Written::new(Look::Scalar(value), at.until(end).extent());
    Some((written, if at.is_number() { end.past(UNITS) } else { end }))
}

/// Whether an answer in a sentence or a comparison is whole, and not the start of more or of a choice.
pub fn ends_at(at: Cursor<'_>, answer: &Written) -> bool {
    let next = at.next();
    let list_goes_on = || {
        answer.is_list()
            && !answer.is_bracketed
            && next.line().nodes().take(4).any(|at| at.is_cell() || at.is(&["etc"]))
    };
    match at.kind() {
        NodeKind::Gap | NodeKind::Wall | NodeKind::Comment | NodeKind::Close(_) => true,
        NodeKind::Break => !next.is(&["or"]) && !next.is_mark("+."),
        NodeKind::Mark(b'.' | b'!') => {
            next.ends_line() || !next.is_joined() || next.is_quote() || !at.text().is_ascii()
        }
        NodeKind::Mark(b',') => {
            let is_choice = next.is(&["or", "if", "unless", "plus", "among"]);
            !is_choice && (answer.is_bracketed || !next.is_number() && !list_goes_on())
        }
        NodeKind::Mark(b';') => !list_goes_on(),
        NodeKind::Mark(b'|') => !next.is_mark("|") && !list_goes_on(),
        NodeKind::Open(Bracket::Round) => !at.is_joined() && !next.is(&["or", "if"]),
        NodeKind::Word if at.is(&["and"]) => next.is_word() && next.next().is_bracket(),
        NodeKind::Word => at.is(&["because", "since", "as", "explanation"]),
        _ => false,
    }
}

/// The answer that starts here, if nothing after it changes its meaning, and where the reading ends.
pub fn stated(at: Cursor<'_>) -> (Option<Written>, Cursor<'_>) {
    match read(at) {
        Some((answer, end)) if ends_at(end, &answer) => (Some(answer), end),
        _ => (None, at.line().beyond()),
    }
}
