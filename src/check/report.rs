//! What goes into checking one text, and what comes out.

use std::sync::Arc;

use crate::claim::Scope;
use crate::engine::DEFAULT_BUDGET;
use crate::rule::{Finding, Fix, Levels};
use crate::text::{Edit, Span};

/// What flags and configuration say about one text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The settings that the text starts with.
    pub scope: Scope,
    pub levels: Levels,
    /// The positions that one claim's search may visit.
    pub budget: u64,
    /// A judge's cases, of which the text has only the answers.
    pub input: Option<Arc<str>>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            scope: Scope::default(),
            levels: Levels::default(),
            budget: DEFAULT_BUDGET,
            input: None,
        }
    }
}

/// The result of checking one text.
#[derive(Debug, Default)]
pub struct Report {
    /// In the order of the text.
    pub findings: Vec<Finding>,
    /// How many claims were checked, right or wrong.
    pub checked: usize,
    /// How many of those have no error.
    pub proved: usize,
    pub unchecked: Vec<Unchecked>,
    /// How many of those are only waiting for an answer.
    pub unanswered: usize,
    /// The edits that make all the safe fixes at once: in order, and not overlapping.
    pub safe_edits: Vec<Edit>,
}

/// A claim that was seen but not checked.
#[derive(Debug, PartialEq, Eq)]
pub struct Unchecked {
    pub span: Span,
    pub reason: String,
    pub remedy: Option<Remedy>,
}

/// What would get an unchecked claim checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Its search is pending.
    Wait,
    /// A larger budget.
    Budget,
    Edit(Fix),
}
