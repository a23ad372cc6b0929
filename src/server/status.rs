//! `movecheck/status`: how many of a document's claims are proved, wrong and unchecked.

use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::notification::Notification;
use tower_lsp::lsp_types::{Diagnostic, DiagnosticSeverity};

use super::checked::Checked;
use super::document::Document;
use crate::check::Remedy;

/// Each claim counts once among the first four numbers.
#[derive(Serialize, Deserialize)]
pub struct Status {
    uri: String,
    version: i32,
    proved: usize,
    wrong: usize,
    unchecked: usize,
    searching: usize,
    /// How many diagnostics are errors. A bad setting or configuration belongs to no claim.
    errors: usize,
}

impl Notification for Status {
    type Params = Self;
    const METHOD: &'static str = "movecheck/status";
}

impl Status {
    pub fn new(document: &Document, checked: &Checked, diagnostics: &[Diagnostic]) -> Self {
        let report = &checked.report;
        let searching =
            report.unchecked.iter().filter(|it| it.remedy == Some(Remedy::Wait)).count();
        let is_error = |it: &&Diagnostic| it.severity == Some(DiagnosticSeverity::ERROR);
        Self {
            uri: document.origin.uri.clone(),
            version: document.version,
            proved: report.proved,
            wrong: report.checked - report.proved,
            unchecked: report.unchecked.len() - searching,
            searching,
            errors: diagnostics.iter().filter(is_error).count(),
        }
    }
}
