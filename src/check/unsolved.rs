//! Where `play` finds the reason that a question has no solution.

pub use crate::question::Unsolved;
