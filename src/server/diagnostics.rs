//! A document's findings as diagnostics, with a notice for whatever was not checked or is left out.

use tower_lsp::lsp_types::*;

use super::practice;
use super::snapshot::{Checked, Document, MAX_DOCUMENT_BYTES};
use crate::rule::{Finding, Level};
use crate::text::counted;
use crate::workspace::ConfigError;

/// The most findings that are shown for one document.
pub const MAX_FINDINGS: usize = 1000;

pub fn all(document: &Document, checked: &Checked) -> Vec<Diagnostic> {
    if let Some(error) = &document.setup.broken {
        return vec![broken_configuration(document, error)];
    }
    if document.is_oversized() && !document.setup.treatment.excluded {
        let limit = MAX_DOCUMENT_BYTES >> 20;
        return vec![not_checked(&format!("it is over {limit} MiB; use `movecheck check`"))];
    }
    let findings = &checked.report.findings;
    let (shown, left_out) = findings.split_at(findings.len().min(MAX_FINDINGS));
    let shown = shown.iter().map(|finding| of(finding, document));
    let failed = checked.jobs.iter().any(|job| job.has_failed()).then(failure);
    shown.chain(failed).chain(overflow(left_out, document)).collect()
}

pub fn of(finding: &Finding, document: &Document) -> Diagnostic {
    let message =
        if document.settings.practice { practice::message(finding) } else { &finding.message };
    Diagnostic {
        code: Some(NumberOrString::String(finding.rule.name().into())),
        ..notice(document.buffer.range(finding.span), finding.level, message.into())
    }
}

/// For a check or a search that panicked.
pub fn failure() -> Diagnostic {
    not_checked("movecheck has failed on it, and its log says where")
}

/// An error at the top of a document, so that it does not look clean.
fn not_checked(reason: &str) -> Diagnostic {
    notice(Range::default(), Level::Error, format!("this file is not checked: {reason}"))
}

fn broken_configuration(document: &Document, error: &ConfigError) -> Diagnostic {
    let file =
        Url::from_file_path(&error.path).ok().filter(|_| document.client.related_information);
    let start = Position::new(error.line as u32 - 1, 0);
    let place = file.map(|file| DiagnosticRelatedInformation {
        location: Location::new(file, Range::new(start, start)),
        message: error.message.clone(),
    });
    Diagnostic {
        related_information: place.map(|place| vec![place]),
        ..not_checked(&error.to_string())
    }
}

/// Stands at the first finding that is left out, and is as severe as the worst of them.
fn overflow(left_out: &[Finding], document: &Document) -> Option<Diagnostic> {
    let range = document.buffer.range(left_out.first()?.span);
    let has_error = left_out.iter().any(|finding| finding.level == Level::Error);
    let message = format!(
        "{} from here on not shown, since the limit is {MAX_FINDINGS}: `movecheck check` lists them all",
        counted(left_out.len(), "more finding"),
    );
    Some(notice(range, if has_error { Level::Error } else { Level::Warning }, message))
}

fn notice(range: Range, level: Level, message: String) -> Diagnostic {
    let severity = match level {
        Level::Error => DiagnosticSeverity::ERROR,
        Level::Warning => DiagnosticSeverity::WARNING,
    };
    let source = Some("movecheck".into());
    Diagnostic { range, severity: Some(severity), source, message, ..Default::default() }
}
