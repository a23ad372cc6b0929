//! What spoils a tour.

use std::rc::Rc;

use crate::answer::WrittenCell;
use crate::grid::{Coord, Ends, LonePiece};
use crate::question::common::*;
use crate::rule::Rule;
use crate::text::{Span, counted, some_of, with_article};

/// The most cells that a message names of those left out.
const MOST_NAMED: usize = 12;

pub struct TourFault {
    pub piece: Rc<LonePiece>,
    /// `None` for the whole answer.
    pub span: Option<Span>,
    pub flaw: Flaw,
}

pub enum Flaw {
    /// The answer is `none`, against a theorem.
    Denied(Ends),
    Blocked(Coord),
    Mislabelled(Mover, WrittenCell),
    /// With the number of the move.
    NotAMove(Mover, Coord, usize),
    Revisited(Coord, usize),
    /// Some of the cells, and how many there are.
    LeavesOut(Vec<Coord>, u64),
    NotClosed(Mover, Coord),
    /// A grid of step numbers is written for a board that is no rectangle.
    NoRows,
    RowCount(usize, u32),
    RowLength(usize, u32),
    Unnumbered(Coord),
    /// A step number, and the range that it has to lie in.
    OutOfRange(u64, u64, u64),
    /// A step number, and the other cell that has it.
    NumberedTwice(u64, Coord),
}

impl Break for TourFault {
    fn explain(&self) -> Explanation {
        let grid = &self.piece.grid;
        let name = |cell: &Coord| grid.label(*cell);
        let message = match &self.flaw {
            Flaw::Denied(ends) => {
                let tour = if *ends == Ends::Closed { "closed tour" } else { "tour" };
                format!(
                    "{} has a {tour} of {}",
                    with_article(&self.piece.name),
                    grid.shape().title()
                )
            }
            Flaw::Blocked(cell) => {
                format!("{} is blocked, so the tour cannot visit it", name(cell))
            }
            Flaw::Mislabelled(mover, cell) => mover.mislabelled(cell),
            Flaw::NotAMove(mover, to, number) => {
                format!("at move {number}, {}", mover.cannot_move(*to))
            }
            Flaw::Revisited(cell, number) => {
                format!("move {number} visits {} a second time", name(cell))
            }
            Flaw::LeavesOut(cells, count) => {
                let named = grid.sorted_labels(cells.iter().copied().take(MOST_NAMED));
                format!("the tour ends here, but it leaves out {}", some_of(&named, *count))
            }
            Flaw::NotClosed(mover, start) => {
                format!("the tour is not closed, as {}", mover.cannot_move(*start))
            }
            Flaw::NoRows => {
                "a grid of step numbers is for a board of squares: list the cells".into()
            }
            Flaw::RowCount(rows, ranks) => format!(
                "this grid has {}, but the board has {}; for cells written as numbers, set `cells`",
                counted(*rows, "row"),
                counted(*ranks, "rank")
            ),
            Flaw::RowLength(length, files) => format!(
                "this row has {}, but the board has {}",
                counted(*length, "number"),
                counted(*files, "file")
            ),
            Flaw::Unnumbered(cell) => {
                format!("the tour leaves out {}, which has no number", name(cell))
            }
            Flaw::OutOfRange(step, first, last) => {
                format!("there is no step {step}: the steps go from {first} to {last}")
            }
            Flaw::NumberedTwice(step, other) => {
                format!("step {step} is on {} already", name(other))
            }
        };
        Explanation::new(Rule::WrongPath, self.span, message)
    }
}
