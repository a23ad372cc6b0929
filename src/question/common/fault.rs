//! What is wrong with an answer, as data. Sentences and fixes are made from it when they are wanted.

use super::{ListFaults, Solution, Unsolved};
use crate::grid::OffBoard;
use crate::rule::Rule;
use crate::text::Span;

/// `None` for a right answer.
pub type Verdict = Result<Option<Fault>, Unsolved>;

pub enum Fault {
    /// The answer is not this.
    Differs(Solution),
    /// A list that has one right set of cells.
    List(ListFaults),
    OffBoard(Span, OffBoard),
    /// The first thing that spoils one of many right answers.
    Broken(Box<dyn Break>),
}

impl Fault {
    pub fn broken(fault: impl Break + 'static) -> Self {
        Self::Broken(Box::new(fault))
    }
}

pub trait Break {
    fn explain(&self) -> Explanation;
}

pub struct Explanation {
    pub rule: Rule,
    /// `None` for the whole answer.
    pub span: Option<Span>,
    pub message: String,
    /// Whether to offer a right answer in its place.
    pub offers_solution: bool,
    /// The words that lead from the message to a description of that answer, if one should follow.
    pub leads_to_truth: Option<&'static str>,
}

impl Explanation {
    pub fn new(rule: Rule, span: Option<Span>, message: String) -> Self {
        Self { rule, span, message, offers_solution: false, leads_to_truth: None }
    }
}
