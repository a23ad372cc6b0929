//! `mate in N`: a first move that forces mate. A written solution is proved in `check::play`.

use std::rc::Rc;

use super::common::*;
use crate::answer::Answer;
use crate::engine::{Goal, Outcome, Position, Quickest};

pub const MATE_IN_0: &str =
    "a mate takes at least 1 move: ask `status` about a position that is mate already";

pub struct MateIn {
    position: Rc<Position>,
    moves: u64,
}

impl Solvable for MateIn {
    const WORDS: Words = Words {
        name: "mate in",
        keywords: &["mate"],
        subject: Subject::Position,
        number: Takes::Always,
        form: Form::Moves,
        listing: Listing::Example,
        usage: "mate in N",
        meaning: "A first move that forces mate in N, alone or with the line that follows, or `none`.",
        example: "mate in 1: none",
        ..Words::USUAL
    };

    fn pose(given: &mut impl Given) -> Result<Self, Unsolved> {
        Ok(Self { position: given.position()?, moves: given.number().unwrap_or_default() })
    }

    fn solve(&self, effort: &mut Effort) -> Result<Solution, Unsolved> {
        if self.moves == 0 {
            return Err(Unsolved::CannotAsk(MATE_IN_0));
        }
        let goal = Goal::Mate { moves: self.moves };
        let Outcome::Mate(mate) = effort.search(&self.position, goal)? else {
            return Err(Unsolved::Pending);
        };
        Ok(match mate {
            Some(mate) => Solution::Mate(self.position.clone(), mate),
            None => Solution::Moves(self.position.clone(), Vec::new()),
        })
    }

    fn describe(&self, solution: &Solution) -> String {
        let side = self.position.turn().title();
        let Solution::Mate(_, Quickest { moves, is_exact, .. }) = *solution else {
            return format!("{side} cannot force mate in {}", self.moves);
        };
        let or_fewer = if is_exact { "" } else { " or fewer" };
        format!("{side} forces mate in {moves}{or_fewer}, starting with {solution}")
    }

    fn sketch(&self, _: &Answer, effort: &mut Effort) -> Sketch {
        let Ok(Solution::Mate(position, Quickest { key, .. })) = self.solve(effort) else {
            return Sketch::default();
        };
        let point = |cell| position.board().point(cell).into();
        Sketch { key: Some((point(key.from), point(key.to))), ..Sketch::default() }
    }
}
