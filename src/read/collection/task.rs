//! Turns a record's stipulations and its solution into claims.

use super::record::{Mate, Records, span_of_moves};
use crate::answer::Step;
use crate::claim::MateTerms;
use crate::engine::Fen;
use crate::read::stipulation::{Aim, Stipulation};
use crate::text::Span;

/// The different direct mates among some stipulations. The rest count as unchecked.
pub fn mates(
    stipulations: &[Stipulation],
    fen: Option<Span>,
    steps: &[Step],
    records: &mut Records<'_, '_>,
) -> Vec<Mate> {
    let mut mates: Vec<Mate> = Vec::new();
    for &Stipulation { span, aim, winner } in stipulations {
        match (aim, fen) {
            (Aim::Unprovable(reason), _) => records.unchecked(span, reason),
            (_, None) => records.unchecked(span, "no FEN says where this mate starts"),
            (Aim::Mate(moves), _) if mates.first().is_some_and(|first| first.moves == moves) => {
                records.settle(span)
            }
            (Aim::Mate(moves), Some(fen)) => {
                let turn = Fen::split(fen.of(records.text)).side_to_move();
                let waits = winner.is_some_and(|side| side != turn);
                let has_line = mates.is_empty() && span_of_moves(steps).is_some();
                let terms = MateTerms {
                    after_first_move: waits && has_line,
                    defending: waits && !has_line,
                    ..MateTerms::default()
                };
                mates.push(Mate { span, moves, terms });
            }
        }
    }
    mates
}

/// Claims that the steps solve the first mate, or with no mate, that they can be played.
pub fn claim(mates: &[Mate], steps: &[Step], place: Span, records: &mut Records<'_, '_>) {
    let Some((&mate, others)) = mates.split_first() else {
        return records.line(span_of_moves(steps).unwrap_or(place), steps);
    };
    records.mate(mate, steps);
    others.iter().for_each(|&other| records.mate(other, &[]));
}

/// What a comment stipulates: a sentence, or a sign such as `#2` that stands alone.
pub fn in_comment(text: &str, comment: Span) -> Option<Stipulation> {
    Stipulation::sign(text, comment).or_else(|| Stipulation::in_prose(text, comment))
}

/// The moves of the main line.
pub fn main_line(steps: &[Step]) -> impl Iterator<Item = Span> {
    let mut depth = 0usize;
    steps.iter().filter_map(move |step| {
        match *step {
            Step::Open | Step::Threat(_) => depth += 1,
            Step::Close => depth -= 1,
            Step::Move(span) | Step::Pass(span) if depth == 0 => return Some(span),
            _ => {}
        }
        None
    })
}
