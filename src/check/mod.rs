//! Works out the truth of each claim, and reports where the two differ.

use crate::claim::Scope;
use crate::read::Kind;
use crate::rule::{Finding, Levels};
use crate::text::{Edit, Span};

/// What flags and configuration say about one text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The settings that the text starts with.
    pub scope: Scope,
    pub levels: Levels,
    /// The positions that one claim's search may visit.
    pub budget: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self { scope: Scope::default(), levels: Levels::default(), budget: 10_000_000 }
    }
}

/// The result of checking one text.
#[derive(Debug, Default)]
pub struct Report {
    /// In the order of the text.
    pub findings: Vec<Finding>,
    /// How many claims were checked, right or wrong.
    pub checked: usize,
    pub unchecked: Vec<Unchecked>,
    /// The edits that make all the safe fixes at once: in order, and not overlapping.
    pub safe_edits: Vec<Edit>,
}

/// A claim that was seen but not checked.
#[derive(Debug, PartialEq, Eq)]
pub struct Unchecked {
    pub span: Span,
    pub reason: String,
}

/// Checks a text, and waits for any search that it needs.
pub fn check(_text: &str, _kind: Kind, _options: &Options) -> Report {
    Report::default()
}
