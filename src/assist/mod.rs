//! What helps someone to write an answer file, as plain functions over text and byte offsets.

mod format;

pub use format::format;
