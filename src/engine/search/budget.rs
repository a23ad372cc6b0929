//! What ends a search early.

use std::sync::atomic::{AtomicBool, Ordering};

/// No search goes deeper, whatever its budget. This bounds the stack and the lists of moves.
pub const MAX_PLIES: u64 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    OutOfBudget,
    Cancelled,
}

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    left: u64,
    cancel: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(positions: u64, cancel: &'a AtomicBool) -> Self {
        Self { left: positions, cancel }
    }

    /// Pays for visiting some positions.
    #[inline]
    pub fn spend(&mut self, positions: u64) -> Result<(), Stop> {
        if self.cancel.load(Ordering::Relaxed) {
            return Err(Stop::Cancelled);
        }
        self.left = self.left.checked_sub(positions).ok_or(Stop::OutOfBudget)?;
        Ok(())
    }
}
