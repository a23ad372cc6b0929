//! Stopping in an answer file, and going on from there.

use super::line::Line;
use super::{problem, read_on};
use crate::claim::{Key, Scope, Setting};
use crate::read::directive::pass_on;
use crate::read::{Item, Sink};
use crate::rule::RuleSet;
use crate::text::{Span, line_end, line_start, lines, next_line};

/// All that the reader of an answer file remembers of the lines that it has read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub scope: Scope,
    /// The next line reads as a claim, but may be meant as the rest of the last one's list.
    pub(super) list_may_go_on: bool,
    /// The `start` and the `target` that the text has set and no claim has used.
    pub(super) unused_ends: [Option<(Span, RuleSet)>; 2],
}

impl Bookmark {
    /// The start of a file.
    pub fn new(defaults: &Scope) -> Self {
        Self { scope: defaults.clone(), list_may_go_on: false, unused_ends: [None; 2] }
    }

    /// Reads on through a span that ends at a [`next_cut`], or at the end of the file.
    pub fn read(self, text: &str, span: Span, sink: &mut Sink<'_>) -> Self {
        let lines = lines(span.of(text)).map(|line| span.part(line.range()));
        read_on(self, text, lines, sink)
    }

    /// Yields what only the end of the file shows.
    pub fn close(&mut self, sink: &mut Sink<'_>) {
        (0..2).for_each(|index| self.retire_end(index, sink));
        sink(Item::PositionEnds(&self.scope));
    }

    /// Reports the `start` or the `target` that goes out of force, if no claim has used it.
    pub(super) fn retire_end(&mut self, index: usize, sink: &mut Sink<'_>) {
        if let Some((line, ignored)) = self.unused_ends[index].take() {
            pass_on(Item::Problem(problem::unused(self.scope.end(index).0, line)), ignored, sink);
        }
    }

    /// A quick guess at what [`Self::read`] returns, from only the lines that start with a key.
    pub fn skim(self, text: &str, span: Span) -> Self {
        let bytes = span.of(text).as_bytes();
        let starts = memchr::memchr_iter(b'\n', bytes).map(|end| end + 1);
        let settings = std::iter::once(0)
            .chain(starts)
            .filter(|&start| starts_with_key(&bytes[start..]))
            .map(|start| span.start() + start)
            .map(|start| Span::new(start, line_end(text, start)));
        Self::new(&read_on(self, text, settings, &mut |_| {}).scope)
    }

    /// Where the lines that it remembers stand.
    pub fn spans_mut(&mut self) -> impl Iterator<Item = &mut Span> {
        let Scope { board_span, cells_span, blocked, start, target, position, .. } =
            &mut self.scope;
        let values = [blocked, start, target, position].into_iter().filter_map(|it| match it {
            Setting::Set(value) => value.span.as_mut(),
            Setting::Unset | Setting::Invalid => None,
        });
        let unused = self.unused_ends.iter_mut().flatten().map(|(line, _)| line);
        board_span.iter_mut().chain(cells_span).chain(values).chain(unused)
    }
}

#[inline]
fn starts_with_key(line: &[u8]) -> bool {
    if line.get(1).is_some_and(u8::is_ascii_digit) {
        return false;
    }
    let indent = line.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    let letters = line[indent..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let word = str::from_utf8(&line[indent..indent + letters]);
    word.is_ok_and(|word| Key::named(word).is_some())
}

/// The first offset from `from` on at which reading can stop, whatever is added to the text.
///
/// That is after a line that is no setting, if the next cannot be a part of its answer. Comments
/// between the two go with the next, whose rules they may silence.
pub fn next_cut(text: &str, from: usize) -> Option<usize> {
    let before = (0..from.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let is_in_line_end = text[before..].starts_with('\n') && text[..before].ends_with('\r');
    let mut start = line_start(text, before - usize::from(is_in_line_end));
    let (mut line, mut cut) = (Line::default(), None);
    loop {
        let (end, next) = (line_end(text, start), next_line(text, start));
        if next == text.len() {
            return None;
        }
        line.lex(text, Span::new(start, end));
        if !line.is_blank() {
            if cut.is_some() && line.has_separator(text) {
                return cut;
            }
            cut = if line.setting(text).is_some() { None } else { Some(next) };
        }
        start = next;
    }
}
