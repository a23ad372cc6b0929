//! Moves played one after another.

use super::letters::offer_letters;
use super::marks::{check_marks, refusal};
use super::mate::MateClaim;
use super::result::result_fault;
use super::{Event, replay};
use crate::check::case::{Case, Ruling};
use crate::check::solver::Solver;
use crate::check::unsolved::Unsolved;
use crate::claim::Ask;
use crate::engine::{Position, Status};
use crate::rule::Rule;

/// Rules on the moves of a `line` or a `mate in`, and then on the mate.
pub fn judge_line(
    case: Case,
    start: &Position,
    solver: &mut Solver,
    ruling: &mut Ruling,
) -> Result<(), Unsolved> {
    let mut mate = (case.question().ask == Ask::MateIn).then(|| MateClaim::new(case, start));
    replay(case.text, &case.answer().steps, start, |event| {
        match (&event, &mut mate) {
            (Event::Played(ply), Some(mate)) => mate.note(ply),
            (&Event::Result(span, position, result), Some(mate))
                if position.status() != Status::Checkmate =>
            {
                mate.note_result(span, result)
            }
            _ => {}
        }
        judge_event(case, event, ruling);
    });
    let outcome = mate.map_or(Ok(()), |mate| mate.judge(solver, ruling));
    if !ruling.findings.is_empty() {
        offer_letters(case, start, ruling);
    }
    outcome
}

/// Rules on what happens at one step of a line.
#[inline]
pub fn judge_event(case: Case, event: Event<'_>, ruling: &mut Ruling) {
    match event {
        Event::Played(ply) => check_marks(case.text, &ply, &mut ruling.findings),
        Event::Refused(span, position, error) => {
            let finding = refusal(case.text, span, position, error);
            if finding.rule == Rule::Syntax || !case.reports(finding.rule) {
                ruling.leave_unchecked("its line stops at a move that cannot be played");
            }
            ruling.report(finding);
        }
        Event::Result(span, position, result) => {
            ruling.findings.extend(result_fault(case.text, span, result, position))
        }
    }
}
