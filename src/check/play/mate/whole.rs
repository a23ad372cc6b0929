//! The whole solution of a mate, as an answer.

use crate::check::case::Case;
use crate::check::fix::fill_in_with;
use crate::check::solver::Solver;
use crate::engine::{Goal, Outcome, WholeSolution, write_solution};
use crate::question::Ask;
use crate::rule::{Fix, Rule};

/// The fix that answers an unanswered `mate in N` with every defence and its mate.
pub fn whole_solution(case: Case, solver: &mut Solver) -> Option<Fix> {
    let question = case.question();
    if question.ask != Ask::MateIn || !case.reports(Rule::Unanswered) {
        return None;
    }
    let position = solver.position(question, case.scope).ok()?;
    let goal = Goal::Solution { moves: question.number? };
    let Ok(Outcome::Solution(solution)) = solver.effort.search(&position, goal) else {
        return None;
    };
    let WholeSolution::Keys { keys, .. } = &*solution else { return None };
    let edit = fill_in_with(case.text, case.claim, &write_solution(&position, keys));
    Some(Fix::suggestion("Fill in the whole solution", edit))
}
