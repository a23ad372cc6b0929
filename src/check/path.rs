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

/// Follows a written way, telling `arrive` of each move. Returns the first step that is none.
pub fn walk<'a>(
    answer: &'a Answer,
    start: &Mover,
    mut arrive: impl FnMut(Cell),
) -> Option<&'a WrittenCell> {
    let mut mover = start.clone();
    for (index, written) in answer.cells.iter().enumerate() {
        match mover
            .board
            .cell(written.name)
            .filter(|_| written.fits(mover.piece.role, mover.start()))
        {
            Some(cell) if index == 0 && cell == start.from => {}
            Some(cell) if mover.moves().contains(cell) => {
                mover.from = cell;
                arrive(cell);
            }
            _ => return Some(written),
        }
    }
    None
}

pub fn first_fault<'a>(
    answer: &'a Answer,
    start: &Mover,
    to: Cell,
    shortest: Option<&[Cell]>,
) -> Option<Fault<'a>> {
    let (mut mover, mut moves) = (start.clone(), 0);
    let stop = walk(answer, start, |cell| (mover.from, moves) = (cell, moves + 1));
    if let Some(written) = stop {
        return Some(match mover.board.cell(written.name) {
            None => Fault::OffBoard(written),
            Some(cell) if written.fits(mover.piece.role, mover.start()) => {
                Fault::BadStep(written, why::cannot_move(&mover, cell))
            }
            Some(_) => Fault::BadStep(written, why::mislabelled(written, &mover)),
        });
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
