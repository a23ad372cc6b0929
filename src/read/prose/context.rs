//! Whether the text around an example lets it mean what it seems to.

use super::answer::{self, holds_only_cells};
use super::atom::Kind;
use super::cursor::Cursor;
use super::pattern::Example;
use super::slot::Test;
use crate::claim::Value;

/// After these, a comparison is a condition or an operand, and claims nothing.
const OPERATORS: &[&str] = &[
    "if", "elif", "elsif", "unless", "while", "until", "when", "whether", "not", "or", "and", "in",
    "return", "nok", "refute", "isnt",
];
/// These assert or show what is in their brackets.
const WRAPPERS: &[&str] = &[
    "assert",
    "assertTrue",
    "assert_true",
    "isTrue",
    "ok",
    "expect_true",
    "check",
    "require",
    "print",
    "println",
    "log",
    "puts",
    "say",
    "WriteLine",
    "it",
    "test",
];
/// These take a row of a test's data as their arguments.
const ROW_MAKERS: &[&str] = &["TestCase", "InlineData", "DataRow", "arguments", "param"];
/// These may follow an answer without changing it.
const SEQUELS: &[&str] = &["because", "since", "as", "explanation"];

pub fn holds(test: Test, at: Cursor<'_>, example: &Example<'_>) -> bool {
    match test {
        Test::LineStart => at.starts_line(),
        Test::LineEnd => at.ends_line(),
        Test::Quoted => at.atom().is_quoted(),
        Test::Alone => at.kind() == Kind::Word && stands_alone(at),
        Test::End => ends_answer(at, example),
        Test::Last => ends_assertion(at),
        Test::Asserted => is_asserted(at, example),
        Test::Entry => starts_entry(at),
        Test::NextEntry => ends_entry(at),
        Test::LastLine => ends_pair(at, example),
        Test::LastColumn => ends_table_row(at),
        // In `print(f("a1") // 2)`, that is a division.
        Test::Outside => at.kind() != Kind::Close,
        Test::Damaged => is_damaged_list(at),
    }
}

/// Whether what starts here is a statement of its own, and no part of a larger expression.
fn stands_alone(at: Cursor<'_>) -> bool {
    let before = at.back();
    let earlier = before.back();
    match before.kind() {
        Kind::Break if earlier.written() == "(" => earlier.back().is(WRAPPERS),
        Kind::Break => !(earlier.is_mark("&+\\") || earlier.is(&["or", "not"])),
        Kind::Gap | Kind::Wall | Kind::Comment => true,
        Kind::Word if before.is(&["and"]) => ends_clause(before),
        Kind::Word => !before.is(OPERATORS),
        Kind::Open => earlier.is(WRAPPERS) || before.starts_line() || at.atom().quotes[0],
        Kind::Mark(b'|') => !earlier.is_mark("|"),
        Kind::Mark(b':' | b';' | b',' | b'.') => !at.is_joined(),
        _ => false,
    }
}

/// Whether the line up to an `and` is free of conditions.
fn ends_clause(and: Cursor<'_>) -> bool {
    !and.back_along_line().take(60).any(|at| at.is(OPERATORS) && !at.is(&["and"]))
}

/// Whether an answer is whole, and not the start of a longer value or a choice.
fn ends_answer(at: Cursor<'_>, example: &Example<'_>) -> bool {
    let next = at.next();
    let is_bracketed = example.answer.is_some_and(|answer| answer.is_bracketed);
    let is_bare_list = example.answer.is_some_and(|answer| answer.is_bare_list());
    let list_goes_on = || {
        is_bare_list && next.along_line().take(3).any(|at| at.atom().is_cell() || at.is(&["etc"]))
    };
    match at.kind() {
        Kind::Gap | Kind::Wall | Kind::Comment | Kind::Close => true,
        Kind::Break => {
            !next.is(&["or"]) && !next.is_mark("+.") && !is_further_answer(next, example)
        }
        Kind::Mark(b'.' | b'!') => next.ends_line() || !next.is_joined(),
        Kind::Mark(b',') => {
            let is_choice = next.is(&["or", "if", "unless", "plus", "among"]);
            !is_choice && (is_bracketed || next.kind() != Kind::Number && !list_goes_on())
        }
        Kind::Mark(b';') => !list_goes_on(),
        Kind::Mark(b'|') => !next.is_mark("|") && !list_goes_on(),
        Kind::Open => !at.is_joined() && !next.is(&["or", "if"]),
        Kind::Word if at.is(&["and"]) => {
            next.kind() == Kind::Word && next.next().kind() == Kind::Open
        }
        Kind::Word => at.is(SEQUELS),
        _ => false,
    }
}

