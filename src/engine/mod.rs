//! Boards, pieces and how they move. Nothing here knows of files, spans or findings.

mod board;
mod cell;
mod lone;
mod piece;
mod variant;

pub use board::{Board, OffBoard};
pub use cell::{Cell, CellName, CellSet};
pub use piece::{Piece, Role, Side};
pub use variant::Shade;
