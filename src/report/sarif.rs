//! SARIF 2.1.0, as code scanning services read it.

use std::io::{self, Write};
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde_json::{Value, json};

use super::entry::UNCHECKED;
use super::list::{List, to_json};
use super::{Entry, Failure, Format, Summary};
use crate::rule::{Fix, Rule};
use crate::text::Span;
use crate::workspace::portable;

/// GitHub refuses a run with more.
pub const MAX_RESULTS: usize = 25_000;
const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

#[derive(Default)]
pub struct Sarif {
    results: List,
    entries: usize,
    notifications: Vec<Value>,
}

impl Format for Sarif {
    fn begin(&mut self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, r#"{{"$schema": "{SCHEMA}", "version": "2.1.0", "runs": [{{"#)?;
        writeln!(out, r#"  "tool": {},"#, to_json(&tool())?)?;
        writeln!(out, r#"  "columnKind": "unicodeCodePoints","#)?;
        writeln!(out, r#"  "newlineSequences": ["\r\n", "\n", "\r"],"#)?;
        writeln!(out, r#"  "results": ["#)
    }

    fn entry(&mut self, out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()> {
        self.entries += 1;
        if self.entries > MAX_RESULTS { Ok(()) } else { self.results.push(out, &result(entry)) }
    }

    fn failure(&mut self, _out: &mut dyn Write, failure: &Failure) -> io::Result<()> {
        self.notifications.push(json!({ "level": "error", "message": message(&failure.message) }));
        Ok(())
    }

    fn end(&mut self, out: &mut dyn Write, summary: &Summary) -> io::Result<()> {
        if self.entries > MAX_RESULTS {
            let text =
                format!("only the first {MAX_RESULTS} of {} results are listed", self.entries);
            self.notifications.push(json!({ "level": "warning", "message": message(&text) }));
        }
        let invocations = json!([{
            "executionSuccessful": summary.failures == 0,
            "toolExecutionNotifications": self.notifications,
        }]);
        self.results.close(out)?;
        writeln!(out, "  ],\n  \"invocations\": {},", to_json(&invocations)?)?;
        writeln!(out, "  \"properties\": {}\n}}]}}", to_json(summary)?)
    }
}

fn tool() -> Value {
    let rules = Rule::ALL.iter().map(|rule| {
        json!({
            "id": rule.name(),
            "shortDescription": { "text": rule.summary() },
            "help": { "text": rule.page(), "markdown": rule.page() },
            "defaultConfiguration": { "level": rule.default_level().name() },
        })
    });
    let unchecked = json!({
        "id": UNCHECKED,
        "shortDescription": { "text": "A claim was seen but not checked." },
        "defaultConfiguration": { "level": "note" },
    });
    let rules: Vec<_> = rules.chain([unchecked]).collect();
    json!({ "driver": { "name": "movecheck", "version": env!("CARGO_PKG_VERSION"), "rules": rules } })
}

fn result(entry: &Entry<'_>) -> Value {
    let file = json!({ "uri": uri(entry.piece.path) });
    let location = json!({ "artifactLocation": file, "region": region(entry, entry.span) });
    json!({
        "ruleId": entry.rule,
        "level": entry.level_name(),
        "message": message(entry.message),
        "locations": [{ "physicalLocation": location }],
        "fixes": entry.fixes.iter().map(|it| fix(entry, &file, it)).collect::<Vec<_>>(),
    })
}

fn fix(entry: &Entry<'_>, file: &Value, fix: &Fix) -> Value {
    let replacements = fix.edits.iter().map(|edit| {
        json!({ "deletedRegion": region(entry, edit.span), "insertedContent": { "text": edit.text } })
    });
    let replacements: Vec<_> = replacements.collect();
    json!({
        "description": message(&fix.title),
        "artifactChanges": [{ "artifactLocation": file, "replacements": replacements }],
        "properties": { "safe": fix.safe },
    })
}

fn region(entry: &Entry<'_>, span: Span) -> Value {
    let (start, end) = entry.places(span);
    json!({
        "startLine": start.line, "startColumn": start.column,
        "endLine": end.line, "endColumn": end.column,
    })
}

/// In a message, braces would make a placeholder and square brackets a link.
fn message(text: &str) -> Value {
    let text = text.replace('{', "{{").replace('}', "}}").replace('[', "\\[").replace(']', "\\]");
    json!({ "text": text })
}

fn uri(path: &Path) -> String {
    percent_encode(&portable(path), ESCAPED).to_string()
}
