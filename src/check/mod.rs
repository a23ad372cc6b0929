//! Works out the truth of each claim, and reports where the two differ.

mod case;
mod checker;
mod doubts;
mod explain;
mod fix;
mod given;
mod judge;
mod list;
mod paired;
mod parts;
mod play;
mod premise;
mod report;
mod solver;
mod stage;

use std::sync::atomic::AtomicBool;

pub use crate::question::Searcher;
pub use fix::{ListEditor, cell_speller, fill_in};
pub use given::cells_of;
pub use play::{Event, replay};
pub use report::{Options, Remedy, Report, Unchecked};
pub use solver::Solver;

use self::checker::Checker;
use self::premise::{Causes, survey};
use crate::engine::{Outcome, Search};
use crate::read::{Kind, read};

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
    if let Some(input) = &options.input {
        let alone = Options { input: None, ..options.clone() };
        let check = &mut |text: &str, kind| check_with(text, kind, &alone, searcher);
        return paired::check(text, input, options, check);
    }
    let mut pass = |causes| {
        let mut checker = Checker::new(text, kind, options, causes, searcher);
        read(text, kind, &options.scope, &mut |item| checker.take(item));
        (checker.may_lack_a_setting(), checker.finish())
    };
    let (may_lack_a_setting, report) = pass(Causes::default());
    let causes = if may_lack_a_setting { survey(text, kind, options) } else { Causes::default() };
    if causes.is_empty() {
        return report;
    }
    drop(report);
    pass(causes).1
}

#[cfg(test)]
pub mod tests;
