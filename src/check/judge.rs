//! Rules on one claim.

use super::case::{Case, Ruling};
use super::solution::Solution;
use super::solver::Solver;
use super::unsolved::Unsolved;
use super::{cells, fix, path, play, why};
use crate::claim::{Ask, Claim, Key, Value};
use crate::rule::{Finding, Fix, Rule};
use crate::text::quote;

#[inline]
pub fn judge(case: Case, solver: &mut Solver, ruling: &mut Ruling) {
    if let Err(unsolved) = compare(case, solver, ruling) {
        explain(case, unsolved, ruling);
    }
    if case.answer().damaged {
        ruling.leave_unchecked("a part of its answer cannot be read");
        ruling.mend.clear();
    }
}

/// Whether an answer about cells is wholly right, order aside.
pub fn is_right(claim: &Claim, solution: &Solution) -> bool {
    match solution {
        Solution::Cells(mover, truth) => cells::is_right(claim, mover, *truth),
        Solution::Path(mover, to, shortest) => {
            path::first_fault(&claim.answer, mover, *to, shortest.as_deref()).is_none()
        }
        Solution::Value(_, value) => is_value(claim, *value),
        Solution::Moves(..) => false,
    }
}

fn is_value(claim: &Claim, truth: Value) -> bool {
    let none_for_zero = claim.question.ask != Ask::Distance && truth == Value::Number(0);
    claim.answer.value == truth || claim.answer.value == Value::Nothing && none_for_zero
}

#[inline]
fn compare(case: Case, solver: &mut Solver, ruling: &mut Ruling) -> Result<(), Unsolved> {
    let (question, answer) = (case.question(), case.answer());
    if matches!(question.ask, Ask::Line | Ask::MateIn) && answer.value == Value::Moves {
        let position = solver.position(question, case.scope)?;
        return play::judge_line(case, &position, solver, ruling);
    }
    let solution = solver.solve(question, case.scope)?;
    match (&solution, answer.value) {
        (_, Value::Unanswered) => unanswered(case, Some(&solution), ruling),
        (_, Value::Invalid) => wrong_answer(case, &solution, ruling),
        (Solution::Cells(..), _) if case.scope.order.is_invalid() => {
            return Err(Unsolved::InvalidSetting(Key::Order));
        }
        (Solution::Cells(mover, truth), _) => cells::judge(case, mover, *truth, ruling),
        (Solution::Path(mover, to, shortest), _) => {
            // To the start itself, `[]` is the way without its first cell, but `none` denies it.
            let denies = answer.value == Value::Nothing
                && answer.span.of(case.text).contains(char::is_alphanumeric);
            let denial = (denies && shortest.is_some()).then_some(path::Fault::Denied);
            if let Some(fault) =
                denial.or_else(|| path::first_fault(answer, mover, *to, shortest.as_deref()))
            {
                ruling.report(path::finding(case, &solution, mover, fault));
            }
        }
        (Solution::Moves(position, legal), _) if question.ask == Ask::Legal => {
            play::judge_legal(case, position, legal, ruling)
        }
        (Solution::Moves(_, keys), _) if keys.is_empty() => {}
        (Solution::Value(_, value), _) if is_value(case.claim, *value) => {}
        _ => wrong_answer(case, &solution, ruling),
    }
    Ok(())
}

#[cold]
fn wrong_answer(case: Case, solution: &Solution, ruling: &mut Ruling) {
    let (question, answer) = (case.question(), case.answer());
    let truth = solution.describe(question);
    let fix = fix::replace_answer(case, solution);
    let written = quote(answer.span.of(case.text));
    let message = match (answer.value, solution) {
        (Value::Invalid, _) => {
            format!("{written} is wrong, as every cell in the question is on the board: {truth}")
        }
        (_, Solution::Value(_, Value::Truth(_) | Value::Nothing)) => {
            format!("{truth}, so the answer is {solution}")
        }
        (_, Solution::Moves(..)) => format!("there is a mate: {truth}"),
        _ => format!("{truth}, not {written}"),
    };
    // A claim of `invalid` or of no mate more likely has the wrong question.
    let safe = answer.value != Value::Invalid && matches!(solution, Solution::Value(..));
    let fix = fix.map(|fix| Fix { safe, ..fix });
    ruling.report_sole(case, Finding::new(Rule::WrongAnswer, answer.span, message).with_fixes(fix));
}

#[cold]
fn unanswered(case: Case, solution: Option<&Solution>, ruling: &mut Ruling) {
    const REASON: &str = "this question has no answer";
    ruling.leave_unchecked(REASON);
    if !case.answer().damaged {
        let fix =
            solution.and_then(|solution| fix::fill_in(case.text, case.kind, case.claim, solution));
        ruling.report_sole(
            case,
            Finding::new(Rule::Unanswered, case.question().span, REASON).with_fixes(fix),
        );
    }
}

/// Rules on a claim whose question has no solution.
#[cold]
fn explain(case: Case, unsolved: Unsolved, ruling: &mut Ruling) {
    let question = case.question();
    let is_unanswered = case.answer().value == Value::Unanswered;
    let (rule, span) = match unsolved {
        Unsolved::OffBoard(..) if case.answer().value == Value::Invalid => return,
        Unsolved::OffBoard(_, board) => {
            let strays = question.cells().iter().filter(|cell| board.cell(cell.value).is_none());
            return ruling
                .findings
                .extend(strays.map(|&cell| why::no_such_cell(case, cell, board)));
        }
        Unsolved::CannotAsk(_)
            if is_unanswered && question.ask == Ask::Line && !case.scope.position.is_unset() =>
        {
            return unanswered(case, None, ruling);
        }
        Unsolved::Pending | Unsolved::OutOfBudget(_) if is_unanswered => {
            return unanswered(case, None, ruling);
        }
        Unsolved::InvalidSetting(_) | Unsolved::Pending | Unsolved::NoPiece => {
            ruling.lacks_piece = unsolved == Unsolved::NoPiece;
            return ruling.leave_unchecked(unsolved.to_string());
        }
        Unsolved::NotThere { .. } => (Rule::NoPiece, question.cells[0].span),
        Unsolved::CannotAsk(_) => (Rule::CannotAsk, question.span),
        Unsolved::OutOfBudget(_) => (Rule::Undecided, question.span),
    };
    ruling.report(Finding::new(rule, span, unsolved.to_string()));
    ruling.leave_unchecked(unsolved.to_string());
}
