//! Runs the searches that a text needs on all cores, and counts them for the progress report.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Condvar, Mutex, PoisonError};

use crate::check::{self, Held, Options, Pieces, Report, Subject, piece_size};
use crate::engine::{Outcome, Search};
use crate::lock::lock;
use crate::ordered::{cores, in_order};
use crate::read::Kind;

/// The searches of one run.
#[derive(Default)]
pub struct Searches {
    asked: AtomicU64,
    done: AtomicU64,
    out_of_budget: AtomicU64,
    /// Many files may be at work, but a search takes memory, so each core runs only one.
    running: Mutex<usize>,
    one_ended: Condvar,
}

impl Searches {
    /// Checks a text in pieces to learn its searches, and those that have any again with the outcomes.
    pub fn check(&self, text: &str, kind: Kind, options: &Options) -> Report {
        let subject = Subject { text: &text, kind, options };
        let (mut pieces, mut outcomes) = (Pieces::new(subject, piece_size(text)), Outcomes::new());
        loop {
            let merged = pieces.check(subject, &outcomes);
            let pending: HashSet<_> =
                pieces.searches().flat_map(|it| &it.pending).cloned().collect();
            if pending.is_empty() {
                drop(pieces);
                return merged.into_report();
            }
            drop(merged);
            let count = pending.len();
            self.asked.fetch_add(count as u64, Relaxed);
            let work = |search| (self.run_in_turn(&search), search);
            _ = in_order(pending.into_iter(), count, work, |(outcome, search)| {
                outcomes.insert(search, outcome);
                ControlFlow::<()>::Continue(())
            });
        }
    }

    /// Runs a search on the spot, for a caller that keeps all cores busy itself.
    pub fn run_now(&self, search: &Search) -> Outcome {
        self.asked.fetch_add(1, Relaxed);
        self.run(search)
    }

    /// How far they have come, once there are any.
    pub fn progress(&self) -> Option<String> {
        let [asked, done, out_of_budget] =
            [&self.asked, &self.done, &self.out_of_budget].map(|count| count.load(Relaxed));
        let lost = match out_of_budget {
            0 => String::new(),
            _ => format!(", {out_of_budget} out of budget"),
        };
        if asked == 0 {
            return None;
        }
        Some(format!("searches: {done} done of {asked} so far{lost}"))
    }

    fn run_in_turn(&self, search: &Search) -> Outcome {
        let _turn = Turn::wait(self);
        self.run(search)
    }

    fn run(&self, search: &Search) -> Outcome {
        let outcome = search.run(&AtomicBool::default());
        self.done.fetch_add(1, Relaxed);
        if !outcome.is_complete() {
            self.out_of_budget.fetch_add(1, Relaxed);
        }
        outcome
    }
}

type Outcomes = HashMap<Search, Outcome>;

impl check::Searches for Outcomes {
    type Ticket = Search;

    fn outcome(&self, search: Search, held: &mut Held<Search>) -> Option<Outcome> {
        let outcome = self.get(&search).cloned();
        if outcome.is_none() {
            held.pending.push(search);
        }
        outcome
    }

    fn has_ended(&self, search: &Search) -> bool {
        self.contains_key(search)
    }
}

/// The right to use a core, until it is dropped.
struct Turn<'a>(&'a Searches);

impl<'a> Turn<'a> {
    fn wait(searches: &'a Searches) -> Self {
        let running = lock(&searches.running);
        let running = searches.one_ended.wait_while(running, |running| *running >= cores());
        *running.unwrap_or_else(PoisonError::into_inner) += 1;
        Self(searches)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        *lock(&self.0.running) -= 1;
        self.0.one_ended.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::check;

    #[test]
    fn searches_on_all_cores_give_the_report_of_searches_on_the_spot() {
        let text = "position: start\nperft 2: 400\nperft 3: 1\nperft 9: 1\nperft 2: 401\n";
        let options = &Options { budget: 20_000, ..Options::default() };
        let searches = Searches::default();
        assert_eq!(searches.progress(), None);
        let found = searches.check(text, Kind::Moves, options);
        let expected = check(text, Kind::Moves, options);
        assert_eq!((found.checked, &found.findings), (3, &expected.findings));
        assert_eq!(found.unchecked, expected.unchecked);
        assert_eq!(searches.progress().unwrap(), "searches: 3 done of 3 so far, 1 out of budget");
    }
}
