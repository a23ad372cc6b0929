//! What solving one question may cost.

use super::Unsolved;
use crate::engine::{Goal, Outcome, Position, Search};
use crate::grid::Halt;

/// Gives the outcome of a search, or `None` while that is pending.
pub type Searcher<'a> = dyn FnMut(Search) -> Option<Outcome> + 'a;

pub struct Effort<'a, 's> {
    /// The positions that one search may visit.
    pub budget: u64,
    pub searcher: &'a mut Searcher<'s>,
}

impl Effort<'_, '_> {
    /// The outcome of a search in a position, if it was decided.
    pub fn search(&mut self, position: &Position, goal: Goal) -> Result<Outcome, Unsolved> {
        match (self.searcher)(Search { position: position.clone(), goal, budget: self.budget }) {
            None | Some(Outcome::Cancelled) => Err(Unsolved::Pending),
            Some(Outcome::OutOfBudget) => Err(Unsolved::OutOfBudget(self.budget)),
            Some(outcome) => Ok(outcome),
        }
    }

    /// Runs a search on a grid within the budget.
    pub fn spend<T>(&self, search: impl FnOnce(u64) -> Result<T, Halt>) -> Result<T, Unsolved> {
        search(self.budget).map_err(|halt| match halt {
            Halt::OutOfBudget => Unsolved::OutOfBudget(self.budget),
            Halt::Endless => Unsolved::Endless,
        })
    }
}
