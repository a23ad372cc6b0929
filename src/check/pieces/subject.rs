//! The text that is checked in pieces.

use std::borrow::Cow;
use std::ops::Range;

use crate::check::report::Options;
use crate::read::Kind;
use crate::text::char_start;

/// A text that need not lie in one string.
pub trait Text: Sync {
    fn bytes(&self) -> usize;
    /// A character that the end of the range divides is left out.
    fn slice(&self, range: Range<usize>) -> Cow<'_, str>;
}

impl Text for &str {
    fn bytes(&self) -> usize {
        self.len()
    }

    fn slice(&self, range: Range<usize>) -> Cow<'_, str> {
        Cow::Borrowed(&self[range.start..char_start(self, range.end).max(range.start)])
    }
}

/// A text, and how it is to be checked.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub text: &'a dyn Text,
    pub kind: Kind,
    pub options: &'a Options,
}
