//! The lexer's tokens, without the comment leaders, quotes and markup that examples are dressed in.

use super::markup::{self, Entity, Tag};
use crate::engine::{CellName, Piece, Role};
use crate::read::lexer::{Token, TokenKind, tokens};
use crate::read::words::Joined;
use crate::text::{Span, is_space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// With the piece whose letter is joined to it.
    Cell(CellName, Option<Role>),
    Number,
    Word,
    Glyph(Piece),
    Arrow,
    Ellipsis,
    Dash,
    Open,
    Close,
    Mark(u8),
    Other,
    /// The start of a comment, after other text on its line.
    Comment,
    /// A doctest's `>>>`.
    Prompt,
    /// The end of a line.
    Break,
    /// The end of a line, and then lines that say nothing.
    Gap,
    /// What no example runs across: either end of the text, or a `moves` block.
    Wall,
}

#[derive(Clone, Copy, Debug)]
pub struct Atom {
    pub kind: Kind,
    pub span: Span,
    /// Whether a quote stands directly before it, and directly after it.
    pub quotes: [bool; 2],
}

impl Atom {
    pub fn new(kind: Kind, span: Span) -> Self {
        Self { kind, span, quotes: [false; 2] }
    }

    pub fn is_cell(self) -> bool {
        matches!(self.kind, Kind::Cell(..))
    }

    pub fn is_quoted(self) -> bool {
        self.quotes != [false; 2]
    }

    pub fn ends_line(self) -> bool {
        matches!(self.kind, Kind::Break | Kind::Gap | Kind::Wall)
    }
}

