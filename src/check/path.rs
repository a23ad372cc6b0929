//! Shortest ways: the answers to `path`.

use super::case::Case;
use super::solution::{Mover, Solution};
use super::{fix, why};
use crate::claim::{Answer, WrittenCell};
use crate::engine::Cell;
use crate::rule::{Finding, Rule};
use crate::text::counted;

pub enum Fault<'a> {
    OffBoard(&'a WrittenCell),
    BadStep(&'a WrittenCell, String),
    /// The answer says that there is no way.
    Denied,
    EndsAt(Cell),
    TooLong(usize),
}

pub fn first_fault<'a>(
    answer: &'a Answer,
    start: &Mover,
    to: Cell,
    shortest: Option<&[Cell]>,
) -> Option<Fault<'a>> {
    let board = start.board;
    let mut mover = start.clone();
    let mut moves = 0;
    for (index, written) in answer.cells.iter().enumerate() {
        let Some(cell) = board.cell(written.name) else { return Some(Fault::OffBoard(written)) };
        if !written.fits(mover.piece.role, mover.start()) {
            return Some(Fault::BadStep(written, why::mislabelled(written, &mover)));
        }
        if index == 0 && cell == start.from {
            continue;
        }
        if !mover.moves().contains(cell) {
            return Some(Fault::BadStep(written, why::cannot_move(&mover, cell)));
        }
        (mover.from, moves) = (cell, moves + 1);
    }
    match shortest {
        None if answer.cells.is_empty() => None,
        _ if mover.from == to => {
            shortest.is_some_and(|way| moves >= way.len()).then_some(Fault::TooLong(moves))
        }
        _ if answer.cells.is_empty() => Some(Fault::Denied),
        _ => Some(Fault::EndsAt(mover.from)),
    }
}

#[cold]
pub fn finding(case: Case, solution: &Solution, mover: &Mover, fault: Fault) -> Finding {
    let truth = solution.describe(case.question());
    let whole = |message| Finding::new(Rule::WrongPath, case.answer().span, message);
    let finding = match fault {
        Fault::OffBoard(cell) => why::no_such_cell(case, cell.span.with(cell.name), mover.board),
        Fault::BadStep(cell, message) => Finding::new(Rule::WrongPath, cell.span, message),
        Fault::Denied => whole(format!("there is a way: {truth}")),
        Fault::EndsAt(end) => {
            whole(format!("this way ends at {}: {truth}", mover.board.name_of(end)))
        }
        Fault::TooLong(moves) => {
            whole(format!("this way takes {}, but {truth}", counted(moves, "move")))
        }
    };
    finding.with_fixes(fix::replace_answer(case, solution))
}
