//! One version of a document, with all that its diagnostics and requests depend on.

use std::sync::{Arc, OnceLock};

use super::buffer::Buffer;
use super::capabilities::Abilities;
use super::settings::Settings;
use super::setup::{Origin, Setup};
use crate::check::{Options, Report, check};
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
}

/// A document that no longer changes, and what is worked out from it on first use.
pub struct Snapshot {
    pub document: Document,
    text: OnceLock<String>,
    report: OnceLock<Report>,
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
        Arc::new(Self { document, text: OnceLock::new(), report: OnceLock::new() })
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

    pub fn report(&self) -> &Report {
        self.report.get_or_init(|| {
            if !self.document.is_checked() {
                return Report::default();
            }
            check(self.text(), self.kind(), self.options())
        })
    }
}
