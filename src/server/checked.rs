//! The one place where the server checks a text.

use std::sync::Arc;

use super::document::Document;
use super::searches::Job;
use crate::check::{Report, check_with};

/// A check, with the outcomes of searches that were known at the time.
#[derive(Default)]
pub struct Checked {
    pub report: Report,
    /// Every search that it needs. Holding them keeps them running, and their outcomes known.
    pub jobs: Vec<Arc<Job>>,
    /// Those that it had to do without.
    pub pending: Vec<Arc<Job>>,
}

impl Checked {
    /// Checks a document's text. It neither starts a search nor waits for one.
    pub fn new(document: &Document, text: &str) -> Self {
        if !document.is_checked() {
            return Self::default();
        }
        let file = &document.setup.file;
        let (mut jobs, mut pending) = (Vec::new(), Vec::new());
        let report = check_with(text, file.kind(text), document.setup.options(), &mut |search| {
            let job = document.searches.job(search);
            if !job.has_ended() {
                pending.push(job.clone());
            }
            let outcome = job.outcome();
            jobs.push(job);
            outcome
        });
        Self { report, jobs, pending }
    }

    /// Whether a search that it lacked has ended since.
    pub fn is_outdated(&self) -> bool {
        self.pending.iter().any(|job| job.has_ended())
    }
}
