//! One step of a line: a move with its marks, or a result.

use super::marks::{check_marks, refusal};
use super::replay::Event;
use super::result::result_fault;
use crate::check::case::{Case, Ruling};
use crate::engine::{MoveError, Position};
use crate::rule::Rule;
use crate::text::Span;

/// Rules on what happens at one step of a line.
#[inline(always)]
pub fn judge_event(case: Case, event: Event<'_>, ruling: &mut Ruling) {
    match event {
        Event::Played(ply) => check_marks(case.text, &ply, &mut ruling.findings),
        Event::Refused(span, position, error) => refuse(case, span, position, error, ruling),
        Event::Result(span, position, result) => {
            ruling.findings.extend(result_fault(case.text, span, result, position))
        }
    }
}

#[cold]
fn refuse(
    case: Case,
    span: Span,
    position: &Position,
    error: Option<MoveError>,
    ruling: &mut Ruling,
) {
    let finding = refusal(case.text, span, position, error);
    if finding.rule == Rule::Syntax || !case.reports(finding.rule) {
        ruling.leave_unchecked("its line stops at a move that cannot be played");
    }
    ruling.report(finding);
}
