//! The holes of a template, and what may fill each.

use crate::grid::Naming;
use crate::read::foreign::arguments::{Arguments, MAX_NODES};
use crate::read::foreign::tree::{Cursor, NodeKind};
use crate::read::foreign::value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hole {
    Start,
    Target,
    Piece,
    Board,
    Fen,
    Number,
    Answer,
    Anything,
    /// All the arguments, with any labels.
    Input,
    /// A function whose arguments were given before.
    Call,
}

/// A word or a hole of a template.
#[derive(Debug)]
pub enum Part {
    Word(String),
    Hole(Hole),
}

/// The last two are for the built-in sentences only.
pub const HOLES: [(&str, Hole); 10] = [
    ("start", Hole::Start),
    ("target", Hole::Target),
    ("piece", Hole::Piece),
    ("board", Hole::Board),
    ("fen", Hole::Fen),
    ("number", Hole::Number),
    ("answer", Hole::Answer),
    ("_", Hole::Anything),
    ("input", Hole::Input),
    ("call", Hole::Call),
];

/// These may stand anywhere in a built-in sentence.
pub const IDLE_WORDS: &[&str] = &[",", ":", "it", "you", "the", "should", "value"];

/// Each place where a hole that starts here could end, the likeliest first. The `rest` of its template follows it.
pub fn ends<'a>(hole: Hole, at: Cursor<'a>, rest: &[Part], naming: Naming) -> Vec<Cursor<'a>> {
    let given = |end: &Cursor<'a>| Arguments::strictly(at.until(*end));
    let only = |holds: bool| if holds { vec![at.next()] } else { Vec::new() };
    let mut ends = match hole {
        Hole::Fen => only(at.is_fen()),
        Hole::Number => only(at.is_number()),
        Hole::Piece if at.is(&["white", "black"]) => vec![at.next().next()],
        Hole::Piece => only(matches!(at.kind(), NodeKind::Word | NodeKind::Other)),
        Hole::Board if at.next().is(&["x", "×"]) => vec![at.next().next().next()],
        Hole::Board => only(matches!(at.kind(), NodeKind::Word | NodeKind::Number)),
        Hole::Call => at
            .line()
            .nodes()
            .take(8)
            .filter(|at| at.is_bracket() && at.back().is_word())
            .map(|at| at.onward().after())
            .collect(),
        Hole::Anything if rest.is_empty() => vec![at.line().beyond()],
        Hole::Anything => std::iter::once(at).chain(ends_within(at.over_lines(), 200)).collect(),
        Hole::Input => {
            let is_idle = |end: &Cursor<'a>| {
                end.is(IDLE_WORDS) || end.is(&["return", "returns"]) || end.is_line_end()
            };
            ends_within(at, MAX_NODES).filter(is_idle).filter(|end| given(end).is_some()).collect()
        }
        Hole::Start | Hole::Target
            if !matches!(at.kind(), NodeKind::Cell | NodeKind::Number | NodeKind::Mark(b'-'))
                && !at.is_bracket() =>
        {
            Vec::new()
        }
        Hole::Start | Hole::Target => {
            let is_one_cell = |it: Arguments| {
                it.labels().count() == 1 && it.items.len() == 1
                    || !it.has_place() && it.items.len() == 1 + usize::from(naming.writes_pairs())
            };
            ends_within(at, 8)
                .find(|end| {
                    given(end).is_some_and(is_one_cell) && end.back().kind() != NodeKind::Mark(b',')
                })
                .into_iter()
                .collect()
        }
        Hole::Answer => answer_ends(at, rest),
    };
    ends.retain(|end| end.index <= at.end);
    ends
}

/// The place after each of the next nodes on a line.
fn ends_within(at: Cursor<'_>, most: usize) -> impl Iterator<Item = Cursor<'_>> {
    at.line().nodes().take(most).map(|at| at.onward().next())
}

/// The longest answer comes first. One that ends its template has to end its sentence too.
fn answer_ends<'a>(at: Cursor<'a>, rest: &[Part]) -> Vec<Cursor<'a>> {
    let is_end = |&end: &Cursor<'a>| {
        (!rest.is_empty() || end.ends_line() || end.is_mark(".") && end.next().ends_line())
            && !end.back().is_mark(".")
            && value::whole(at.until(end)).is_some()
    };
    let mut ends: Vec<_> = ends_within(at, 200).filter(is_end).collect();
    if let Some((answer, end)) = value::read(at)
        && (!rest.is_empty() || value::ends_at(end, &answer))
        && ends.last().is_none_or(|last| last.index < end.index)
    {
        ends.push(end);
    }
    ends.reverse();
    ends
}
