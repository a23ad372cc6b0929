//! A wrong answer may be right for another question: the slip then lies in its premise, and no fix
//! may overwrite the answer.

mod cause;
mod glance;
mod lookalike;
mod survey;
mod suspects;
mod trials;

pub use cause::{Blame, Cause, Causes};
pub use glance::{Glances, glances};
pub use lookalike::lookalike;
pub use survey::{Site, Survey, Surveyed};
pub use suspects::Suspects;
pub use trials::Trials;
