//! What every shape of text is read into, before it is known which question it asks.

use super::arguments::Arguments;
use super::doubt::Doubt;
use super::tree::{Cursor, Tree};
use super::value::Written;
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Call,
    /// An object or a table's row, whose keys say what its values are.
    Record,
    /// Values in a row, with nothing to say what they are.
    Row,
    /// A line with a cell, and then a line with a list.
    Pair,
    Labels,
    Sentence,
    /// A template of the user's own.
    Template,
    /// Cells joined by arrows, which may show the way in the example before it.
    Path,
    /// The numbered steps of a tour.
    Grid,
    /// A FEN and the moves from it.
    Game,
    /// It names a cell and seems to claim something, but fits no shape.
    Unknown,
}

/// How much of a result an answer speaks of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Whole,
    Length,
    Includes,
    Lacks,
}

/// What gives the answer: a function, the heading above it, or the variable that holds a table.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub name: Span,
    /// The object, class or module before a function's name.
    pub owner: Option<Span>,
    /// That is an object, which may hold a position.
    pub has_state: bool,
}

impl Source {
    pub fn named(name: Span) -> Self {
        Self { name, owner: None, has_state: false }
    }
}

#[derive(Clone)]
pub struct Example {
    pub shape: Shape,
    pub span: Span,
    pub source: Option<Source>,
    pub arguments: Arguments,
    pub answer: Result<Written, Doubt>,
    pub view: View,
    pub in_any_order: bool,
    /// The numbers of cases and of answers in its sample, if they differ.
    pub miscount: Option<(usize, usize)>,
}

impl Example {
    pub fn new(shape: Shape, span: Span, arguments: Arguments, answer: Option<Written>) -> Self {
        let answer = answer.ok_or(Doubt::Unread);
        Self {
            shape,
            span,
            source: None,
            arguments,
            answer,
            view: View::Whole,
            in_any_order: false,
            miscount: None,
        }
    }

    pub fn answer(&self) -> Result<&Written, Doubt> {
        self.answer.as_ref().map_err(|&doubt| doubt)
    }

    /// Something that has to be counted where a file holds claims, and cannot be read.
    pub fn unknown(span: Span, doubt: Doubt) -> Self {
        Self { answer: Err(doubt), ..Self::new(Shape::Unknown, span, Arguments::default(), None) }
    }
}

/// The examples found so far, and which nodes they account for. Taking nodes yields an example,
/// and what nobody takes is looked at last, so nothing is dropped by an oversight.
pub struct Ledger {
    pub examples: Vec<Example>,
    taken: Vec<bool>,
}

impl Ledger {
    pub fn new(tree: &Tree<'_>) -> Self {
        Self { examples: Vec::new(), taken: vec![false; tree.size()] }
    }

    pub fn add(&mut self, run: Cursor<'_>, example: Example) {
        self.take(run);
        self.examples.push(example);
    }

    pub fn add_unknown(&mut self, run: Cursor<'_>, doubt: Doubt) {
        self.add(run, Example::unknown(run.extent(), doubt));
    }

    /// Notes that a run belongs to an example that is accounted for.
    pub fn take(&mut self, run: Cursor<'_>) {
        if !run.is_empty() {
            self.taken[run.range()].fill(true);
        }
    }

    pub fn has(&self, at: Cursor<'_>) -> bool {
        self.taken.get(at.index).is_some_and(|&taken| taken)
    }

    pub fn has_any(&self, run: Cursor<'_>) -> bool {
        run.nodes().any(|at| self.has(at))
    }
}
