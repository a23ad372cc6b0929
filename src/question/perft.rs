//! `perft N`: how many sequences of N legal moves there are.

use std::rc::Rc;

use super::common::*;
use crate::answer::Value;
use crate::engine::{Goal, Outcome, Position};

pub struct Perft {
    position: Rc<Position>,
    depth: u64,
}

impl Solvable for Perft {
    const WORDS: Words = Words {
        name: "perft",
        keywords: &["perft"],
        subject: Subject::Position,
        number: Takes::Always,
        form: Form::Number,
        usage: "perft N",
        meaning: "How many sequences of N legal moves there are.",
        example: "perft 2: 400",
        ..Words::USUAL
    };

    fn pose(given: &mut impl Given) -> Result<Self, Unsolved> {
        Ok(Self { position: given.position()?, depth: given.number().unwrap_or_default() })
    }

    fn solve(&self, effort: &mut Effort) -> Result<Solution, Unsolved> {
        match effort.search(&self.position, Goal::Perft(self.depth))? {
            Outcome::Perft(count) => Ok(Solution::Value(Value::Number(count))),
            _ => Err(Unsolved::Pending),
        }
    }

    fn describe(&self, solution: &Solution) -> String {
        format!("perft {} is {solution}", self.depth)
    }
}
