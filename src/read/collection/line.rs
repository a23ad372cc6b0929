//! A line of moves with its variations and comments, built from tokens.

use super::record::Records;
use super::tokens::{Token, Tokens};
use crate::claim::Step;
use crate::read::movetext::{is_plain_move, push_word, without_evaluation};
use crate::text::Span;

/// Far deeper than any annotator goes. It bounds the positions that a checker has to keep.
const MAX_DEPTH: usize = 1000;

const UNCLOSED_COMMENT: &str = "this comment is never closed: expected `}`";
const UNCLOSED_VARIATION: &str = "this variation is never closed: expected `)`";
const UNOPENED_VARIATION: &str = "this `)` closes no variation";
const TOO_DEEP: &str = "variations are nested more than 1,000 deep here";

#[derive(Default)]
pub struct Line {
    pub steps: Vec<Step>,
    /// Each `(` that is open, with the number of steps before it.
    open: Vec<(Span, usize)>,
    /// The first fault. It leaves open which line the moves after it belong to.
    fault: Option<(Span, &'static str)>,
    end: usize,
}

impl Line {
    pub fn clear(&mut self) {
        self.steps.clear();
        self.open.clear();
        self.fault = None;
    }

    pub fn is_faulty(&self) -> bool {
        self.fault.is_some()
    }

    /// Whether it holds nothing but results.
    pub fn is_blank(&self) -> bool {
        !self.is_faulty() && self.steps.iter().all(|step| matches!(step, Step::Result(..)))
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
            Token::Word if is_plain_move(&text.as_bytes()[span.range()]) => {
                self.steps.push(Step::Move(span))
            }
            Token::Word => push_word(text, without_evaluation(text, span), &mut self.steps),
            Token::Open if self.open.len() == MAX_DEPTH => self.fault = Some((span, TOO_DEEP)),
            Token::Open => {
                self.open.push((span, self.steps.len()));
                self.steps.push(Step::Open);
            }
            Token::Close => match self.open.pop() {
                // Brackets around a mere mark, as in `(=)`.
                Some((_, before)) if self.steps.len() == before + 1 => self.steps.truncate(before),
                Some(_) => self.steps.push(Step::Close),
                None => self.fault = Some((span, UNOPENED_VARIATION)),
            },
            Token::UnclosedComment => self.fault = Some((span.part(0..1), UNCLOSED_COMMENT)),
            Token::MoveNumber | Token::Comment | Token::Tag | Token::BadTag => {}
        }
    }

    /// Reports any fault, and leaves only the steps that are certain.
    pub fn finish(&mut self, records: &mut Records<'_, '_>) {
        if let (None, Some(&(bracket, before))) = (self.fault, self.open.first()) {
            self.fault = Some((bracket, UNCLOSED_VARIATION));
            self.steps.truncate(before);
            self.open.clear();
        }
        self.steps.extend(self.open.drain(..).map(|_| Step::Close));
        if let Some((span, message)) = self.fault {
            records.syntax(span, message);
            let rest = Span::new(span.start(), self.end).trim(records.text);
            records.unchecked(rest, "these moves follow a syntax error");
        }
    }
}
