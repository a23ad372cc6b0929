//! The language server, tested with framed messages to the real binary.

mod actions;
mod configuration;
mod connection;
mod editor;
mod protocol;
mod soak;
mod sync;
