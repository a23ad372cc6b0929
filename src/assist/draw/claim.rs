//! What to draw for a question and its answer.

use super::{Diagram, Mark};
use crate::check::{Comparison, Mover, Solution, compare, walk};
use crate::claim::{Answer, Ask, Claim, Question, Value};
use crate::engine::{Board, Cell, CellSet, Position};

impl Diagram {
    /// A claim's question alone, in the position that it is asked in.
    pub fn of_question(
        question: &Question,
        board: &'static Board,
        position: Option<&Position>,
        mover: Option<&Mover>,
    ) -> Self {
        let mut diagram = position.map_or_else(|| Self::empty(board), Self::of_position);
        let lone = mover.filter(|_| position.is_none());
        diagram.pieces.extend(lone.map(|mover| (mover.from, mover.piece)));
        // A piece that stands alone needs no pointing out.
        let asked = question.cells().iter().skip(usize::from(lone.is_some()));
        diagram.mark(asked.filter_map(|cell| board.cell(cell.value)), Mark::Asked);
        diagram
    }

    /// Adds the writer's own cells, and takes away the colours if they are what is asked.
    pub fn with_unjudged(mut self, claim: &Claim) -> Self {
        self.shaded = !matches!(
            claim.question.ask,
            Ask::Colour | Ask::IsLight | Ask::IsDark | Ask::SameColour
        );
        self.mark(self.listed(&claim.answer).iter(), Mark::Listed);
        self
    }

    /// Adds the truth, and how the claim's answer differs from it.
    pub fn with_solution(mut self, claim: &Claim, solution: &Solution) -> Self {
        let Claim { question, answer, .. } = claim;
        match solution {
            Solution::Cells(mover, truth) => self.compare(answer, mover, *truth),
            Solution::Path(mover, _, _) if !answer.cells.is_empty() => self.walk(answer, mover),
            Solution::Path(_, _, way) => self.follow(way.as_deref().unwrap_or_default()),
            Solution::Moves(_, keys) if question.ask == Ask::MateIn => {
                for key in keys {
                    self.mark([key.from, key.to], Mark::Key);
                    self.arrows.push((key.from, key.to));
                }
            }
            Solution::Value(Some(mover), value) => self.justify(question, mover, *value),
            Solution::Value(None, _) | Solution::Moves(..) => {}
        }
        self
    }

    fn listed(&self, answer: &Answer) -> CellSet {
        answer.cells.iter().filter_map(|cell| self.board.cell(cell.name)).collect()
    }

    fn compare(&mut self, answer: &Answer, mover: &Mover, truth: CellSet) {
        let Comparison { right, wrong, unlisted } = compare(answer, mover, truth);
        let claims_all = answer.value != Value::Unanswered && !answer.partial && !answer.damaged;
        self.mark(unlisted.iter(), if claims_all { Mark::Missing } else { Mark::Reached });
        self.mark(right.iter(), Mark::Right);
        self.mark(wrong.iter(), Mark::Wrong);
    }

    /// The writer's way, up to its first step that is no move.
    fn walk(&mut self, answer: &Answer, mover: &Mover) {
        let mut way = vec![mover.from];
        let stop =
            walk(answer, mover, |cell| way.push(cell)).and_then(|cell| self.board.cell(cell.name));
        way.truncate(self.board.cells().len());
        self.follow(&way);
        self.mark(stop, Mark::Wrong);
    }

    fn follow(&mut self, way: &[Cell]) {
        for (index, pair) in way.windows(2).enumerate() {
            self.arrows.push((pair[0], pair[1]));
            self.mark([pair[1]], Mark::Step(index + 1));
        }
    }

    /// The cells that a number counts, or the way that it measures.
    fn justify(&mut self, question: &Question, mover: &Mover, value: Value) {
        let to = question.cells().get(1).and_then(|cell| self.board.cell(cell.value));
        match to {
            Some(to) if mover.position.is_none() && value != Value::Truth(false) => {
                self.follow(&self.board.path(mover.piece, mover.from, to).unwrap_or_default());
            }
            _ => self.mark(mover.cells(question).iter(), Mark::Reached),
        }
    }
}
