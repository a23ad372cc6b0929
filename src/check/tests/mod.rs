mod causes;
mod fixes;
mod layouts;
mod positions;
mod properties;
mod questions;
pub mod support;
