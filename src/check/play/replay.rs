//! Playing through a line and its variations.

use crate::claim::{GameResult, Step};
use crate::engine::{Move, MoveError, Position, WrittenMove};
use crate::text::Span;

/// A move that was played.
pub struct Ply<'a> {
    pub span: Span,
    pub written: &'a WrittenMove,
    pub played: Move,
    pub before: &'a Position,
    pub after: &'a Position,
    /// How many moves, of both sides, lead up to it.
    pub index: usize,
    pub in_variation: bool,
}

pub enum Event<'a> {
    Played(Ply<'a>),
    /// The line stops at a word that is no legal move here, or with `None`, no move at all.
    Refused(Span, &'a Position, Option<MoveError>),
    /// The main line ends with a result.
    Result(Span, &'a Position, GameResult),
}

/// Where a line has got to.
#[derive(Clone)]
struct Place {
    position: Position,
    index: usize,
}

struct Branch {
    /// `None` once the line has stopped.
    now: Option<Place>,
    /// Before the last move, which is where a variation starts.
    before: Option<Place>,
}

/// Plays steps from a position, and tells `visit` what happens.
#[inline]
pub fn replay(text: &str, steps: &[Step], start: &Position, mut visit: impl FnMut(Event<'_>)) {
    let from = |place: Option<Place>| Branch { before: place.clone(), now: place };
    let mut branch = from(Some(Place { position: start.clone(), index: 0 }));
    let mut outer = Vec::new();
    for &step in steps {
        match step {
            Step::Open => {
                let variation = from(branch.before.clone());
                outer.push(std::mem::replace(&mut branch, variation));
            }
            Step::Close => branch = outer.pop().unwrap_or(branch),
            Step::Result(span, result) => {
                if let Some(place) = branch.now.as_ref().filter(|_| outer.is_empty()) {
                    visit(Event::Result(span, &place.position, result));
                }
            }
            Step::Move(span) | Step::Pass(span) => {
                branch.before = branch.now.take();
                let Some(Place { position, index }) = &branch.before else { continue };
                let next = match step {
                    Step::Move(_) => {
                        play(text, span, position, *index, !outer.is_empty(), &mut visit)
                    }
                    _ => pass(position),
                };
                match next {
                    Ok(position) => branch.now = Some(Place { position, index: index + 1 }),
                    Err(error) => visit(Event::Refused(span, position, error)),
                }
            }
        }
    }
}

#[inline]
fn play(
    text: &str,
    span: Span,
    before: &Position,
    index: usize,
    in_variation: bool,
    visit: &mut impl FnMut(Event<'_>),
) -> Result<Position, Option<MoveError>> {
    let written = &WrittenMove::parse(span.of(text)).ok_or(None)?;
    let played = before.resolve(written)?;
    let after = before.play(played);
    visit(Event::Played(Ply { span, written, played, before, after: &after, index, in_variation }));
    Ok(after)
}

fn pass(position: &Position) -> Result<Position, Option<MoveError>> {
    let refusal =
        || MoveError::Illegal { reason: "a side in check cannot pass".into(), likely: Vec::new() };
    position.pass().ok_or_else(|| Some(refusal()))
}
