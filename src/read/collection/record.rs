//! Yields one record after another, through buffers that they all share.

use std::sync::Arc;

use crate::claim::{Ask, Claim, Fixing, MateTerms, PositionText, Scope, Setting, Step, Value};
use crate::engine::Board;
use crate::read::directive::{pass_on, read_comment};
use crate::read::{Item, Sink};
use crate::rule::{Finding, Rule, RuleSet};
use crate::text::{Span, Spanned};

/// A claim that there is a mate in so many moves.
#[derive(Clone, Copy)]
pub struct Mate {
    pub span: Span,
    pub moves: u64,
    pub terms: MateTerms,
}

pub struct Records<'a, 's> {
    pub text: &'a str,
    defaults: &'a Scope,
    sink: &'a mut Sink<'s>,
    scope: Scope,
    claim: Claim,
    start: Arc<str>,
}

impl<'a, 's> Records<'a, 's> {
    pub fn new(text: &'a str, defaults: &'a Scope, sink: &'a mut Sink<'s>) -> Self {
        let scope = Scope { board: defaults.board, ..Scope::default() };
        let claim = Claim { fixing: Fixing::Unsafe, ..Claim::default() };
        Self { text, defaults, sink, scope, claim, start: "start".into() }
    }

    pub fn begin(&mut self, span: Span, title: &str) {
        self.claim.ignored = RuleSet::default();
        self.scope.board = self.defaults.board;
        self.scope.board_span = None;
        (self.sink)(Item::Record(span, title));
    }

    pub fn set_board(&mut self, board: Spanned<&'static Board>) {
        self.scope.board = Setting::Set(board.value);
        self.scope.board_span = Some(board.span);
    }

    /// Takes a comment in the record, which may silence some rules for all of it.
    pub fn comment(&mut self, comment: Span) {
        read_comment(self.text, comment, &mut self.claim.ignored, self.sink);
    }

    /// Yields the `claims` about a FEN, or with none, about the start position.
    pub fn in_position(&mut self, fen: Option<Span>, claims: impl FnOnce(&mut Self)) {
        if let Some(fen) = fen.filter(|fen| castles_by_file(fen.of(self.text))) {
            return self.unchecked(fen, "these are Chess960 castling rights");
        }
        let text = fen.map_or_else(|| self.start.clone(), |fen| fen.of(self.text).into());
        self.scope.position = Setting::Set(PositionText { text, span: fen });
        self.scope.position_ignores = self.claim.ignored;
        claims(self);
        (self.sink)(Item::PositionEnds(&self.scope));
    }

    /// Claims that the steps can be played. With none, that only takes a valid position.
    pub fn line(&mut self, span: Span, steps: &[Step]) {
        self.ask(Ask::Line, None, span, MateTerms::default());
        self.answer_with(steps);
    }

    pub fn mate(&mut self, mate: Mate, steps: &[Step]) {
        self.ask(Ask::MateIn, Some(mate.moves), mate.span, mate.terms);
        self.answer_with(steps);
    }

    pub fn perft(&mut self, depth: Spanned<u64>, count: Spanned<u64>) {
        self.ask(Ask::Perft, Some(depth.value), depth.span, MateTerms::default());
        self.claim.answer.value = Value::Number(count.value);
        self.claim.answer.span = count.span;
        (self.sink)(Item::Claim(&self.claim, &self.scope));
    }

    pub fn syntax(&mut self, span: Span, message: impl Into<String>) {
        let problem = Item::Problem(Finding::new(Rule::Syntax, span, message));
        pass_on(problem, self.claim.ignored, self.sink);
    }

    pub fn unchecked(&mut self, span: Span, reason: &str) {
        (self.sink)(Item::Unchecked(span, reason));
    }

    fn ask(&mut self, ask: Ask, number: Option<u64>, span: Span, terms: MateTerms) {
        let question = &mut self.claim.question;
        (question.ask, question.number, question.span, question.terms) = (ask, number, span, terms);
        self.claim.answer.clear();
    }

    fn answer_with(&mut self, steps: &[Step]) {
        let answer = &mut self.claim.answer;
        answer.value = Value::Moves;
        answer.steps.extend_from_slice(steps);
        answer.span = span_of_moves(steps).unwrap_or(Span::at(self.claim.question.span.end()));
        (self.sink)(Item::Claim(&self.claim, &self.scope));
    }
}

/// From the first move to the last.
pub fn span_of_moves(steps: &[Step]) -> Option<Span> {
    let span = |step: &Step| match *step {
        Step::Move(span) | Step::Pass(span) => Some(span),
        Step::Open | Step::Close | Step::Result(..) => None,
    };
    Some(steps.iter().find_map(span)?.to(steps.iter().rev().find_map(span)?))
}

/// Whether a FEN gives its castling rights by the rooks' files, as in `HAha`.
fn castles_by_file(fen: &str) -> bool {
    let is_file = |byte: u8| matches!(byte, b'a'..=b'h' | b'A'..=b'H');
    let mut fields = fen.split_ascii_whitespace().skip(1);
    matches!(fields.next(), Some("w" | "b"))
        && fields.next().is_some_and(|rights| rights.len() <= 4 && rights.bytes().all(is_file))
}
