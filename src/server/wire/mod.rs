//! From bytes on the standard streams to tower-lsp's service, and back.
//!
//! This stands in for tower-lsp's own transport, which reorders edits, stops at the first bad
//! frame and outlives `exit`.

mod frame;
mod guard;
mod message;
mod transport;

pub use guard::Guard;
#[cfg(any(test, fuzzing))]
pub use message::messages;
pub use transport::serve;

#[cfg(test)]
mod tests;
