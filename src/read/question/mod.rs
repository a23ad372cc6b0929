//! Questions, whose words come in any order.

mod alone;
mod flaw;

pub use alone::{read_asking, read_piece, read_question};
pub use flaw::Flaw;

use super::lexer::{Token, TokenKind};
use super::words::{self, Joined, Word};
use crate::claim::{Ask, Asking, NamedPiece, Question};
use crate::engine::{CellName, Role, Shade, Side};
use crate::text::{Span, Spanned, nearest};

/// A question, as far as it has been read.
#[derive(Default)]
pub struct Draft {
    default: Asking,
    /// From the first token that means something to the last.
    span: Option<Span>,
    ask: Option<Ask>,
    /// Whether `within` was said, alone or with `reaches`.
    limited: bool,
    is: bool,
    shade: Option<Shade>,
    side: Option<Spanned<Side>>,
    piece: Option<Spanned<NamedPiece>>,
    number: Option<Spanned<u64>>,
    cells: [Option<Spanned<CellName>>; 2],
    /// A word that was taken for the one that it nearly spells.
    pub misspelt: Option<Spanned<&'static str>>,
}

impl Draft {
    #[inline]
    pub fn new(default: Asking) -> Self {
        Self { default, ..Self::default() }
    }

    /// Whether the question is not left to the `ask` setting.
    pub fn names_its_kind(&self) -> bool {
        self.ask.is_some() || self.is
    }

    /// Reads tokens that are all meant as the question.
    #[inline]
    pub fn take_all(&mut self, text: &str, tokens: &[Token]) -> Result<(), Flaw> {
        match tokens.iter().find(|&&token| !is_filler(token) && !self.take(text, token)) {
            Some(token) => Err(Flaw::Unexpected(token.span)),
            None => Ok(()),
        }
    }

    /// Reads a question from the start of a line, and returns how many tokens it took.
    pub fn take_leading(&mut self, text: &str, tokens: &[Token]) -> Result<usize, Flaw> {
        let mut taken = 0;
        for (index, &token) in tokens.iter().enumerate().filter(|(_, token)| !is_filler(**token)) {
            let complete = self.finish().is_ok();
            if complete && !self.goes_on(text, &tokens[index..]) {
                break;
            }
            if !self.take(text, token) {
                return if complete { Ok(taken) } else { Err(Flaw::Unexpected(token.span)) };
            }
            taken = index + 1;
        }
        Ok(taken)
    }

    /// Whether the next tokens add to a question that is complete, rather than start its answer.
    fn goes_on(&self, text: &str, rest: &[Token]) -> bool {
        let word = |index: usize| {
            rest.get(index).and_then(|token| words::question_word(token.span.of(text)))
        };
        match word(0) {
            Some(Word::Ask(_) | Word::Role(_) | Word::Is | Word::Filler) => true,
            Some(Word::Side(_)) => matches!(word(1), Some(Word::Role(_))),
            Some(Word::Shade(_)) | None => false,
        }
    }

    #[inline]
    fn take(&mut self, text: &str, token: Token) -> bool {
        let span = token.span;
        let taken = match token.kind {
            TokenKind::Cell(name) => self.take_cell(span, name),
            TokenKind::Number => fill(&mut self.number, span.with(words::number(span.of(text)))),
            TokenKind::Glyph(piece) => fill(&mut self.piece, span.with(piece.into())),
            TokenKind::Word => self.take_word(span.of(text), span),
            _ => false,
        };
        if taken {
            self.span = Some(self.span.map_or(span, |before| before.to(span)));
        }
        taken
    }

    #[inline]
    fn take_cell(&mut self, span: Span, name: CellName) -> bool {
        self.cells.iter_mut().any(|slot| fill(slot, span.with(name)))
    }

    fn take_word(&mut self, word: &str, span: Span) -> bool {
        if let Some(meaning) = words::question_word(word) {
            return self.take_meaning(meaning, span);
        }
        if let Some(joined) = Joined::parse(word) {
            return self.take_joined(joined, word, span);
        }
        if word.contains('_') {
            let mut parts = word.split('_').map(words::question_word);
            return parts
                .all(|meaning| meaning.is_some_and(|meaning| self.take_meaning(meaning, span)));
        }
        let known = words::question_words().map(|(name, _)| name).filter(|name| name.len() > 3);
        nearest(word, known).is_some_and(|meant| {
            fill(&mut self.misspelt, span.with(meant)) && self.take_word(meant, span)
        })
    }

    fn take_joined(&mut self, joined: Joined, word: &str, span: Span) -> bool {
        let first = usize::from(joined.role.is_some());
        let last = word.rfind(|c: char| !c.is_ascii_digit()).unwrap_or(first);
        joined.role.is_none_or(|role| self.take_role(role, span.part(0..1)))
            && joined.from.is_none_or(|name| self.take_cell(span.part(first..last), name))
            && joined.cell.is_none_or(|name| self.take_cell(span.part(last..word.len()), name))
    }

