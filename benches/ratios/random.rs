//! Seeded random play, from which the benchmarks make their games and puzzles.

use cozy_chess::util::display_uci_move;
use cozy_chess::{Board, Move};

pub fn legal_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    board.generate_moves(|of_piece| {
        moves.extend(of_piece);
        false
    });
    moves
}

pub struct Random(fastrand::Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.usize(..limit)
    }

    pub fn legal_move(&mut self, board: &Board) -> Option<Move> {
        let moves = legal_moves(board);
        moves.get(self.below(moves.len().max(1))).copied()
    }

    /// Plays any legal move, and gives it as two cells.
    pub fn play(&mut self, board: &mut Board) -> Option<String> {
        let next = self.legal_move(board)?;
        let written = display_uci_move(board, next).to_string();
        board.play(next);
        Some(written)
    }
}
