//! Which question the words that have been read make, if they make one.

use super::{Draft, Flaw};
use crate::claim::{Asking, Question};
use crate::engine::Shade;
use crate::question::{Ask, NamedPiece, Subject, Takes};
use crate::text::Spanned;

impl Draft<'_> {
    pub(super) fn asking(&self) -> Result<Asking, Flaw> {
        let (number, default) = (self.number.map(|number| number.value), self.context.asking);
        let side_as_shade =
            || self.side.map(|side| [Shade::Light, Shade::Dark][side.value as usize]);
        let ask = match (self.ask, self.says_is, self.shade) {
            (None, false, None) => {
                return Ok(Asking { number: number.or(default.number), ..default });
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

    pub(super) fn named_piece(&self) -> Result<Option<Spanned<NamedPiece>>, Flaw> {
        let is_about_a_side =
            || self.asking().is_ok_and(|it| it.ask.words().subject == Subject::Side);
        match (self.side, self.piece) {
            (Some(side), Some(piece)) => {
                let named = NamedPiece { side: Some(side.value), ..piece.value };
                let adjacent = side.span.end() + 1 == piece.span.start();
                Ok(Some(if adjacent { side.span.to(piece.span) } else { piece.span }.with(named)))
            }
            (Some(_), None) if (!self.says_is || self.shade.is_some()) && !is_about_a_side() => {
                Err(Flaw::Lacks("a piece after its colour"))
            }
            _ => Ok(self.piece),
        }
    }

    pub(super) fn names_no_piece_or_side(&self) -> bool {
        self.piece.is_none() && (self.side.is_none() || self.says_is && self.shade.is_none())
    }

    /// Lets the question end without the cells that it has not named.
    pub(super) fn leave_cells_open(&mut self) {
        self.says_from |= !self.context.has_ends[0];
        self.context.has_ends = [true; 2];
    }

    /// Whether a number was said just if a word that takes one was.
    pub(super) fn has_number_if_wanted(&self) -> bool {
        self.number.is_some() == self.wants_number
    }

    /// The question, if it is complete and has nothing to spare.
    #[inline]
    pub fn finish(&self) -> Result<Question, Flaw> {
        let Asking { ask, number } = self.asking()?;
        let (words, piece) = (ask.words(), self.named_piece()?);
        let mut cells = self.cells;
        if words.cells == 2 && cells[1].is_none() && self.context.has_ends[0] && !self.says_from {
            cells.swap(0, 1);
        }
        for (index, cell) in cells.iter().enumerate() {
            match cell {
                Some(cell) if index >= words.cells => return Err(Flaw::Unexpected(cell.span)),
                None if index < words.cells && !self.context.has_ends[index] => {
                    return Err(Flaw::Lacks(["a cell", "a second cell"][index]));
                }
                _ => {}
            }
        }
        let takes_number = match words.number {
            Takes::Sometimes => self.wants_number || self.context.asking.number.is_some(),
            takes => takes == Takes::Always,
        };
        let takes_piece =
            words.subject == Subject::Piece || words.subject == Subject::Board && words.cells > 0;
        match (self.number, piece) {
            (Some(number), _) if !takes_number => Err(Flaw::Unexpected(number.span)),
            _ if number.is_none() && (ask.needs_number() || self.wants_number) => {
                Err(Flaw::Lacks("a number"))
            }
            (_, Some(piece)) if !takes_piece => Err(Flaw::Unexpected(piece.span)),
            _ => {
                let side = self.side.filter(|_| words.subject == Subject::Side).map(|it| it.value);
                let span = self.span.unwrap_or_default();
                Ok(Question { span, ask, number, piece, side, cells, ..Question::default() })
            }
        }
    }
}
