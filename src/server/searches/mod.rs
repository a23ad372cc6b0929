//! Searches in the background, and the cache of their outcomes.
//!
//! A search lives as long as something holds its [`Job`]: the latest check of a document, or the
//! list of recent outcomes. So a claim that an edit leaves alone keeps its search, running or
//! finished, and one that the edit outdates cancels it.

mod job;
mod queue;

use std::collections::{HashMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, Weak};

pub use job::{Job, some_end};
pub use queue::Urgency;

use self::queue::{Queue, budget_of};
use crate::engine::{Outcome, Search};
use crate::lock::lock;
use crate::ordered::cores;

/// How many outcomes are kept besides those that documents need.
const MAX_RECENT: usize = 4096;

/// The most searches of one round that run at once, however many cores there are.
const MAX_WIDTH: usize = 4;

#[derive(Clone)]
pub struct Searches(Arc<Mutex<State>>);

struct State {
    jobs: HashMap<Arc<Search>, Weak<Job>>,
    /// How many jobs were left when the dead ones were last swept out.
    survivors: usize,
    queue: Queue,
    recent: VecDeque<Arc<Job>>,
}

impl Default for Searches {
    fn default() -> Self {
        let (jobs, survivors, recent) = Default::default();
        let queue = Queue::new(cores().min(MAX_WIDTH));
        Self(Arc::new(Mutex::new(State { jobs, survivors, queue, recent })))
    }
}

impl Searches {
    /// The job for a search. A new one waits for [`Self::start`].
    pub fn job(&self, search: Search) -> Arc<Job> {
        let mut state = lock(&self.0);
        let known = state.jobs.get(&search).and_then(Weak::upgrade);
        known.unwrap_or_else(|| state.add(search))
    }

    /// Queues those jobs that are new.
    pub fn start(&self, jobs: &[Arc<Job>], urgency: Urgency) {
        let mut state = lock(&self.0);
        for job in jobs.iter().rev() {
            if !job.queued.swap(true, Ordering::Relaxed) {
                state.queue.push(job, 0, urgency);
            }
        }
        self.add_runners(&mut state);
    }

    /// Runs the first round of a new job on this thread, and queues the job if that is too little.
    pub fn try_now(&self, job: &Arc<Job>) {
        if job.queued.swap(true, Ordering::Relaxed) {
            return;
        }
        if let Some(job) = self.run_round(job.clone(), 0) {
            let mut state = lock(&self.0);
            state.queue.push(&job, 1, Urgency::Edited);
            self.add_runners(&mut state);
        }
    }

    fn add_runners(&self, state: &mut State) {
        while let Some(turn) = state.queue.next() {
            let searches = self.clone();
            // Not on the blocking pool, where long searches would hold up checks and requests.
            std::thread::spawn(move || searches.run(turn));
        }
    }

    /// Runs one round of a search after another, until the queue has none for this thread.
    fn run(&self, first: (Arc<Job>, usize)) {
        let mut turn = Some(first);
        while let Some((job, round)) = turn {
            let unfinished = self.run_round(job, round);
            let mut state = lock(&self.0);
            state.queue.finish(round);
            if let Some(job) = &unfinished {
                state.queue.push(job, round + 1, Urgency::Background);
            }
            turn = state.queue.next();
            self.add_runners(&mut state);
        }
    }

    /// Gives the job back if it is still wanted and needs another round.
    fn run_round(&self, job: Arc<Job>, round: usize) -> Option<Arc<Job>> {
        let is_last = job.search.budget <= budget_of(round);
        let search = Search {
            budget: job.search.budget.min(budget_of(round)),
            ..Search::clone(&job.search)
        };
        // Holding the job while it runs would keep it from being cancelled.
        let (cancel, weak) = (job.cancel.clone(), Arc::downgrade(&job));
        drop(job);
        if round == 0 {
            tracing::debug!(goal = ?search.goal, "search started");
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| search.run(&cancel))).ok();
        let Some(job) = weak.upgrade() else {
            tracing::debug!(goal = ?search.goal, outcome = ?Some(Outcome::Cancelled), "search ended");
            return None;
        };
        if !is_last && outcome.as_ref().is_some_and(|outcome| !outcome.is_complete()) {
            return Some(job);
        }
        tracing::debug!(goal = ?search.goal, ?outcome, "search ended");
        let _ = job.outcome.set(outcome);
        lock(&self.0).remember(job);
        None
    }
}

impl State {
    fn add(&mut self, search: Search) -> Arc<Job> {
        if self.jobs.len() > 2 * self.survivors {
            self.jobs.retain(|_, job| job.strong_count() > 0);
            self.queue.sweep();
            self.survivors = self.jobs.len();
        }
        let (search, (queued, cancel, outcome)) = (Arc::new(search), Default::default());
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

#[cfg(test)]
mod tests;
