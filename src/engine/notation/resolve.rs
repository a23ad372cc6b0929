//! Finds the legal move that a written one means.

use super::{Form, MoveError, Step, WrittenMove};
use crate::engine::movegen::{Bits, Castle};
use crate::engine::{Cell, Move, Position, Role};

impl Position {
    /// The one legal move that fits the text. Its marks play no part in that.
    pub fn resolve(&self, written: &WrittenMove) -> Result<Move, MoveError> {
        let (mut found, mut count) = (None, 0);
        self.each_match(written.form, |legal| (found, count) = (Some(legal), count + 1));
        match (found, written.form) {
            (None, form) | (_, form @ Form::Step(Step { is_miscased: true, .. })) => {
                Err(self.illegal(form))
            }
            (Some(legal), _) if count == 1 => Ok(legal),
            (Some(_), form) => Err(MoveError::Ambiguous { candidates: self.matches(form) }),
        }
    }

    /// The legal moves that fit, whatever the case of the letters.
    #[cold]
    pub(super) fn matches(&self, form: Form) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_match(form, |legal| moves.push(legal));
        moves.sort_by_key(|legal| legal.from);
        moves
    }

    #[inline]
    fn each_match(&self, form: Form, mut visit: impl FnMut(Move)) {
        let (from, to, promotion) = match form {
            Form::Castle(notation) => {
                let Some(castle) = self.castle_written(notation) else { return };
                let [from, to] = castle.king;
                (self.state.role(Role::King) & u128::of(from), to, None)
            }
            Form::Step(step) => {
                let Some(to) = self.board().cell(step.to) else { return };
                let movers = self.movers(&step);
                // `Kg1` is far more often a slip than a way to write castling.
                let is_long = |king| !self.tables().at(king).king.has(to);
                let is_short_king = step.role == Some(Role::King) && step.start().is_none();
                if is_short_king && movers.lowest().is_some_and(is_long) {
                    return;
                }
                (movers, self.castling_onto_rook(&step, to).unwrap_or(to), step.promotion)
            }
            Form::FileCapture { from, to, promotion } => {
                let pawns = self.state.role(Role::Pawn) & self.board().file(from).0;
                let captures = self.moves_between(pawns, self.board().file(to).0).into_iter();
                return captures
                    .filter(|&legal| legal.promotion == promotion && self.is_capture(legal))
                    .for_each(visit);
            }
        };
        self.generator().each(
            from,
            |_| u128::of(to),
            |_, legal| {
                if legal.promotion == promotion {
                    visit(legal);
                }
            },
        );
    }

    /// Where the king goes, if the move is castling written as the king's step onto its own rook.
    #[inline]
    pub(super) fn castling_onto_rook(&self, step: &Step, to: Cell) -> Option<Cell> {
        let from = self.board().cell(step.start()?)?;
        if self.state.king(self.turn()) != Some(from) {
            return None;
        }
        let mut castles = self.tables().castles.iter();
        let castle = castles.find(|castle| [castle.king[0], castle.rook[0]] == [from, to])?;
        if self.state.pieces(self.turn(), Role::Rook).has(to) { Some(castle.king[1]) } else { None }
    }

    /// The pieces of the side to move that fit what is written about the piece.
    #[inline]
    pub(super) fn movers(&self, step: &Step) -> u128 {
        let board = self.board();
        let mut pieces = self.state.side(self.turn());
        if let Some(role) = step.role {
            pieces &= self.state.role(role);
        }
        if let Some(file) = step.start_file() {
            pieces &= board.file(file).0;
        }
        if let Some(rank) = step.rank {
            pieces &= board.rank(rank).0;
        }
        pieces
    }

    /// The side to move's way to castle that is written like this.
    pub(super) fn castle_written(&self, notation: &str) -> Option<&'static Castle<u128>> {
        let mut castles = self.tables().castles.iter();
        castles.find(|castle| castle.side == self.turn() && castle.notation == notation)
    }
}
