//! Tidies the layout of an answer file.

mod claim;
mod meaning;

use self::meaning::meaning;
use crate::claim::Scope;
use crate::read::{Item, Kind, read};
use crate::rule::{Finding, Rule};
use crate::text::{LineIndex, Span, Unit, is_space, lines, newline};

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

/// What becomes of each line of the text.
struct Page<'a> {
    text: &'a str,
    index: LineIndex<'a>,
    rows: Vec<Row>,
}

struct Row {
    line: Span,
    code: Code,
    comment: Option<Span>,
}

enum Code {
    /// No setting or claim has laid it out.
    AsWritten,
    Tidy(String),
    /// It has moved to another row of its claim.
    Moved,
    /// It only closed a claim.
    Dropped,
}

impl<'a> Page<'a> {
    fn new(text: &'a str) -> Self {
        let rows =
            lines(text).map(|line| Row { line, code: Code::AsWritten, comment: None }).collect();
        Self { text, index: LineIndex::new(text, Unit::Char), rows }
    }

    fn row(&mut self, span: Span) -> &mut Row {
        &mut self.rows[self.index.line_of(span.start())]
    }

    fn render(&self) -> String {
        let newline = newline(self.text);
        let mut tidy = String::with_capacity(self.text.len());
        let mut blank_is_due = false;
        for row in &self.rows {
            let (code, indent) = match &row.code {
                // Brackets and commas alone say nothing.
                Code::AsWritten
                    if row.written(self.text).of(self.text).contains(char::is_alphanumeric) =>
                {
                    (row.written(self.text).of(self.text), "")
                }
                Code::AsWritten | Code::Dropped => ("", ""),
                Code::Tidy(code) => (&**code, "  "),
                Code::Moved if row.comment.is_none() => continue,
                Code::Moved => ("", "  "),
            };
            if code.is_empty() && row.comment.is_none() {
                blank_is_due = !tidy.is_empty();
                continue;
            }
            if std::mem::take(&mut blank_is_due) {
                tidy += newline;
            }
            tidy += code;
            if let Some(comment) = row.comment {
                tidy.extend([if code.is_empty() { indent } else { "  " }, comment.of(self.text)]);
            }
            tidy += newline;
        }
        tidy
    }
}

impl Row {
    /// The line up to its comment.
    fn written(&self, text: &str) -> Span {
        let end = self.comment.map_or(self.line.end(), Span::start);
        let code = Span::new(self.line.start(), end).trim(text);
        Span::new(self.line.start(), if code.is_empty() { self.line.start() } else { code.end() })
    }
}

/// The words of a text with one space between them.
fn squeeze(text: &str) -> String {
    text.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests;
