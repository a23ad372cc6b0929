//! `textDocument/codeAction`: quick fixes and fix-all, from the server's own findings alone.

use std::collections::HashMap;

use tower_lsp::lsp_types::*;

use super::execute_command;
use crate::assist::silencing_fixes;
use crate::check::Report;
use crate::read::Kind;
use crate::rule::{Finding, Fix};
use crate::server::document::Document;
use crate::server::limits::MAX_FINDINGS;
use crate::server::snapshot::Snapshot;
use crate::server::{diagnostics, practice, uri};

pub const FIX_ALL: CodeActionKind = CodeActionKind::new("source.fixAll.movecheck");

struct Action<'a> {
    kind: CodeActionKind,
    fix: Fix,
    /// The findings that it is for.
    findings: Vec<&'a Finding>,
}

pub fn answer(
    snapshot: &Snapshot,
    range: Range,
    only: Option<Vec<CodeActionKind>>,
) -> Option<CodeActionResponse> {
    let document = &snapshot.document;
    let report = &snapshot.checked().report;
    let only = only.unwrap_or_default();
    let is_wanted =
        |kind: &CodeActionKind| only.is_empty() || only.iter().any(|group| is_within(kind, group));
    let mut actions = Vec::new();
    if is_wanted(&CodeActionKind::QUICKFIX) {
        actions = quick_fixes(snapshot, &selected(document, report, range));
    }
    // Unasked, it would be sent whole at every move of the cursor.
    let is_small = report.safe_edits.len() <= MAX_FINDINGS;
    if is_wanted(&FIX_ALL) && (is_small || !only.is_empty()) {
        actions.extend(fix_all(document, report));
    }
    Some(actions.into_iter().map(|action| action.into_protocol(document)).collect())
}

/// Kinds are hierarchical: `source` holds `source.fixAll`, and the empty kind holds them all.
fn is_within(kind: &CodeActionKind, group: &CodeActionKind) -> bool {
    let rest = kind.as_str().strip_prefix(group.as_str());
    group.as_str().is_empty() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// The findings that a selection touches, or else those on its lines.
fn selected<'a>(document: &Document, report: &'a Report, selection: Range) -> Vec<&'a Finding> {
    let touching = |range| -> Vec<_> {
        let span = document.buffer.span(range);
        let findings = report.findings.iter();
        findings
            .filter(|finding| {
                finding.span.start() <= span.end() && span.start() <= finding.span.end()
            })
            .take(MAX_FINDINGS)
            .collect()
    };
    let lines = Range::new(
        Position::new(selection.start.line, 0),
        Position::new(selection.end.line, u32::MAX),
    );
    Some(touching(selection))
        .filter(|findings| !findings.is_empty())
        .unwrap_or_else(|| touching(lines))
}

/// The findings' fixes, each once, and then their silencing.
fn quick_fixes<'a>(snapshot: &Snapshot, findings: &[&'a Finding]) -> Vec<Action<'a>> {
    let mut offers = Vec::new();
    for &finding in findings {
        let fixes = if snapshot.document.settings.practice {
            practice::fixes(finding)
        } else {
            &finding.fixes
        };
        offers.extend(fixes.iter().map(|fix| (finding, fix.clone())));
    }
    if snapshot.kind() == Kind::Moves {
        offers.extend(silencing_fixes(snapshot.text(), &snapshot.options().scope, findings));
    }
    let mut actions: Vec<Action> = Vec::new();
    for (finding, fix) in offers {
        match actions.iter_mut().find(|action| action.fix.edits == fix.edits) {
            Some(action) => action.findings.push(finding),
            None => actions.push(Action {
                kind: CodeActionKind::QUICKFIX,
                fix,
                findings: vec![finding],
            }),
        }
    }
    actions
}

fn fix_all(document: &Document, report: &Report) -> Option<Action<'static>> {
    let edits = &report.safe_edits;
    (!edits.is_empty() && !document.settings.practice).then(|| Action {
        kind: FIX_ALL,
        fix: Fix {
            title: "Apply all safe movecheck fixes".into(),
            safe: true,
            edits: edits.clone(),
        },
        findings: Vec::new(),
    })
}

impl Action<'_> {
    fn into_protocol(self, document: &Document) -> CodeActionOrCommand {
        let edit = workspace_edit(document, document.buffer.edits(&self.fix.edits));
        if document.client.actions_are_commands {
            return execute_command::command(self.fix.title, document, edit).into();
        }
        let diagnostics: Vec<_> =
            self.findings.iter().map(|finding| diagnostics::of(finding, document)).collect();
        // Editors apply a preferred fix without showing it.
        let is_preferred =
            self.fix.safe && !diagnostics.is_empty() && document.client.preferred_actions;
        CodeActionOrCommand::CodeAction(CodeAction {
            title: self.fix.title,
            kind: Some(self.kind),
            is_preferred: is_preferred.then_some(true),
            diagnostics: Some(diagnostics).filter(|diagnostics| !diagnostics.is_empty()),
            edit: Some(edit),
            ..Default::default()
        })
    }
}

fn workspace_edit(document: &Document, edits: Vec<TextEdit>) -> WorkspaceEdit {
    let uri = uri::wrap(&document.origin.uri);
    if !document.client.versioned_edits {
        return WorkspaceEdit::new(HashMap::from([(uri, edits)]));
    }
    let edit = TextDocumentEdit {
        text_document: OptionalVersionedTextDocumentIdentifier::new(uri, document.version),
        edits: edits.into_iter().map(OneOf::Left).collect(),
    };
    WorkspaceEdit {
        document_changes: Some(DocumentChanges::Edits(vec![edit])),
        ..Default::default()
    }
}
