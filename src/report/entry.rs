//! Findings and unchecked claims in one shape, with their lines and columns.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::{Format, Wishes};
use crate::check::{Report, Unchecked};
use crate::rule::{Finding, Fix, Level};
use crate::text::{LineIndex, Span, Unit};

/// What stands in place of a rule's name for an unchecked claim.
pub const UNCHECKED: &str = "unchecked";

/// A checked file, or some whole lines of one.
pub struct Piece<'a> {
    pub path: &'a Path,
    /// May be left empty if the report has nothing to show.
    pub text: &'a str,
    /// How many lines of the file come before `text`.
    pub lines_before: usize,
    /// Its spans count from the start of `text`.
    pub report: &'a Report,
}

/// A finding or an unchecked claim.
pub struct Entry<'a> {
    pub piece: &'a Piece<'a>,
    pub index: &'a LineIndex<'a>,
    /// `None` for an unchecked claim.
    pub level: Option<Level>,
    pub rule: &'static str,
    pub span: Span,
    pub message: &'a str,
    pub fixes: &'a [Fix],
}

/// A line and a column of characters, both from 1.
#[derive(Clone, Copy, Serialize)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Piece<'_> {
    /// Whether [`Self::write`] would write anything.
    pub fn shows(report: &Report, wishes: Wishes) -> bool {
        !report.findings.is_empty() || wishes.show_unchecked && !report.unchecked.is_empty()
    }

    /// Writes the entries in the order of the text.
    pub fn write(
        &self,
        format: &mut dyn Format,
        out: &mut dyn Write,
        wishes: Wishes,
    ) -> io::Result<()> {
        let index = &LineIndex::new(self.text, Unit::Char);
        let unchecked = if wishes.show_unchecked { &self.report.unchecked[..] } else { &[] };
        let mut unchecked: Vec<_> = unchecked.iter().collect();
        unchecked.sort_by_key(|claim| claim.span);
        let mut unchecked = unchecked.into_iter().peekable();
        for finding in &self.report.findings {
            while let Some(claim) = unchecked.next_if(|it| it.span.start() < finding.span.start()) {
                format.entry(out, &self.unchecked(index, claim))?;
            }
            if !(wishes.hide_fixable && is_fixable(finding)) {
                format.entry(out, &self.finding(index, finding))?;
            }
        }
        unchecked.try_for_each(|claim| format.entry(out, &self.unchecked(index, claim)))
    }

    fn finding<'a>(&'a self, index: &'a LineIndex<'a>, finding: &'a Finding) -> Entry<'a> {
        let Finding { rule, level, span, message, fixes } = finding;
        let (level, rule) = (Some(*level), rule.name());
        Entry { piece: self, index, level, rule, span: *span, message, fixes }
    }

    fn unchecked<'a>(&'a self, index: &'a LineIndex<'a>, claim: &'a Unchecked) -> Entry<'a> {
        let (span, message) = (claim.span, &claim.reason);
        Entry { piece: self, index, level: None, rule: UNCHECKED, span, message, fixes: &[] }
    }
}

pub fn is_fixable(finding: &Finding) -> bool {
    finding.fixes.iter().any(|fix| fix.safe)
}

impl Entry<'_> {
    pub fn level_name(&self) -> &'static str {
        self.level.map_or("note", Level::name)
    }

    pub fn start(&self) -> Place {
        self.place(self.span.start())
    }

    /// Where a span of the same piece starts, and where it has ended.
    pub fn places(&self, span: Span) -> (Place, Place) {
        (self.place(span.start()), self.place(span.end()))
    }

    pub fn place(&self, offset: usize) -> Place {
        let (line, column) = self.index.position(offset);
        Place { line: self.piece.lines_before + line + 1, column: column + 1 }
    }
}
