//! Which question an example asks, if that is certain.

mod evidence;
mod form;
mod play;
mod question;

pub use evidence::Evidence;
pub use form::scalar;
