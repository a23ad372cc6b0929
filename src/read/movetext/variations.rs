//! The variations that are open in a line of moves, in any kind of file.

use crate::answer::Step;

/// Far deeper than any annotator goes. It bounds the positions that a checker has to keep.
const MAX_DEPTH: usize = 1000;
pub const TOO_DEEP: &str = "variations are nested more than 1,000 deep here";

/// Pairs each step that opens a variation with a [`Step::Close`]. A reader keeps a `T` with each.
pub struct Variations<T> {
    /// The outermost first, each with the index of its opening step.
    open: Vec<(usize, T)>,
}

impl<T> Default for Variations<T> {
    fn default() -> Self {
        Self { open: Vec::new() }
    }
}

impl<T> Variations<T> {
    /// Whether one more may be opened.
    pub fn has_room(&self) -> bool {
        self.open.len() < MAX_DEPTH
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn open(&mut self, steps: &mut Vec<Step>, opening: Step, kept: T) {
        self.open.push((steps.len(), kept));
        steps.push(opening);
    }

    /// Closes the innermost, if one is open. Brackets around a mere mark, as in `(?)`, leave no steps.
    pub fn close(&mut self, steps: &mut Vec<Step>) -> Option<T> {
        let (opening, kept) = self.open.pop()?;
        if steps[opening + 1..].iter().all(|step| matches!(step, Step::Remark(..))) {
            steps.truncate(opening);
        } else {
            steps.push(Step::Close);
        }
        Some(kept)
    }

    /// Takes back all that are open, with their steps. Returns what was kept with the outermost.
    pub fn abandon(&mut self, steps: &mut Vec<Step>) -> Option<T> {
        let (opening, kept) = self.open.drain(..).next()?;
        steps.truncate(opening);
        Some(kept)
    }
}
