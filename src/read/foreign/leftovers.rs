//! What names a cell and seems to claim something, but no reader has taken.

use super::code::assertion_around;
use super::doubt::Doubt;
use super::example::{Ledger, Shape};
use super::tree::{Cursor, Tree};
use super::value;

/// With one of these, a line that has a cell in quotes and some value says what a function gives.
const SIGNS: &[&str] = &["should", "returns", "given", "==", "===", "➞", "→", "->", "=>"];
/// A line with one of these is part of a program's logic.
const LOGIC: &[&str] = &["if", "elif", "while", "case", "when", "it", "describe", "test", "def"];

pub fn count<'a>(tree: &'a Tree<'a>, ledger: &mut Ledger) {
    let is_line = |shape| {
        matches!(shape, Shape::Row | Shape::Sentence | Shape::Call | Shape::Pair | Shape::Template)
    };
    let mut read: Vec<_> =
        ledger.examples.iter().filter(|it| is_line(it.shape)).map(|it| it.span.start()).collect();
    read.sort_unstable();
    let starts_example = |line: Cursor<'_>| {
        let span = line.extent();
        !line.is_empty()
            && read
                .get(read.partition_point(|&start| start < span.start()))
                .is_some_and(|&start| start < span.end())
    };
    let (mut above, mut line) = (None, tree.start().line());
    while !line.onward().is_empty() {
        let below = line.onward().next_line().line();
        let cell = line.nodes().find(|at| at.is_cell() || at.is_fen());
        if let Some(cell) = cell
            && !ledger.has_any(line)
        {
            let is_value =
                |&at: &Cursor<'_>| !at.is_string() && value::read(at).is_some() || at.is_fen();
            let has_values = || line.nodes().filter(is_value).nth(1).is_some();
            let is_like = |other: Cursor<'_>| starts_example(other) && is_alike(line, other);
            let says = || {
                cell.is_quoted()
                    && line.nodes().any(|at| at.is(SIGNS) && !at.is_quoted())
                    && !line.nodes().any(|at| at.is(LOGIC))
            };
            if cell.is_quoted()
                && let Some(start) = assertion_around(cell)
            {
                if !ledger.has(start) {
                    ledger.add_unknown(start.until(line.beyond()), Doubt::UnknownShape);
                }
            } else if (says() || above.is_some_and(is_like) || is_like(below)) && has_values() {
                ledger.add_unknown(line, Doubt::UnknownShape);
            }
        }
        (above, line) = (Some(line), below);
    }
}

/// Whether a line has half the words of another, or with no words, starts as that does.
fn is_alike(line: Cursor<'_>, other: Cursor<'_>) -> bool {
    let words = other.nodes().take(40).filter(|at| at.is_word());
    let shared =
        words.clone().filter(|word| line.nodes().any(|at| at.text() == word.text())).count();
    if shared == 0 {
        line.kind() == other.kind() && !line.is_word()
    } else {
        2 * shared >= words.count()
    }
}
