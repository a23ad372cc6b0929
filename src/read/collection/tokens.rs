//! The tokens of PGN, and of moves that are written like it in a field of another format.

use super::comment::{Ending, comment};
use super::layout::{ends_with_move, follows_blank_line, starts_line};
use super::tag::{self, Shape};
use crate::read::movetext::is_plain_move;
use crate::text::{Span, is_space, line_end};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// Digits and the stops after them.
    MoveNumber,
    /// A word that can only be meant as a move, which spares most words a closer look.
    Move,
    /// Any other move, a result, a mark or something unknown.
    Word,
    Open,
    Close,
    /// From `{` to `}`, or from `;`, `%` or `#` to the end of the line.
    Comment,
    /// From a `{` to where the next comment or game begins.
    UnclosedComment,
    Tag(Shape),
}

/// A table that says of each byte whether it fits a pattern.
macro_rules! byte_set {
    ($pattern:pat) => {{
        let (mut set, mut byte) = ([false; 256], 0);
        while byte < set.len() {
            set[byte] = matches!(byte as u8, $pattern);
            byte += 1;
        }
        set
    }};
}

const SPACES: [bool; 256] = byte_set!(b' ' | b'\n' | b'\r');

/// The bytes that may end a word: its delimiters, and those that start a wider character.
const STOPS: [bool; 256] = byte_set!(
    b' ' | b'\t'..=b'\r' | 0x1a | b',' | b';' | b'|' | b'$' | b'"' | b'\'' | b'(' | b')' | b'['
        | b']' | b'{' | 0xc0..
);

/// No result, comment, variation or tag can be written with these alone. `m` is in `remis`.
const IN_MOVES: [bool; 256] = byte_set!(
    b'a'..=b'l' | b'n'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'.' | b'+' | b'=' | b'$' | b'!'
        | b'?' | b' ' | b'\n' | b'\r'
);

/// Results and a verdict that are one word in spite of their spaces.
const SPACED: [&str; 4] = ["1 - 0", "0 - 1", "1/2 - 1/2", "+ -"];

pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
    /// How far [`Self::skip_moves`] has looked.
    skimmed: usize,
    /// In a field there are no tags, and the punctuation of a list only divides moves.
    in_field: bool,
}

impl<'a> Tokens<'a> {
    pub fn of_pgn(text: &'a str, at: usize) -> Self {
        Self { text, at, skimmed: 0, in_field: false }
    }

    pub fn of_field(text: &'a str, field: Span) -> Self {
        Self { text: &text[..field.end()], at: field.start(), skimmed: 0, in_field: true }
    }

    /// Passes over words that can only be moves or their numbers, far faster than reading them.
    pub fn skip_moves(&mut self) {
        if self.at <= self.skimmed {
            return;
        }
        let rest = &self.text.as_bytes()[self.at..];
        let length = rest.iter().take_while(|&&byte| IN_MOVES[usize::from(byte)]).count();
        self.skimmed = self.at + length;
        if matches!(rest.get(length), Some(b'{' | b'(' | b')')) {
            self.at = self.skimmed;
            return;
        }
        // The last two words are left, since they may be the start of a tag that lacks its `[`.
        let mut gaps = (0..length).filter(|&at| rest[at].is_ascii_whitespace());
        self.at += gaps.nth_back(1).unwrap_or(0);
    }
}

impl Iterator for Tokens<'_> {
    type Item = (Token, Span);

    #[inline(always)]
    fn next(&mut self) -> Option<(Token, Span)> {
        let start = self.skip_spaces(self.at);
        let (token, end) = match self.text.as_bytes().get(start)? {
            b'{' => self.comment(start),
            b'(' => (Token::Open, start + 1),
            b')' => (Token::Close, start + 1),
            _ => {
                self.at = start;
                return self.next_of_any_kind();
            }
        };
        self.at = end;
        Some((token, Span::new(start, end)))
    }
}

