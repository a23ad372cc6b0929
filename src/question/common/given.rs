//! The things that a question can be about.

use std::rc::Rc;

use super::{Mover, NamedPiece, Unsolved};
use crate::engine::{Position, Side};
use crate::grid::{Coord, Grid, LonePiece};

/// A question's own words, joined with the settings in force.
pub trait Given {
    /// The board, whether or not a position stands on it.
    fn grid(&mut self) -> Result<Rc<Grid>, Unsolved>;

    /// The board, for a question that cannot be asked in a position.
    fn empty_grid(&mut self) -> Result<Rc<Grid>, Unsolved>;

    /// The question's first or second cell.
    fn cell(&mut self, index: usize) -> Result<Coord, Unsolved>;

    /// The piece, for a question that cannot be asked in a position.
    fn lone_piece(&mut self) -> Result<(NamedPiece, Rc<LonePiece>), Unsolved>;

    /// The piece on the first cell, alone or in a position.
    fn mover(&mut self) -> Result<Mover, Unsolved>;

    fn position(&mut self) -> Result<Rc<Position>, Unsolved>;

    fn number(&self) -> Option<u64>;

    fn side(&self) -> Option<Side>;

    /// The piece on the first cell, for a question that cannot be asked in a position.
    fn lone_mover(&mut self) -> Result<Mover, Unsolved> {
        self.cell(0)?;
        self.empty_grid()?;
        self.mover()
    }
}
