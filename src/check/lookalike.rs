//! A wrong list that looks right for something else, so that the mistake may not lie in it.

use super::case::Case;
use super::cells::compare;
use super::fix::{self, same_case};
use super::solution::Mover;
use crate::claim::NamedPiece;
use crate::engine::{Board, CellSet, Piece};
use crate::read::Kind;
use crate::rule::Fix;
use crate::text::Edit;

/// Shorter lists match something else too often by chance.
const MIN_CELLS: usize = 3;

pub struct Lookalike {
    /// "these are the knight's moves from c6"
    pub remark: String,
    pub fix: Option<Fix>,
}

pub fn find(case: Case, mover: &Mover, truth: CellSet) -> Option<Lookalike> {
    exact(case, mover, truth)
        .or_else(|| nearly_hexagonal(case, mover, truth))
        .or_else(|| run_together(case, mover, truth))
}

/// With no board set, a list that leaves the 8×8 board and has more right cells on another.
fn nearly_hexagonal(case: Case, mover: &Mover, truth: CellSet) -> Option<Lookalike> {
    let (question, answer) = (case.question(), case.answer());
    let strays = answer.cells.iter().any(|cell| mover.board.cell(cell.name).is_none());
    if !strays || !case.scope.board.is_unset() || mover.position.is_some() {
        return None;
    }
    let right = compare(answer, mover, truth).right.len();
    Board::all().find_map(|board| {
        let other = Mover { board, from: board.cell(mover.start())?, ..mover.clone() };
        let right_there = compare(answer, &other, other.cells(question)).right.len();
        (right_there > right && right_there >= MIN_CELLS).then(|| Lookalike {
            remark: format!(
                "these are nearly the {}'s moves on {}",
                mover.piece_name(),
                board.title()
            ),
            fix: fix::change_board(case, board),
        })
    })
}

/// A wrong cell that is followed by just its own moves starts the next claim.
fn run_together(case: Case, mover: &Mover, truth: CellSet) -> Option<Lookalike> {
    let cells = &case.answer().cells;
    let starts_a_claim = |&index: &usize| {
        let from = mover.board.cell(cells[index].name).filter(|&from| !truth.contains(from));
        let moves = from.map_or(CellSet::EMPTY, |from| Mover { from, ..mover.clone() }.moves());
        let following = cells[index + 1..].iter().take(moves.len());
        moves.len() > 1
            && following.map_while(|cell| mover.board.cell(cell.name)).collect::<CellSet>() == moves
    };
    let start = cells[(1..cells.len()).find(starts_a_claim)?].name;
    Some(Lookalike { remark: format!("{start} seems to start a claim of its own"), fix: None })
}

/// A list that is exactly right for another start cell, piece or board.
fn exact(case: Case, mover: &Mover, truth: CellSet) -> Option<Lookalike> {
    let (question, answer) = (case.question(), case.answer());
    let listed_on = |board: &Board| -> Option<CellSet> {
        let cells: CellSet =
            answer.cells.iter().map(|cell| board.cell(cell.name)).collect::<Option<_>>()?;
        Some(cells).filter(|cells| cells.len() >= MIN_CELLS && !answer.partial && !answer.damaged)
    };
    let is_exactly = |listed: CellSet, from, cells: CellSet| {
        listed == cells || listed == cells - CellSet::of(from)
    };
    let listed = listed_on(mover.board);
    if listed.is_some_and(|listed| is_exactly(listed, mover.from, truth)) {
        return None;
    }
    let fits = |other: &Mover| {
        listed.is_some_and(|listed| is_exactly(listed, other.from, other.cells(question)))
    };
    let remark = |other: &Mover, place: &str| {
        format!("these are the {}'s moves {place}", other.piece_name())
    };
    let start = question.cells[0];

    let on_cell = |from| {
        let piece = mover
            .position
            .as_ref()
            .map_or(Some(mover.piece), |position| position.piece_at(from))?;
        Some(Mover { from, piece, ..mover.clone() })
    };
    if let Some(other) =
        listed.and_then(|_| mover.board.cells().iter().filter_map(on_cell).find(fits))
    {
        let name = other.start().to_string();
        let edit = Edit::replace(start.span, same_case(&name, start.span.of(case.text)));
        let fix = Fix::suggestion(format!("Change the start cell to {name}"), edit);
        return Some(Lookalike { remark: remark(&other, &format!("from {name}")), fix: Some(fix) });
    }
    if mover.position.is_some() {
        return None;
    }
    if let Some(other) = Piece::all().map(|piece| Mover { piece, ..mover.clone() }).find(fits) {
        let fix = change_piece(case, other.piece_name());
        return Some(Lookalike { remark: remark(&other, &format!("from {}", start.value)), fix });
    }
    Board::all().filter(|&board| board != mover.board).find_map(|board| {
        let other = Mover { board, from: board.cell(start.value)?, ..mover.clone() };
        is_exactly(listed_on(board)?, other.from, other.cells(question)).then(|| Lookalike {
            remark: remark(&other, &format!("on {}", board.title())),
            fix: fix::change_board(case, board),
        })
    })
}

fn change_piece(case: Case, piece: NamedPiece) -> Option<Fix> {
    let question = case.question();
    let edit = match question.piece {
        Some(named) => {
            let written = named.span.of(case.text);
            let text = match written.chars().count() {
                1 if written.is_ascii() => piece.role.letter().to_string(),
                1 => piece.or_white().glyph().to_string(),
                _ => same_case(&piece.to_string(), written),
            };
            Edit::replace(named.span, text)
        }
        None if case.kind == Kind::Moves => {
            Edit::insert(question.span.start(), format!("{piece} "))
        }
        None => return None,
    };
    Some(Fix::suggestion(format!("Change the piece to a {piece}"), edit))
}
