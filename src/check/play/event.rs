//! One step of a line: a move with its marks, or a result.

use super::marks::{check_marks, refusal};
use super::replay::Event;
use super::result::result_fault;
use crate::check::case::{Case, Ruling};
use crate::rule::Rule;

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
