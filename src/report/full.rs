//! Each entry with an excerpt of its text, and its fixes as help.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Patch, Renderer, Snippet};

use super::excerpt::{Excerpt, visible};
use super::{Entry, Format, Wishes};
use crate::rule::{self, Fix};
use crate::text::{Span, printable};

/// The most edits of a fix, and the most new bytes in one, that are drawn as a patch.
const MAX_EDITS: usize = 32;
const MAX_INSERTED: usize = 400;

pub struct Full {
    renderer: Renderer,
}

impl Full {
    pub fn new(wishes: Wishes) -> Self {
        Self { renderer: if wishes.colour { Renderer::styled() } else { Renderer::plain() } }
    }
}

impl Format for Full {
    fn entry(&mut self, out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()> {
        let patch = entry.fixes.first().and_then(|fix| patch(entry, fix));
        let others = &entry.fixes[usize::from(patch.is_some())..];
        let lead = if patch.is_some() { "or " } else { "" };
        let others = others.iter().map(|fix| Level::HELP.message(format!("{lead}{}", help(fix))));
        let groups = match patch {
            Some(patch) => vec![marked(entry), patch.elements(others)],
            None => vec![marked(entry).elements(others)],
        };
        writeln!(out, "{}\n", with_column(self.renderer.render(&groups), entry.start().column))
    }
}

/// Corrects the column that ends the second line. The renderer counts it in the excerpt, which
/// may begin far into a long line.
fn with_column(mut rendered: String, column: usize) -> String {
    if let Some((end, _)) = rendered.match_indices('\n').nth(1) {
        let start = rendered[..end].trim_end_matches(|c: char| c.is_ascii_digit()).len();
        rendered.replace_range(start..end, &column.to_string());
    }
    rendered
}

/// The message, the place, and the text with the span underlined.
fn marked<'a>(entry: &Entry<'a>) -> Group<'a> {
    let level = match entry.level {
        Some(rule::Level::Error) => Level::ERROR,
        Some(rule::Level::Warning) => Level::WARNING,
        None => Level::NOTE,
    };
    let path = printable(&entry.piece.path.to_string_lossy()).into_owned();
    let excerpt = Excerpt::around(entry, entry.span);
    let mark = AnnotationKind::Primary.span(excerpt.range(entry.span));
    let text = Snippet::source(excerpt.text()).line_start(excerpt.first_line).path(path);
    level.primary_title(printable(entry.message)).id(entry.rule).element(text.annotation(mark))
}

/// A fix drawn as the text that it leaves, if it is small enough to take in at a glance.
fn patch<'a>(entry: &Entry<'a>, fix: &Fix) -> Option<Group<'a>> {
    let span = fix.edits.iter().map(|edit| edit.span).reduce(Span::to)?;
    let excerpt = Excerpt::around(entry, span);
    let small = excerpt.is_whole(span)
        && fix.edits.len() <= MAX_EDITS
        && fix.edits.iter().all(|edit| edit.text.len() <= MAX_INSERTED);
    small.then(|| {
        let edits = fix.edits.iter();
        let patches = edits.map(|edit| Patch::new(excerpt.range(edit.span), visible(&edit.text)));
        let text = Snippet::source(excerpt.text()).line_start(excerpt.first_line);
        Level::HELP.secondary_title(help(fix)).element(text.patches(patches))
    })
}

fn help(fix: &Fix) -> String {
    let mut help = printable(&fix.title).into_owned();
    if let Some(first) = help.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    help + if fix.safe { " (`--fix` does this)" } else { "" }
}
