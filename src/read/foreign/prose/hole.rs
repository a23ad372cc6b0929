//! The holes of a template, and what may fill each.

use crate::grid::Naming;
use crate::read::foreign::arguments::{Arguments, MAX_NODES};
use crate::read::foreign::tree::{Cursor, NodeKind};
use crate::read::foreign::value::{self, Written};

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

/// Each place where a hole that starts here could end, the likeliest first.
pub fn ends<'a>(hole: Hole, at: Cursor<'a>, is_last: bool, naming: Naming) -> Vec<Cursor<'a>> {
    let within = |most: usize| at.line().nodes().take(most).map(|at| at.onward().next());
    let given = |end: &Cursor<'a>| Arguments::strictly(at.until(*end));
    let only = |holds: bool| Vec::from_iter(holds.then(|| at.next()));
    let mut ends = match hole {
        Hole::Fen => only(at.kind() == NodeKind::Fen),
        Hole::Number => only(at.kind() == NodeKind::Number),
        Hole::Piece if at.is(&["white", "black"]) => vec![at.next().next()],
        Hole::Piece => only(matches!(at.kind(), NodeKind::Word | NodeKind::Other)),
        Hole::Board if at.next().is(&["x", "×"]) => vec![at.next().next().next()],
        Hole::Board => only(matches!(at.kind(), NodeKind::Word | NodeKind::Number)),
        Hole::Call => at
            .line()
            .nodes()
            .take(8)
            .filter(|at| at.is_bracket() && at.back().kind() == NodeKind::Word)
            .map(|at| at.onward().after())
            .collect(),
        Hole::Anything if is_last => vec![at.line().beyond()],
        Hole::Anything => {
            let line = at.over_lines().line();
            std::iter::once(at).chain(line.nodes().take(200).map(|at| at.onward().next())).collect()
        }
        Hole::Input => {
            let is_idle = |end: &Cursor<'a>| {
                end.is(IDLE_WORDS) || end.is(&["return", "returns"]) || end.is_line_end()
            };
            within(MAX_NODES).filter(is_idle).filter(|end| given(end).is_some()).collect()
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
            within(8)
                .find(|end| {
                    given(end).is_some_and(is_one_cell) && end.back().kind() != NodeKind::Mark(b',')
                })
                .into_iter()
                .collect()
        }
        Hole::Answer => {
            let is_whole =
                |(answer, end): &(Written, Cursor<'a>)| !is_last || value::ends_at(*end, answer);
            let mut ends: Vec<_> = within(200)
                .filter(|&end| {
                    (!is_last || end.ends_line() || end.is_mark(".") && end.next().ends_line())
                        && !end.back().is_mark(".")
                        && value::whole(at.until(end)).is_some()
                })
                .collect();
            ends.extend(
                value::read(at)
                    .filter(is_whole)
                    .map(|(_, end)| end)
                    .filter(|end| ends.last().is_none_or(|last| last.index < end.index)),
            );
            ends.reverse();
            ends
        }
    };
    ends.retain(|end| end.index <= at.end);
    ends
}
