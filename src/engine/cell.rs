//! Cells, their names and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A cell of some board. Cells sort by file, then by rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(super) u8);

impl Cell {
    /// The cell's bit in a [`CellSet`].
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The cell whose index is `offset` less.
    #[inline(always)]
    pub(super) fn minus(self, offset: i8) -> Self {
        Self(self.0.wrapping_sub(offset as u8))
    }
}

/// A letter and a number, which need not be a cell of any board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellName {
    /// A lower-case ASCII letter.
    pub file: u8,
    pub rank: u16,
}

impl CellName {
    /// Reads one letter, of either case, and then digits. A rank too large to hold saturates.
    pub fn parse(text: &str) -> Option<Self> {
        let (letter, digits) = text.as_bytes().split_first()?;
        if !letter.is_ascii_alphabetic() || digits.is_empty() {
            return None;
        }
        let rank = digits.iter().try_fold(0u16, |rank, digit| {
            digit
                .is_ascii_digit()
                .then(|| rank.saturating_mul(10).saturating_add(u16::from(digit - b'0')))
        })?;
        Some(Self { file: letter.to_ascii_lowercase(), rank })
    }
}

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(self.file), self.rank)
    }
}

/// A set of cells of one board, as a bitboard. It iterates in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(pub(super) u128);

impl CellSet {
    pub const EMPTY: Self = Self(0);

    pub fn of(cell: Cell) -> Self {
        Self(1 << cell.0)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        *self |= Self::of(cell);
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| Cell(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

impl BitOr for CellSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
