//! Signs that no game can reach a position. Each is certain; none is looked for exhaustively.

use super::obstacle::Placed;
use super::setup::Setup;
use super::{Flaw, Position};
use crate::engine::board::PerBoard;
use crate::engine::movegen::Bits;
use crate::engine::{Board, Cell, CellSet, Piece, Role, Shade, Side};

/// What a side starts with, and where its pawns can get to.
struct Army {
    pawns: u32,
    pawn_cells: u128,
    /// How many pieces of a role start within a set of cells that they can never leave.
    officers: Vec<(Role, u128, u32)>,
}

pub fn flaws(setup: &Setup, position: &Position) -> Vec<Flaw> {
    static ARMIES: PerBoard<[Army; 2]> = PerBoard::new();
    let armies = ARMIES.get(setup.board, |board| Side::ALL.map(|side| Army::new(board, side)));
    // Without kings it is a puzzle about pieces, which nobody takes for a game.
    let is_game = setup.state.role(Role::King).any();
    let mut flaws = Vec::new();
    for (side, army) in Side::ALL.into_iter().zip(armies) {
        let last_cells = position.tables().pawns(side).promotions;
        let forbidden = if is_game { !army.pawn_cells } else { last_cells };
        if let Some(cell) = (setup.state.pieces(side, Role::Pawn) & forbidden).lowest() {
            let (side, name) = (side.name(), setup.board.name_of(cell));
            let message = if last_cells.has(cell) {
                format!("a {side} pawn on {name} would have been promoted")
            } else {
                format!("no {side} pawn can ever get to {name}")
            };
            flaws.push(Flaw::new(setup.range_of(cell), message));
        }
        if is_game && let Some(message) = army.surplus(position, side) {
            flaws.push(Flaw::new(setup.placement.clone(), message));
        }
    }
    if let Some(message) = impossible_check(position) {
        flaws.push(Flaw::new(setup.placement.clone(), message));
    }
    flaws
}

impl Army {
    fn new(board: &Board, side: Side) -> Self {
        let home = |role| board.home(Piece::new(side, role)).0;
        let of_shade = |shade| -> CellSet {
            board.cells().iter().filter(|&cell| board.shade(cell) == shade).collect()
        };
        let shades = [Shade::Light, Shade::Medium, Shade::Dark];
        let bishops = shades.map(|shade| (Role::Bishop, of_shade(shade).0));
        let others = [Role::Knight, Role::Rook, Role::Queen].map(|role| (role, u128::ALL));
        let counted = |(role, cells): (Role, u128)| (role, cells, (home(role) & cells).count());

        let rules = u128::tables(board).pawns(side);
        let [left, right] = rules.captures;
        let mut pawn_cells = home(Role::Pawn);
        for _ in board.cells().iter() {
            pawn_cells |= rules.push.take(pawn_cells) | left.take(pawn_cells);
            pawn_cells = (pawn_cells | right.take(pawn_cells)) & !rules.promotions;
        }
        let officers = bishops.into_iter().chain(others).map(counted).collect();
        Self { pawns: home(Role::Pawn).count(), pawn_cells, officers }
    }

    fn surplus(&self, position: &Position, side: Side) -> Option<String> {
        let pieces = |role| position.state.pieces(side, role);
        let extra = |&(role, cells, count): &(Role, u128, u32)| {
            (0..count).fold(pieces(role) & cells, |rest, _| rest.without_lowest()).cells().count()
        };
        let promoted = self.officers.iter().map(extra).sum::<usize>() as u32;
        let (side, pawns, most) = (side.title(), pieces(Role::Pawn).count(), self.pawns);
        if pawns > most {
            return Some(format!("{side} has {pawns} pawns, but starts with only {most}"));
        }
        let missing = most - pawns;
        (promoted > missing).then(|| {
            format!("{side} has more promoted pieces ({promoted}) than missing pawns ({missing})")
        })
    }
}

/// Describes a check by several pieces that no one move can have given.
fn impossible_check(position: &Position) -> Option<String> {
    let checkers = position.state.checkers(position.tables(), position.turn());
    let movers = position.state.side(position.turn().opponent());
    if !checkers.without_lowest().any() || movers.cells().any(|to| could_be_last(position, to)) {
        return None;
    }
    let named: Vec<_> = checkers.cells().map(|c| Placed::on(position, c).to_string()).collect();
    let checkers =
        if named.len() == 2 { named.join(" and ") } else { format!("{} pieces", named.len()) };
    Some(format!("no move can have put {} in check from {checkers}", position.turn().title()))
}

/// Whether the piece on a cell has a way back that leaves the side to move out of check.
///
/// Its cell is left blocked, as if it had captured there, since that can only lift checks.
fn could_be_last(position: &Position, to: Cell) -> bool {
    let (state, tables, us) = (&position.state, position.tables(), position.turn());
    let (Some(piece), Some(king)) = (state.piece_at(to), state.king(us)) else { return false };
    let (occupied, here) = (state.occupied(), u128::of(to));
    let explains = |role: Role, origins: u128, captured: u128| {
        (origins & !occupied).cells().any(|from| {
            let mut before = *state;
            before.toggle(piece, here);
            before.toggle(Piece { role, ..piece }, u128::of(from));
            !before.attackers(tables, king, piece.side, before.occupied() | here | captured).any()
        })
    };
    if piece.role != Role::Pawn && explains(piece.role, tables.attacks(piece, to, occupied), 0) {
        return true;
    }
    // A pawn goes back the way that the other side's go forward.
    let (theirs, ours) = (tables.pawns(piece.side), tables.pawns(us));
    let (behind, diagonal) = (ours.push.take(here), tables.at(to).pawn[us as usize]);
    let origins = diagonal | behind | ours.push.take(behind & theirs.skipped);
    let was_pawn = piece.role == Role::Pawn || theirs.promotions.has(to);
    was_pawn && explains(Role::Pawn, origins, if ours.skipped.has(to) { behind } else { 0 })
}