    fn take_role(&mut self, role: Role, span: Span) -> bool {
        fill(&mut self.piece, span.with(role.into()))
    }

    fn take_meaning(&mut self, meaning: Word, span: Span) -> bool {
        match meaning {
            Word::Role(role) => self.take_role(role, span),
            Word::Side(side) => fill(&mut self.side, span.with(side)),
            Word::Shade(shade) => fill(&mut self.shade, shade),
            // `the colour of a1 is dark`
            Word::Is if self.ask.is_some() => true,
            Word::Is => !std::mem::replace(&mut self.is, true),
            Word::Filler => true,
            Word::Ask(ask) => {
                let Some(both) = combine(self.ask, ask) else { return false };
                self.ask = Some(both);
                self.limited |= ask == Ask::Within;
                true
            }
        }
    }

    fn asking(&self) -> Result<Asking, Flaw> {
        let number = self.number.map(|number| number.value);
        let side_as_shade =
            || self.side.map(|side| [Shade::Light, Shade::Dark][side.value as usize]);
        let ask = match (self.ask, self.is, self.shade) {
            (None, false, None) => {
                return Ok(Asking { number: number.or(self.default.number), ..self.default });
            }
            (None, true, shade) => match shade.or_else(side_as_shade) {
                Some(Shade::Light) => Ask::IsLight,
                Some(_) => Ask::IsDark,
                None => return Err(Flaw::Lacks("`light` or `dark`")),
            },
            (Some(Ask::Within), false, None) if self.cells[1].is_some() => Ask::Reaches,
            (Some(ask), false, None) | (Some(ask @ Ask::SameColour), true, None) => ask,
            (_, false, Some(_)) => return Err(Flaw::Lacks("`is` before the colour")),
            (Some(_), true, _) => return Err(Flaw::Unexpected(self.span.unwrap_or_default())),
        };
        Ok(Asking { ask, number })
    }

    fn named_piece(&self) -> Result<Option<Spanned<NamedPiece>>, Flaw> {
        match (self.side, self.piece) {
            (Some(side), Some(piece)) => {
                let named = NamedPiece { side: Some(side.value), ..piece.value };
                let adjacent = side.span.end() + 1 == piece.span.start();
                Ok(Some(if adjacent { side.span.to(piece.span) } else { piece.span }.with(named)))
            }
            (Some(_), None) if !self.is || self.shade.is_some() => {
                Err(Flaw::Lacks("a piece after its colour"))
            }
            _ => Ok(self.piece),
        }
    }

    /// The question, if it is complete and has nothing to spare.
    #[inline]
    pub fn finish(&self) -> Result<Question, Flaw> {
        let Asking { ask, number } = self.asking()?;
        let piece = self.named_piece()?;
        let mut question = Question {
            span: self.span.unwrap_or_default(),
            ask,
            number,
            piece,
            ..Question::default()
        };
        for (index, cell) in self.cells.iter().enumerate() {
            match (cell, index < ask.cell_count()) {
                (Some(cell), true) => question.cells[index] = *cell,
                (Some(cell), false) => return Err(Flaw::Unexpected(cell.span)),
                (None, true) => return Err(Flaw::Lacks(["a cell", "a second cell"][index])),
                (None, false) => {}
            }
        }
        let limited = ask == Ask::Reaches && (self.limited || self.default.number.is_some());
        match (self.number, piece) {
            (Some(number), _) if !ask.needs_number() && !limited => {
                Err(Flaw::Unexpected(number.span))
            }
            _ if number.is_none() && (ask.needs_number() || self.limited) => {
                Err(Flaw::Lacks("a number"))
            }
            (_, Some(piece)) if ask.cell_count() == 0 => Err(Flaw::Unexpected(piece.span)),
            _ => Ok(question),
        }
    }
}

/// The question that two question words make together.
fn combine(before: Option<Ask>, next: Ask) -> Option<Ask> {
    match (before, next) {
        (None | Some(Ask::Moves), ask) | (Some(ask), Ask::Moves) => Some(ask),
        (Some(Ask::Reaches), Ask::Within) | (Some(Ask::Within), Ask::Reaches) => Some(Ask::Reaches),
        (Some(Ask::SameColour), Ask::Colour) | (Some(Ask::Colour), Ask::SameColour) => {
            Some(Ask::SameColour)
        }
        _ => None,
    }
}

/// Fills a slot, unless it is full.
#[inline]
fn fill<T>(slot: &mut Option<T>, value: T) -> bool {
    slot.is_none() && slot.replace(value).is_none()
}

#[inline]
fn is_filler(token: Token) -> bool {
    use TokenKind::{Arrow, Close, Dash, Mark, Open, Quote};
    matches!(token.kind, Mark(b',' | b';' | b'|' | b'?') | Quote | Open | Close | Dash | Arrow)
}
