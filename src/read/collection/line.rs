//! A line of moves with its variations and comments, built from tokens.

use super::record::Records;
use super::tokens::{Token, Tokens};
use crate::answer::Step;
use crate::read::movetext::{TOO_DEEP, Variations, push_annotated_word};
use crate::text::Span;

const UNCLOSED_COMMENT: &str = "this comment is never closed: expected `}`";
const UNCLOSED_VARIATION: &str = "this variation is never closed: expected `)`";
const UNOPENED_VARIATION: &str = "this `)` closes no variation";

#[derive(Default)]
pub struct Line {
    pub steps: Vec<Step>,
    /// Each `(` that is open.
    variations: Variations<Span>,
    /// The first fault. It leaves open which line the moves after it belong to.
    fault: Option<(Span, &'static str)>,
    number: Number,
    end: usize,
}

/// A move number that still waits for its move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Number {
    #[default]
    None,
    Stopped,
    /// Digits with no stop. Unless a move follows, they stand in place of one.
    Bare(Span),
}

impl Line {
    pub fn clear(&mut self) {
        self.variations.abandon(&mut self.steps);
        self.steps.clear();
        self.fault = None;
        self.number = Number::None;
    }

    pub fn is_faulty(&self) -> bool {
        self.fault.is_some()
    }

    /// Whether it holds nothing but results and remarks.
    pub fn is_blank(&self) -> bool {
        !self.is_faulty()
            && !matches!(self.number, Number::Bare(_))
            && self.steps.iter().all(|step| matches!(step, Step::Result(..) | Step::Remark(..)))
    }

    /// Reads the moves in a field of EPD or CSV.
    pub fn read_field(&mut self, field: Span, records: &mut Records<'_, '_>) {
        self.clear();
        for (token, span) in Tokens::of_field(records.text, field) {
            self.push(records.text, token, span);
        }
        self.finish(records);
    }

    #[inline(always)]
    pub fn push(&mut self, text: &str, token: Token, span: Span) {
        self.end = span.end();
        match token {
            _ if self.is_faulty() => {}
            Token::Move => {
                self.number = Number::None;
                self.steps.push(Step::Move(span));
            }
            Token::MoveNumber => {
                // The stops of `12 ... Nf6` belong to the digits before them.
                if text.as_bytes()[span.start()] != b'.' {
                    self.refuse_bare_number();
                }
                self.number = Number::Stopped;
            }
            Token::Word => self.push_other_word(text, span),
            Token::Open | Token::Close => self.push_bracket(token, span),
            Token::UnclosedComment => self.fault = Some((span.part(0..1), UNCLOSED_COMMENT)),
            Token::Comment | Token::Tag(_) => {}
        }
    }

    fn push_other_word(&mut self, text: &str, span: Span) {
        let word = span.of(text);
        if word.bytes().all(|byte| byte.is_ascii_digit()) && word != "0000" {
            if self.number == Number::None {
                self.number = Number::Bare(span);
            } else {
                self.refuse_bare_number();
                self.steps.push(Step::Move(span));
            }
            return;
        }
        // A novelty, or a diagram. Where a move is due, it is what is left of one.
        if matches!(word, "N" | "TN" | "D") && self.number == Number::None && !self.steps.is_empty()
        {
            return;
        }
        let before = self.steps.len();
        push_annotated_word(text, span, &mut self.steps);
        match self.steps.get(before) {
            Some(Step::Move(_) | Step::Pass(_)) => self.number = Number::None,
            _ if word.ends_with('…') => self.number = Number::Stopped,
            _ => {
                if let Number::Bare(digits) = self.number {
                    self.steps.insert(before, Step::Move(digits));
                    self.number = Number::None;
                }
            }
        }
    }

    fn push_bracket(&mut self, token: Token, span: Span) {
        self.refuse_bare_number();
        match token {
            Token::Open if self.variations.has_room() => {
                self.variations.open(&mut self.steps, Step::Open, span)
            }
            Token::Open => self.fault = Some((span, TOO_DEEP)),
            _ if self.variations.close(&mut self.steps).is_some() => {}
            _ => self.fault = Some((span, UNOPENED_VARIATION)),
        }
    }

    /// Yields digits that no move has followed as a move, for the checker to refuse.
    #[inline]
    fn refuse_bare_number(&mut self) {
        if let Number::Bare(digits) = std::mem::take(&mut self.number) {
            self.steps.push(Step::Move(digits));
        }
    }

    /// Reports any fault, and leaves only the steps that are certain.
    pub fn finish(&mut self, records: &mut Records<'_, '_>) {
        if !self.is_faulty() {
            self.refuse_bare_number();
            let unclosed = self.variations.abandon(&mut self.steps);
            self.fault = unclosed.map(|bracket| (bracket, UNCLOSED_VARIATION));
        }
        while self.variations.close(&mut self.steps).is_some() {}
        if let Some((span, message)) = self.fault {
            records.syntax(span, message);
            let rest = Span::new(span.start(), self.end).trim(records.text);
            records.unchecked(rest, "these moves follow a syntax error");
        }
    }
}
