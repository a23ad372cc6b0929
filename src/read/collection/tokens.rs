//! The tokens of PGN, and of moves that are written like it in a field of another format.

use super::comment::comment;

use crate::text::{Span, is_space, line_end, lines};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// Digits and the stops after them.
    MoveNumber,
    /// A move, a result, a mark or something unknown.
    Word,
    Open,
    Close,
    /// From `{` to `}`, or from `;` or `%` to the end of the line.
    Comment,
    /// From a `{` to where the next comment or game begins.
    UnclosedComment,
    /// `[Name "value"]`.
    Tag,
    /// From something that starts like a tag to the end of its line.
    BadTag,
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

/// The bytes that may end a word: its delimiters, and those that start a wider character.
const STOPS: [bool; 256] = byte_set!(
    b' ' | b'\t'..=b'\r' | 0x1a | b',' | b';' | b'|' | b'$' | b'"' | b'\'' | b'(' | b')' | b'['
        | b']' | b'{' | 0xc0..
);

/// No result, comment, variation or tag can be written with these alone.
const IN_MOVES: [bool; 256] = byte_set!(
    b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'.' | b'+' | b'#' | b'=' | b' ' | b'\n' | b'\r'
);

pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
    /// How far [`Self::skip_moves`] has looked.
    skimmed: usize,
    /// In a field there are no tags, and the punctuation of a list only divides moves.
    in_field: bool,
}

impl<'a> Tokens<'a> {
    pub fn of_pgn(text: &'a str) -> Self {
        Self { text, at: 0, skimmed: 0, in_field: false }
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
        // The last two words are left, since they may be the start of a tag that lacks its `[`.
        let mut gaps = (0..length).filter(|&at| rest[at].is_ascii_whitespace());
        self.at += gaps.nth_back(1).unwrap_or(0);
    }
}

impl Iterator for Tokens<'_> {
    type Item = (Token, Span);

    #[inline(always)]
    fn next(&mut self) -> Option<(Token, Span)> {
        let bytes = self.text.as_bytes();
        let start = self.at + usize::from(bytes.get(self.at) == Some(&b' '));
        let (token, end) = match bytes.get(start)? {
            b'a'..=b'z' | b'A'..=b'Z' => self.word(start),
            b'0'..=b'9' => self.move_number(start).unwrap_or_else(|| self.word(start)),
            _ => return self.next_of_any_kind(),
        };
        self.at = end;
        Some((token, Span::new(start, end)))
    }
}

impl Tokens<'_> {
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
                b'{' => comment(text, start),
                b';' => (Token::Comment, line_end(text, start)),
                b'%' if starts_line(text, start) => (Token::Comment, line_end(text, start)),
                b'[' => tag(text, start).unwrap_or_else(|| self.word(start)),
                0x80.. if text[start..].starts_with(is_space) => {
                    self.at = start + char_length(text, start);
                    continue;
                }
                _ => self.move_number(start).unwrap_or_else(|| self.word(start)),
            };
            self.at = end;
            return Some((token, Span::new(start, end)));
        }
    }

    #[inline(always)]
    fn move_number(&self, start: usize) -> Option<(Token, usize)> {
        let rest = &self.text.as_bytes()[start..];
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let stops = rest[digits..].iter().take_while(|&&byte| byte == b'.').count();
        (stops > 0).then_some((Token::MoveNumber, start + digits + stops))
    }

    #[inline(always)]
    fn word(&self, start: usize) -> (Token, usize) {
        let bytes = self.text.as_bytes();
        let mut end = start + 1;
        while let Some(&byte) = bytes.get(end) {
            if STOPS[usize::from(byte)]
                && (byte.is_ascii() || self.text[end..].starts_with(is_space))
            {
                break;
            }
            end += 1;
        }
        if bytes.get(end + 1) == Some(&b'"') && self.lacks_its_bracket(start) {
            return (Token::BadTag, line_end(self.text, start));
        }
        (Token::Word, end)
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

/// Where the line starts, if there is only white space from there to `offset`.
pub fn line_start_before(text: &str, offset: usize) -> Option<usize> {
    let before = text[..offset].trim_end_matches(|c| is_space(c) && !matches!(c, '\n' | '\r'));
    (before.is_empty() || before.ends_with(['\n', '\r'])).then_some(before.len())
}

fn starts_line(text: &str, offset: usize) -> bool {
    line_start_before(text, offset).is_some()
}

/// Whether a blank line comes just before an offset.
pub fn follows_blank_line(text: &str, offset: usize) -> bool {
    let gap = &text[text[..offset].trim_end_matches(is_space).len()..offset];
    lines(gap).nth(2).is_some()
}

/// Whether a text starts with the number of White's first move.
pub fn is_move_one(text: &str) -> bool {
    text.strip_prefix("1.").is_some_and(|rest| !rest.trim_start_matches(' ').starts_with('.'))
}

/// The name of the tag that starts at an offset. It may be empty.
pub fn tag_name(text: &str, start: usize) -> Span {
    let rest = &text[start..];
    let rest = rest.strip_prefix('[').unwrap_or(rest).trim_start_matches(is_gap);
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
    let start = text.len() - rest.len();
    Span::new(start, start + rest.bytes().take_while(is_in_name).count())
}

fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\u{a0}')
}

pub fn is_double_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”')
}

/// Where the value starts, if a name and a quote follow the `[` at `start`.
pub fn tag_value_start(text: &str, start: usize) -> Option<usize> {
    let name = Some(tag_name(text, start)).filter(|name| !name.is_empty())?;
    let value = text[name.end()..].trim_start_matches(is_gap).strip_prefix(is_double_quote)?;
    Some(text.len() - value.len())
}

/// A value ends at a quote before a `]`, since few programs escape the quotes inside it.
fn tag(text: &str, start: usize) -> Option<(Token, usize)> {
    let Some(value) = tag_value_start(text, start) else {
        return starts_line(text, start).then(|| (Token::BadTag, line_end(text, start)));
    };
    let rest = &text.as_bytes()[value..];
    for at in memchr::memchr3_iter(b']', b'\n', b'\r', rest).map(|at| value + at) {
        if text.as_bytes()[at] != b']' {
            return Some((Token::BadTag, at));
        }
        if text[value..at].trim_end_matches(is_gap).ends_with(is_double_quote) {
            return Some((Token::Tag, at + 1));
        }
    }
    Some((Token::BadTag, text.len()))
}
