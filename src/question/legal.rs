//! `legal`: every legal move. A list of moves is judged as it is played, in `check::play`.

use std::rc::Rc;

use super::common::*;
use crate::engine::Position;
use crate::text::counted;

pub struct Legal(Rc<Position>);

impl Solvable for Legal {
    const WORDS: Words = Words {
        name: "legal",
        keywords: &["legal"],
        subject: Subject::Position,
        form: Form::Moves,
        usage: "legal",
        meaning: "Every legal move of the side to move. End the list with `...` to claim only some.",
        example: "legal: e4, d4, Nf3, ...",
        ..Words::USUAL
    };

    fn pose(given: &mut impl Given) -> Result<Self, Unsolved> {
        given.position().map(Self)
    }

    fn solve(&self, _: &mut Effort) -> Result<Solution, Unsolved> {
        Ok(Solution::Moves(self.0.clone(), self.0.legal_moves()))
    }

    fn describe(&self, solution: &Solution) -> String {
        let side = self.0.turn().title();
        match self.0.legal_moves().len() {
            0 => format!("{side} has no legal move"),
            count => format!("{side} has {}: {solution}", counted(count, "legal move")),
        }
    }
}
