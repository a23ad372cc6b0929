//! Calls of functions, as most languages write them.

use super::arguments::{Arguments, in_brackets};
use super::atom::Kind;
use super::cursor::Cursor;
use crate::text::Span;

/// The most objects and modules before a function's name.
const MAX_OWNERS: usize = 6;

/// A function, as a call names it.
#[derive(Clone, Copy, Debug)]
pub struct Callee {
    pub name: Span,
    /// It belongs to an object or a module.
    pub is_owned: bool,
    /// Its result is sorted or collected before it is compared.
    pub is_collected: bool,
}

/// A call with a cell among its arguments, and whatever only sorts or collects its result.
pub fn read(at: Cursor<'_>) -> Option<(Callee, Arguments, Cursor<'_>)> {
    at.take(Kind::Word)?;
    let inner = at.take_word(&["sorted", "set", "list"]).and_then(|at| at.take(Kind::Open));
    let (callee, open) = callee(inner.unwrap_or(at))?;
    let (arguments, end) = in_brackets(open)?;
    let outer_end = match inner {
        Some(_) => Some(end.take(Kind::Close)?),
        None => after_sorting(end),
    };
    Some((
        Callee { is_collected: outer_end.is_some(), ..callee },
        arguments,
        outer_end.unwrap_or(end),
    ))
}

fn after_sorting(at: Cursor<'_>) -> Option<Cursor<'_>> {
    member(at)?.take_word(&["sort", "sorted", "toSorted"])?.take(Kind::Open)?.take(Kind::Close)
}

/// A function's name, with any owners before it. The cursor is left on its opening bracket.
pub fn callee(start: Cursor<'_>) -> Option<(Callee, Cursor<'_>)> {
    let mut at = start.take_word(&["new", "await"]).unwrap_or(start);
    for owners in 0..MAX_OWNERS {
        let mut end = at.take(Kind::Word)?;
        while end.at - at.at < 8
            && end.kind() == Kind::Dash
            && end.is_joined()
            && end.next().is_joined()
        {
            end = end.next().take(Kind::Word)?;
        }
        let made = end.take(Kind::Open).and_then(|inside| inside.take(Kind::Close));
        match member(made.unwrap_or(end)) {
            Some(member) => at = member,
            None if end.written() == "(" && end.is_joined() => {
                let name = at.span().to(end.back().span());
                let is_owned = owners > 0 || start.is_joined() && start.back().is_mark(".");
                return Some((Callee { name, is_owned, is_collected: false }, end));
            }
            None => break,
        }
    }
    None
}

/// The name after `.`, `::` or `->`.
fn member(at: Cursor<'_>) -> Option<Cursor<'_>> {
    let name = match at.kind() {
        Kind::Mark(b'.') | Kind::Arrow => at.next(),
        Kind::Mark(b':') => at.next().take(Kind::Mark(b':'))?,
        _ => return None,
    };
    (at.is_joined() && name.is_joined()).then_some(name)
}
