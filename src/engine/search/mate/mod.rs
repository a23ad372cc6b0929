//! Proving forced mates, by depth-first proof-number search (df-pn) with a limit on the moves.
//! It takes turns with a plain sweep, which is better where there is no mate.
//!
//! The search is exact: guesses decide only the order in which moves are tried. The moves left
//! are part of what a node is, so there are no cycles, and no result depends on the way to it.
//! Nothing but the moment at which it stops depends on the budget.

mod attack;
mod defence;
mod estimate;
mod finish;
mod node;
mod problem;
mod prover;
mod solution;
mod sweep;
mod table;
mod task;
mod write;

#[cfg(test)]
mod tests;

pub use problem::{Discovery, Probe, ProbeResult, Problem, Proof};
pub(super) use prover::Prover;
pub use solution::{Quickest, WholeSolution};
pub use task::{Mate, Task, Turn};
pub use write::write_solution;
