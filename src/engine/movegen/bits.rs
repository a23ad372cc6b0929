//! Bitboards of either width.

use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::Tables;
use crate::engine::board::PerBoard;
use crate::engine::{Board, Cell, CellSet};

pub trait Bits:
    Copy
    + Eq
    + Hash
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + 'static
{
    const NONE: Self;
    const ALL: Self;
    /// The most lines through a cell that a rook, or a bishop, has on a board of this width.
    const LINES: usize;

    fn tables(board: &Board) -> &'static Tables<Self>;
    /// Keeps the cells that this width has room for.
    fn from_set(set: CellSet) -> Self;
    fn of(cell: Cell) -> Self;
    fn count(self) -> u32;
    fn lowest(self) -> Option<Cell>;
    fn without_lowest(self) -> Self;
    /// Adds `offset` to the index of every cell.
    fn shifted(self, offset: i8) -> Self;
    /// The cells of a line that a slider sees, given the parts `below` and `above` it.
    fn seen_along(below: Self, above: Self, occupied: Self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn has(self, cell: Cell) -> bool {
        (self & Self::of(cell)).any()
    }

    #[inline(always)]
    fn cells(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = self.lowest()?;
            self = self.without_lowest();
            Some(cell)
        })
    }
}

macro_rules! impl_bits {
    ($bits:ty, lines: $lines:literal) => {
        impl Bits for $bits {
            const NONE: Self = 0;
            const ALL: Self = !0;
            const LINES: usize = $lines;

            #[inline]
            fn tables(board: &Board) -> &'static Tables<Self> {
                static TABLES: PerBoard<Tables<$bits>> = PerBoard::new();
                TABLES.get(board, Tables::new)
            }

            #[inline(always)]
            fn from_set(set: CellSet) -> Self {
                set.0 as Self
            }

            #[inline(always)]
            fn of(cell: Cell) -> Self {
                1 << cell.0
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn lowest(self) -> Option<Cell> {
                if self == 0 { None } else { Some(Cell(self.trailing_zeros() as u8)) }
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn shifted(self, offset: i8) -> Self {
                self.rotate_left(offset as u32)
            }

            // Taking the nearest blocker below from the blockers above changes exactly the bits
            // from the one to the nearest of the others.
            #[inline(always)]
            fn seen_along(below: Self, above: Self, occupied: Self) -> Self {
                let nearest_below: Self = 1 << (below & occupied | 1).ilog2();
                let blockers_above = above & occupied;
                (below | above) & (blockers_above ^ blockers_above.wrapping_sub(nearest_below))
            }
        }
    };
}

impl_bits!(u64, lines: 2);
impl_bits!(u128, lines: 3);
