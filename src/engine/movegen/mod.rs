//! The one move generator, for every board and both widths of bitboard.

mod arrivals;
mod generator;
mod state;
mod tables;

pub(super) use arrivals::Arrival;
pub(super) use generator::Generator;
pub(super) use state::State;
pub(super) use tables::{Castle, Tables, Width};

use super::{Cell, Role};

/// A move of some position. Castling is the king's move of two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
    pub promotion: Option<Role>,
}
