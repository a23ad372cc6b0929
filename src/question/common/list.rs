//! A written list of cells beside the one right set.

use super::{Mover, Sketch};
use crate::answer::{Answer, Value, WrittenCell};
use crate::grid::{Coord, Grid, Label, OffBoard};

/// The right answer to a question that lists cells.
#[derive(Clone, Copy)]
pub struct CellList<'a> {
    pub grid: &'a Grid,
    /// In order.
    pub cells: &'a [Coord],
    /// The piece that goes to them. Its own cell may always be left out.
    pub mover: Option<&'a Mover>,
}

#[derive(Default)]
pub struct ListFaults {
    /// With the index of each in the answer, in order.
    pub wrong: Vec<(usize, WrongCell)>,
    /// In ascending order.
    pub missing: Vec<Label>,
    /// How many more are missing, where there are too many to name.
    pub unnamed: u64,
}

#[derive(Clone, Copy)]
pub enum WrongCell {
    OffBoard(OffBoard),
    NotAmong(Coord),
    /// A right cell, with another piece's letter or another start cell.
    Mislabelled(Coord),
    Repeat,
}

impl CellList<'_> {
    /// `None` if the answer has each right cell once and no other, in any order.
    #[inline]
    pub fn compare(self, answer: &Answer) -> Option<ListFaults> {
        // People mostly list cells in order, and those need not be sought.
        let is_in_place = |&(written, &cell): &(&WrittenCell, &Coord)| {
            self.grid.find(written.name) == Some(cell) && written.is_plain()
        };
        let in_place = answer.cells.iter().zip(self.cells).take_while(is_in_place).count();
        if in_place == answer.cells.len().max(self.cells.len()) {
            return None;
        }
        self.compare_after(in_place, answer)
    }

    fn compare_after(self, in_place: usize, answer: &Answer) -> Option<ListFaults> {
        // Most lists are short, and a right one should cost no allocation.
        let (mut few, mut many) = ([false; 32], Vec::new());
        let listed = few.get_mut(..self.cells.len()).unwrap_or_else(|| {
            many.resize(self.cells.len(), false);
            &mut many
        });
        listed[..in_place].fill(true);
        let mut faults = ListFaults::default();
        for (index, written) in answer.cells.iter().enumerate().skip(in_place) {
            let Some(cell) = self.grid.find(written.name) else {
                faults.wrong.push((index, WrongCell::OffBoard(self.grid.off_board(written.name))));
                continue;
            };
            let fault = match self.cells.binary_search(&cell).ok() {
                None => WrongCell::NotAmong(cell),
                Some(place) if listed[place] => WrongCell::Repeat,
                Some(place) if self.mover.is_none_or(|mover| mover.is_named_by(written)) => {
                    listed[place] = true;
                    continue;
                }
                Some(_) => WrongCell::Mislabelled(cell),
            };
            faults.wrong.push((index, fault));
        }
        let right = answer.cells.len() - faults.wrong.len();
        if right < self.cells.len() && !answer.partial && !answer.damaged {
            let unlisted = self.cells.iter().zip(&*listed).filter(|(_, is_listed)| !**is_listed);
            let wanted = unlisted.map(|(&cell, _)| cell).filter(|&cell| !self.is_optional(cell));
            faults.missing = self.grid.sorted_labels(wanted);
        }
        if faults.wrong.is_empty() && faults.missing.is_empty() { None } else { Some(faults) }
    }

    fn is_optional(self, cell: Coord) -> bool {
        self.mover.is_some_and(|mover| mover.from == cell)
    }

    /// Which listed cells are right and wrong, and which right ones are not listed.
    pub fn sketch(self, answer: &Answer) -> Sketch {
        let mut sketch = Sketch::default();
        let mut wrong = self.compare(answer).unwrap_or_default().wrong.into_iter().peekable();
        for (index, written) in answer.cells.iter().enumerate() {
            match wrong.next_if(|(at, _)| *at == index).map(|(_, fault)| fault) {
                None => sketch.right.extend(self.grid.find(written.name)),
                Some(WrongCell::NotAmong(cell) | WrongCell::Mislabelled(cell)) => {
                    sketch.wrong.push(cell)
                }
                Some(WrongCell::OffBoard(_) | WrongCell::Repeat) => {}
            }
        }
        sketch.right.sort_unstable();
        let is_unlisted =
            |&cell: &Coord| sketch.right.binary_search(&cell).is_err() && !self.is_optional(cell);
        let unlisted = self.cells.iter().copied().filter(is_unlisted).collect();
        if answer.value == Value::Unanswered || answer.partial || answer.damaged {
            Sketch { reached: unlisted, ..sketch }
        } else {
            Sketch { missing: unlisted, ..sketch }
        }
    }
}
