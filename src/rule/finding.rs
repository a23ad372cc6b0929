//! What is wrong at one place, and how to mend it.

use super::{Level, Rule};
use crate::text::{Edit, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub rule: Rule,
    pub level: Level,
    pub span: Span,
    /// One line, with any of the user's text passed through [`crate::text::quote`].
    pub message: String,
    /// The likeliest first.
    pub fixes: Vec<Fix>,
    /// Whether the safe edits of its text mend it.
    pub is_fixable: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub title: String,
    /// Whether it may be applied without a person looking at it.
    pub safe: bool,
    /// In order, and not overlapping.
    pub edits: Vec<Edit>,
}

impl Finding {
    pub fn new(rule: Rule, span: Span, message: impl Into<String>) -> Self {
        let (level, message) = (rule.default_level(), message.into());
        Self { rule, level, span, message, fixes: Vec::new(), is_fixable: false }
    }

    /// Leaves every fix for a person to choose.
    pub fn distrust_fixes(&mut self) {
        self.fixes.iter_mut().for_each(|fix| fix.safe = false);
        self.is_fixable = false;
    }

    pub fn with_fixes(mut self, fixes: impl IntoIterator<Item = Fix>) -> Self {
        self.offer(fixes);
        self
    }

    pub fn offer(&mut self, fixes: impl IntoIterator<Item = Fix>) {
        // There may be many findings, and few have a second fix.
        let fixes = fixes.into_iter();
        self.fixes.reserve_exact(fixes.size_hint().0);
        self.fixes.extend(fixes);
    }
}

impl Fix {
    /// A fix that a person has to choose.
    pub fn suggestion(title: impl Into<String>, edit: Edit) -> Self {
        Self { title: title.into(), safe: false, edits: vec![edit] }
    }

    /// A suggestion to write `text` in place of `span`.
    pub fn respell(span: Span, text: &str) -> Self {
        Self::suggestion(format!("Change to {text}"), Edit::replace(span, text))
    }
}
