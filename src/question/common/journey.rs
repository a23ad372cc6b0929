//! A lone piece and the cell that it is to get to.

use super::{Effort, Given, Mover, Sketch, Unsolved};
use crate::grid::{Coord, Label};

pub struct Journey {
    pub mover: Mover,
    pub to: Coord,
}

impl Journey {
    pub fn pose(given: &mut impl Given) -> Result<Self, Unsolved> {
        given.cell(0)?;
        let to = given.cell(1)?;
        Ok(Self { mover: given.lone_mover()?, to })
    }

    pub fn target(&self) -> Label {
        self.mover.grid().label(self.to)
    }

    /// The fewest moves, if they are at most `limit`.
    pub fn distance(&self, limit: u64, effort: &Effort) -> Result<Option<u64>, Unsolved> {
        effort.spend(|budget| self.mover.piece.distance(self.mover.from, self.to, limit, budget))
    }

    pub fn path(&self, effort: &Effort) -> Result<Option<Vec<Coord>>, Unsolved> {
        effort.spend(|budget| self.mover.piece.path(self.mover.from, self.to, budget))
    }

    /// "a bishop on a1 never gets to a2"
    pub fn never_arrives(&self) -> String {
        let is_blocked = self.mover.grid().is_blocked(self.to);
        let reason = if is_blocked { ", which is blocked" } else { "" };
        format!("{} never gets to {}{reason}", self.mover, self.target())
    }

    /// One shortest way.
    pub fn sketch(&self, effort: &Effort) -> Sketch {
        Sketch { route: self.path(effort).ok().flatten().unwrap_or_default(), ..Sketch::default() }
    }
}
