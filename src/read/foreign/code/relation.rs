//! What is claimed of the result of a call: by a comparison, an assertion, a sentence or a remark.

use super::assertion::{self, Matcher, Test, is_printer};
use super::result::CallResult;
use super::statement::{self, Application, is_claimed};
use super::variables::Variables;
use crate::answer::Value;
use crate::claim::Fixing;
use crate::read::foreign::doubt::{Doubt, ensure};
use crate::read::foreign::example::{Example, Shape, View};
use crate::read::foreign::label::after_output_label;
use crate::read::foreign::tree::{Cursor, NodeKind};
use crate::read::foreign::value::{self, Look, Written};

const MODALS: &[&str] = &["should", "must", "will"];
const VERBS: &[&str] = &[
    "return", "returns", "give", "gives", "yields", "be", "is", "equal", "equals", "output",
    "outputs", "eq", "shouldBe",
];
/// What a comment says before the result of the code beside it.
const RESULT_WORDS: &[&str] = &[
    "=", "should", "expected", "expect", "output", "result", "return", "returns", "prints", "be",
    ":",
];

/// What is claimed, and the run that claims it.
type Claimed<'a> = (Cursor<'a>, Result<Written, Doubt>);

pub fn read<'a>(
    mut subject: CallResult<'a>,
    variables: &mut Variables<'a>,
) -> Option<(Cursor<'a>, Example)> {
    subject.take_membership();
    let (run, mut answer) = comparison(&mut subject, variables)
        .or_else(|| asserted(&mut subject, variables))
        .or_else(|| remark(&subject))
        .or_else(|| {
            let start = statement::assertion_around(subject.run)?;
            Some((start.until(subject.run.beyond().line().beyond()), Err(Doubt::Partial)))
        })?;
    if let Some(sought) = subject.sought.take() {
        answer = answer.and_then(|answer| match answer.look {
            Look::Scalar(Value::Truth(truth)) | Look::Implied(Value::Truth(truth)) => {
                let includes = truth == (subject.view == View::Includes);
                subject.view = if includes { View::Includes } else { View::Lacks };
                Ok(sought.distrusted(Fixing::Never))
            }
            _ => Err(Doubt::Partial),
        });
    }
    let CallResult { source, arguments, view, in_any_order, .. } = subject;
    let example = Example::new(Shape::Call, run.trim().extent(), arguments, None);
    Some((run, Example { source: Some(source), answer, view, in_any_order, ..example }))
}

/// `f() == 2`, `2 == f()`, `f() ➞ 2` or `f() should return 2`.
fn comparison<'a>(
    subject: &mut CallResult<'a>,
    variables: &mut Variables<'a>,
) -> Option<Claimed<'a>> {
    let run = subject.run;
    let is_call = subject.origin.is_none();
    let (sign, mut answer, mut whole) = (run.beyond(), None, run);
    let arrow = sign.past(&[";"]).over_lines().past(&["="]);
    let verb = sign.past(MODALS);
    let value = match sign.kind() {
        NodeKind::Equals => Some(sign.next()),
        _ if sign.is(&["is"]) && sign.next().is(&["not"]) => None,
        _ if arrow.is_arrow() && is_call => Some(arrow.next()),
        NodeKind::Mark(b'=') if is_call => Some(sign.next()),
        _ if verb.is(VERBS) => Some(verb.next().past(&[":"])),
        _ => None,
    };
    if let Some(value) = value {
        let value = if value.is_mark("\\") { value.next() } else { value }.over_lines();
        let end;
        (answer, end) = match variables.held(value) {
            Some((held, end)) if value::ends_at(end, &held) => (Some(held), end),
            _ => value::stated(value),
        };
        whole = run.until(end);
        // Python's `is` holds only for its constants.
        if sign.is(&["is"])
            && let Some(answer) = &mut answer
            && answer.look == Look::Scalar(Value::Nothing)
        {
            answer.fixing = Fixing::Never;
        }
    } else if run.back().kind() == NodeKind::Equals {
        let sign = run.back();
        let starts = sign.onward().earlier().take_while(|at| !at.is_line_end()).take(40);
        if let Some((start, left)) =
            starts.filter_map(|start| Some((start, variables.answer(start.until(sign))?))).last()
        {
            answer = Some(left).filter(|left| value::ends_at(run.beyond(), left));
            whole = start.until(run.beyond());
        }
    } else if sign.is_mark("!<>") && !sign.next().ends_line()
        || sign.is(MODALS)
        || sign.is(&["is", "does"])
    {
        return Some((run.until(sign.line().beyond()), Err(Doubt::Partial)));
    } else {
        return None;
    }
    Some((whole, if is_claimed(whole) { answer.ok_or(Doubt::Unread) } else { Err(Doubt::Partial) }))
}

