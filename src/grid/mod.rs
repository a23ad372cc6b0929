//! Boards of any size, the namings of their cells, and pieces that are alone on them.
//!
//! Nothing here is built in proportion to the board unless the question needs it.

mod allowance;
mod board;
mod coord;
mod field;
mod flood;
mod hexagons;
mod journey;
mod lone;
mod movement;
mod naming;
mod open_board;
mod shape;
mod tour;

pub use allowance::{Allowance, Halt};
pub use board::{Grid, OffBoard};
pub use coord::{Bounds, Coord};
pub use field::Field;
pub use flood::Flood;
pub use lone::{LonePiece, NotAMove};
pub use movement::{Base, Definition, Definitions, Movement, Range, Ray, Term};
pub use naming::{Label, Naming};
pub use shape::{BadShape, MAX_COORDINATE, MAX_SIDE, Shape};
pub use tour::Ends;

#[cfg(test)]
mod tests;