/// Two inputs on two lines, with an answer for each, are not one question about two cells.
fn is_further_answer(line: Cursor<'_>, example: &Example<'_>) -> bool {
    example.callee.is_none()
        && example.answer.is_some_and(|answer| answer.value != Value::Cells)
        && answer::read(line, false)
            .is_some_and(|(answer, end)| answer.value != Value::Cells && end.ends_line())
}

/// Whether a call is all that an assertion tests.
fn ends_assertion(at: Cursor<'_>) -> bool {
    let at = after_note(at).unwrap_or(at);
    let at = at.over_lines().take(Kind::Close).unwrap_or(at);
    at.ends_line() || at.is_mark(";") || at.kind() == Kind::Close
}

/// Whether an assertion starts earlier on the example's line.
fn is_asserted(at: Cursor<'_>, example: &Example<'_>) -> bool {
    let earlier = at.back_along_line().take(60).filter(|at| at.span() < example.span);
    earlier.map(Cursor::written).any(|word| {
        word == "expect"
            || ["assert", "Assert", "ASSERT", "EXPECT"].iter().any(|start| word.starts_with(start))
    })
}

/// The end of a comma and a description in quotes.
pub fn after_note(comma: Cursor<'_>) -> Option<Cursor<'_>> {
    let first = comma.take(Kind::Mark(b','))?;
    let is_text = first.atom().quotes[0]
        && answer::read(first, false).is_none_or(|(_, end)| !end.back().atom().quotes[1]);
    let last = first.along_line().take(40).find(|at| at.atom().quotes[1]).filter(|_| is_text)?;
    Some(last.next())
}

/// Whether a bracket opens a row of data, and not a call's arguments or an index.
pub fn opens_row(at: Cursor<'_>) -> bool {
    let before = at.back();
    let is_call = || match before.kind() {
        Kind::Word if before.is(&["of"]) => !before.back().back().is(ROW_MAKERS),
        Kind::Word => !before.is(ROW_MAKERS) && !before.is(&["vec"]),
        kind => matches!(kind, Kind::Cell(..) | Kind::Close | Kind::Mark(b'>')),
    };
    at.kind() == Kind::Open && !(at.written() != "{" && is_call())
}

/// Whether a line, a dictionary or the entry after a value starts here.
fn starts_entry(at: Cursor<'_>) -> bool {
    let before = at.back();
    let follows_value = || match before.back().kind() {
        Kind::Close | Kind::Number => true,
        _ => answer::read(before.back(), false)
            .is_some_and(|(answer, _)| answer.value != Value::Cells),
    };
    (at.kind() == Kind::Open || at.atom().is_quoted())
        && (at.starts_line() || before.written() == "{" || before.is_mark(",") && follows_value())
}

/// Whether a row without brackets of its own ends its line or is followed by another.
fn ends_entry(at: Cursor<'_>) -> bool {
    at.is_mark(",") && (at.next().ends_line() || at.next().atom().is_cell())
}

/// A list that more lists follow is a board diagram, or is wrapped.
fn ends_pair(at: Cursor<'_>, example: &Example<'_>) -> bool {
    let list_follows = |line: Cursor<'_>| holds_only_cells(line) && !line.next().ends_line();
    example.answer.is_some_and(|answer| answer.value == Value::Cells || answer.is_bracketed)
        && !list_follows(at.over_lines())
}

/// Whether no later column of a table could be the answer instead.
fn ends_table_row(at: Cursor<'_>) -> bool {
    let holds_value = |bar: Cursor<'_>| {
        answer::read(bar.next(), false).is_some_and(|(_, end)| end.ends_line() || end.is_mark("|"))
    };
    at.ends_line()
        || at.is_mark("|") && !at.along_line().take(60).any(|at| at.is_mark("|") && holds_value(at))
}

/// Whether a line is a list of cells but for one slip.
fn is_damaged_list(at: Cursor<'_>) -> bool {
    let line = || at.along_line().take(answer::MAX_ATOMS);
    let cells = line().filter(|at| at.atom().is_cell()).count();
    let others = line().filter(|at| !at.atom().is_cell() && !at.is_mark(",")).count();
    cells > 2 && others == 1
}
