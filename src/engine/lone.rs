//! Journeys of a piece that is alone on the board.

use super::{Board, Cell, CellSet, Piece};

impl Board {
    /// Every cell reached in 1 to `limit` moves. It holds `from` only if the piece can come back.
    pub fn within(&self, piece: Piece, from: Cell, limit: u64) -> CellSet {
        let limit = usize::try_from(limit).unwrap_or(usize::MAX);
        self.rings(piece, self.moves(piece, from)).take(limit).fold(CellSet::EMPTY, |a, b| a | b)
    }

    /// The fewest moves from one cell to another, if the piece ever gets there.
    pub fn distance(&self, piece: Piece, from: Cell, to: Cell) -> Option<usize> {
        self.rings(piece, CellSet::of(from)).position(|ring| ring.contains(to))
    }

    /// One shortest way, with both its ends.
    pub fn path(&self, piece: Piece, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        let distance = self.distance(piece, from, to)?;
        let rings: Vec<_> = self.rings(piece, CellSet::of(from)).take(distance).collect();
        let mut path = vec![to];
        for ring in rings.iter().rev() {
            let next = *path.last()?;
            path.push(ring.iter().find(|&cell| self.moves(piece, cell).contains(next))?);
        }
        path.reverse();
        Some(path)
    }

    /// `first`, then the cells first reached one move later, and so on until there are none.
    fn rings(&self, piece: Piece, first: CellSet) -> impl Iterator<Item = CellSet> {
        let mut seen = first;
        std::iter::successors(Some(first), move |ring| {
            let next =
                ring.iter().fold(CellSet::EMPTY, |all, cell| all | self.moves(piece, cell)) - seen;
            seen |= next;
            (!next.is_empty()).then_some(next)
        })
    }
}
