//! Searches in the background, and the cache of their outcomes.
//!
//! A search lives as long as something holds its [`Job`]: the latest check of an open document,
//! or the list of recent outcomes. So a claim that an edit leaves alone keeps its search, running
//! or finished, and one that the edit outdates cancels it.

use std::collections::{HashMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};

use tokio::sync::SetOnce;

use super::lock;
use crate::engine::{Goal, MateProof, Outcome, Search, Sought};

/// How many outcomes are kept besides those that open documents need.
const MAX_RECENT: usize = 4096;

/// How many searches run at once.
const MAX_RUNNERS: usize = 4;

#[derive(Clone, Default)]
pub struct Searches(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    jobs: HashMap<Search, Weak<Job>>,
    /// How many jobs were left when the dead ones were last swept out.
    survivors: usize,
    waiting: VecDeque<Weak<Job>>,
    recent: VecDeque<Arc<Job>>,
    runners: usize,
}

pub struct Job {
    search: Search,
    queued: AtomicBool,
    cancel: Arc<AtomicBool>,
    /// `None` if the search panicked.
    outcome: SetOnce<Option<Outcome>>,
}

impl Searches {
    /// The job for a search. A new one waits for [`Self::start`].
    pub fn job(&self, search: Search) -> Arc<Job> {
        let mut state = lock(&self.0);
        let known = state.jobs.get(&search).and_then(Weak::upgrade);
        known.unwrap_or_else(|| state.add(search))
    }

    /// Runs those jobs that are new, in their order and ahead of older ones: they are being edited.
    pub fn start(&self, jobs: &[Arc<Job>]) {
        let mut state = lock(&self.0);
        for job in jobs.iter().rev().filter(|job| !job.queued.swap(true, Ordering::Relaxed)) {
            state.waiting.push_front(Arc::downgrade(job));
            if state.runners < MAX_RUNNERS {
                state.runners += 1;
                let searches = self.clone();
                tokio::task::spawn_blocking(move || searches.run());
            }
        }
    }

    fn run(&self) {
        while let Some(job) = self.next() {
            // Holding the job while it runs would keep it from being cancelled.
            let (search, cancel, weak) =
                (job.search.clone(), job.cancel.clone(), Arc::downgrade(&job));
            drop(job);
            tracing::debug!(goal = ?search.goal, "search started");
            let outcome = catch_unwind(AssertUnwindSafe(|| search.run(&cancel))).ok();
            tracing::debug!(goal = ?search.goal, ?outcome, "search ended");
            if let Some(job) = weak.upgrade() {
                let _ = job.outcome.set(outcome);
                lock(&self.0).remember(job);
            }
        }
    }

    /// The next job that is still wanted. With none, the runner that asks has ended.
    fn next(&self) -> Option<Arc<Job>> {
        let mut state = lock(&self.0);
        let job = std::iter::from_fn(|| state.waiting.pop_front()).find_map(|job| job.upgrade());
        state.runners -= usize::from(job.is_none());
        job
    }
}

impl State {
    fn add(&mut self, search: Search) -> Arc<Job> {
        if self.jobs.len() > 2 * self.survivors {
            self.jobs.retain(|_, job| job.strong_count() > 0);
            self.waiting.retain(|job| job.strong_count() > 0);
            self.survivors = self.jobs.len();
        }
        let (queued, cancel, outcome) = Default::default();
        let job = Arc::new(Job { search: search.clone(), queued, cancel, outcome });
        self.jobs.insert(search, Arc::downgrade(&job));
        job
    }

    fn remember(&mut self, job: Arc<Job>) {
        if self.recent.len() == MAX_RECENT {
            self.recent.pop_front();
        }
        self.recent.push_back(job);
    }
}

impl Job {
    pub fn outcome(&self) -> Option<Outcome> {
        *self.outcome.get()?
    }

    /// Its outcome, if that is also one for `other`: to prove a key finds the quickest mate too.
    pub fn settles(&self, other: &Search) -> Option<Outcome> {
        let Goal::Mate { moves, .. } = self.search.goal else { return None };
        let Outcome::Mate(proof) = self.outcome()? else { return None };
        let keyless = Search {
            goal: Goal::Mate { moves, key: None, other_keys: false },
            ..self.search.clone()
        };
        (*other == keyless && proof.shortest != Sought::Undecided)
            .then_some(Outcome::Mate(MateProof { key: None, other_key: Sought::Absent, ..proof }))
    }

    pub fn is_queued(&self) -> bool {
        self.queued.load(Ordering::Relaxed)
    }

    pub fn has_failed(&self) -> bool {
        self.outcome.get().is_some_and(Option::is_none)
    }

    pub fn has_ended(&self) -> bool {
        self.outcome.initialized()
    }

    pub async fn end(&self) {
        self.outcome.wait().await;
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests;
