//! Poses questions under the settings in force.

use std::rc::Rc;
use std::sync::atomic::AtomicBool;

use super::given::Asked;
use super::stage::Stage;
use crate::claim::{Question, Scope};
use crate::engine::{Outcome, Position, Search};
use crate::grid::Grid;
use crate::question::{Effort, Given, Posed, Searcher, Solution, Unsolved};
use crate::rule::Finding;

/// The [`Searcher`] that runs a search on the spot.
pub fn search_now(search: Search) -> Option<Outcome> {
    Some(search.run(&AtomicBool::new(false)))
}

/// Serves many questions, one after another.
pub struct Solver<'a, 's> {
    pub effort: Effort<'a, 's>,
    pub(super) stage: Stage,
}

impl<'a, 's> Solver<'a, 's> {
    pub fn new(budget: u64, searcher: &'a mut Searcher<'s>) -> Self {
        Self { effort: Effort { budget, searcher }, stage: Stage::default() }
    }

    #[inline]
    pub fn pose(&mut self, question: &Question, scope: &Scope) -> Result<Posed, Unsolved> {
        question.ask.pose(&mut Asked::new(question, scope, &mut self.stage))
    }

    pub fn solve(&mut self, question: &Question, scope: &Scope) -> Result<Solution, Unsolved> {
        self.pose(question, scope)?.solve(&mut self.effort)
    }

    /// The board that a question is asked on.
    pub fn grid(&mut self, question: &Question, scope: &Scope) -> Result<Rc<Grid>, Unsolved> {
        Asked::new(question, scope, &mut self.stage).grid()
    }

    /// The position that a question is asked in.
    pub fn position(
        &mut self,
        question: &Question,
        scope: &Scope,
    ) -> Result<Rc<Position>, Unsolved> {
        Asked::new(question, scope, &mut self.stage).position()
    }

    /// Takes another position for the one that a scope sets, until a different one is read.
    pub fn assume_position(&mut self, scope: &Scope, position: Position) {
        if let Some(source) = scope.position.get() {
            self.stage.assume_position(source, position);
        }
    }

    /// What is wrong with the settings that have been used since this was last asked.
    pub fn take_flaws(&mut self) -> Vec<Finding> {
        std::mem::take(&mut self.stage.flaws)
    }
}
