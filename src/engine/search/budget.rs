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
    spent: u64,
    limit: u64,
    cancel: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(limit: u64, cancel: &'a AtomicBool) -> Self {
        Self { spent: 0, limit, cancel }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Pays for some work, even if that overdraws the budget.
    #[inline]
    pub fn charge(&mut self, cost: u64) {
        self.spent += cost;
    }

    /// Whether the search may go on.
    #[inline]
    pub fn check(&self) -> Result<(), Stop> {
        if self.cancel.load(Ordering::Relaxed) {
            return Err(Stop::Cancelled);
        }
        if self.spent > self.limit {
            return Err(Stop::OutOfBudget);
        }
        Ok(())
    }

    #[inline]
    pub fn spend(&mut self, cost: u64) -> Result<(), Stop> {
        self.charge(cost);
        self.check()
    }
}
