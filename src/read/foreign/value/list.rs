//! A list of cells or numbers, without the markup around its items.

use std::borrow::Cow;

use super::written::{Look, Written};
use crate::claim::Fixing;
use crate::read::foreign::literal::{self, opening_bracket, pair, split_cell};
use crate::read::foreign::tree::{Bracket, Cursor, NodeKind};
use crate::read::words::Joined;
use crate::text::{QUOTES, Span, line_start, newline};

/// The most nodes in an answer whose end has to be searched for.
const MAX_OPEN_NODES: usize = 1000;

/// The text of a span, with spaces for all but some parts of it.
fn masked(text: &str, span: Span, parts: &[(Span, Cow<'_, str>)]) -> Option<String> {
    let blank = |byte: u8| if byte.is_ascii_whitespace() || byte == b'`' { byte } else { b' ' };
    let mut bytes: Vec<u8> = span.of(text).bytes().map(blank).collect();
    for (part, written) in parts {
        let start = part.start() - span.start();
        bytes[start..start + written.len()].copy_from_slice(written.as_bytes());
    }
    String::from_utf8(bytes).ok()
}

/// Whether brackets inside a list hold one cell or one row of numbers. A list of lists of cells
/// answers some other question.
fn holds_one_item(open: Cursor<'_>) -> bool {
    let inside = open.inside();
    split_cell(inside).is_some()
        || inside.size() <= 300 && inside.nodes().all(|at| !at.is_cell())
        || inside.unquoted().size() == 1 && open.back().is_word()
}

/// Cells or numbers, with their brackets, quotes and delimiters.
pub fn list(run: Cursor<'_>) -> Option<Written> {
    // YAML writes a list one item to a line, with dashes for its brackets and commas.
    let is_block = run.is_bracket() && run.span().is_empty() && !run.inside().is_empty();
    let (text, span) = (run.source(), if is_block { run.inside().extent() } else { run.extent() });
    let mut parts = Vec::new();
    let mut written = Written::new(Look::Empty, span);
    written.is_bracketed = run.is_bracket() && run.is_single();
    let (mut cells, mut numbers, mut at) = (0, 0, run);
    while !at.is_empty() {
        if let Some((cell, next)) = split_cell(at) {
            parts.push((cell.span, cell.value.to_string().into()));
            written.splits.push(cell.span);
            (cells, at) = (cells + 1, next.skip_trivia());
            continue;
        }
        let is_inner = at.index > run.index || !written.is_bracketed;
        let is_kept = match at.kind() {
            _ if is_cell(at) => {
                cells += 1;
                true
            }
            NodeKind::Number => {
                numbers += 1;
                true
            }
            NodeKind::Open(_) if at.is_bracket() && is_inner && !holds_one_item(at) => return None,
            NodeKind::Open(Bracket::Quote) | NodeKind::Close(Bracket::Quote) => {
                at.text().chars().count() == 1
            }
            NodeKind::Open(_)
            | NodeKind::Close(_)
            | NodeKind::Mark(b',' | b';' | b'-')
            | NodeKind::Arrow => !at.text().contains('&'),
            NodeKind::Ellipsis if cells + numbers > 0 => true,
            NodeKind::Word if at.is(&["and"]) => true,
            _ if at.parent().and_then(pair).is_some() => false,
            _ => {
                at = literal::after_qualifier(at).or_else(|| opening_bracket(at))?;
                continue;
            }
        };
        if is_kept && !at.span().is_empty() {
            parts.push((at.span(), at.text().into()));
        }
        at = at.next().skip_trivia();
    }
    written.look = match (cells, numbers) {
        (0, 0) if written.is_bracketed && run.inside().trim().is_empty() => Look::Empty,
        (1.., 0) => Look::Cells(cells),
        (0, 1..) => Look::Numbers,
        _ => return None,
    };
    written.plain = masked(text, span, &parts)?;
    // An edit moves the gaps between cells about, so any one has to be as good as another.
    let quotes = QUOTES.into_iter().filter(|&(quote, _)| written.plain.contains(quote));
    if is_block {
        let (margin, quote) = (&text[line_start(text, span.start())..span.start()], run.next());
        let quote = if quote.is_string() { quote.text() } else { "" };
        written.delimiter = Some(format!("{quote}{}{margin}{quote}", newline(text)));
    }
    let is_same = |(plain, own)| plain == own || is_block && own == b'-';
    if !written.plain.bytes().zip(span.of(text).bytes()).all(is_same) || quotes.count() > 1 {
        written.fixing = Fixing::Never;
    }
    Some(written)
}

fn is_cell(at: Cursor<'_>) -> bool {
    at.is_cell() || at.is_word() && Joined::parse(at.text()).is_some_and(|it| it.from.is_some())
}

/// Whether an item of a list with no brackets starts here.
fn is_listed(at: Cursor<'_>) -> bool {
    is_cell(at) || at.is_string() && is_cell(at.next()) || pair(at).is_some()
}

/// Where the list with no brackets that starts here ends.
pub fn end_of_bare_list(start: Cursor<'_>) -> Option<Cursor<'_>> {
    let mut at = start;
    while is_listed(at) && at.index - start.index < MAX_OPEN_NODES {
        let end = at.after();
        let divides = end.is_mark(",;-") || end.is_arrow();
        at = if divides { end.next() } else { end }.past(&["and"]);
        if at.kind() == NodeKind::Break && end.is_mark(",") && holds_only_cells(at.next()) {
            at = at.next();
        }
        if !is_listed(at) || pair(at).is_some() != pair(start).is_some() {
            return Some(if at.kind() == NodeKind::Ellipsis { at.next() } else { end });
        }
    }
    None
}

/// Whether the rest of a line is a list of cells.
pub fn holds_only_cells(start: Cursor<'_>) -> bool {
    let fits = |at: Cursor<'_>| is_cell(at) || at.is_quote() || at.is(&["-", ",", ";", ".", "and"]);
    is_listed(start) && start.line().nodes().all(fits)
}
