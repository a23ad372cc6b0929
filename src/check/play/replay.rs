//! Playing through a line and its variations.

use crate::claim::{GameResult, Step};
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
struct Branch {
    /// The position now, and the one before the last move, which is where a variation starts. They
    /// take turns in two slots, because a position is too large to copy at every move.
    slots: [Position; 2],
    is_swapped: bool,
    progress: Progress,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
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
    // The main line, and then each variation that is open.
    let mut lines = vec![Branch::at(start, Progress::Going)];
    for &step in steps {
        let in_variation = lines.len() > 1;
        let Some(branch) = lines.last_mut() else { return };
        match step {
            Step::Move(_) | Step::Pass(_) if branch.progress != Progress::Going => {
                branch.progress = Progress::Lost
            }
            Step::Move(span) => branch.play(memo.parse(text, span.range()), span, &mut visit),
            Step::Pass(span) => branch.pass(span, &mut visit),
            Step::Open => {
                let variation = branch.variation();
                lines.push(variation);
            }
            Step::Threat(_) => {
                let threat = branch.threat();
                lines.push(threat);
            }
            Step::Close if in_variation => lines.truncate(lines.len() - 1),
            Step::Result(span, result) if !in_variation && branch.progress == Progress::Going => {
                visit(Event::Result(span, branch.now(), result))
            }
            Step::Close | Step::Result(..) | Step::Remark(..) => {}
        }
    }
}

impl Branch {
    #[inline]
    fn at(position: &Position, progress: Progress) -> Self {
        Self { slots: [position.clone(), position.clone()], is_swapped: false, progress }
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

    #[inline]
    fn variation(&self) -> Self {
        let progress =
            if self.progress == Progress::Lost { Progress::Lost } else { Progress::Going };
        Self::at(self.before(), progress)
    }

    fn threat(&self) -> Self {
        match self.now().pass() {
            Some(passed) if self.progress == Progress::Going => Self::at(&passed, Progress::Going),
            _ => Self::at(self.now(), Progress::Lost),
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
        let played = match before.play_into(written, after) {
            Ok(played) => played,
            Err(error) => return self.refuse(span, Some(error), visit),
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
        self.progress = Progress::Refused;
        visit(Event::Refused(span, self.before(), error));
    }
}
