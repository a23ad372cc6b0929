//! What a search on a grid may spend, and why it may end without an answer.

/// One position of the budget pays for looking at this many cells: a knight's or a king's moves.
const LOOKS_PER_POSITION: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    OutOfBudget,
    /// The answer, or the search for it, has no end.
    Endless,
}

/// The looks at a cell that a search has left.
#[derive(Clone, Copy, Debug)]
pub struct Allowance(u64);

impl Allowance {
    pub const UNLIMITED: Self = Self(u64::MAX);

    pub fn new(positions: u64) -> Self {
        Self(positions.saturating_mul(LOOKS_PER_POSITION))
    }

    #[inline]
    pub fn spend(&mut self, looks: u64) -> Result<(), Halt> {
        self.0 = self.0.checked_sub(looks).ok_or(Halt::OutOfBudget)?;
        Ok(())
    }

    /// Pays for memory, at two bytes a look, so that the budget bounds that too.
    #[inline]
    pub fn hold(&mut self, bytes: u64) -> Result<(), Halt> {
        self.spend(bytes / 2)
    }

    /// Takes a share of what is left, for a search that may come to nothing.
    pub fn split_off(&mut self, one_in: u64) -> Self {
        let share = self.0 / one_in;
        self.0 -= share;
        Self(share)
    }
}
