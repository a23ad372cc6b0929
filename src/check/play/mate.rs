//! Claims of a forced mate.

use super::Ply;
use super::marks::not_mate;
use super::result::wrong_result;
use crate::check::case::{Case, Ruling};
use crate::check::solver::{MATE_IN_0, Solver};
use crate::check::unsolved::Unsolved;
use crate::claim::{GameResult, Step};
use crate::engine::{
    Goal, Mate, MateProof, Move, Notation, Outcome, Position, Sought, Status, Verdict,
};
use crate::rule::{Finding, Fix, Rule};
use crate::text::{Span, Spanned, quote};

/// What the moves of a `mate in` claim, gathered as they are played.
pub struct MateClaim<'a> {
    case: Case<'a>,
    moves: u64,
    /// The index of the first move that belongs to the puzzle.
    first: usize,
    /// Where the puzzle starts, once the line has got there.
    start: Option<Position>,
    keys: Vec<Spanned<Move>>,
    notation: Notation,
    /// The finding for a main line whose last allowed move does not mate.
    overrun: Option<Finding>,
    result: Option<Spanned<GameResult>>,
}

impl<'a> MateClaim<'a> {
    pub fn new(case: Case<'a>, position: &Position) -> Self {
        let question = case.question();
        let first = usize::from(question.terms.after_first_move);
        let by_line = if question.terms.or_more {
            (written_moves(case) + 1).saturating_sub(first) / 2
        } else {
            0
        };
        let moves = question.number.unwrap_or_default().max(by_line as u64);
        let start = (first == 0).then(|| position.clone());
        Self {
            case,
            moves,
            first,
            start,
            keys: Vec::new(),
            notation: Notation::Short,
            overrun: None,
            result: None,
        }
    }

    pub fn note(&mut self, ply: &Ply) {
        if self.case.question().terms.defending {
            return;
        }
        // EPD lists other keys as alternatives; elsewhere such a variation is a try that fails.
        let is_listed = !ply.in_variation || self.case.question().terms.any_key;
        if ply.index == self.first
            && is_listed
            && self.keys.iter().all(|key| key.value != ply.played)
        {
            self.keys.push(ply.span.with(ply.played));
            self.notation = ply.written.notation();
        }
        if ply.in_variation {
            return;
        }
        if ply.index + 1 == self.first {
            self.start = Some(ply.after.clone());
        }
        let is_last = ply.index.checked_sub(self.first).map(|index| index as u64)
            == self.moves.saturating_mul(2).checked_sub(2);
        if is_last && ply.written.marks.mate.is_none() && ply.after.status() != Status::Checkmate {
            let written = quote(ply.span.of(self.case.text));
            let message = format!(
                "{written} is move {}, and it is not mate: {}",
                self.moves,
                not_mate(ply.after)
            );
            let mates = ply
                .before
                .legal_moves()
                .into_iter()
                .filter(|&other| ply.before.play(other).status() == Status::Checkmate);
            let fixes =
                mates.map(|mate| Fix::respell(ply.span, &ply.before.write(mate, self.notation)));
            self.overrun = Some(Finding::new(Rule::FalseMate, ply.span, message).with_fixes(fixes));
        }
    }

    /// Notes a result after a line that stops short of the mate. A real game may have gone otherwise.
    pub fn note_result(&mut self, span: Span, result: GameResult) {
        self.result = Some(span.with(result)).filter(|_| !self.case.question().terms.played);
    }

    pub fn judge(mut self, solver: &mut Solver, ruling: &mut Ruling) -> Result<(), Unsolved> {
        // Without a position or a first move that can be played, the line's finding says it all.
        let Some(start) = self.start.take() else { return Ok(()) };
        if self.case.question().terms.defending {
            return self.judge_defence(&start, solver, ruling);
        }
        if self.moves == 0 {
            return Err(Unsolved::CannotAsk(MATE_IN_0));
        }
        if self.keys.is_empty() && written_moves(self.case) > self.first {
            return Ok(());
        }
        let proof = self
            .prove(&start, solver)
            .inspect_err(|_| ruling.findings.extend(self.overrun.take()))?;
        if let Some(finding) = self.refutation(&start, proof) {
            // A `#` on the same move is the same mistake.
            ruling
                .findings
                .retain(|other| (other.rule, other.span) != (finding.rule, finding.span));
            ruling.report(finding);
            return Ok(());
        }
        ruling.findings.extend(self.overrun.take());
        ruling.findings.extend(self.result.and_then(|result| {
            wrong_result(self.case.text, result.span, result.value, start.turn())
        }));
        self.judge_soundness(&start, proof, ruling).ok_or(solver.out_of_budget())
    }

