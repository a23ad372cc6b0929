//! What the questions share: the contract that each keeps, and the values that pass through it.

mod contract;
mod effort;
mod fault;
mod given;
mod journey;
mod list;
mod mover;
mod piece;
mod sketch;
mod solution;
mod unsolved;
mod why;
mod words;

pub use contract::{Continuation, Solvable};
pub use effort::{Effort, Searcher};
pub use fault::{Break, Explanation, Fault, Verdict};
pub use given::Given;
pub use journey::Journey;
pub use list::{CellList, ListFaults, WrongCell};
pub use mover::Mover;
pub use piece::{NamedPiece, PieceKind};
pub use sketch::Sketch;
pub use solution::{Solution, abridged};
pub use unsolved::Unsolved;
pub use words::{Form, Listing, Subject, Takes, Words};
