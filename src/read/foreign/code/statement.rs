//! What an expression stands in. Whether it is claimed, or negated, is a question about its ancestors.

use super::assertion::{self, Test, is_assertion, is_printer};
use crate::answer::Value;
use crate::read::foreign::tree::{Bracket, Cursor, NodeKind};

/// After these, a comparison is a condition or an operand, and claims nothing.
pub const CONDITIONS: &[&str] = &[
    "if", "elif", "elsif", "unless", "while", "until", "when", "whether", "not", "or", "in",
    "return", "nok", "refute", "isnt", "lambda",
];
/// The most ancestors that are asked.
const MAX_DEPTH: usize = 16;
/// The most parts of a dotted name.
const MAX_PATH: usize = 8;

/// A function with its arguments, in brackets or along a line.
pub struct Application<'a> {
    pub name: Cursor<'a>,
    pub items: Vec<Cursor<'a>>,
    /// Which of them the expression is.
    pub place: usize,
    pub run: Cursor<'a>,
}

/// The round or square bracket that a node stands in.
fn list_around(at: Cursor<'_>) -> Option<Cursor<'_>> {
    at.parent().filter(|open| open.is_bracket() && !open.is_curly())
}

/// Where a dotted name such as `self.assertEqual` starts, given its last part.
fn start_of_path(mut name: Cursor<'_>) -> Cursor<'_> {
    for _ in 1..MAX_PATH {
        if !name.back().is_mark(".") || !name.is_joined() {
            break;
        }
        name = name.back().before();
    }
    name
}

/// The siblings before a node in its statement, the nearest first. In brackets, lines run on.
fn earlier(at: Cursor<'_>) -> impl Iterator<Item = Cursor<'_>> {
    let runs_on = list_around(at).is_some();
    let continues = |end: Cursor<'_>| {
        end.kind() == NodeKind::Break
            && (end.back().is_mark("&+\\,")
                || end.back().is_mark("|") && end.back().back().is_mark("|")
                || end.back().is(&["or", "not"]))
    };
    let is_inside = move |it: &Cursor<'_>| {
        !it.is_mark(";")
            && (runs_on || !it.is_line_end() || continues(*it))
            && (it.kind() != NodeKind::Comment || it.is_trivia())
    };
    at.earlier().take_while(is_inside).filter(|it| !it.is_trivia() && !it.is_mark("\\"))
}

/// The assertion or printer that has a run for one of its arguments.
pub fn application(run: Cursor<'_>) -> Option<Application<'_>> {
    let is_known = |name: &Cursor<'_>| assertion::function(*name).is_some() || is_printer(*name);
    let in_brackets = run.parent().filter(|open| open.is_round() && is_known(&open.back()));
    let (name, inside, end) = match in_brackets {
        Some(open) => (open.back(), open.inside(), open.after()),
        None => {
            let name = earlier(run.onward()).filter(is_known).last()?;
            let is_end = |at: &Cursor<'_>| {
                at.ends_line() && !at.back().is_mark(",\\")
                    || at.is_mark(";")
                    || matches!(at.kind(), NodeKind::Close(_))
            };
            let end = name.siblings().take(200).find(is_end).unwrap_or(name.beyond());
            (name, name.next().until(end), end)
        }
    };
    let items: Vec<_> = inside.split(b',').take(8).collect();
    let place = items.iter().position(|item| item.range() == run.range())?;
    Some(Application { name, items, place, run: start_of_path(name).until(end) })
}

/// Whether a run is claimed as it stands, and is no condition, operand or part of a negation.
pub fn is_claimed(mut run: Cursor<'_>) -> bool {
    for _ in 0..MAX_DEPTH {
        let is_clause = starts_clause(run.onward());
        if (is_clause || run.starts_line()) && is_in_statement(run.onward()) {
            return true;
        }
        if !is_clause {
            return false;
        }
        let Some(open) = list_around(run) else { return true };
        let (name, after) = (open.back(), open.after());
        let is_call = open.is_joined()
            && matches!(name.kind(), NodeKind::Word | NodeKind::Close(_))
            || is_assertion(name.text());
        let affirms = matches!(
            assertion::function(name),
            Some((Test::Plain | Test::Is(Value::Truth(true)), false))
        );
        let shows = is_printer(name) && !after.line().beyond().next().is(&["false"]);
        let is_choice = |at: Cursor<'_>| {
            at.is(&["or", "if"]) || at.is_mark("?") || at.is_mark("|") && at.next().is_mark("|")
        };
        if is_call && !(affirms || shows || name.is(&["it", "test", "describe"]))
            || after.kind() == NodeKind::Equals
            || is_choice(after)
            || run.beyond().until(open.partner()).siblings().take(64).any(is_choice)
        {
            return false;
        }
        run = start_of_path(if is_call { name } else { open }).until(after);
    }
    false
}

/// Whether a line starts with an assertion, which is a statement even in a string that a call is given.
fn is_in_statement(at: Cursor<'_>) -> bool {
    let first = at.earlier().take_while(|it| !it.is_line_end()).last().unwrap_or(at);
    let asserts =
        |it: Cursor<'_>| ["assert", "expect"].iter().any(|verb| it.text().starts_with(verb));
    let mut name =
        first.siblings().take(6).take_while(|it| it.index == first.index || it.is_joined());
    first.starts_line() && name.any(asserts)
}

fn starts_clause(at: Cursor<'_>) -> bool {
    let Some(before) = earlier(at).next() else { return true };
    let joins = before.is(&["and"]) || before.is_mark("&") && before.back().is_mark("&");
    match before.kind() {
        _ if joins => {
            !earlier(at).any(|it| it.is(CONDITIONS) || it.is_mark("|=") && it.next().is_mark("|"))
        }
        NodeKind::Word => !before.is(CONDITIONS),
        NodeKind::Mark(b'|') => !before.back().is_mark("|"),
        NodeKind::Mark(b':' | b',' | b'.') => !at.is_joined() || !before.text().is_ascii(),
        // The body of `() => expect(…)`.
        NodeKind::Arrow => is_assertion(at.text()),
        NodeKind::Mark(b'(' | b'"' | b'\'') => {
            before.starts_line()
                || !before.is_joined() && !before.back().is(CONDITIONS)
                || is_assertion(before.back().text())
        }
        NodeKind::Open(Bracket::Round | Bracket::Curly) => {
            is_assertion(at.text()) || before.is_curly()
        }
        _ => false,
    }
}

/// The first node of each statement or argument list that a node stands in, from the inside out.
fn leaders(at: Cursor<'_>) -> impl Iterator<Item = Cursor<'_>> {
    let is_block = |open: &Cursor<'_>| open.is_curly() && open.next().ends_line();
    std::iter::successors(Some(at.onward()), move |at| at.parent().filter(|open| !is_block(open)))
        .take(MAX_DEPTH)
        .flat_map(earlier)
}

/// Where the assertion that a node stands in starts.
pub fn assertion_around(at: Cursor<'_>) -> Option<Cursor<'_>> {
    leaders(at)
        .filter(|it| it.is_word() && !it.is_quoted() && is_assertion(it.text()) && !it.is(&["is"]))
        .last()
}

/// Whether a variable is only compared or shown here.
pub fn only_looks(at: Cursor<'_>) -> bool {
    let is_compared = at.next().kind() == NodeKind::Equals || at.back().kind() == NodeKind::Equals;
    let calls = at.next().is_mark(".") && !at.next().next().is(&["sort", "sorted"]);
    !calls && (is_compared || assertion_around(at).is_some() || leaders(at).any(is_printer))
}
