//! What every reader yields.

use crate::claim::{Claim, Key, Scope};
use crate::rule::Finding;
use crate::text::Span;

/// Something that a reader found. Items come roughly in the order of the text.
pub enum Item<'a> {
    Claim(&'a Claim, &'a Scope),
    /// A claim that cannot be checked, with the reason.
    Unchecked(Span, &'a str),
    /// A `syntax` or `invalid-setting` finding.
    Problem(Finding),
    /// The scope's position goes out of force. It has to be valid even if no claim used it.
    PositionEnds(&'a Scope),
    /// A setting, valid or not, with the scope that follows it.
    Setting {
        key: Key,
        key_span: Span,
        value_span: Span,
        scope: &'a Scope,
    },
    Comment(Span),
    /// The lines of an answer file inside another text. Its own items follow.
    Block(Span),
    /// A game or record of a collection, with a title for an outline.
    Record(Span, &'a str),
}

/// Takes a reader's items as they are found.
pub type Sink<'a> = dyn FnMut(Item<'_>) + 'a;
