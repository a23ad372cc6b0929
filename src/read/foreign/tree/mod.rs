//! One tree for code, data and prose: words and marks, nested by brackets and quotes.
//!
//! The nodes lie in the order of the text, so a sentence is read along them, and code up and down.
//! Nothing recurses, however deep the nesting.

mod cursor;
mod lexer;
mod margin;
mod markup;
mod node;
mod predicates;
mod word;

pub use cursor::Cursor;
pub use lexer::Lexer;
pub use node::{Bracket, NodeKind, Tree};
