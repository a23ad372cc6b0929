//! The moves that one word of a solution stands for: `Ra6`, `a6/a5` or `B~`.

use std::ops::Range;

use super::tree::{Node, NodeKind, Tree};
use crate::answer::Step;
use crate::check::case::{Case, Ruling};
use crate::check::play::event::judge_event;
use crate::check::play::marks::{false_check, false_mate};
use crate::check::play::replay::{Event, replay};
use crate::engine::{Move, Notation, Position, Role};
use crate::rule::{Finding, Rule};
use crate::text::{Span, quote};

#[derive(Clone, Copy)]
pub struct Played {
    pub span: Span,
    pub legal: Move,
    pub notation: Notation,
}

/// The legal moves that are written after a node, each with its own node.
pub fn after(
    case: Case,
    tree: &Tree,
    parent: usize,
    position: &Position,
    ruling: &mut Ruling,
) -> Vec<(usize, Played)> {
    let children = tree.nodes[parent].children.iter().map(|&child| (child, &tree.nodes[child]));
    let words = children.filter(|(_, node)| node.kind == NodeKind::Move);
    let is_wildcard = |node: &Node| node.span.of(case.text).contains('~');
    let mut moves = Vec::new();
    for (child, node) in words.clone().filter(|(_, node)| !is_wildcard(node)) {
        resolve(case, node.span, position, ruling, |played| moves.push((child, played)));
    }
    // `B~` leaves out the bishop's moves that are named beside it.
    let named: Vec<Move> = moves.iter().map(|(_, played)| played.legal).collect();
    for (child, node) in words.filter(|(_, node)| is_wildcard(node)) {
        let rest = expand(case, node.span, position, &named, ruling);
        moves.extend(rest.into_iter().map(|played| (child, played)));
    }
    moves
}

/// A move as it is written, if its node stands for other moves too.
pub fn stands_for(
    case: Case,
    tree: &Tree,
    node: usize,
    played: Played,
    position: &Position,
) -> Option<String> {
    let word = tree.nodes[node].span;
    if word == played.span && !word.of(case.text).contains('~') {
        return None;
    }
    Some(position.write(played.legal, played.notation))
}

/// Hands over the legal moves that a word names, and reports whatever is wrong with it.
fn resolve(
    case: Case,
    word: Span,
    position: &Position,
    ruling: &mut Ruling,
    mut take: impl FnMut(Played),
) {
    for span in alternatives(case.text, word) {
        replay(case.text, &[Step::Move(span)], position, |event| {
            if let Event::Played(ply) = &event {
                take(Played { span, legal: ply.played, notation: ply.written.notation() });
            }
            judge_event(case, event, ruling);
        });
    }
}

/// The parts of `a6/a5`, `Kb6 or Kc7` or `Qa1#, Qb1#`. The slash of `e8/Q` divides nothing.
fn alternatives(text: &str, word: Span) -> impl Iterator<Item = Span> {
    let mut rest = Some(word);
    std::iter::from_fn(move || {
        let span = rest.take()?;
        let written = span.of(text);
        let divider = |(at, c): (usize, char)| match (c, &written.as_bytes()[at..]) {
            ('/', [_, _] | [_, _, b'+' | b'#' | b'!' | b'?', ..]) => None,
            ('/' | ',', _) => Some(at..at + 1),
            ('o', [_, b'r', ..]) if written[..at].ends_with(char::is_whitespace) => {
                Some(at..at + 2)
            }
            _ => None,
        };
        let has_both_sides = |divider: &Range<usize>| divider.start > 0 && divider.end < span.len();
        let Some(divider) = written.char_indices().filter_map(divider).find(has_both_sides) else {
            return Some(span);
        };
        rest = Some(span.part(divider.end..span.len()).trim(text));
        Some(span.part(0..divider.start).trim(text))
    })
}

/// The moves that `B~`, `Bb8~` or `~` stands for, less those that are `named`.
fn expand(
    case: Case,
    span: Span,
    position: &Position,
    named: &[Move],
    ruling: &mut Ruling,
) -> Vec<Played> {
    let word = span.of(case.text);
    let (piece, marks) = word.split_once('~').unwrap_or((word, ""));
    if !marks.chars().all(|mark| "+#!?".contains(mark)) {
        resolve(case, span, position, ruling, |_| {});
        return Vec::new();
    }
    let mut moves = position.legal_moves();
    moves.retain(|&legal| is_moved(piece, position, legal));
    if moves.is_empty() {
        let side = position.turn().title();
        let message = format!("{} is illegal: {side} has no such move", quote(word));
        ruling.report(Finding::new(Rule::IllegalMove, span, message));
    }
    moves.retain(|legal| !named.contains(legal));
    ruling.findings.extend(moves.iter().find_map(|&legal| false_mark(span, word, position, legal)));
    moves.into_iter().map(|legal| Played { span, legal, notation: Notation::Short }).collect()
}

/// Whether a move is by the piece that is named with its letter, its cell, both or neither.
fn is_moved(piece: &str, position: &Position, legal: Move) -> bool {
    let role = position.piece_at(legal.from).map_or(Role::Pawn, |piece| piece.role);
    let letter = position.letters().letter(role);
    let from = position.board().name_of(legal.from).to_string();
    let names_cell = |cell: &str| cell.is_empty() || cell == from || cell == &from[..1];
    piece.strip_prefix(letter).is_some_and(names_cell)
        || names_cell(piece) && (piece.is_empty() || role == Role::Pawn)
}

fn false_mark(span: Span, word: &str, position: &Position, legal: Move) -> Option<Finding> {
    let after = position.play(legal);
    let (rule, truth) = match (word.contains('#'), word.contains('+')) {
        (true, _) => false_mate(&after)?,
        (false, true) => false_check(&after)?,
        (false, false) => return None,
    };
    let example = position.write(legal, Notation::Short);
    Some(Finding::new(rule, span, format!("{} includes {example}, which {truth}", quote(word))))
}