/// `assertEqual(f(), 2)`, `assert not f()`, `expect(f()).toBe(2)` or `f().Should().Be(2)`.
fn asserted<'a>(
    subject: &mut CallResult<'a>,
    variables: &mut Variables<'a>,
) -> Option<Claimed<'a>> {
    let (mut run, mut is_negated) = (subject.run, false);
    if run.beyond().is_mark(".") && assertion::is_assertion(run.beyond().next().text()) {
        return Some(matched(run, assertion::matcher(run.beyond()), subject, variables));
    }
    while run.back().is(&["not", "!"]) && subject.run.index - run.index < 4 {
        (run, is_negated) = (run.back(), !is_negated);
    }
    let application = statement::application(run)?;
    let (test, denies) = assertion::function(application.name)?;
    let Application { name, run: whole, place, ref items } = application;
    let is_other_value = |(index, &item)| index != place && value::whole(item).is_some();
    let answer = match test {
        Test::Matches if place == 0 && !is_negated => {
            let is_chained = whole.beyond().skip_trivia().is_mark(".");
            let matcher = match items.get(1) {
                Some(&second) if !second.is_string() || !is_chained => {
                    Matcher { end: whole.beyond(), ..assertion::matcher(second) }
                }
                _ => assertion::matcher(whole.beyond()),
            };
            return Some(matched(whole, matcher, subject, variables));
        }
        // What follows a mere `assert` is its message, unless that is no text.
        Test::Plain if items.iter().enumerate().any(is_other_value) => Err(Doubt::Partial),
        Test::Plain | Test::Is(Value::Truth(_)) => {
            let truth = test != Test::Is(Value::Truth(false));
            Ok(Written::new(Look::Implied(Value::Truth(truth ^ denies ^ is_negated)), name.span()))
        }
        _ if is_negated => Err(Doubt::Partial),
        _ => {
            // A message, or Go's `t`, may come first.
            let before = place.checked_sub(1).map(|place| items[place]);
            let is_skipped = |item: &Cursor<'a>| {
                items.len() > place + 1
                    && (item.is(&["t"]) || item.is_string() && value::whole(*item).is_none())
            };
            let other = before.filter(|item| !is_skipped(item)).or(items.get(place + 1).copied());
            tested(test, denies, name, other.unwrap_or(run.until(run)), subject, variables)
        }
    };
    Some((whole, if is_claimed(whole) { answer } else { Err(Doubt::Partial) }))
}

fn matched<'a>(
    head: Cursor<'a>,
    matcher: Matcher<'a>,
    subject: &mut CallResult<'a>,
    variables: &mut Variables<'a>,
) -> Claimed<'a> {
    let Matcher { phrase, operand, end } = matcher;
    let whole = head.until(end);
    let Some(test) = phrase.test().filter(|_| is_claimed(whole)) else {
        return (whole, Err(Doubt::Partial));
    };
    let takes_many = matches!(test, Test::Equal | Test::SameItems | Test::Contains);
    let mut items = operand.split(b',');
    let first = items.next().unwrap_or(operand);
    // The brackets of `containsExactly("b3", "c2")` are those of a list.
    let is_spread = takes_many
        && operand.back().is_bracket()
        && value::whole(first).is_some_and(|first| first.is_lone_cell())
        && (items.next().is_some()
            || test == Test::SameItems
            || operand.back().back().text().contains("xactly"));
    let operand = if is_spread { operand.back().until(operand.beyond().next()) } else { first };
    let mut answer = tested(test, phrase.is_negated, end.back(), operand, subject, variables);
    if is_spread
        && let Ok(answer) = &mut answer
        && answer.fixing == Fixing::Unsafe
    {
        answer.fixing = Fixing::Safe;
    }
    (whole, answer)
}

/// The answer that a test and its operand give.
fn tested<'a>(
    test: Test,
    denies: bool,
    name: Cursor<'a>,
    operand: Cursor<'a>,
    subject: &mut CallResult<'a>,
    variables: &mut Variables<'a>,
) -> Result<Written, Doubt> {
    let implied = |value| Ok(Written::new(Look::Implied(value), name.span()));
    let mut operand = || variables.answer(operand).ok_or(Doubt::Unread);
    match test {
        Test::Is(Value::Truth(truth)) => implied(Value::Truth(truth ^ denies)),
        Test::Contains if subject.view == View::Whole => {
            subject.search(operand()?, View::Includes);
            implied(Value::Truth(!denies))
        }
        _ if denies => Err(Doubt::Partial),
        Test::Is(value) => implied(value),
        Test::Length if subject.view == View::Whole => {
            subject.view = View::Length;
            operand()
        }
        Test::Plain | Test::Equal => operand(),
        Test::SameItems => {
            subject.in_any_order = true;
            let list = operand()?;
            ensure(list.is_bracketed, Doubt::Partial)?;
            Ok(list)
        }
        Test::Contains | Test::Length | Test::Matches => Err(Doubt::Partial),
    }
}

/// A result in a comment, under a doctest's prompt, or after an "Output" label.
fn remark<'a>(subject: &CallResult<'a>) -> Option<Claimed<'a>> {
    let printed =
        statement::application(subject.run).filter(|it| is_printer(it.name) && it.items.len() == 1);
    if printed.is_none() && subject.origin.is_some() {
        return None;
    }
    let run = printed.map_or(subject.run, |printed| printed.run);
    let end = run.beyond().past(&[";"]);
    let is_doctest = run.back().kind() == NodeKind::Prompt
        && end.kind() == NodeKind::Break
        && end.next().kind() != NodeKind::Prompt;
    let (value, is_sure) = if is_doctest {
        (end.next().afresh(), true)
    } else if let Some(value) = after_output_label(end.over_lines()).filter(|_| is_claimed(run)) {
        (value.over_lines(), true)
    } else if end.kind() == NodeKind::Comment && (is_claimed(run) || run.back().is_mark("=")) {
        let is_lead = |at: &Cursor<'_>| at.is(RESULT_WORDS) || at.is_arrow();
        let value = end.next().afresh().nodes().take(6).find(|at| !is_lead(at))?;
        (value, value.index > end.index + 1)
    } else {
        return None;
    };
    let (answer, end) = value::stated(value);
    if answer.is_none() && !is_sure {
        return None;
    }
    Some((run.until(end), answer.ok_or(Doubt::Unread)))
}
