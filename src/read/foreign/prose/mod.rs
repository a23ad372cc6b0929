//! Examples in running text.

mod hole;
mod labels;
mod lines;
mod positions;
mod template;

pub use labels::{count_orphans, read as read_labels};
pub use lines::read as read_lines;
pub use positions::read as read_positions;
pub use template::{Template, read_sentences};
