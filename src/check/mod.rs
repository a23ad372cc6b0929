//! Works out the truth of each claim, and reports where the two differ.

mod case;
mod cause;
mod cells;
mod checker;
mod fix;
mod judge;
mod lookalike;
mod parts;
mod path;
mod play;
mod solution;
mod solver;
mod unsolved;
mod why;

use std::sync::atomic::AtomicBool;

pub use cells::{Comparison, compare};
pub use fix::{ListEditor, cell_speller, fill_in};
pub use path::walk;
pub use play::{Event, replay};
pub use solution::{Mover, Solution};
pub use solver::Solver;
pub use unsolved::Unsolved;

use self::checker::Checker;
use crate::claim::Scope;
use crate::engine::{DEFAULT_BUDGET, Outcome, Search};
use crate::read::{Kind, read};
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
        Self { scope: Scope::default(), levels: Levels::default(), budget: DEFAULT_BUDGET }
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

/// Gives the outcome of a search, or `None` while that is pending.
pub type Searcher<'a> = dyn FnMut(Search) -> Option<Outcome> + 'a;

/// The [`Searcher`] that runs a search on the spot.
pub fn search_now(search: Search) -> Option<Outcome> {
    Some(search.run(&AtomicBool::new(false)))
}

/// Checks a text, and waits for any search that it needs.
pub fn check(text: &str, kind: Kind, options: &Options) -> Report {
    check_with(text, kind, options, &mut search_now)
}

/// Checks a text. A claim whose search is pending counts as unchecked, and keeps its other findings.
pub fn check_with(
    text: &str,
    kind: Kind,
    options: &Options,
    searcher: &mut Searcher<'_>,
) -> Report {
    let mut pass = |causes| {
        let mut checker = Checker::new(text, kind, options, causes, searcher);
        read(text, kind, &options.scope, &mut |item| checker.take(item));
        (checker.may_lack_a_setting(), checker.finish())
    };
    let (may_lack_a_setting, report) = pass(Vec::new());
    let causes = if may_lack_a_setting { cause::survey(text, kind, options) } else { Vec::new() };
    if causes.iter().all(cause::Cause::is_none) {
        return report;
    }
    drop(report);
    pass(causes).1
}

#[cfg(test)]
pub mod tests;
