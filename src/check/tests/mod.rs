mod causes;
mod fixes;
mod layouts;
mod mates;
mod positions;
mod properties;
mod questions;
pub mod support;
