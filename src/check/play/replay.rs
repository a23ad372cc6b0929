//! Playing through a line and its variations.

use crate::answer::{GameResult, Step};
use crate::engine::{Memo, Move, MoveError, Position, Reason, WrittenMove};
use crate::text::Span;

/// A move that was played.
pub struct Ply<'a> {
    pub span: Span,
    pub written: &'a WrittenMove,
    pub played: Move,
    pub before: &'a Position,
    pub after: &'a Position,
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
struct Branch {
    /// The position now, and the one before the last move, which is where a variation starts. They
    /// take turns in two slots, because a position is too large to copy at every move.
    slots: [Position; 2],
    is_swapped: bool,
    footing: Footing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Footing {
    Going,
    /// The last move was refused, but a variation on it can be played.
    Refused,
    Lost,
}

/// Plays steps from a position, and tells `visit` what happens.
#[inline]
pub fn replay(text: &str, steps: &[Step], start: &Position, visit: impl FnMut(Event<'_>)) {
    Memo::with(start.letters(), |memo| replay_with(memo, text, steps, start, visit));
}

#[inline]
fn replay_with(
    memo: &mut Memo,
    text: &str,
    steps: &[Step],
    start: &Position,
    mut visit: impl FnMut(Event<'_>),
) {
    let mut branch = Branch::at(start, Footing::Going);
    // The lines that the open variations interrupt, the main line first.
    let mut outer = Vec::new();
    for &step in steps {
        match step {
            Step::Move(_) | Step::Pass(_) if branch.footing != Footing::Going => {
                branch.footing = Footing::Lost
            }
            Step::Move(span) => branch.play(memo.parse(text, span.range()), span, &mut visit),
            Step::Pass(span) => branch.pass(span, &mut visit),
            Step::Open => {
                outer.push(branch.clone());
                branch.take_back();
            }
            Step::Threat(_) => {
                outer.push(branch.clone());
                branch = branch.threat();
            }
            Step::Close => {
                if let Some(interrupted) = outer.pop() {
                    branch = interrupted;
                }
            }
            Step::Result(span, result) if outer.is_empty() && branch.footing == Footing::Going => {
                visit(Event::Result(span, branch.now(), result))
            }
            Step::Result(..) | Step::Remark(..) => {}
        }
    }
}

impl Branch {
    #[inline]
    fn at(position: &Position, footing: Footing) -> Self {
        Self { slots: [position.clone(), position.clone()], is_swapped: false, footing }
    }

    fn now(&self) -> &Position {
        &self.slots[usize::from(self.is_swapped)]
    }

    fn before(&self) -> &Position {
        &self.slots[usize::from(!self.is_swapped)]
    }

    /// The position that the next move is played in, and the slot for the one after it.
    #[inline]
    fn advance(&mut self) -> (&Position, &mut Position) {
        self.is_swapped ^= true;
        let [first, second] = &mut self.slots;
        if self.is_swapped { (first, second) } else { (second, first) }
    }

    /// Starts a variation on the last move.
    #[inline]
    fn take_back(&mut self) {
        self.slots[usize::from(self.is_swapped)] = self.before().clone();
        if self.footing == Footing::Refused {
            self.footing = Footing::Going;
        }
    }

    fn threat(&self) -> Self {
        match self.now().pass() {
            Some(passed) if self.footing == Footing::Going => Self::at(&passed, Footing::Going),
            _ => Self::at(self.now(), Footing::Lost),
        }
    }

    #[inline]
    fn play(
        &mut self,
        written: Option<&WrittenMove>,
        span: Span,
        visit: &mut impl FnMut(Event<'_>),
    ) {
        let (before, after) = self.advance();
        let Some(written) = written else {
            return self.refuse(span, None, visit);
        };
        let Some(played) = before.play_into(written, after) else {
            let error = before.refusal(written);
            return self.refuse(span, Some(error), visit);
        };
        visit(Event::Played(Ply { span, written, played, before, after }));
    }

    fn pass(&mut self, span: Span, visit: &mut impl FnMut(Event<'_>)) {
        let (before, after) = self.advance();
        let Some(passed) = before.pass() else {
            let error = MoveError::Illegal { reason: Reason::PassInCheck, likely: Vec::new() };
            return self.refuse(span, Some(error), visit);
        };
        *after = passed;
    }

    #[cold]
    fn refuse(&mut self, span: Span, error: Option<MoveError>, visit: &mut impl FnMut(Event<'_>)) {
        self.footing = Footing::Refused;
        visit(Event::Refused(span, self.before(), error));
    }
}
