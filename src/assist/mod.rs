//! What helps someone to write an answer file, as plain functions over text and byte offsets.

mod complete;
mod draw;
mod folds;
mod format;
mod highlights;
mod hints;
mod hover;
mod outline;
mod silence;
mod source;

pub use complete::{Completion, complete};
pub use draw::Diagram;
pub use folds::{Fold, folds};
pub use format::format;
pub use highlights::{Class, highlights};
pub use hints::{Hint, hints};
pub use hover::{Markup, hover};
pub use outline::{Symbol, SymbolKind, outline};
pub use silence::{ignore_comment, silencing_fixes};
pub use source::Source;

#[cfg(test)]
mod tests;