impl Tokens<'_> {
    /// Hands over any moves and move numbers that come next, in one tight loop.
    #[inline(always)]
    pub fn take_moves(&mut self, mut take: impl FnMut(Token, Span)) {
        let mut at = self.at;
        loop {
            let start = self.skip_spaces(at);
            at = start;
            match self.text.as_bytes().get(start) {
                Some(b'0'..=b'9') => {
                    let Some(end) = self.move_number(start) else { break };
                    take(Token::MoveNumber, Span::new(start, end));
                    at = end;
                }
                Some(byte) if byte.is_ascii_alphabetic() => {
                    let Ok(end) = self.plain_move(start) else { break };
                    take(Token::Move, Span::new(start, end));
                    at = end;
                }
                _ => break,
            }
        }
        self.at = at;
    }

    #[inline(always)]
    fn skip_spaces(&self, mut at: usize) -> usize {
        while self.text.as_bytes().get(at).is_some_and(|&byte| SPACES[usize::from(byte)]) {
            at += 1;
        }
        at
    }

    fn next_of_any_kind(&mut self) -> Option<(Token, Span)> {
        let text = self.text;
        loop {
            let start = self.at;
            let byte = *text.as_bytes().get(start)?;
            self.at += 1;
            let (token, end) = match byte {
                // Ctrl-Z ends files from DOS.
                b' ' | b'\t'..=b'\r' | b',' | 0x1a => continue,
                b';' | b'|' | b'[' | b']' | b'"' | b'\'' if self.in_field => continue,
                b'(' => (Token::Open, start + 1),
                b')' => (Token::Close, start + 1),
                b'$' => {
                    let digits = text[start + 1..].bytes().take_while(u8::is_ascii_digit);
                    (Token::Word, start + 1 + digits.count())
                }
                b'{' => self.comment(start),
                b'#' if !self.in_field && starts_remark(text, start) => {
                    (Token::Comment, line_end(text, start))
                }
                b';' => (Token::Comment, line_end(text, start)),
                b'%' if starts_line(text, start) => (Token::Comment, line_end(text, start)),
                b'[' => self.tag(start),
                0x80.. if text[start..].starts_with(is_space) => {
                    self.at = start + char_length(text, start);
                    continue;
                }
                _ => self
                    .move_number(start)
                    .map_or_else(|| self.word(start), |end| (Token::MoveNumber, end)),
            };
            self.at = end;
            return Some((token, Span::new(start, end)));
        }
    }

    /// The end of the move number that starts at `start`, if one does.
    #[inline(always)]
    fn move_number(&self, start: usize) -> Option<usize> {
        let bytes = self.text.as_bytes();
        let mut end = start;
        while bytes.get(end).is_some_and(u8::is_ascii_digit) {
            end += 1;
        }
        let digits_end = end;
        while bytes.get(end) == Some(&b'.') {
            end += 1;
        }
        if end > digits_end { Some(end) } else { None }
    }

    /// Where a [`Token::Move`] ends, or else how far the word reaches at least.
    #[inline(always)]
    fn plain_move(&self, start: usize) -> Result<usize, usize> {
        let bytes = self.text.as_bytes();
        let mut end = start + 1;
        while bytes.get(end).is_some_and(|&byte| !STOPS[usize::from(byte)]) {
            end += 1;
        }
        let is_set_off = |gap: u8| SPACES[usize::from(gap)] || gap == b')';
        match bytes[end..] {
            [gap, next, ..]
                if is_set_off(gap) && next != b'"' && is_plain_move(&bytes[start..end]) =>
            {
                Ok(end)
            }
            _ => Err(end),
        }
    }

    fn word(&self, start: usize) -> (Token, usize) {
        self.plain_move(start)
            .map_or_else(|end| self.other_word(start, end), |end| (Token::Move, end))
    }

    /// The word that reaches at least to `end`.
    fn other_word(&self, start: usize, mut end: usize) -> (Token, usize) {
        let bytes = self.text.as_bytes();
        if bytes.get(end + 1) == Some(&b'-')
            && let Some(spaced) = SPACED.iter().find(|it| self.text[start..].starts_with(*it))
        {
            return (Token::Word, start + spaced.len());
        }
        while let Some(&byte) = bytes.get(end) {
            if STOPS[usize::from(byte)]
                && (byte.is_ascii() || self.text[end..].starts_with(is_space))
            {
                break;
            }
            end += 1;
        }
        if bytes.get(end + 1) == Some(&b'"') && self.lacks_its_bracket(start) {
            return (Token::Tag(Shape::Incomplete), line_end(self.text, start));
        }
        (Token::Word, end_before_result(bytes, start, end))
    }

    fn comment(&self, start: usize) -> (Token, usize) {
        match comment(self.text, start) {
            (Ending::Closed, end) => (Token::Comment, end),
            (Ending::Unclosed, end) => (Token::UnclosedComment, end),
        }
    }

    fn tag(&self, start: usize) -> (Token, usize) {
        let (shape, end) = match tag::value_start(self.text, start) {
            Some(value) => tag::end(self.text, start, value),
            None if starts_line(self.text, start) => tag::broken_end(self.text, start),
            None => return self.word(start),
        };
        (Token::Tag(shape), end)
    }

    /// Whether a line is a tag but for its first `[`.
    #[cold]
    fn lacks_its_bracket(&self, start: usize) -> bool {
        !self.in_field
            && starts_line(self.text, start)
            && self.text[start..line_end(self.text, start)].trim_end().ends_with(']')
    }
}

fn char_length(text: &str, offset: usize) -> usize {
    text[offset..].chars().next().map_or(0, char::len_utf8)
}

/// Whether the `#` at the start of a line begins a comment, and is not a mark that was wrapped.
fn starts_remark(text: &str, offset: usize) -> bool {
    starts_line(text, offset)
        && (follows_blank_line(text, offset) || !ends_with_move(&text[..offset]))
}

/// Where a word ends, short of a result that is joined to it, as in `Qh4#0-1`.
#[inline]
fn end_before_result(bytes: &[u8], start: usize, end: usize) -> usize {
    match bytes[start..end] {
        [_, .., b'*'] => end - 1,
        [b'A'..=b'z', _, .., b'1', b'-', b'0'] | [b'A'..=b'z', _, .., b'0', b'-', b'1'] => end - 3,
        [b'A'..=b'z', _, .., b'1', b'/', b'2', b'-', b'1', b'/', b'2'] => end - 7,
        _ => end,
    }
}
