//! The lexer. Every character but white space ends up in a token.

use crate::engine::{CellName, Piece};
use crate::text::{Span, is_space};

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

    #[inline]
    fn next(&mut self) -> Option<Token> {
        let bytes = self.text.as_bytes();
        loop {
            let start = self.at;
            let byte = *bytes.get(start)?;
            self.at += 1;
            let kind = match byte {
                b' ' | b'\t'..=b'\r' => continue,
                b'a'..=b'z' | b'A'..=b'Z' => self.cell_or_word(byte),
                b'0'..=b'9' => self.number_or_word(),
                b'_' => self.word(),
                0x80.. => match self.beyond_ascii(start) {
                    Some(kind) => kind,
                    None => continue,
                },
                _ => self.punctuation(byte),
            };
            return Some(Token { kind, span: Span::new(start, self.at) });
        }
    }
}

impl Tokens<'_> {
    #[inline]
    fn cell_or_word(&mut self, letter: u8) -> TokenKind {
        let digits = self.at;
        let mut rank = 0u32;
        while let Some(digit @ b'0'..=b'9') = self.peek() {
            rank = (rank * 10 + u32::from(digit - b'0')).min(u16::MAX.into());
            self.at += 1;
        }
        if self.at == digits || self.word_goes_on() {
            return self.word();
        }
        TokenKind::Cell(CellName { file: letter.to_ascii_lowercase(), rank: rank as u16 })
    }

    fn number_or_word(&mut self) -> TokenKind {
        while self.peek().is_some_and(|byte| byte.is_ascii_digit()) {
            self.at += 1;
        }
        if self.word_goes_on() { self.word() } else { TokenKind::Number }
    }

    fn word(&mut self) -> TokenKind {
        let rest = &self.text[self.at..];
        self.at += rest.find(|c| !is_word_char(c)).unwrap_or(rest.len());
        TokenKind::Word
    }

    #[inline]
    fn word_goes_on(&self) -> bool {
        match self.peek() {
            Some(0x80..) => self.text[self.at..].starts_with(is_word_char),
            Some(byte) => byte.is_ascii_alphanumeric() || byte == b'_',
            None => false,
        }
    }

    #[inline]
    fn punctuation(&mut self, byte: u8) -> TokenKind {
        match byte {
            b'-' | b'=' if self.eat(">") => TokenKind::Arrow,
            b'-' if self.eat("->") => TokenKind::Arrow,
            b'.' if self.eat("..") => TokenKind::Ellipsis,
            b'-' => TokenKind::Dash,
            b'"' | b'\'' | b'`' => TokenKind::Quote,
            b'(' | b'[' | b'{' => TokenKind::Open,
            b')' | b']' | b'}' => TokenKind::Close,
            _ => TokenKind::Mark(byte),
        }
    }

    /// The token that starts with a character outside ASCII, unless that is white space.
    #[cold]
    fn beyond_ascii(&mut self, start: usize) -> Option<TokenKind> {
        let c = self.text[start..].chars().next()?;
        self.at = start + c.len_utf8();
        Some(match c {
            _ if is_space(c) => return None,
            '→' | '➞' | '⇒' | '➔' | '➜' | '⟶' => TokenKind::Arrow,
            '…' => TokenKind::Ellipsis,
            '\u{2010}'..='\u{2015}' | '−' => TokenKind::Dash,
            '\u{2018}'..='\u{201f}' | '«' | '»' => TokenKind::Quote,
            _ if is_word_char(c) => self.word(),
            _ => Piece::from_glyph(c).map_or(TokenKind::Other, TokenKind::Glyph),
        })
    }

    #[inline]
    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    fn eat(&mut self, expected: &str) -> bool {
        let found = self.text.as_bytes()[self.at..].starts_with(expected.as_bytes());
        self.at += if found { expected.len() } else { 0 };
        found
    }
}

/// Accents count, for text that writes them apart from their letters.
fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '\u{300}'..='\u{36f}')
}
