//! Finding the board, the naming and the piece that a text forgot to set.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::cause::{Cause, Causes, Group, lacks_piece, stray_cell};
use super::trials::{Premise, Trials, USUAL_PIECES, extent, other_boards, other_namings};
use crate::check::parts::Parts;
use crate::check::report::Options;
use crate::check::solver::Solver;
use crate::claim::{Claim, Form, Scope, Setting, Value};
use crate::grid::OffBoard;
use crate::question::Fault;
use crate::read::{Item, Kind, read};
use crate::text::Span;

/// So many answers of a group say enough about it.
const SAMPLE: usize = 500;
/// A longer list, such as a large tour, is not tried again and again.
const LONGEST_TRIED: usize = 10_000;

#[derive(Default)]
struct Sample {
    first: Option<Span>,
    /// The question of the first claim with a cell off the board, and that cell.
    stray: Option<(Span, OffBoard)>,
    namings: Vec<Premise>,
    answered: Vec<(Claim, Scope)>,
}

/// How a sample fares under some settings.
#[derive(Default)]
struct Score {
    /// How many answers are right, with some piece if they have none.
    right: usize,
    /// How many have all their cells on the board.
    on_board: usize,
    first_wrong: Option<Span>,
    /// How well each piece fits the claims that have none.
    pieces: [usize; USUAL_PIECES.len()],
}

/// Tries the claims about the empty board on other boards, in other namings and with every piece.
pub fn survey(text: &str, kind: Kind, options: &Options) -> Causes {
    let mut parts = Parts::<()>::new();
    let mut samples = FxHashMap::<Group, Sample>::default();
    read(text, kind, &options.scope, &mut |item| match item {
        Item::Block(span) => parts.add_block(span),
        Item::Claim(claim, scope) => {
            if let Some(group) = Group::of(parts.index_of(claim.question.span), claim, scope) {
                samples.entry(group).or_default().add(claim, scope);
            }
        }
        _ => {}
    });
    let mut causes = Causes::default();
    let mut fits = FxHashMap::<usize, [usize; USUAL_PIECES.len()]>::default();
    Trials::default().quickly(|solver| {
        for (group, sample) in samples {
            let (cause, score) = sample.judge(text, solver);
            causes.settings.extend(cause.map(|cause| (group, cause)));
            let totals = fits.entry(group.part).or_default();
            totals.iter_mut().zip(score.pieces).for_each(|(total, fit)| *total += fit);
        }
    });
    for (part, fits) in fits {
        let best = (0..fits.len()).filter(|&it| fits[it] > 0).min_by_key(|&it| Reverse(fits[it]));
        causes.pieces.extend(best.map(|index| (part, USUAL_PIECES[index].into())));
    }
    causes
}

impl Sample {
    fn add(&mut self, claim: &Claim, scope: &Scope) {
        self.first.get_or_insert(claim.question.span);
        if self.stray.is_none() {
            self.stray = stray_cell(claim, scope).map(|cell| (claim.question.span, cell.value));
            self.namings = other_namings(claim, scope).collect();
        }
        let is_answered = !matches!(claim.answer.value, Value::Unanswered | Value::Invalid);
        if is_answered && self.answered.len() < SAMPLE && claim.answer.cells.len() <= LONGEST_TRIED
        {
            self.answered.push((claim.clone(), scope.clone()));
        }
    }

    /// The setting that the group seems to lack, and its score once it has that.
    fn judge(&self, text: &str, solver: &mut Solver) -> (Option<Cause>, Score) {
        let here = self.score(None, text, solver);
        let is_misnamed = self.stray.is_some_and(|(_, cell)| !cell.naming.reads(cell.label));
        let mut premises = self.namings.clone();
        if let Some((_, scope)) = self.answered.first().filter(|_| !is_misnamed) {
            let extent = self.answered.iter().map(|(claim, scope)| extent(claim, scope)).max();
            premises.extend(other_boards(scope, extent.unwrap_or(0), Form::Number));
            // A chess board is only ever forgotten, and shows in a cell that is off the default one.
            let may_be_chess = scope.board.is_unset() && self.stray.is_some();
            premises.retain(|it| {
                may_be_chess || !matches!(it, Premise::Board(it) if it.is_hexagonal())
            });
        }
        let scores = premises.into_iter().map(|it| (it, self.score(Some(it), text, solver)));
        let best = scores.min_by_key(|(_, score)| Reverse((score.right, score.on_board)));
        let Some((premise, there)) = best else { return (None, here) };
        let least_gain = match premise {
            Premise::Board(shape) if shape.is_hexagonal() => 0,
            _ if self.stray.is_some() => 1,
            _ => 2,
        };
        let is_confirmed =
            2 * there.right > self.answered.len() && there.right >= here.right + least_gain;
        let blamed = self.stray.map(|(question, _)| question).or(here.first_wrong);
        match self.first.zip(blamed) {
            Some((first, blamed)) if is_confirmed || is_misnamed => {
                (Some(Cause { premise, is_confirmed, first, blamed }), there)
            }
            _ => (None, here),
        }
    }

    fn score(&self, premise: Option<Premise>, text: &str, solver: &mut Solver) -> Score {
        let mut score = Score::default();
        for (claim, scope) in &self.answered {
            let mut trial = scope.clone();
            premise.inspect(|premise| premise.apply(&mut trial));
            score.on_board += usize::from(stray_cell(claim, &trial).is_none());
            let best = if lacks_piece(claim, scope) {
                let fits = USUAL_PIECES.map(|piece| {
                    trial.piece = Setting::Set(piece.into());
                    fit(text, claim, &trial, solver)
                });
                score.pieces.iter_mut().zip(fits).for_each(|(total, fit)| *total += fit as usize);
                fits.into_iter().max().unwrap_or(Fit::Wrong)
            } else {
                fit(text, claim, &trial, solver)
            };
            match best {
                Fit::Exact => score.right += 1,
                _ => _ = score.first_wrong.get_or_insert(claim.question.span),
            }
        }
        score
    }
}

/// How well an answer fits some settings, as a score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Wrong,
    /// A list that has more in common with the right one than not.
    Close,
    Exact,
}

fn fit(text: &str, claim: &Claim, scope: &Scope, solver: &mut Solver) -> Fit {
    let posed = solver.pose(&claim.question, scope);
    match posed.and_then(|posed| posed.verify(text, &claim.answer, &mut solver.effort)) {
        Ok(None) => Fit::Exact,
        Ok(Some(Fault::List(faults)))
            if claim.answer.cells.len() > 2 * faults.wrong.len() + faults.missing.len() =>
        {
            Fit::Close
        }
        _ => Fit::Wrong,
    }
}
