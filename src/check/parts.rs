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
