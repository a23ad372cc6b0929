//! One search, from when it is first needed to its outcome.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::SetOnce;
use tokio::time::timeout;

use crate::engine::{Outcome, Search};

/// Dropping it cancels the search.
pub struct Job {
    pub(super) search: Arc<Search>,
    pub(super) queued: AtomicBool,
    pub(super) cancel: Arc<AtomicBool>,
    /// `None` if the search panicked.
    pub(super) outcome: SetOnce<Option<Outcome>>,
}

impl Job {
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome.get().cloned().flatten()
    }

    pub fn has_failed(&self) -> bool {
        self.outcome.get().is_some_and(Option::is_none)
    }

    pub fn has_ended(&self) -> bool {
        self.outcome.initialized()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

/// Waits until all the jobs have ended, or some have and a pause is over.
pub async fn some_end(jobs: &[Arc<Job>], pause: Duration) {
    let all = async || {
        for job in jobs {
            job.outcome.wait().await;
        }
    };
    while timeout(pause, all()).await.is_err() && !jobs.iter().any(|job| job.has_ended()) {}
}
