//! The code action that writes an `ignore` comment in an answer file.

use crate::claim::Scope;
use crate::read::{Item, Kind, read};
use crate::rule::{Finding, Fix, Rule};
use crate::text::{Edit, Span, is_space};

/// A fix for each finding that is about a claim. The findings are in the order of the text.
pub fn fixes<'a>(
    text: &str,
    defaults: &Scope,
    findings: &[&'a Finding],
) -> Vec<(&'a Finding, Fix)> {
    let mut fixes = Vec::new();
    if findings.is_empty() {
        return fixes;
    }
    read(text, Kind::Moves, defaults, &mut |item| {
        let Item::Claim(claim, _) = item else { return };
        let claim = claim.span();
        let first = findings.partition_point(|finding| finding.span.start() < claim.start());
        let within =
            findings[first..].iter().take_while(|finding| finding.span.start() <= claim.end());
        let silenced =
            within.filter(|finding| !matches!(finding.rule, Rule::Syntax | Rule::InvalidSetting));
        fixes.extend(silenced.map(|&finding| (finding, comment_above(text, claim, finding.rule))));
    });
    fixes
}

fn comment_above(text: &str, claim: Span, rule: Rule) -> Fix {
    let is_line_end = ['\n', '\r'];
    let start = text[..claim.start()].rfind(is_line_end).map_or(0, |end| end + 1);
    let line = &text[start..claim.start()];
    let indent = &line[..line.len() - line.trim_start_matches(is_space).len()];
    let first_end = text.find(is_line_end).map_or("", |end| &text[end..]);
    let line_end =
        ["\r\n", "\r"].into_iter().find(|end| first_end.starts_with(end)).unwrap_or("\n");
    let comment = format!("{indent}# movecheck: ignore {}{line_end}", rule.name());
    Fix::suggestion(format!("Ignore {} for this claim", rule.name()), Edit::insert(start, comment))
}
