//! Tidies the layout of an answer file.

mod claim;
mod meaning;
mod page;

use self::meaning::meaning;
use self::page::{Code, Page, squeeze};
use crate::claim::Scope;
use crate::read::{Item, Kind, read};
use crate::rule::{Finding, Rule};
use crate::text::Span;

/// The tidy form of an answer file, or the finding that keeps it from being understood.
pub fn format(text: &str, defaults: &Scope) -> Result<String, Finding> {
    let mut page = Page::new(text);
    let mut problem = None;
    read(text, Kind::Moves, defaults, &mut |item| match item {
        Item::Comment(span) => page.row(span).comment = Some(span),
        Item::Setting { key_span, value_span, .. } => {
            let name = key_span.of(text).to_ascii_lowercase();
            page.row(key_span).code =
                Code::Tidy(format!("{name}: {}", squeeze(value_span.of(text))));
        }
        Item::Claim(claim, _) if !claim.answer.damaged => claim::lay_out(claim, &mut page),
        // A `start` that no claim uses is understood well enough.
        Item::Problem(finding) if finding.rule == Rule::Unanswered => {}
        Item::Problem(finding) => _ = problem.get_or_insert(finding),
        _ => {}
    });
    if let Some(problem) = problem {
        return Err(problem);
    }
    let tidy = page.render();
    let (before, after) = (meaning(text, defaults), meaning(&tidy, defaults));
    let changed = (0..before.len().max(after.len())).find(|&index| {
        before.get(index).map(|item| &item.value) != after.get(index).map(|item| &item.value)
    });
    match changed {
        None => Ok(tidy),
        Some(index) => {
            let span = before.get(index).map_or(Span::at(text.len()), |item| item.span);
            Err(Finding::new(Rule::Syntax, span, "tidying this would change how it is read"))
        }
    }
}

#[cfg(test)]
mod tests;
