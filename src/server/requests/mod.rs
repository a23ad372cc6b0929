//! One file per request: from a snapshot and the request's parameters to the protocol's types.

pub mod board;
pub mod code_action;
pub mod completion;
pub mod document_symbol;
pub mod execute_command;
pub mod folding_range;
pub mod formatting;
pub mod hover;
pub mod inlay_hint;
pub mod semantic_tokens;