    /// The proof for a key that mates, else for the first key. One of several best moves is enough.
    fn prove(&self, start: &Position, solver: &mut Solver) -> Result<MateProof, Unsolved> {
        let other_keys = self.keys.len() == 1 && self.case.reports(Rule::SecondSolution);
        let mut attempt = |key: Option<&Spanned<Move>>| {
            let goal = Goal::Mate { moves: self.moves, key: key.map(|key| key.value), other_keys };
            match solver.search(start, goal)? {
                Outcome::Mate(proof) => Ok(proof),
                _ => Err(solver.out_of_budget()),
            }
        };
        let mates = |proof: &Result<MateProof, _>| {
            matches!(proof, Ok(MateProof { key: Some(Verdict::Mates(_)), .. }))
        };
        let mut best = attempt(self.keys.first());
        for key in self.keys.iter().skip(1) {
            if !mates(&best) {
                let proof = attempt(Some(key));
                best = if mates(&proof) || proof.is_err() { proof } else { best };
            }
        }
        best
    }

    /// The finding for a key that does not force mate, or with no key, for a position that has none.
    fn refutation(&self, start: &Position, proof: MateProof) -> Option<Finding> {
        let moves = self.moves;
        let Some(key) = self.keys.first() else {
            let message = format!("{} cannot force mate in {moves}", start.turn().title());
            return (proof.shortest == Sought::Absent)
                .then(|| Finding::new(Rule::FalseMate, self.case.question().span, message));
        };
        let after = start.play(key.value);
        let reason = match proof.key? {
            Verdict::Mates(_) => return None,
            Verdict::Defence(reply) => {
                format!("{} answers {}", after.turn().title(), after.write(reply, self.notation))
            }
            Verdict::Stalemate => "it is stalemate".into(),
        };
        let mut message = format!(
            "{} does not force mate in {moves}: {reason}",
            quote(key.span.of(self.case.text))
        );
        let mut fix = None;
        match proof.shortest {
            Sought::Found(mate) => {
                fix = Some(Fix::respell(key.span, &start.write(mate.key, self.notation)))
            }
            Sought::Absent => message += ", and no other move does",
            Sought::Undecided => {}
        }
        Some(Finding::new(Rule::FalseMate, key.span, message).with_fixes(fix))
    }

    /// Reports a shorter mate or a second solution. `None` if the budget left a rule undecided.
    fn judge_soundness(
        &self,
        start: &Position,
        proof: MateProof,
        ruling: &mut Ruling,
    ) -> Option<()> {
        let write = |mate: Mate| start.write(mate.key, self.notation);
        match (proof.shortest, proof.other_key, self.keys.first()) {
            (Sought::Found(mate), ..)
                if mate.moves < self.moves && self.case.reports(Rule::ShorterMate) =>
            {
                let message =
                    format!("there is a shorter mate: {} mates in {}", write(mate), mate.moves);
                ruling.report(Finding::new(Rule::ShorterMate, self.case.question().span, message));
            }
            (Sought::Undecided, ..) if self.case.reports(Rule::ShorterMate) => return None,
            (_, Sought::Found(mate), Some(key)) => {
                let message = format!(
                    "there is a second solution: {} also mates in {}",
                    write(mate),
                    mate.moves
                );
                ruling.report(Finding::new(Rule::SecondSolution, key.span, message));
            }
            (_, Sought::Undecided, _) => return None,
            _ => {}
        }
        Some(())
    }

    /// Rules on a claim that the side to move is mated.
    fn judge_defence(
        &self,
        start: &Position,
        solver: &mut Solver,
        ruling: &mut Ruling,
    ) -> Result<(), Unsolved> {
        let (moves, side) = (self.moves, start.turn().title());
        let Outcome::Mated(verdict) = solver.search(start, Goal::Mated { moves })? else {
            return Ok(());
        };
        let (rule, message) = match verdict {
            Verdict::Mates(fewest) if fewest < moves => {
                (Rule::ShorterMate, format!("there is a shorter mate: {side} is mated in {fewest}"))
            }
            Verdict::Mates(_) => return Ok(()),
            Verdict::Defence(reply) => (
                Rule::FalseMate,
                format!(
                    "{side} is not mated in {moves}: the defence is {}",
                    start.write(reply, self.notation)
                ),
            ),
            Verdict::Stalemate => {
                (Rule::FalseMate, format!("{side} is not mated in {moves}: it is stalemate"))
            }
        };
        ruling.report(Finding::new(rule, self.case.question().span, message));
        Ok(())
    }
}

fn written_moves(case: Case) -> usize {
    case.answer().steps.iter().filter(|step| matches!(step, Step::Move(_) | Step::Pass(_))).count()
}
