//! What every question does.

use super::{Effort, Fault, Given, Mover, Sketch, Solution, Unsolved, Verdict, Words};
use crate::answer::{Answer, Value, WrittenCell};
use crate::grid::{Coord, Label};

pub trait Solvable: Sized {
    const WORDS: Words;

    /// Takes what the question is about, or says why it cannot be asked.
    fn pose(given: &mut impl Given) -> Result<Self, Unsolved>;

    /// The right answer, or one of them.
    fn solve(&self, effort: &mut Effort) -> Result<Solution, Unsolved>;

    /// What is wrong with an answer. A question with many right answers has its own way to tell.
    fn verify(&self, text: &str, answer: &Answer, effort: &mut Effort) -> Verdict {
        let solution = self.solve(effort)?;
        let none_for_zero = answer.value == Value::Nothing
            && !Self::WORDS.may_have_no_way
            && matches!(solution, Solution::Value(Value::Number(0)));
        if none_for_zero || solution.is_written_as(text, answer) {
            return Ok(None);
        }
        Ok(Some(Fault::Differs(solution)))
    }

    /// The right answer as a sentence, without its full stop.
    fn describe(&self, solution: &Solution) -> String;

    /// Why a cell does not belong in the list that answers the question.
    fn why_not(&self, _cell: Coord) -> String {
        "this cell is not in the answer".into()
    }

    /// The piece on a cell that the question is about.
    fn mover(&self) -> Option<&Mover> {
        None
    }

    /// What a picture shows of an answer, or of the truth where there is no answer.
    fn sketch(&self, _answer: &Answer, _effort: &mut Effort) -> Sketch {
        Sketch::default()
    }

    /// How a list that has many right forms can go on.
    fn continuation(&self, _so_far: &[WrittenCell], _effort: &mut Effort) -> Continuation {
        Continuation::default()
    }
}

#[derive(Default)]
pub struct Continuation {
    /// Each cell that could come next.
    pub next: Vec<Label>,
    /// One way to finish the answer, if one is known.
    pub rest: Vec<Label>,
}
