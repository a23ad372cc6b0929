//! A piece on a cell, alone or in a position.

use std::borrow::Cow;
use std::fmt;
use std::rc::Rc;

use super::{Effort, NamedPiece, Unsolved};
use crate::answer::WrittenCell;
use crate::engine::Bits;
use crate::engine::Position;
use crate::grid::{Coord, Grid, Label, LonePiece};
use crate::text::article;

#[derive(Clone, Debug)]
pub struct Mover {
    /// In a position, the piece that stands there, with its side.
    pub named: NamedPiece,
    pub piece: Rc<LonePiece>,
    pub position: Option<Rc<Position>>,
    pub from: Coord,
}

impl Mover {
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.piece.grid
    }

    pub fn start(&self) -> Label {
        self.grid().label(self.from)
    }

    pub fn at(&self, from: Coord) -> Self {
        Self { from, ..self.clone() }
    }

    /// The destinations, in order. Ask [`Self::count`] first if there may be too many.
    #[inline]
    pub fn moves(&self) -> Cow<'_, [Coord]> {
        match &self.position {
            Some(position) => self.legal_moves(position).into(),
            None => self.piece.moves(self.from),
        }
    }

    fn legal_moves(&self, position: &Position) -> Vec<Coord> {
        let from = self.grid().shape().engine_cell(self.from);
        let cells = from.into_iter().flat_map(|from| position.destinations(from).cells());
        cells.map(|cell| position.board().point(cell).into()).collect()
    }

    #[inline]
    pub fn count(&self, effort: &Effort) -> Result<u64, Unsolved> {
        if self.position.is_some() {
            return Ok(self.moves().len() as u64);
        }
        if self.piece.is_unbounded(self.from) {
            return Err(Unsolved::Endless);
        }
        self.piece.count(self.from, effort.budget).ok_or(Unsolved::OutOfBudget(effort.budget))
    }

    pub fn reaches(&self, to: Coord) -> bool {
        match self.position {
            Some(_) => self.moves().contains(&to),
            None => self.piece.reaches(self.from, to),
        }
    }

    /// Whether what is joined to a cell, if anything, is this piece's letter and start cell.
    #[inline]
    pub fn is_named_by(&self, cell: &WrittenCell) -> bool {
        cell.role.is_none_or(|role| self.named.role() == Some(role))
            && cell.from.is_none_or(|from| Label::from(from) == self.start())
    }

    /// "knight", or "black pawn" where the side makes a difference.
    pub fn piece_name(&self) -> &str {
        match (&self.position, self.named.role()) {
            (Some(_), Some(role)) => role.name(),
            _ => &self.piece.name,
        }
    }
}

/// "a knight on b6", or "the knight on b6" in a position.
impl fmt::Display for Mover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.piece_name();
        let article = if self.position.is_some() { "the" } else { article(name) };
        [article, " ", name, " on "].into_iter().try_for_each(|part| f.write_str(part))?;
        self.start().fmt(f)
    }
}
