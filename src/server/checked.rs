//! The one place where the server checks a text.

use std::sync::Arc;

use super::document::{Document, LastCheck};
use super::searches::{Job, Searches};
use crate::check::{self, Detail, Held, Merged, Options, Pieces, Report, Subject};
use crate::engine::{Outcome, Search};
use crate::lock::lock;
use crate::text::Span;

/// A keystroke costs the check of one piece, and a glance at each of the others.
const PIECE_BYTES: usize = 8 << 10;

/// A check, with the outcomes of searches that were known at the time.
#[derive(Default)]
pub struct Checked {
    pub report: Merged<Arc<Job>>,
    /// Every search that it needs. Holding them keeps them running, and their outcomes known.
    pub jobs: Vec<Arc<Job>>,
    /// Those that it had to do without.
    pub pending: Vec<Arc<Job>>,
}

impl Checked {
    /// Checks what has changed in a document. It neither starts a search nor waits for one.
    pub fn new(document: &Document) -> Self {
        let mut last = lock(&document.last_check);
        let earlier = last.take();
        if !document.is_checked() {
            return Self::default();
        }
        let Document { buffer, setup, searches, .. } = document;
        let kind = document.kind();
        let options = &Options { detail: Detail::SafeEdits, ..setup.options().clone() };
        let subject = Subject { text: buffer, kind, options };
        let mut pieces = match earlier {
            Some(mut earlier) if earlier.kind == kind && Arc::ptr_eq(&earlier.setup, setup) => {
                if let Some(change) = buffer.change_from(&earlier.buffer) {
                    earlier.pieces.edit(subject, change);
                }
                earlier.pieces
            }
            _ => Pieces::new(subject, PIECE_BYTES),
        };
        let mut checked = Self { report: pieces.check(subject, searches), ..Self::default() };
        for Held { kept, pending } in pieces.searches() {
            checked.jobs.extend_from_slice(kept);
            checked.pending.extend_from_slice(pending);
        }
        *last = Some(LastCheck { buffer: buffer.clone(), setup: setup.clone(), kind, pieces });
        checked
    }

    /// The findings in and near a span. Their fixes are made only now.
    pub fn with_fixes_in(&self, span: Span, document: &Document) -> Report {
        let Document { buffer, setup, searches, .. } = document;
        let subject = Subject { text: buffer, kind: document.kind(), options: setup.options() };
        self.report.around(span, subject, searches)
    }

    /// Whether a search that it lacked has ended since.
    pub fn is_outdated(&self) -> bool {
        self.pending.iter().any(|job| job.has_ended())
    }
}

impl check::Searches for Searches {
    type Ticket = Arc<Job>;

    fn outcome(&self, search: Search, held: &mut Held<Arc<Job>>) -> Option<Outcome> {
        let job = self.job(search);
        if !job.has_ended() {
            held.pending.push(job.clone());
        }
        let outcome = job.outcome();
        held.kept.push(job);
        outcome
    }

    fn has_ended(&self, job: &Arc<Job>) -> bool {
        job.has_ended()
    }
}
