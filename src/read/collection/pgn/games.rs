//! Where one game ends and the next begins.
//!
//! The path of a move from the tokenizer to its line is always inlined, into one loop, since a call
//! costs about as much as the work on a token.

use crate::read::collection::layout::{follows_blank_line, is_move_one};
use crate::read::collection::tokens::{Token, Tokens};
use crate::read::movetext::ends_game;
use crate::text::Span;

/// Tags that a game has once. Only a repeat shows the end of a game with no moves and no result.
const SINGLE_TAGS: [&str; 5] = ["FEN", "Event", "Site", "White", "Result"];

pub struct Games<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    /// The first token of the next game.
    first: Option<(Token, Span)>,
}

/// What a game has had so far.
#[derive(Default)]
struct Progress {
    tags: bool,
    single_tags: [bool; SINGLE_TAGS.len()],
    moves: bool,
    depth: usize,
    /// The last word was a result.
    result: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Read,
    /// Moves may be passed over.
    Skim,
}

pub struct Extent {
    pub span: Span,
    /// Whether a result or `*` ends it.
    pub terminated: bool,
}

impl<'a> Games<'a> {
    pub fn new(text: &'a str, start: usize) -> Self {
        let mut tokens = Tokens::of_pgn(text, start);
        Self { text, first: tokens.next(), tokens }
    }

    /// Hands over the tokens of the next game.
    #[inline]
    pub fn next(&mut self, take: impl FnMut(Token, Span)) -> Option<Extent> {
        self.advance(Pace::Read, take)
    }

    /// Passes over the next game, and gives its start.
    pub fn skip(&mut self) -> Option<usize> {
        Some(self.advance(Pace::Skim, |_, _| {})?.span.start())
    }

    #[inline(always)]
    fn advance(&mut self, pace: Pace, mut take: impl FnMut(Token, Span)) -> Option<Extent> {
        let (mut token, first) = self.first.take()?;
        let (mut span, mut progress) = (first, Progress::default());
        loop {
            progress.note(self.text, token, span);
            take(token, span);
            let is_under_way = progress.tags && progress.moves && !progress.result;
            if pace == Pace::Skim && is_under_way {
                self.tokens.skip_moves();
            }
            // Most tokens are moves and their numbers, which change nothing once a game is under way.
            if is_under_way {
                self.tokens.take_moves(
                    #[inline(always)]
                    |token, next| {
                        span = next;
                        take(token, next);
                    },
                );
            }
            match self.tokens.next() {
                Some(next) if !progress.ends_before(self.text, next) => (token, span) = next,
                next => {
                    self.first = next;
                    return Some(Extent { span: first.to(span), terminated: progress.result });
                }
            }
        }
    }
}

impl Progress {
    #[inline(always)]
    fn note(&mut self, text: &str, token: Token, span: Span) {
        match token {
            Token::Word => (self.moves, self.result) = (true, ends_game(span.of(text))),
            Token::Move | Token::MoveNumber => (self.moves, self.result) = (true, false),
            Token::Open => (self.moves, self.depth) = (true, self.depth + 1),
            Token::Close if self.depth > 0 => (self.result, self.depth) = (false, self.depth - 1),
            Token::UnclosedComment => {
                self.moves = true;
                self.result |= !text[span.end()..].starts_with('{');
            }
            Token::Tag(_) => {
                self.tags = true;
                if let Some(index) = single_tag(text, span) {
                    self.single_tags[index] = true;
                }
            }
            Token::Close | Token::Comment => {}
        }
    }

    #[inline(always)]
    fn ends_before(&self, text: &str, (token, span): (Token, Span)) -> bool {
        let after_blank_line = || follows_blank_line(text, span.start());
        let is_move_one = || is_move_one(&text[span.start()..]);
        match token {
            Token::Move | Token::Word | Token::MoveNumber if self.result => {
                self.depth == 0 || is_move_one()
            }
            Token::Move | Token::Word => false,
            Token::MoveNumber => {
                !self.tags && self.moves && self.depth == 0 && is_move_one() && after_blank_line()
            }
            Token::Tag(_) if self.moves => true,
            Token::Tag(_) => single_tag(text, span).is_some_and(|index| {
                self.single_tags[index] && (SINGLE_TAGS[index] == "FEN" || after_blank_line())
            }),
            Token::Open | Token::Close | Token::Comment | Token::UnclosedComment => false,
        }
    }
}

fn single_tag(text: &str, tag: Span) -> Option<usize> {
    let rest = text.as_bytes()[tag.range()].get(1..)?;
    let is_named = |name: &str| {
        rest.first() == name.as_bytes().first()
            && matches!(rest.strip_prefix(name.as_bytes()), Some([b' ' | b'"', ..]))
    };
    SINGLE_TAGS.into_iter().position(is_named)
}
