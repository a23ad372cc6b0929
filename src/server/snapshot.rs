//! One version of a document, with all that its diagnostics and requests depend on.

use std::sync::{Arc, Mutex, OnceLock};

use super::buffer::Buffer;
use super::capabilities::Abilities;
use super::lock;
use super::searches::{Job, Searches};
use super::settings::Settings;
use super::setup::{Origin, Setup};
use crate::assist::Source;
use crate::check::{Options, Report, check_with};
use crate::engine::{Outcome, Search};
use crate::read::Kind;

/// The longest document that is read.
pub const MAX_DOCUMENT_BYTES: usize = 64 << 20;

/// An open document. It is cheap to copy.
#[derive(Clone)]
pub struct Document {
    pub origin: Arc<Origin>,
    pub version: i32,
    pub buffer: Buffer,
    pub setup: Arc<Setup>,
    pub settings: Settings,
    pub client: Abilities,
    pub searches: Searches,
}

/// A document that no longer changes, and what is worked out from it on first use.
pub struct Snapshot {
    pub document: Document,
    text: OnceLock<String>,
    checked: Mutex<Option<Arc<Checked>>>,
    /// The searches that requests have started and the check does not need.
    requested: Mutex<Vec<Arc<Job>>>,
}

/// A check, with the outcomes that were known at the time.
#[derive(Default)]
pub struct Checked {
    pub report: Report,
    /// Every search that it needs. Holding them keeps them running, and their outcomes known.
    pub jobs: Vec<Arc<Job>>,
    /// Those that it had to do without.
    pub pending: Vec<Arc<Job>>,
}

impl Document {
    pub fn is_oversized(&self) -> bool {
        self.buffer.bytes() > MAX_DOCUMENT_BYTES
    }

    pub fn is_checked(&self) -> bool {
        !self.is_oversized() && self.setup.broken.is_none() && !self.setup.treatment.excluded
    }
}

impl Snapshot {
    pub fn new(document: Document) -> Arc<Self> {
        let (text, checked, requested) = Default::default();
        Arc::new(Self { document, text, checked, requested })
    }

    pub fn text(&self) -> &str {
        self.text.get_or_init(|| self.document.buffer.text())
    }

    pub fn kind(&self) -> Kind {
        self.document.setup.treatment.kind(self.text())
    }

    pub fn options(&self) -> &Options {
        &self.document.setup.treatment.options
    }

    pub fn source(&self) -> Source<'_> {
        let practice = self.document.settings.practice;
        Source { text: self.text(), kind: self.kind(), options: self.options(), practice }
    }

    /// In someone else's file an empty list would replace what the editor itself shows there.
    pub fn unless_foreign_and_empty<T>(&self, items: Vec<T>) -> Option<Vec<T>> {
        let is_foreign = matches!(self.kind(), Kind::Text | Kind::Csv);
        (!(is_foreign && items.is_empty())).then_some(items)
    }

    /// A search's outcome if it is known. If not, the search is started for the next request.
    pub fn outcome(&self, search: Search) -> Option<Outcome> {
        let job = self.document.searches.job(search.clone());
        if job.is_queued() {
            return job.outcome();
        }
        let settled = self.checked().jobs.iter().find_map(|job| job.settles(&search));
        if settled.is_none() {
            self.document.searches.start(std::slice::from_ref(&job));
            lock(&self.requested).push(job);
        }
        settled
    }

    /// The latest check of this text.
    pub fn checked(&self) -> Arc<Checked> {
        lock(&self.checked).get_or_insert_with(|| Arc::new(self.check())).clone()
    }

    /// The latest check, or a new one if a search that it lacked has ended since.
    pub fn freshly_checked(&self) -> Arc<Checked> {
        let checked = self.checked();
        if checked.ended() == 0 {
            return checked;
        }
        let fresh = Arc::new(self.check());
        lock(&self.checked).insert(fresh).clone()
    }

    fn check(&self) -> Checked {
        let (mut jobs, mut pending) = (Vec::new(), Vec::new());
        if !self.document.is_checked() {
            return Checked::default();
        }
        let report = check_with(self.text(), self.kind(), self.options(), &mut |search| {
            let job = self.document.searches.job(search);
            if !job.has_ended() {
                pending.push(job.clone());
            }
            let outcome = job.outcome();
            jobs.push(job);
            outcome
        });
        Checked { report, jobs, pending }
    }
}

impl Checked {
    /// How many of the pending searches have ended since.
    pub fn ended(&self) -> usize {
        self.pending.iter().filter(|job| job.has_ended()).count()
    }
}
