//! The `workspace` setting: the files of the editor's folders, open or not.

mod closed;
mod listing;

pub use closed::ClosedFiles;
pub use listing::{Listed, list, stamp};
