//! The lexer. Every character but white space ends up in a token.

use crate::engine::{CellName, Piece};
use crate::text::{Span, is_dash, is_space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// One letter and then digits.
    Cell(CellName),
    /// Digits alone.
    Number,
    /// Any other run of letters, digits and underscores.
    Word,
    Glyph(Piece),
    /// `->`, `=>`, `→` or `➞`.
    Arrow,
    /// `...` or `…`.
    Ellipsis,
    /// A hyphen, a minus sign or a longer dash.
    Dash,
    /// A straight or curly quote, or a backtick.
    Quote,
    /// `(`, `[` or `{`.
    Open,
    /// `)`, `]` or `}`.
    Close,
    /// Any other ASCII character.
    Mark(u8),
    /// Any other character.
    Other,
}

impl TokenKind {
    /// Whether it may stand around an answer without being part of it.
    #[inline]
    pub fn is_decoration(self) -> bool {
        use TokenKind::{Arrow, Close, Mark, Open, Quote};
        matches!(self, Mark(b',' | b';' | b'|' | b'=' | b'.') | Quote | Open | Close | Arrow)
    }
}

/// The tokens in a span of a text.
#[inline]
pub fn tokens(text: &str, span: Span) -> Tokens<'_> {
    Tokens { text: &text[..span.end()], at: span.start() }
}

#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    // Commas and short cells make up most of a large file, so they are lexed in the caller's loop.
    #[inline(always)]
    fn next(&mut self) -> Option<Token> {
        let bytes = self.text.as_bytes();
        let start = self.at + usize::from(*bytes.get(self.at)? == b' ');
        let (kind, length) = match bytes[start..] {
            [b',', ..] => (TokenKind::Mark(b','), 1),
            [file @ b'a'..=b'z', digit @ b'0'..=b'9', b',' | b' ' | b':', ..]
            | [file @ b'a'..=b'z', digit @ b'0'..=b'9'] => {
                (TokenKind::Cell(CellName { file, rank: (digit - b'0').into() }), 2)
            }
            [b':', ..] => (TokenKind::Mark(b':'), 1),
            _ => {
                let token = any_token(self.text, start);
                self.at = token.map_or(bytes.len(), |token| token.span.end());
                return token;
            }
        };
        self.at = start + length;
        Some(Token { kind, span: Span::new(start, self.at) })
    }
}

/// The first token from an offset on.
#[inline(never)]
fn any_token(text: &str, mut start: usize) -> Option<Token> {
    while start < text.len() {
        match lex(text, start) {
            (Some(kind), end) => return Some(Token { kind, span: Span::new(start, end) }),
            (None, end) => start = end,
        }
    }
    None
}

/// A token's kind, or `None` for white space, and where it ends.
type Lexed = (Option<TokenKind>, usize);

fn lex(text: &str, start: usize) -> Lexed {
    let (kind, length) = match text.as_bytes()[start..] {
        [b' ' | b'\t'..=b'\r', ..] | [] => return (None, start + 1),
        [b'a'..=b'z' | b'A'..=b'Z', ..] => return cell_or_word(text, start),
        [b'0'..=b'9' | b'_', ..] => return number_or_word(text, start),
        [0x80..=0xff, ..] => return beyond_ascii(text, start),
        [b'-' | b'=', b'>', ..] => (TokenKind::Arrow, 2),
        [b'-', b'-', b'>', ..] => (TokenKind::Arrow, 3),
        [b'.', b'.', b'.', ..] => (TokenKind::Ellipsis, 3),
        [b'-', ..] => (TokenKind::Dash, 1),
        [b'"' | b'\'' | b'`', ..] => (TokenKind::Quote, 1),
        [b'(' | b'[' | b'{', ..] => (TokenKind::Open, 1),
        [b')' | b']' | b'}', ..] => (TokenKind::Close, 1),
        [byte, ..] => (TokenKind::Mark(byte), 1),
    };
    (Some(kind), start + length)
}

fn cell_or_word(text: &str, start: usize) -> Lexed {
    let end = end_of_word(text, start + 1);
    (Some(CellName::parse(&text[start..end]).map_or(TokenKind::Word, TokenKind::Cell)), end)
}

fn number_or_word(text: &str, start: usize) -> Lexed {
    let digits = text.as_bytes()[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let end = end_of_word(text, start + digits);
    (Some(if end == start + digits { TokenKind::Number } else { TokenKind::Word }), end)
}

fn beyond_ascii(text: &str, start: usize) -> Lexed {
    let c = text[start..].chars().next().unwrap_or_default();
    let kind = match c {
        _ if is_space(c) => None,
        '→' | '➞' | '⇒' | '➔' | '➜' | '⟶' => Some(TokenKind::Arrow),
        '…' => Some(TokenKind::Ellipsis),
        _ if is_dash(c) => Some(TokenKind::Dash),
        '\u{2018}'..='\u{201f}' | '«' | '»' => Some(TokenKind::Quote),
        _ if is_word_char(c) => return number_or_word(text, start),
        _ => Some(Piece::from_glyph(c).map_or(TokenKind::Other, TokenKind::Glyph)),
    };
    (kind, start + c.len_utf8())
}

#[inline]
fn end_of_word(text: &str, from: usize) -> usize {
    let is_in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    let from = from + text.as_bytes()[from..].iter().take_while(is_in_word).count();
    if text.as_bytes().get(from).is_none_or(u8::is_ascii) {
        return from;
    }
    text[from..].find(|c| !is_word_char(c)).map_or(text.len(), |length| from + length)
}

/// Accents count, for text that writes them apart from their letters.
fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '\u{300}'..='\u{36f}')
}
