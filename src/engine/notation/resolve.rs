//! Finds the legal move that a written one means.

use super::{Form, MoveError, Step, WrittenMove};
use crate::engine::movegen::{Bits, Castle, Generator};
use crate::engine::{Cell, CellSet, Move, Position, Role};

impl Position {
    /// The one legal move that fits the text. Its marks play no part in that.
    pub fn resolve(&self, written: &WrittenMove) -> Result<Move, MoveError> {
        self.sole_match(&written.form).map(|(_, legal)| legal).ok_or_else(|| self.refusal(written))
    }

    /// Resolves a move and plays it in place.
    #[inline]
    pub fn make_written(&mut self, written: &WrittenMove) -> Result<Move, MoveError> {
        let Some((role, legal)) = self.sole_match(&written.form) else {
            return Err(self.refusal(written));
        };
        self.state.make(self.tables(), role, legal);
        Ok(legal)
    }

    #[inline]
    fn sole_match(&self, form: &Form) -> Option<(Role, Move)> {
        if matches!(form, Form::Step(Step { is_miscased: true, .. })) {
            return None;
        }
        let (mut found, mut count) = (None, 0);
        self.each_match(form, |role, legal| (found, count) = (Some((role, legal)), count + 1));
        if count == 1 { found } else { None }
    }

    #[cold]
    fn refusal(&self, written: &WrittenMove) -> MoveError {
        let candidates = self.matches(written.form);
        if candidates.is_empty() || written.is_miscased() {
            return self.illegal(written.form);
        }
        MoveError::Ambiguous { candidates }
    }

    /// The legal moves that fit, whatever the case of the letters.
    #[cold]
    pub(super) fn matches(&self, form: Form) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_match(&form, |_, legal| moves.push(legal));
        moves.sort_by_key(|legal| legal.from);
        moves
    }

    #[inline]
    fn each_match(&self, form: &Form, mut visit: impl FnMut(Role, Move)) {
        let (from, to, promotion) = match *form {
            Form::Castle(notation) => {
                let Some(castle) = self.castle_written(notation) else { return };
                let [from, to] = castle.king;
                (self.state.role(Role::King) & CellSet::of(from), to, None)
            }
            Form::Step(ref step) => {
                let Some(to) = self.board().cell(step.to) else { return };
                let movers = self.movers(step);
                // `Kg1` is far more often a slip than a way to write castling.
                let is_long = |king| !self.tables().at(king).king.has(to);
                let is_short_king = step.role == Some(Role::King) && step.start().is_none();
                if is_short_king && movers.lowest().is_some_and(is_long) {
                    return;
                }
                (movers, self.castling_onto_rook(step, to).unwrap_or(to), step.promotion)
            }
            Form::FileCapture { from, to, promotion } => {
                let pawns = self.state.role(Role::Pawn) & self.board().file(from);
                let captures = self.moves_between(pawns, self.board().file(to)).into_iter();
                return captures
                    .filter(|&legal| legal.promotion == promotion && self.is_capture(legal))
                    .for_each(|legal| visit(Role::Pawn, legal));
            }
        };
        self.each_move_to(from, to, |role, legal| {
            if legal.promotion == promotion {
                visit(role, legal);
            }
        });
    }

    /// Visits the legal moves from some cells to one, on the narrowest bitboards that will do.
    #[inline]
    fn each_move_to(&self, from: CellSet, to: Cell, visit: impl FnMut(Role, Move)) {
        fn on<B: Bits>(
            position: &Position,
            from: CellSet,
            to: Cell,
            visit: impl FnMut(Role, Move),
        ) {
            let state = position.state.with_width::<B>();
            let generator = Generator::new(&state, B::tables(position.board()));
            generator.each(B::from_set(from), |_| B::of(to), visit);
        }
        if u64::try_from(self.board().cells()).is_ok() {
            on::<u64>(self, from, to, visit)
        } else {
            on::<CellSet>(self, from, to, visit)
        }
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
    pub(super) fn movers(&self, step: &Step) -> CellSet {
        let board = self.board();
        let mut pieces = self.state.side(self.turn());
        if let Some(role) = step.role {
            pieces &= self.state.role(role);
        }
        if let Some(file) = step.start_file() {
            pieces &= board.file(file);
        }
        if let Some(rank) = step.rank {
            pieces &= board.rank(rank);
        }
        pieces
    }

    /// The side to move's way to castle that is written like this.
    pub(super) fn castle_written(&self, notation: &str) -> Option<&'static Castle<CellSet>> {
        let mut castles = self.tables().castles.iter();
        castles.find(|castle| castle.side == self.turn() && castle.notation == notation)
    }
}
