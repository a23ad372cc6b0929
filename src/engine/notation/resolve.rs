//! Finds the legal move that a written one means.

use super::{Form, MoveError, Step, WrittenMove};
use crate::engine::movegen::{Castle, Generator, Width};
use crate::engine::{Bits, Cell, CellSet, Move, Position, Role};

impl Position {
    /// The one legal move that fits the text. Its marks play no part in that.
    pub fn resolve(&self, written: &WrittenMove) -> Result<Move, MoveError> {
        self.play_into(written, &mut self.clone())
    }

    /// Resolves a move, and writes its outcome over another position of the same game.
    #[inline]
    pub fn play_into(&self, written: &WrittenMove, after: &mut Self) -> Result<Move, MoveError> {
        let played = if u64::try_from(self.board().cells()).is_ok() {
            self.play_on::<u64>(written, after)
        } else {
            self.play_on::<CellSet>(written, after)
        };
        played.ok_or_else(|| self.refusal(written))
    }

    /// Inlined into a replay, this takes a third more instructions.
    #[inline(never)]
    fn play_on<B: Width>(&self, written: &WrittenMove, after: &mut Self) -> Option<Move> {
        let (state, tables) = (self.state.with_width::<B>(), B::tables(self.board()));
        let (mut found, mut count) = (None, 0);
        self.each_match(&Generator::new(&state, tables), &written.form, |role, legal| {
            (found, count) = (Some((role, legal)), count + 1)
        });
        let (role, legal) = found?;
        if count > 1 || written.is_miscased() {
            return None;
        }
        after.state = state.after(tables, role, legal).widened();
        Some(legal)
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
        self.each_match(&self.generator(), &form, |_, legal| moves.push(legal));
        moves.sort_by_key(|legal| legal.from);
        moves
    }

    #[inline]
    fn each_match<B: Bits>(
        &self,
        generator: &Generator<B>,
        form: &Form,
        mut visit: impl FnMut(Role, Move),
    ) {
        let (from, to, promotion) = match *form {
            Form::Castle(notation) => {
                let Some(castle) = self.castle_written(notation) else { return };
                let [from, to] = castle.king;
                (B::from_set(self.state.role(Role::King)) & B::of(from), B::of(to), None)
            }
            Form::Step(ref step) => {
                let Some(to) = self.board().cell(step.to) else { return };
                let movers = B::from_set(self.movers(step));
                // `Kg1` is far more often a slip than a way to write castling.
                let is_long = |king| !self.tables().at(king).king.has(to);
                let is_short_king = step.role == Some(Role::King) && step.start().is_none();
                if is_short_king && movers.lowest().is_some_and(is_long) {
                    return;
                }
                (movers, B::of(self.castling_onto_rook(step, to).unwrap_or(to)), step.promotion)
            }
            // From one file to another, a pawn can only capture.
            Form::FileCapture { from, to, .. } if from == to => return,
            Form::FileCapture { from, to, promotion } => {
                let pawns = self.state.role(Role::Pawn) & self.board().file(from);
                (B::from_set(pawns), B::from_set(self.board().file(to)), promotion)
            }
        };
        generator.each(
            from,
            |_| to,
            |role, legal| {
                if legal.promotion == promotion {
                    visit(role, legal);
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
