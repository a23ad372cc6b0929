//! Matches the table of shapes against atoms.

use std::sync::LazyLock;

use super::answer::{self, Written};
use super::arguments::{self, Arguments};
use super::atom::Kind;
use super::call::{self, Callee};
use super::context;
use super::cursor::Cursor;
use super::shapes::{CODE_WORDS, PHRASES, SHAPES, Shape};
use super::slot::Slot;
use crate::text::Span;

/// Text that fits a shape.
#[derive(Clone, Copy)]
pub struct Example<'a> {
    pub shape: Shape,
    pub span: Span,
    pub callee: Option<Callee>,
    pub arguments: Arguments,
    /// None if it could not be read, or if the comparison is partial.
    pub answer: Option<Written<'a>>,
    /// The comparison is negated, or claims less than that the two are equal.
    pub is_partial: bool,
    pub in_any_order: bool,
    /// Whether words come before it on its line.
    pub follows_words: bool,
}

#[derive(PartialEq)]
enum Part {
    Words(Vec<&'static str>),
    CodeWords(Vec<&'static str>),
    Slot(Slot),
    /// The end of a pattern.
    Fits(Shape),
}

/// The patterns as a tree, so that a start which they share is matched once.
struct Node {
    part: Part,
    is_optional: bool,
    next: Vec<Node>,
}

static PATTERNS: LazyLock<Vec<Node>> = LazyLock::new(|| {
    let mut roots = Vec::new();
    for &(shape, pattern) in SHAPES {
        let parts =
            pattern.split(' ').flat_map(|word| look_up(PHRASES, word).unwrap_or(word).split(' '));
        let mut nodes: &mut Vec<Node> = &mut roots;
        for (part, is_optional) in parts.map(parse).chain([(Part::Fits(shape), false)]) {
            let shared =
                nodes.iter().position(|node| node.part == part && node.is_optional == is_optional);
            let index = shared.unwrap_or_else(|| {
                nodes.push(Node { part, is_optional, next: Vec::new() });
                nodes.len() - 1
            });
            nodes = &mut nodes[index].next;
        }
    }
    roots
});

fn look_up(table: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    table.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
}

fn parse(written: &'static str) -> (Part, bool) {
    let name = written.strip_suffix('?').unwrap_or(written);
    let part = match (Slot::named(name), look_up(CODE_WORDS, name)) {
        (Some(slot), _) => Part::Slot(slot),
        (_, Some(words)) => Part::CodeWords(words.split(' ').collect()),
        _ => Part::Words(name.split('|').collect()),
    };
    (part, name != written)
}

type Found<'a> = Option<(Example<'a>, Cursor<'a>)>;

/// The example that starts at a cursor, and where it ends.
pub fn example_at(start: Cursor<'_>) -> Found<'_> {
    let example = Example {
        shape: Shape::Call,
        span: start.span(),
        callee: None,
        arguments: Arguments::default(),
        answer: None,
        is_partial: false,
        in_any_order: false,
        follows_words: false,
    };
    let (example, end) = first_fit(&PATTERNS, start, &example)?;
    let follows_words = start.back_along_line().take(60).any(|at| at.kind() == Kind::Word);
    Some((Example { follows_words, ..example }, end))
}

fn first_fit<'a>(nodes: &[Node], at: Cursor<'a>, example: &Example<'a>) -> Found<'a> {
    let written = at.written();
    nodes.iter().find_map(|node| {
        let then = |at, example: &Example<'a>| first_fit(&node.next, at, example);
        let found = match &node.part {
            Part::Words(words) => at.take_word(words).and_then(|next| then(next, example)),
            Part::CodeWords(words) => {
                words.contains(&written).then(|| then(at.next(), example)).flatten()
            }
            Part::Slot(slot) => fill(*slot, at, example, then),
            &Part::Fits(shape) => {
                let last = if at.back().atom().ends_line() { at.back().back() } else { at.back() };
                Some((Example { shape, span: example.span.to(last.span()), ..*example }, at))
            }
        };
        found.or_else(|| node.is_optional.then(|| then(at, example)).flatten())
    })
}

/// Tries each way to fill a slot, until `then` can match the rest of a pattern.
fn fill<'a>(
    slot: Slot,
    at: Cursor<'a>,
    example: &Example<'a>,
    then: impl Fn(Cursor<'a>, &Example<'a>) -> Found<'a>,
) -> Found<'a> {
    let given = |(arguments, next)| then(next, &Example { arguments, ..*example });
    let answered = |(answer, next)| then(next, &Example { answer: Some(answer), ..*example });
    match slot {
        Slot::Kind(kind) => then(at.take(kind)?, example),
        Slot::Test(test) => context::holds(test, at, example).then(|| then(at, example))?,
        Slot::Wrap => then(at.over_lines(), example),
        Slot::Newline => then(at.take(Kind::Break).or(at.take(Kind::Gap))?, example),
        Slot::Call => {
            let (callee, arguments, next) = call::read(at)?;
            then(
                next,
                &Example {
                    callee: Some(callee),
                    arguments,
                    in_any_order: callee.is_collected,
                    ..*example
                },
            )
        }
        Slot::Function => {
            let (callee, open) = call::callee(at)?;
            let close = open.along_line().take(12).find(|at| at.kind() == Kind::Close)?;
            then(close.next(), &Example { callee: Some(callee), ..*example })
        }
        Slot::Cell => {
            arguments::readings(at, false).next().filter(|_| at.atom().is_cell()).and_then(given)
        }
        Slot::Arguments(over_lines) => arguments::readings(at, over_lines).find_map(given),
        Slot::Literal => (!example.arguments.bare).then(|| then(at, example))?,
        Slot::Answer(over_lines) => answered(answer::read(at, over_lines)?),
        Slot::Value if at.atom().is_cell() => None,
        Slot::Value => {
            answered(answer::read(at, false).filter(|(answer, _)| !answer.is_bare_list())?)
        }
        Slot::Implied(truth) => answered((Written::implied(truth, at.back()), at)),
        Slot::Tuple => context::opens_row(at).then(|| then(at.next(), example))?,
        Slot::Note => then(context::after_note(at)?, example),
        Slot::Partial => then(at, &Example { is_partial: true, answer: None, ..*example }),
        Slot::Unread => then(at, &Example { answer: None, ..*example }),
        Slot::AnyOrder => then(at, &Example { in_any_order: true, ..*example }),
    }
}
