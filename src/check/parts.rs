//! The parts of a text that are judged by themselves: the text, then its fenced blocks.

use std::ops::{Index, IndexMut};

use crate::text::Span;

/// A value for each part.
pub struct Parts<T> {
    blocks: Vec<Span>,
    pub values: Vec<T>,
}

impl<T: Default> Parts<T> {
    pub fn new() -> Self {
        Self { blocks: Vec::new(), values: vec![T::default()] }
    }

    pub fn add_block(&mut self, span: Span) {
        self.blocks.push(span);
        self.values.push(T::default());
    }

    #[inline]
    pub fn index_of(&self, span: Span) -> usize {
        let started = self.blocks.partition_point(|block| block.start() <= span.start());
        if started > 0 && self.blocks[started - 1].touches(span.start()) { started } else { 0 }
    }
}

impl<T> Parts<T> {
    /// What belongs to a part from an offset on, in a text of some length.
    pub fn spans_from(&self, part: usize, from: usize, length: usize) -> Vec<Span> {
        let own = match part.checked_sub(1) {
            Some(block) => vec![(self.blocks[block].start(), self.blocks[block].end())],
            None => {
                let starts = [0].into_iter().chain(self.blocks.iter().map(|it| it.end() + 1));
                let ends =
                    self.blocks.iter().map(|it| it.start().saturating_sub(1)).chain([length]);
                starts.zip(ends).collect()
            }
        };
        let rest = own.into_iter().filter(|&(start, end)| start.max(from) <= end);
        rest.map(|(start, end)| Span::new(start.max(from), end)).collect()
    }
}

impl<T> Index<usize> for Parts<T> {
    type Output = T;
    fn index(&self, part: usize) -> &T {
        &self.values[part]
    }
}

impl<T> IndexMut<usize> for Parts<T> {
    fn index_mut(&mut self, part: usize) -> &mut T {
        &mut self.values[part]
    }
}
