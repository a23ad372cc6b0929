//! One file per request: from a snapshot and the request's parameters to the protocol's types.

pub mod code_action;
pub mod execute_command;
pub mod formatting;
pub mod hover;
mod silence;
