//! A position as it was written, before it is known to be playable.

use std::ops::Range;

use super::obstacle::Placed;
use super::{Flaw, Position, unusual};
use crate::engine::board::SLOTS;
use crate::engine::movegen::{Bits, State};
use crate::engine::{Board, Cell, CellSet, Piece, Role, Side};

pub struct Setup {
    pub board: &'static Board,
    /// The pieces and the turn, with no rights yet.
    pub state: State<u128>,
    /// The text that holds all the pieces.
    pub placement: Range<usize>,
    /// The text that says whose turn it is, if any does.
    pub turn: Option<Range<usize>>,
    /// For each way to castle that is claimed, the offset of its letter.
    pub castling: [Option<usize>; 4],
    pub en_passant: Option<(Cell, Range<usize>)>,
    /// Where each piece is written. Narrow numbers keep a setup cheap to make.
    written: [[u32; 2]; SLOTS],
}

impl Setup {
    #[inline]
    pub fn new(board: &'static Board) -> Self {
        Self {
            board,
            state: State::EMPTY,
            placement: 0..0,
            turn: None,
            castling: [None; 4],
            en_passant: None,
            written: [[0; 2]; SLOTS],
        }
    }

    /// Puts a piece on an empty cell.
    #[inline]
    pub fn place(&mut self, piece: Piece, cell: Cell, range: Range<usize>) {
        self.state.toggle(piece, u128::of(cell));
        self.written[cell.index()] = [range.start as u32, range.end as u32];
    }

    fn refuse_second_king(&self, side: Side) -> Result<(), Flaw> {
        let kings = CellSet(self.state.pieces(side, Role::King));
        if kings.len() < 2 {
            return Ok(());
        }
        let mut kings: Vec<_> = kings.iter().collect();
        kings.sort_by_key(|&king| self.range_of(king).start);
        let [first, second] = [kings[0], kings[1]].map(|king| self.board.name_of(king));
        let message = format!("{} has two kings, on {first} and {second}", side.title());
        Err(Flaw::new(self.range_of(kings[1]), message))
    }

    /// The text of the piece on a cell.
    pub fn range_of(&self, cell: Cell) -> Range<usize> {
        let [start, end] = self.written[cell.index()];
        start as usize..end as usize
    }

    pub fn validate(&self) -> Result<(Position, Vec<Flaw>), Flaw> {
        self.refuse_second_king(Side::White)?;
        self.refuse_second_king(Side::Black)?;
        let mut position = Position::new(self.board, self.state);
        self.refuse_exposed_king(&position)?;
        let mut warnings = unusual::flaws(self, &position);
        self.grant_castling(&mut position, &mut warnings);
        self.grant_en_passant(&mut position, &mut warnings);
        Ok((position, warnings))
    }

    fn refuse_exposed_king(&self, position: &Position) -> Result<(), Flaw> {
        let (mover, waiter) = (position.turn(), position.turn().opponent());
        let checkers = self.state.checkers(position.tables(), waiter);
        let Some(cell) = checkers.lowest() else { return Ok(()) };
        if let Some(king) = (checkers & self.state.role(Role::King)).lowest() {
            return Err(Flaw::new(self.range_of(king), "the two kings attack each other"));
        }
        let (checker, mover, waiter) = (Placed::on(position, cell), mover.title(), waiter.title());
        let check = format!("{waiter} is in check from {checker}");
        Err(match self.turn.clone() {
            Some(range) => Flaw::new(range, format!("{check}, so it cannot be {mover}'s turn")),
            None => Flaw::new(
                self.range_of(cell),
                format!("{check}, but {mover} moves first unless the position says otherwise"),
            ),
        })
    }

    fn grant_castling(&self, position: &mut Position, warnings: &mut Vec<Flaw>) {
        for (castle, claim) in position.tables().castles.iter().zip(self.castling) {
            let Some(at) = claim else { continue };
            let needed = [(Role::King, castle.king[0]), (Role::Rook, castle.rook[0])];
            let is_absent = |&(role, cell): &_| !self.state.pieces(castle.side, role).has(cell);
            let Some((role, cell)) = needed.into_iter().find(is_absent) else {
                position.state.rights |= castle.right;
                continue;
            };
            let (piece, cell) = (Piece::new(castle.side, role), self.board.name_of(cell));
            let right = castle.letter;
            let message =
                format!("the castling right `{right}` is ignored: there is no {piece} on {cell}");
            warnings.push(Flaw::new(at..at + 1, message));
        }
    }

    fn grant_en_passant(&self, position: &mut Position, warnings: &mut Vec<Flaw>) {
        let Some((cell, range)) = self.en_passant.clone() else { return };
        if position.could_have_skipped(cell) {
            return position.state.offer_en_passant(position.tables(), cell);
        }
        let (side, cell) = (position.turn().opponent().name(), self.board.name_of(cell));
        let message = format!(
            "en passant on {cell} is ignored: no {side} pawn can have just passed over that cell"
        );
        warnings.push(Flaw::new(range, message));
    }
}

impl Position {
    /// Whether a pawn of the side that is not to move stands as if it had just skipped a cell.
    pub(super) fn could_have_skipped(&self, cell: Cell) -> bool {
        let side = self.turn().opponent();
        let (rules, skipped) = (self.tables().pawns(side), u128::of(cell));
        rules.skipped.has(cell)
            && (rules.push.take(skipped) & self.state.pieces(side, Role::Pawn)).any()
            && !(self.state.occupied() & (skipped | u128::of(rules.behind(cell)))).any()
    }
}

/// The words of a text and their ranges.
pub fn words(
    text: &str,
    is_gap: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = (&str, Range<usize>)> + Clone {
    text.split(is_gap).filter(|word| !word.is_empty()).map(|word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        (word, start..start + word.len())
    })
}
