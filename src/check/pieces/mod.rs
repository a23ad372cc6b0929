//! A text as a row of pieces, each of which is checked by itself.
//!
//! A piece's outcome depends only on its own lines and on what the piece before hands over. So
//! pieces can be checked at once, from a guess at that, and an outcome outlives an edit elsewhere.
//! Either way it is used only if what it assumed turns out to be so. What takes the whole text is
//! worked out from the data that the pieces yield.

mod causes;
mod cutting;
mod handover;
mod merged;
mod pass;
mod placement;
mod run;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

pub use self::cutting::Change;
use self::cutting::{Extent, recut};
pub use self::merged::Merged;
use self::pass::{Pass, Placed};
use self::run::Run;
pub use self::run::{Held, Searches};
use super::report::Options;
use crate::read::Kind;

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
        let end = (range.start..=range.end).rfind(|&end| self.is_char_boundary(end));
        Cow::Borrowed(&self[range.start..end.unwrap_or(range.start)])
    }
}

/// A text, and how it is to be checked.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub text: &'a dyn Text,
    pub kind: Kind,
    pub options: &'a Options,
}

/// The size of piece for a text that is checked once: enough of them to keep all cores busy.
pub fn piece_size(text: &str) -> usize {
    (text.len() / 32).clamp(16 << 10, 256 << 10)
}

/// The pieces of one text, with their last outcomes. `T` is what stands for a search.
pub struct Pieces<T> {
    /// About how many bytes a piece has.
    size: usize,
    extents: Vec<Extent>,
    /// For each piece, its outcome as it stands.
    plain: Vec<Option<Arc<Run<T>>>>,
    /// And its outcome once a missing setting is blamed, if the text seems to lack one.
    blamed: Vec<Option<Arc<Run<T>>>>,
}

impl<T: Clone + Send + Sync> Pieces<T> {
    pub fn new(subject: Subject, size: usize) -> Self {
        let mut pieces = Self { size, extents: Vec::new(), plain: Vec::new(), blamed: Vec::new() };
        pieces.edit(subject, Change { start: 0, old_end: 0, new_end: subject.text.bytes() });
        pieces
    }

    /// Follows a change to the text. Its kind and options have to be as before.
    pub fn edit(&mut self, subject: Subject, change: Change) {
        let (extents, kept) = recut(subject, &self.extents, change, self.size);
        self.extents = extents;
        for runs in [&mut self.plain, &mut self.blamed] {
            *runs = kept.iter().map(|old| runs[(*old)?].take()).collect();
        }
    }

    /// Checks the pieces that have no outcome, or one that no longer holds.
    pub fn check(&mut self, subject: Subject, searches: &impl Searches<Ticket = T>) -> Merged<T> {
        let pass = Pass { subject, extents: &self.extents, searches, briefs: &[] };
        let plain = pass.run(&mut self.plain);
        let briefs = causes::briefs(subject, &plain);
        if briefs.is_empty() {
            self.blamed.fill(None);
            return Merged::new(plain);
        }
        for ((blamed, Placed { run, .. }), brief) in self.blamed.iter_mut().zip(plain).zip(&briefs)
        {
            if brief.causes.is_empty() && blamed.is_none() {
                *blamed = Some(run);
            }
        }
        Merged::new(Pass { briefs: &briefs, ..pass }.run(&mut self.blamed))
    }

    /// The searches of all pieces.
    pub fn searches(&self) -> impl Iterator<Item = &Held<T>> {
        let pairs = self.plain.iter().zip(&self.blamed);
        pairs.flat_map(|(plain, blamed)| {
            let is_other = |run: &&Arc<_>| !plain.as_ref().is_some_and(|it| Arc::ptr_eq(it, run));
            plain.iter().chain(blamed.iter().filter(is_other)).map(|run| &run.searches)
        })
    }
}

#[cfg(test)]
mod tests;
