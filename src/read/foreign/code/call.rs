//! A call with a cell among its arguments, and whatever only sorts, counts or searches its result.

use super::assertion;
use super::result::CallResult;
use super::variables::Variables;
use crate::read::foreign::arguments::Arguments;
use crate::read::foreign::example::{Source, View};
use crate::read::foreign::literal;
use crate::read::foreign::name::{Name, squashed};
use crate::read::foreign::survey::Survey;
use crate::read::foreign::tree::{Cursor, NodeKind};
use crate::text::look_up;

/// The most owners before a function's name, and the most steps taken with its result.
const MAX_LINKS: usize = 8;

/// What a function or a method does with a list.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Keeps,
    Reorders,
    Counts,
    Searches,
}

const STEPS: &[(&str, Step)] = &[
    ("list", Step::Keeps),
    ("tuple", Step::Keeps),
    ("tolist", Step::Keeps),
    ("toarray", Step::Keeps),
    ("toa", Step::Keeps),
    ("unwrap", Step::Keeps),
    ("sort", Step::Reorders),
    ("sorted", Step::Reorders),
    ("tosorted", Step::Reorders),
    ("set", Step::Reorders),
    ("toset", Step::Reorders),
    ("frozenset", Step::Reorders),
    ("len", Step::Counts),
    ("length", Step::Counts),
    ("size", Step::Counts),
    ("count", Step::Counts),
    ("contains", Step::Searches),
    ("include", Step::Searches),
    ("includes", Step::Searches),
    ("has", Step::Searches),
];

/// The call whose function's name ends here.
pub fn read<'a>(
    last: Cursor<'a>,
    survey: &Survey,
    variables: &mut Variables<'a>,
) -> Option<CallResult<'a>> {
    let open = last.next();
    if !open.is_round() || !open.is_joined() {
        return None;
    }
    let mut first = last;
    while first.back().is_mark("-")
        && is_link(first.back())
        && last.index - first.index < 2 * MAX_LINKS
    {
        first = first.back().back();
    }
    let owner = owner(first);
    let receiver = owner.filter(|owner| owner.is_open()).map(Cursor::alone);
    let may_name_place = |run| variables.may_name_place(run);
    if !survey.is_chess && !receiver.into_iter().chain([open.inside()]).any(may_name_place) {
        return None;
    }
    let mut arguments = receiver.map(Arguments::of).unwrap_or_default();
    arguments.add_with(open.inside(), &mut |at| variables.literal(at));
    let is_damaged = || open.next().is_string() && Name::read(last.text()).role.is_some();
    let is_candidate =
        arguments.has_place() || survey.is_chess && (!arguments.is_empty() || is_damaged());
    let is_wrapper =
        || step(last).is_some() || literal::opening_bracket(last).is_some() && !last.is(&["new"]);
    if !is_candidate || assertion::takes_subject(last) || is_wrapper() || is_definition(first) {
        return None;
    }
    let mut source = Source::named(first.span().to(last.span()));
    if let Some(owner) = owner.filter(|owner| !owner.is_open()) {
        let names_piece = |at: Cursor<'_>| Name::read(at.text()).role.is_some();
        let is_class = owner.text().starts_with(char::is_uppercase) && !owner.next().is_bracket();
        let is_stateless =
            owner.is(&["solution"]) || is_class && (names_piece(owner) || names_piece(last));
        source = Source { owner: Some(owner.span()), has_state: !is_stateless, ..source };
        if last.is(&["new"]) {
            source = Source::named(owner.span());
        }
    }
    let mut start =
        std::iter::successors(Some(first), |&at| self::owner(at)).take(MAX_LINKS).last()?;
    let is_borrowed = start.back().is_mark("&") && !start.back().back().is_mark("&");
    if is_borrowed || start.back().is(&["new", "await"]) {
        start = start.back();
    }
    let (view, sought, origin, changed) = Default::default();
    let run = start.until(open.after());
    Some(CallResult { run, source, arguments, view, sought, in_any_order: false, origin, changed })
}

/// Whether a mark joins the nodes on both sides of it.
fn is_link(mark: Cursor<'_>) -> bool {
    mark.is_joined()
        && mark.next().is_joined()
        && matches!(mark.back().kind(), NodeKind::Word | NodeKind::Cell | NodeKind::Close(_))
}

/// The name, the call or the literal before the `.`, `::` or `->` before a name.
fn owner(name: Cursor<'_>) -> Option<Cursor<'_>> {
    let link = name.back();
    if !(link.is_mark(".") || link.is_arrow()) || !is_link(link) {
        return None;
    }
    let owner = link.before();
    let is_call = owner.is_bracket() && owner.is_joined() && owner.back().is_word();
    Some(if is_call { owner.back() } else { owner })
}

fn is_definition(name: Cursor<'_>) -> bool {
    name.back().is(&["def", "fn", "func", "fun", "sub"])
}

fn step(name: Cursor<'_>) -> Option<Step> {
    look_up(STEPS, &squashed(name.text()))
}

/// The subject with all that wraps it or is called on it, as far as its meaning stays known.
pub fn widen<'a>(mut subject: CallResult<'a>, variables: &mut Variables<'a>) -> CallResult<'a> {
    for _ in 0..MAX_LINKS {
        if subject.view != View::Whole
            || method(&mut subject, variables).or_else(|| wrapper(&mut subject)).is_none()
        {
            break;
        }
    }
    subject
}

fn method<'a>(subject: &mut CallResult<'a>, variables: &mut Variables<'a>) -> Option<()> {
    let (link, text) = (subject.run.beyond(), subject.run.source());
    let (name, open) = (link.next(), link.next().next());
    if !link.is_mark(".") || !name.is_word() || !name.is_joined() {
        return None;
    }
    let has_brackets = open.is_round() && open.is_joined();
    let given = if has_brackets { open.inside() } else { open.until(open) };
    let made = subject.source.name.of(text);
    let (maker, method) = (Name::read(made), Name::read(name.text()));
    let is_piece = made.starts_with(char::is_uppercase) && maker.role.is_some() && !maker.asks();
    let is_board = subject.arguments.position.is_some()
        && subject.arguments.items.is_empty()
        && literal::is_loader(made);
    match step(name) {
        Some(Step::Searches) => subject.search(variables.answer(given)?, View::Includes),
        Some(step) if given.is_empty() => take(subject, step),
        // As in `Knight("a1").moves()` and `Board(fen).perft(2)`.
        None if (is_piece || is_board && method.is_plain && method.asks())
            && !assertion::is_assertion(name.text()) =>
        {
            subject.source =
                Source { owner: Some(subject.source.name), ..Source::named(name.span()) };
            subject.arguments.add_with(given, &mut |at| variables.literal(at));
        }
        _ => return None,
    }
    subject.run = subject.run.until(if has_brackets { open.after() } else { open });
    Some(())
}

fn wrapper(subject: &mut CallResult<'_>) -> Option<()> {
    let open = subject.run.parent().filter(|open| open.is_round())?;
    let (inside, name) = (open.inside().trim(), open.back());
    if inside.range() != subject.run.range() {
        return None;
    }
    let step = step(name)?;
    if step == Step::Searches || !open.is_joined() {
        return None;
    }
    take(subject, step);
    let start = owner(name).unwrap_or(name);
    subject.run = if start.back().is(&["new"]) { start.back() } else { start }.until(open.after());
    Some(())
}

fn take(subject: &mut CallResult<'_>, step: Step) {
    subject.in_any_order |= step == Step::Reorders;
    if step == Step::Counts {
        subject.view = View::Length;
    }
}
