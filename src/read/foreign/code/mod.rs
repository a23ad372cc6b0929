//! Calls in code and in sentences, and what is claimed of their results.

mod assertion;
mod call;
mod relation;
mod result;
mod statement;
mod variables;

pub use statement::assertion_around;

use self::result::CallResult;
use self::variables::Variables;
use super::doubt::Doubt;
use super::example::{Example, Ledger};
use super::name::Name;
use super::survey::Survey;
use super::tree::{Cursor, NodeKind, Tree};

pub fn read<'a>(tree: &'a Tree<'a>, survey: &Survey, ledger: &mut Ledger) {
    let mut variables = Variables::default();
    let mut at = tree.start();
    while !at.is_empty() {
        variables.pass(at);
        let next = match at.kind() {
            NodeKind::Word | NodeKind::Cell if !ledger.has(at) => {
                name(at, survey, &mut variables, ledger)
            }
            _ => None,
        };
        at = next.unwrap_or(at.next()).afresh();
    }
}

/// Reads what starts with a name, and returns where to go on if that is further than the next node.
fn name<'a>(
    at: Cursor<'a>,
    survey: &Survey,
    variables: &mut Variables<'a>,
    ledger: &mut Ledger,
) -> Option<Cursor<'a>> {
    variables.forget_uses();
    let subject = call::read(at, survey, variables).or_else(|| variables.result(at));
    let Some(subject) = subject.map(|subject| call::widen(subject, variables)) else {
        variables.touch(at);
        return None;
    };
    let is_bound = variables.bind_result(&subject);
    let end = subject.run.beyond();
    match relation::read(subject.clone(), variables) {
        Some((run, mut example)) => {
            if let Some(name) = variables.changed().or(subject.changed) {
                example.answer = Err(Doubt::Changed(name));
            }
            // `assert got.pop() == …` is read as far as it can be, and changes `got`.
            if example.answer.is_err() && end.is_mark(".") {
                variables.change(at);
            }
            variables.uses().for_each(|statement| ledger.take(statement));
            if let Some(origin) = subject.origin {
                ledger.take(origin);
            }
            ledger.add(run, example);
        }
        None if subject.origin.is_some() => variables.touch(at),
        None if subject.arguments.has_unknown => {
            count_if_answered(subject, ledger);
            return None;
        }
        None => {
            if !is_bound && Name::read(at.text()).role.is_none() {
                variables.change_uses();
            }
            count_if_answered(subject, ledger);
        }
    }
    Some(end)
}

/// A call that nothing is known to be claimed of, with what could be its answer on the same line.
fn count_if_answered(subject: CallResult<'_>, ledger: &mut Ledger) {
    let rest = subject.run.beyond().line();
    let is_value = |at: Cursor<'_>| super::value::read(at).is_some();
    let name = Name::read(subject.source.name.of(rest.source()));
    let is_asked = subject.arguments.has_letters() || name.is_plain && !name.is_vague();
    if is_asked
        && rest.nodes().take(12).any(is_value)
        && !subject.run.back().is_mark("(")
        && !ledger.has_any(rest)
    {
        let run = subject.run.until(rest.beyond());
        let example = Example::unknown(run.extent(), Doubt::UnknownShape);
        ledger.add(run, Example { arguments: subject.arguments, ..example });
    }
}
