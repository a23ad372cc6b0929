//! Pictures of a board, as text and as SVG.

mod claim;
mod diagram;
mod shapes;
mod svg;
mod text;
mod view;

pub use diagram::Diagram;