/// Turns one line into atoms, a token at a time, since a line may be megabytes long.
pub struct Line<'a> {
    text: &'a str,
    rest: Span,
    /// Where the last quote ended.
    quote_end: Option<usize>,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, line: Span) -> Self {
        Self { text, rest: line, quote_end: None }
    }

    /// Adds what the next token amounts to. At the end of the line, adds that and returns false.
    pub fn advance(&mut self, atoms: &mut Vec<Atom>) -> bool {
        let Some(token) = tokens(self.text, self.rest).next() else {
            end_line(atoms, self.rest.end());
            return false;
        };
        self.rest = Span::new(token.span.end(), self.rest.end());
        let leading = atoms.last().is_none_or(|last| last.ends_line());
        if !(leading && self.skip_leader(token))
            && let Some(kind) = self.classify(token, atoms)
        {
            let mut atom = Atom::new(kind, Span::new(token.span.start(), self.rest.start()));
            atom.quotes[0] = self.quote_end == Some(token.span.start());
            atoms.push(atom);
        }
        true
    }

    fn rest(&self) -> &'a str {
        self.rest.of(self.text)
    }

    fn skip(&mut self, bytes: usize) {
        self.rest = self.rest.part(bytes..self.rest.len());
    }

    fn eat(&mut self, expected: &str) -> bool {
        let found = self.rest().starts_with(expected);
        self.skip(if found { expected.len() } else { 0 });
        found
    }

    /// Passes over a comment leader, a bullet or a fence at the start of a line.
    fn skip_leader(&mut self, token: Token) -> bool {
        let (written, rest) = (token.span.of(self.text), self.rest());
        match token.kind {
            TokenKind::Mark(b'>') => !rest.starts_with(">> "),
            TokenKind::Mark(b'/') => self.eat("!") || rest.starts_with(['/', '*', ' ']),
            TokenKind::Mark(b'#' | b'*' | b';' | b'%') => true,
            TokenKind::Dash => !rest.starts_with(|c: char| c.is_ascii_digit()),
            TokenKind::Other => "•●◦▪‣·".contains(written),
            TokenKind::Number => rest.len() > 3 && (self.eat(". ") || self.eat(") ")),
            TokenKind::Quote | TokenKind::Mark(b'~') => {
                let is_fence =
                    matches!((written, rest.get(..2)), ("`", Some("``")) | ("~", Some("~~")));
                let info = || rest.bytes().take_while(|byte| !byte.is_ascii_whitespace()).count();
                let is_bare =
                    is_fence && rest.len() < 100 && !rest.trim_start_matches('`').contains('`');
                self.skip(if is_bare { info() } else { 0 });
                is_bare
            }
            _ => false,
        }
    }

    fn classify(&mut self, token: Token, atoms: &mut Vec<Atom>) -> Option<Kind> {
        let span = token.span;
        Some(match token.kind {
            TokenKind::Cell(_) if self.is_identifier(span) => Kind::Word,
            TokenKind::Cell(name) => Kind::Cell(name, None),
            TokenKind::Word if self.closes_emphasis(span) => return None,
            TokenKind::Word => lettered_cell(span.of(self.text)).unwrap_or(Kind::Word),
            TokenKind::Number => Kind::Number,
            TokenKind::Glyph(piece) => Kind::Glyph(piece),
            TokenKind::Arrow if span.len() == 3 && self.closes_comment(span) => return None,
            TokenKind::Arrow => Kind::Arrow,
            TokenKind::Ellipsis => Kind::Ellipsis,
            TokenKind::Dash if self.eat("- ") => Kind::Comment,
            TokenKind::Dash if self.eat("&gt;") => Kind::Arrow,
            TokenKind::Dash => Kind::Dash,
            TokenKind::Quote if span.of(self.text) == "`" => return None,
            TokenKind::Quote => return self.quote(span, atoms),
            TokenKind::Open => Kind::Open,
            TokenKind::Close => Kind::Close,
            TokenKind::Mark(mark) => return self.mark(mark, span, atoms),
            TokenKind::Other => Kind::Other,
        })
    }

    /// Whether what looks like a cell is a variable, a field, a function or a serial number.
    fn is_identifier(&self, span: Span) -> bool {
        self.text[..span.start()].ends_with(['$', '@', '%', '.', '\\'])
            || self.rest().starts_with('(')
            || matches!(span.of(self.text).as_bytes(), [_, b'0', _, ..] | [_, _, _, _, _, ..])
    }

    /// The last mark of `_Input:_`.
    fn closes_emphasis(&self, word: Span) -> bool {
        matches!(word.of(self.text), "_" | "__") && self.text[..word.start()].ends_with(':')
    }

    fn closes_comment(&self, arrow: Span) -> bool {
        arrow.of(self.text) == "-->" && self.rest().trim_start_matches(is_space).is_empty()
    }

    fn quote(&mut self, span: Span, atoms: &mut [Atom]) -> Option<Kind> {
        self.quote_end = Some(self.rest.start());
        if let Some(last) = atoms.last_mut().filter(|last| last.span.abuts(span)) {
            last.quotes[1] = true;
        }
        None
    }

    fn mark(&mut self, mark: u8, span: Span, atoms: &mut Vec<Atom>) -> Option<Kind> {
        let after_word =
            || atoms.last().is_some_and(|last| last.kind == Kind::Word && last.span.abuts(span));
        match mark {
            b'#' => Some(Kind::Comment),
            b'/' if self.eat("/") || self.eat("*") => Some(Kind::Comment),
            b'*' if self.eat("/") || self.eat("*") || self.is_emphasis(span) => None,
            b'>' if self.eat(">> ") => Some(Kind::Prompt),
            b'=' if self.eat("&gt;") => Some(Kind::Arrow),
            b'\\' if self.eat("\"") || self.eat("'") => self.quote(span, atoms),
            b'\\' if self.rest().starts_with(['[', ']']) => None,
            b'$' if self.rest().starts_with(char::is_alphabetic) => None,
            // Rust's macros: `assert!(…)`, `vec![…]`.
            b'!' if after_word() && self.rest().starts_with(['(', '[']) => {
                atoms.last_mut()?.span = atoms.last()?.span.to(span);
                None
            }
            b'<' if self.eat("!--") => {
                atoms.last().filter(|last| !last.ends_line()).map(|_| Kind::Comment)
            }
            b'<' => self.tag(atoms),
            b'&' => self.entity(span, atoms),
            _ => Some(Kind::Mark(mark)),
        }
    }

    /// An operator has a space on both sides or on neither.
    fn is_emphasis(&self, star: Span) -> bool {
        let before = self.text[..star.start()].ends_with(is_space);
        before != (self.rest.is_empty() || self.rest().starts_with(is_space))
    }

    fn tag(&mut self, atoms: &mut Vec<Atom>) -> Option<Kind> {
        let Some((tag, length)) = markup::tag(self.rest()) else { return Some(Kind::Mark(b'<')) };
        self.skip(length);
        match tag {
            Tag::Inline => {}
            Tag::EndsColumn => return Some(Kind::Mark(b'|')),
            Tag::EndsLine => end_line(atoms, self.rest.start()),
        }
        None
    }

    fn entity(&mut self, span: Span, atoms: &mut [Atom]) -> Option<Kind> {
        let Some((entity, length)) = markup::entity(self.rest()) else {
            return Some(Kind::Mark(b'&'));
        };
        self.skip(length);
        match entity {
            Entity::Space => None,
            Entity::Quote => self.quote(span, atoms),
            Entity::Arrow => Some(Kind::Arrow),
            Entity::Mark(b'>') if self.eat("&gt;&gt; ") => Some(Kind::Prompt),
            Entity::Mark(mark) => Some(Kind::Mark(mark)),
        }
    }
}

fn end_line(atoms: &mut Vec<Atom>, offset: usize) {
    match atoms.last_mut() {
        Some(last) if last.kind == Kind::Break => last.kind = Kind::Gap,
        Some(last) if last.ends_line() => {}
        _ => atoms.push(Atom::new(Kind::Break, Span::at(offset))),
    }
}

/// A word such as `Nc2`.
fn lettered_cell(word: &str) -> Option<Kind> {
    let [b'A'..=b'Z', b'a'..=b'l', b'1'..=b'9', ..] = word.as_bytes() else { return None };
    let joined = Joined::parse(word).filter(|joined| joined.from.is_none())?;
    Some(Kind::Cell(joined.cell?, joined.role))
}
