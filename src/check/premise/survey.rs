//! Finding the board, the naming and the piece that a text forgot to set.

use std::borrow::Cow;
use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::cause::{Blame, Cause, Group, lacks_piece, stray_cell};
use super::glance::{Glances, in_groups, is_worth_trying};
use super::trials::{Premise, Trials, USUAL_PIECES, extent, other_boards};
use crate::check::solver::Solver;
use crate::claim::{Claim, Scope, Setting};
use crate::grid::OffBoard;
use crate::question::{Fault, Form, NamedPiece};
use crate::read::Sink;
use crate::text::Span;

/// So many answers of a group say enough about it.
const SAMPLE: usize = 500;

/// Tries the claims about the empty board on other boards, in other namings and with every piece.
#[derive(Default)]
pub struct Survey<'a> {
    samples: FxHashMap<Group, Sample>,
    texts: Texts<'a>,
}

/// The pieces of the text that the samples come from, by their index.
type Texts<'a> = FxHashMap<usize, Cow<'a, str>>;

#[derive(Default)]
pub struct Surveyed {
    pub settings: FxHashMap<Group, Cause<Site>>,
    /// For each part, the piece that best fits the claims that have none.
    pub pieces: FxHashMap<usize, NamedPiece>,
}

/// A span in one piece of a text.
#[derive(Clone, Copy)]
pub struct Site {
    pub piece: usize,
    pub span: Span,
}

#[derive(Default)]
struct Sample {
    lead_in: Option<Site>,
    stray: Option<(Site, OffBoard)>,
    namings: Vec<Premise>,
    answered: Vec<(usize, Claim, Scope)>,
}

/// How a sample fares under some settings.
#[derive(Default)]
struct Score {
    /// How many answers are right, with some piece if they have none.
    right: usize,
    /// How many have all their cells on the board.
    on_board: usize,
    first_wrong: Option<Site>,
    /// How well each piece fits the claims that have none.
    pieces: [usize; USUAL_PIECES.len()],
}

impl<'a> Survey<'a> {
    /// Takes in the next piece of the text, and says whether it wants a [`Self::sample`] of it.
    pub fn add(&mut self, piece: usize, glances: &Glances) -> bool {
        let mut wants_more = false;
        for (&group, glance) in glances {
            let sample = self.samples.entry(group).or_default();
            sample.lead_in.get_or_insert(Site { piece, span: glance.lead_in });
            if sample.stray.is_none() {
                sample.stray = glance.stray.map(|(span, cell)| (Site { piece, span }, cell));
                sample.namings.clone_from(&glance.namings);
            }
            wants_more |= glance.has_answer_to_try && sample.answered.len() < SAMPLE;
        }
        wants_more
    }

    pub fn sample(&mut self, piece: usize, text: Cow<'a, str>, read: impl FnOnce(&str, &mut Sink)) {
        let take = |group, claim: &Claim, scope: &Scope| {
            let answered = &mut self.samples.entry(group).or_default().answered;
            if is_worth_trying(claim) && answered.len() < SAMPLE {
                answered.push((piece, claim.clone(), scope.clone()));
            }
        };
        in_groups(|sink| read(&text, sink), take);
        self.texts.insert(piece, text);
    }

    pub fn conclude(self) -> Surveyed {
        let mut surveyed = Surveyed::default();
        let mut fits = FxHashMap::<usize, [usize; USUAL_PIECES.len()]>::default();
        Trials::default().quickly(|solver| {
            for (group, sample) in self.samples {
                let (cause, score) = sample.judge(&self.texts, solver);
                surveyed.settings.extend(cause.map(|cause| (group, cause)));
                let totals = fits.entry(group.part).or_default();
                totals.iter_mut().zip(score.pieces).for_each(|(total, fit)| *total += fit);
            }
        });
        for (part, fits) in fits {
            let best =
                (0..fits.len()).filter(|&it| fits[it] > 0).min_by_key(|&it| Reverse(fits[it]));
            surveyed.pieces.extend(best.map(|index| (part, USUAL_PIECES[index].into())));
        }
        surveyed
    }
}

impl Sample {
    /// The setting that the group seems to lack, and its score once it has that.
    fn judge(&self, texts: &Texts, solver: &mut Solver) -> (Option<Cause<Site>>, Score) {
        let here = self.score(None, texts, solver);
        let is_misnamed = self.stray.is_some_and(|(_, cell)| !cell.naming.reads(cell.label));
        let mut premises = self.namings.clone();
        if let Some((_, _, scope)) = self.answered.first().filter(|_| !is_misnamed) {
            let extent = self.answered.iter().map(|(_, claim, scope)| extent(claim, scope)).max();
            premises.extend(other_boards(scope, extent.unwrap_or(0), Form::Number));
            // A chess board is only ever forgotten, and shows in a cell that is off the default one.
            let may_be_chess = scope.board.is_unset() && self.stray.is_some();
            premises.retain(|it| {
                may_be_chess || !matches!(it, Premise::Board(it) if it.is_hexagonal())
            });
        }
        let scores = premises.into_iter().map(|it| (it, self.score(Some(it), texts, solver)));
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
        match self.lead_in.zip(blamed) {
            Some((lead_in, question)) if is_confirmed || is_misnamed => {
                let blame = Some(Blame { lead_in, question });
                (Some(Cause { premise, is_confirmed, blame }), there)
            }
            _ => (None, here),
        }
    }

    fn score(&self, premise: Option<Premise>, texts: &Texts, solver: &mut Solver) -> Score {
        let mut score = Score::default();
        for (piece, claim, scope) in &self.answered {
            let (text, site) = (&texts[piece], Site { piece: *piece, span: claim.question.span });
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
                _ => _ = score.first_wrong.get_or_insert(site),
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
