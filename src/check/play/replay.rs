//! Playing through a line and its variations.

use crate::claim::{GameResult, Step};
use crate::engine::{Move, MoveError, Position, Reason, WrittenMove};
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

/// A line's place, and the one before its last move, which is where a variation starts. They take
/// turns in two slots, because a position is too large to copy at every move.
struct Branch {
    /// `None` once the line has stopped.
    slots: [Option<Place>; 2],
    is_swapped: bool,
}

impl Branch {
    fn at(place: Option<Place>) -> Self {
        Self { slots: [place.clone(), place], is_swapped: false }
    }

    #[inline]
    fn before_and_now(&mut self) -> (&Option<Place>, &mut Option<Place>) {
        let [first, second] = &mut self.slots;
        if self.is_swapped { (second, first) } else { (first, second) }
    }
}

/// Plays steps from a position, and tells `visit` what happens.
#[inline]
pub fn replay(text: &str, steps: &[Step], start: &Position, mut visit: impl FnMut(Event<'_>)) {
    let mut branch = Branch::at(Some(Place { position: start.clone(), index: 0 }));
    let mut outer = Vec::new();
    for &step in steps {
        match step {
            Step::Open => {
                let variation = Branch::at(branch.before_and_now().0.clone());
                outer.push(std::mem::replace(&mut branch, variation));
            }
            Step::Threat(_) => {
                let passed = branch.before_and_now().1.as_ref().and_then(|place| {
                    Some(Place { position: place.position.pass()?, index: place.index + 1 })
                });
                outer.push(std::mem::replace(&mut branch, Branch::at(passed)));
            }
            Step::Remark(..) => {}
            Step::Close => branch = outer.pop().unwrap_or(branch),
            Step::Result(span, result) => {
                if let Some(place) = branch.before_and_now().1.as_ref().filter(|_| outer.is_empty())
                {
                    visit(Event::Result(span, &place.position, result));
                }
            }
            Step::Move(span) | Step::Pass(span) => {
                branch.is_swapped ^= true;
                let (before, now) = branch.before_and_now();
                *now = None;
                let Some(before @ Place { position, index }) = before else { continue };
                let played = match step {
                    Step::Move(_) => play(text, span, before, now, !outer.is_empty(), &mut visit),
                    _ => pass(position)
                        .map(|position| *now = Some(Place { position, index: index + 1 })),
                };
                if let Err(error) = played {
                    visit(Event::Refused(span, position, error));
                }
            }
        }
    }
}

#[inline]
fn play(
    text: &str,
    span: Span,
    &Place { position: ref before, index }: &Place,
    now: &mut Option<Place>,
    in_variation: bool,
    visit: &mut impl FnMut(Event<'_>),
) -> Result<(), Option<MoveError>> {
    let written = WrittenMove::parse(span.of(text), before.letters());
    let written = written.as_ref().ok_or(None)?;
    let played = before.resolve(written)?;
    let after = &now.insert(Place { position: before.play(played), index: index + 1 }).position;
    visit(Event::Played(Ply { span, written, played, before, after, index, in_variation }));
    Ok(())
}

fn pass(position: &Position) -> Result<Position, Option<MoveError>> {
    let refusal = || MoveError::Illegal { reason: Reason::PassInCheck, likely: Vec::new() };
    position.pass().ok_or_else(|| Some(refusal()))
}
