//! `line`: moves that can be played one after another. They are judged in `check::play`.

use super::common::*;

pub struct Line;

impl Solvable for Line {
    const WORDS: Words = Words {
        name: "line",
        keywords: &["line"],
        subject: Subject::Position,
        form: Form::Moves,
        listing: Listing::Sequence,
        usage: "line",
        meaning: "Moves that can be played one after another.",
        example: "line: 1. e4 e5 2. Nf3",
        ..Words::USUAL
    };

    fn pose(given: &mut impl Given) -> Result<Self, Unsolved> {
        given.position().map(|_| Self)
    }

    fn solve(&self, _: &mut Effort) -> Result<Solution, Unsolved> {
        Err(Unsolved::CannotAsk("`line` has no single answer: it checks the moves that you give"))
    }

    fn describe(&self, _: &Solution) -> String {
        "any moves that can be played are a line".into()
    }
}
