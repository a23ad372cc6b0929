//! Why a cell is wrong, in words that teach.

use super::case::Case;
use super::fix;
use super::solution::Mover;
use crate::claim::{Key, WrittenCell};
use crate::engine::{Board, Cell, CellName, Obstacle, Piece, Role, Side};
use crate::rule::{Finding, Rule};
use crate::text::{Spanned, counted, quote};

/// "a7 is not on Gliński's board"
pub fn not_on(text: &str, cell: Spanned<CellName>, board: &Board) -> String {
    let saturated = cell.value.rank == u16::MAX;
    let name = if saturated { quote(cell.span.of(text)) } else { cell.value.to_string() };
    format!("{name} is not on {}", board.title())
}

pub fn no_such_cell(case: Case, cell: Spanned<CellName>, board: &Board) -> Finding {
    let mut message = not_on(case.text, cell, board);
    if let Err(reason) = board.find(cell.value) {
        message += &format!(": {reason}");
    }
    let in_question = case.question().cells().contains(&cell);
    let other = Board::all().find(|other| {
        in_question && case.scope.board.is_unset() && other.cell(cell.value).is_some()
    });
    let Some(other) = other else { return Finding::new(Rule::NoSuchCell, cell.span, message) };
    message += &format!(
        "; for {}, set {}",
        other.title(),
        fix::setting_advice(case.kind, Key::Board, other.name())
    );
    Finding::new(Rule::NoSuchCell, cell.span, message).with_fixes(fix::change_board(case, other))
}

/// "a knight on b6 cannot move to d6: that is a rook's move"
pub fn cannot_move(mover: &Mover, to: Cell) -> String {
    let obstacle = mover.position.as_ref().and_then(|position| position.why_not(mover.from, to));
    let reason = match obstacle {
        _ if to == mover.from => "that is where it stands".into(),
        Some(Obstacle::NotItsMove(_)) | None => not_its_move(mover, to),
        Some(obstacle) => obstacle.to_string(),
    };
    format!("{mover} cannot move to {}: {reason}", mover.board.name_of(to))
}

pub fn not_within(mover: &Mover, to: Cell, limit: u64) -> String {
    let reason = match mover.board.distance(mover.piece, mover.from, to) {
        Some(0) if mover.piece.role == Role::Pawn => "a pawn never comes back".into(),
        Some(0) => "it cannot leave and come back so soon".into(),
        _ => how_far(mover, to),
    };
    format!(
        "{mover} cannot get to {} within {}: {reason}",
        mover.board.name_of(to),
        counted(limit, "move")
    )
}

/// What is wrong with the letter or the start cell that is joined to a cell.
pub fn mislabelled(cell: &WrittenCell, mover: &Mover) -> String {
    let written = match (cell.role.filter(|&role| role != mover.piece.role), cell.from) {
        (Some(role), _) => format!("a {}'s move", role.name()),
        (None, from) => format!("a move from {}", from.unwrap_or(cell.name)),
    };
    format!("this is written as {written}, but the piece is {mover}")
}

fn not_its_move(mover: &Mover, to: Cell) -> String {
    let &Mover { board, piece, from, .. } = mover;
    let is_move_of = |role: &Role| board.moves(Piece::new(Side::White, *role), from).contains(to);
    let owner = [Role::Knight, Role::Bishop, Role::Rook].into_iter().find(is_move_of);
    match (piece.role, owner) {
        (Role::Pawn, _) => not_a_pawns_move(mover, to),
        (Role::King, Some(Role::Bishop | Role::Rook)) => "a king moves only one step".into(),
        (_, Some(owner)) => format!("that is a {}'s move", owner.name()),
        _ if mover.position.is_some() => format!("that is not how a {} moves", piece.role.name()),
        _ => how_far(mover, to),
    }
}

fn not_a_pawns_move(mover: &Mover, to: Cell) -> String {
    let (from, to) = (mover.start(), mover.board.name_of(to));
    let forward = (to.rank > from.rank) == (mover.piece.side == Side::White);
    match (from.file == to.file, forward, from.rank.abs_diff(to.rank)) {
        (false, ..) if mover.position.is_some() => {
            "a pawn leaves its file only to capture, one step diagonally forward"
        }
        (false, ..) => "a pawn leaves its file only to capture, and the board is empty",
        (true, false, _) => "a pawn never goes backwards",
        (true, true, 2) => "a pawn goes two cells only from a starting cell",
        (true, true, _) => "a pawn goes one cell, or two from a starting cell",
    }
    .into()
}

fn how_far(mover: &Mover, to: Cell) -> String {
    match mover.board.distance(mover.piece, mover.from, to) {
        Some(moves) => format!("that takes {}", counted(moves, "move")),
        None if mover.piece.role == Role::Bishop => "a bishop stays on cells of one colour".into(),
        None => "it never gets there".into(),
    }
}
