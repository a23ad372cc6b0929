//! `path`: any shortest way from one cell to another.

use super::common::*;
use crate::answer::{Answer, Value, WrittenCell};
use crate::grid::{Coord, Label};
use crate::rule::Rule;
use crate::text::counted;

/// Completion does not try more moves than this, since each may take a search.
const MOST_TRIED: u64 = 64;

pub struct Path(Journey);

enum PathFault {
    /// The piece where it has got to, and the cell that it cannot go on to.
    NotAMove(Mover, WrittenCell, Coord),
    /// The answer says that there is no way.
    Denied,
    EndsAt(Label),
    TooLong(usize),
}

impl Solvable for Path {
    const WORDS: Words = Words {
        name: "path",
        keywords: &["path"],
        cells: 2,
        listing: Listing::Sequence,
        may_have_no_way: true,
        usage: "path [piece] from to",
        meaning: "The cells of any shortest way, with or without the first, or `none`.",
        example: "path knight a1 c5: a1, b3, c5",
        ..Words::USUAL
    };

    fn pose(given: &mut impl Given) -> Result<Self, Unsolved> {
        Journey::pose(given).map(Self)
    }

    fn solve(&self, effort: &mut Effort) -> Result<Solution, Unsolved> {
        Ok(Solution::Example(self.0.path(effort)?.map(|way| self.labels(&way))))
    }

    fn verify(&self, text: &str, answer: &Answer, effort: &mut Effort) -> Verdict {
        let (way, stop) = self.walk(&answer.cells);
        let (mover, moves) = (self.0.mover.at(way[way.len() - 1]), way.len() - 1);
        // To the start itself, `[]` is the way without its first cell, but `none` denies it.
        let denies = answer.value == Value::Nothing
            && (mover.from != self.0.to || answer.span.of(text).contains(char::is_alphanumeric));
        let fault = match stop.map(|written| (written, mover.grid().find(written.name))) {
            Some((written, None)) => {
                return Ok(Some(Fault::OffBoard(
                    written.span,
                    mover.grid().off_board(written.name),
                )));
            }
            Some((written, Some(cell))) => PathFault::NotAMove(mover, *written, cell),
            None if denies && self.0.distance(u64::MAX, effort)?.is_none() => return Ok(None),
            None if denies => PathFault::Denied,
            None if mover.from != self.0.to => PathFault::EndsAt(mover.start()),
            None if moves > 0 && self.0.distance(moves as u64 - 1, effort)?.is_some() => {
                PathFault::TooLong(moves)
            }
            None => return Ok(None),
        };
        Ok(Some(Fault::broken(fault)))
    }

    fn describe(&self, solution: &Solution) -> String {
        let Solution::Example(Some(way)) = solution else { return self.0.never_arrives() };
        let (mover, moves) = (&self.0.mover, counted(way.len() - 1, "move"));
        format!("{mover} gets to {} in {moves}, such as {}", self.0.target(), solution.in_brief())
    }

    fn mover(&self) -> Option<&Mover> {
        Some(&self.0.mover)
    }

    fn sketch(&self, answer: &Answer, effort: &mut Effort) -> Sketch {
        if answer.cells.is_empty() {
            return self.0.sketch(effort);
        }
        let (route, stop) = self.walk(&answer.cells);
        let stop = stop.and_then(|written| self.0.mover.grid().find(written.name));
        let broken = stop.map(|cell| (route[route.len() - 1], cell));
        Sketch { route, broken, ..Sketch::default() }
    }

    fn continuation(&self, so_far: &[WrittenCell], effort: &mut Effort) -> Continuation {
        let Journey { mover, to } = &self.0;
        let onward = |from| Journey { mover: mover.at(from), to: *to };
        let here = so_far.last().map_or(Some(mover.from), |cell| mover.grid().find(cell.name));
        let way =
            here.and_then(|here| onward(here).path(effort).ok().flatten()).unwrap_or_default();
        let [here, rest @ ..] = &way[..] else { return Continuation::default() };
        let mut next = rest.get(..1).unwrap_or_default().to_vec();
        if !rest.is_empty() && mover.piece.ray_total(*here) <= MOST_TRIED {
            let left = rest.len() as u64 - 1;
            next = mover.piece.moves(*here).into();
            next.retain(|&cell| onward(cell).distance(left, effort) == Ok(Some(left)));
        }
        Continuation { next: mover.grid().sorted_labels(next), rest: self.labels(rest) }
    }
}

impl Path {
    fn labels(&self, way: &[Coord]) -> Vec<Label> {
        way.iter().map(|&cell| self.0.mover.grid().label(cell)).collect()
    }

    /// A written way from its start for as long as it makes moves, and the first step that is none.
    fn walk<'a>(&self, cells: &'a [WrittenCell]) -> (Vec<Coord>, Option<&'a WrittenCell>) {
        let mut mover = self.0.mover.clone();
        let mut way = vec![mover.from];
        for (index, written) in cells.iter().enumerate() {
            match mover.grid().find(written.name) {
                _ if !mover.is_named_by(written) => return (way, Some(written)),
                Some(cell) if index == 0 && cell == mover.from => {}
                Some(cell) if mover.reaches(cell) => {
                    mover.from = cell;
                    way.push(cell);
                }
                _ => return (way, Some(written)),
            }
        }
        (way, None)
    }
}

impl Break for PathFault {
    fn explain(&self) -> Explanation {
        let (span, message, leads_to_truth) = match self {
            Self::NotAMove(mover, written, cell) if mover.is_named_by(written) => {
                (Some(written.span), mover.cannot_move(*cell), None)
            }
            Self::NotAMove(mover, written, _) => {
                (Some(written.span), mover.mislabelled(written), None)
            }
            Self::Denied => (None, "there is a way".into(), Some(": ")),
            Self::EndsAt(end) => (None, format!("this way ends at {end}"), Some(": ")),
            Self::TooLong(moves) => {
                (None, format!("this way takes {}", counted(*moves, "move")), Some(", but "))
            }
        };
        Explanation { rule: Rule::WrongPath, span, message, offers_solution: true, leads_to_truth }
    }
}
