//! What helps someone to write an answer file, as plain functions over text and byte offsets.

mod draw;
mod format;
mod glossary;
mod hover;
mod source;

pub use draw::Diagram;
pub use format::format;
pub use hover::{Hover, Markup, hover};
pub use source::Source;
