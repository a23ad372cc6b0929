//! A wrong answer may be right for another question: the slip then lies in its premise, and no fix
//! may overwrite the answer.

mod cause;
mod lookalike;
mod survey;
mod suspects;
mod trials;

pub use cause::Causes;
pub use lookalike::lookalike;
pub use survey::survey;
pub use suspects::Suspects;
pub use trials::Trials;
