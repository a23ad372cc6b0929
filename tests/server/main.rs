//! The language server, tested with framed messages to the real binary.

mod connection;
mod editor;
mod protocol;
