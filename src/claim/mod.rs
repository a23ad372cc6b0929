//! What a reader yields: questions, answers and the settings in force, each with its span.

mod answer;
mod question;
mod scope;

pub use answer::{Answer, GameResult, Status, Step, Value, WrittenCell};
pub use question::{Ask, Asking, Form, MateTerms, NamedPiece, Question};
pub use scope::{Key, Order, PositionText, Scope, Setting};

use crate::rule::RuleSet;
use crate::text::Span;

/// A question and the answer that someone gives to it. Readers reuse one, to keep its buffers.
#[derive(Clone, Debug, Default)]
pub struct Claim {
    pub question: Question,
    pub answer: Answer,
    /// The rules that an `ignore` comment silences.
    pub ignored: RuleSet,
    pub fixing: Fixing,
}

/// The most that a fix to a claim may be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fixing {
    #[default]
    Safe,
    /// Offered, but never applied unasked.
    Unsafe,
    /// The answer is not written in a way that an edit could keep.
    Never,
}

impl Claim {
    pub fn span(&self) -> Span {
        self.question.span.to(self.answer.span)
    }
}
