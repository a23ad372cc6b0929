//! Moves played one after another.

use super::marks::{check_marks, refusal};
use super::mate::MateClaim;
use super::{Event, replay};
use crate::check::case::{Case, Ruling};
use crate::check::solver::Solver;
use crate::check::unsolved::Unsolved;
use crate::claim::{Ask, GameResult};
use crate::engine::{Position, Side, Status};
use crate::rule::{Finding, Fix, Rule};
use crate::text::{Span, quote};

/// Rules on the moves of a `line` or a `mate in`, and then on the mate.
pub fn judge_line(
    case: Case,
    start: &Position,
    solver: &mut Solver,
    ruling: &mut Ruling,
) -> Result<(), Unsolved> {
    let text = case.text;
    let mut mate = (case.question().ask == Ask::MateIn).then(|| MateClaim::new(case, start));
    replay(text, &case.answer().steps, start, |event| match event {
        Event::Played(ply) => {
            check_marks(text, &ply, &mut ruling.findings);
            if let Some(mate) = &mut mate {
                mate.note(&ply);
            }
        }
        Event::Refused(span, position, error) => {
            let finding = refusal(text, span, position, error);
            if finding.rule == Rule::Syntax || !case.reports(finding.rule) {
                ruling.leave_unchecked("its line stops at a move that cannot be played");
            }
            ruling.report(finding);
        }
        Event::Result(span, position, result) if position.status() == Status::Checkmate => {
            ruling.findings.extend(wrong_result(text, span, result, position.turn().opponent()));
        }
        Event::Result(span, _, result) => {
            mate.iter_mut().for_each(|mate| mate.note_result(span, result))
        }
    });
    mate.map_or(Ok(()), |mate| mate.judge(solver, ruling))
}

/// The finding for a result that is not a win for the side that mates.
pub fn wrong_result(text: &str, span: Span, result: GameResult, winner: Side) -> Option<Finding> {
    let right = ["1-0", "0-1"][winner as usize];
    (result != GameResult::Win(winner)).then(|| {
        let message = format!(
            "{} mates, so the result is {right}, not {}",
            winner.title(),
            quote(span.of(text))
        );
        Finding::new(Rule::WrongAnswer, span, message).with_fixes([Fix::respell(span, right)])
    })
}
