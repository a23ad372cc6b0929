//! Where a line's question ends and its answer starts.

use super::line::Line;
use crate::claim::{Asking, Question};
use crate::read::lexer::{Token, TokenKind};
use crate::read::question::{Draft, Flaw};

/// No question has more arrows in it than this.
const MAX_ARROWS: usize = 4;

pub struct Head {
    default: Asking,
    pub draft: Draft,
    /// The index of the first token after the question and its separator.
    pub answer_start: usize,
}

impl Head {
    #[inline]
    pub fn new(default: Asking) -> Self {
        Self { default, draft: Draft::new(default), answer_start: 0 }
    }

    #[inline]
    pub fn read(&mut self, text: &str, line: &Line) -> Result<Question, Flaw> {
        let separator = line
            .colon
            .or_else(|| line.equals_sign(text))
            .or_else(|| separating_arrow(text, line, self.default));
        if let Some(separator) = separator {
            self.draft.take_all(text, &line.tokens[..separator])?;
            self.answer_start = separator + 1;
        } else {
            let taken = self.draft.take_leading(text, &line.tokens)?;
            self.answer_start = taken + closers(&line.tokens, taken);
        }
        self.draft.finish()
    }
}

/// The index of the first arrow that directly follows a complete question.
pub fn separating_arrow(text: &str, line: &Line, default: Asking) -> Option<usize> {
    let arrows =
        (1..line.tokens.len()).filter(|&index| line.tokens[index].kind == TokenKind::Arrow);
    arrows.take(MAX_ARROWS).find(|&index| {
        let mut draft = Draft::new(default);
        draft.take_all(text, &line.tokens[..index]).and_then(|()| draft.finish()).is_ok()
    })
}

/// How many tokens after a question only close it: the `")` of `knight("b6")`, or its question mark.
fn closers(tokens: &[Token], taken: usize) -> usize {
    let closes = |&index: &usize| match tokens[index].kind {
        TokenKind::Close | TokenKind::Quote => tokens[index - 1].span.abuts(tokens[index].span),
        TokenKind::Mark(b'?') => {
            index + 1 < tokens.len() && tokens[index - 1].span.abuts(tokens[index].span)
        }
        _ => false,
    };
    if taken == 0 { 0 } else { (taken..tokens.len()).take_while(closes).count() }
}
