//! A wrong list that looks right for something else, so that the mistake may not lie in it.

use super::trials::{Premise, Trials, other_namings, other_pieces, verdict_under};
use crate::answer::Value;
use crate::check::case::Case;
use crate::check::fix::{self, Lookalike, cell_speller, same_case};
use crate::check::likeness::Likeness;
use crate::check::solver::Solver;
use crate::claim::{Key, Question};
use crate::engine::{Board, Piece};
use crate::grid::{Bounds, Coord, Label};
use crate::question::{Ask, Fault, ListFaults, Mover, NamedPiece, WrongCell};
use crate::rule::Fix;
use crate::text::{Edit, with_article};

/// Shorter lists match something else too often by chance.
const MIN_CELLS: usize = 3;
/// No more start cells than this are tried, nor lists of moves longer than this made.
const MOST_TRIED: usize = 128;

pub fn lookalike(
    case: Case,
    mover: &Mover,
    faults: &ListFaults,
    likeness: Likeness,
    trials: &mut Trials,
) -> Option<Lookalike> {
    if case.answer().value != Value::Cells {
        return None;
    }
    let is_mistaken =
        |(_, fault): &(_, _)| matches!(fault, WrongCell::OffBoard(_) | WrongCell::NotAmong(_));
    if faults.missing.is_empty() && !faults.wrong.iter().any(is_mistaken) {
        return None;
    }
    let found = trials.quickly(|solver| {
        exact(case, mover, likeness, solver)
            .or_else(|| nearly_hexagonal(case, mover, faults, solver))
    });
    found.or_else(|| run_together(case, mover, faults))
}

/// Whether a list has just the right cells, however often and with whatever joined to them.
fn has_the_right_cells(verdict: Option<Fault>) -> bool {
    match verdict {
        Some(Fault::List(ListFaults { wrong, missing, .. })) => {
            let is_harmless = |(_, fault): &(_, _)| matches!(fault, WrongCell::Repeat);
            missing.is_empty() && wrong.iter().all(is_harmless)
        }
        other => other.is_none(),
    }
}

/// A list that is exactly right for another start cell, piece, naming or chess board.
fn exact(case: Case, mover: &Mover, likeness: Likeness, solver: &mut Solver) -> Option<Lookalike> {
    let Case { claim, scope, .. } = case;
    let answer = case.answer();
    if answer.cells.len() < MIN_CELLS || answer.partial || answer.damaged {
        return None;
    }
    if let Some(found) = from_another_start(case, mover, solver) {
        return Some(found);
    }
    if mover.position.is_some() {
        return None;
    }
    let boards = Board::all()
        .filter(|&board| likeness.may_fit_a_chess_board && scope.board() != Some(board));
    let premise = other_pieces(claim, scope)
        .filter(|_| likeness.may_fit_a_piece)
        .chain(other_namings(claim, scope))
        .chain(boards.map(|board| Premise::Board(board.into())))
        .find(|&premise| verdict_under(premise, case, solver).is_ok_and(has_the_right_cells))?;
    if let Premise::Piece(piece) = premise {
        let name = piece.name(&scope.definitions);
        let remark = format!("these are the {name}'s moves from {}", mover.start());
        return Some(Lookalike { remark, fix: change_piece(case, piece) });
    }
    let (key, value) = premise.setting(scope)?;
    Some(Lookalike {
        remark: format!("these are the {}'s moves {}", mover.piece_name(), premise.phrase(scope)),
        fix: fix::change_setting(case, case.question().span, key, &value),
    })
}

fn from_another_start(case: Case, mover: &Mover, solver: &mut Solver) -> Option<Lookalike> {
    let (grid, answer) = (mover.grid(), case.answer());
    let first = grid.find(answer.cells[0].name)?;
    let starts: Vec<Coord> = match case.question().ask {
        Ask::Moves if mover.position.is_none() => {
            let near = Bounds::at(first).grown(MOST_TRIED as i64, grid.bounds());
            let mut starts = mover.piece.origins(first, near);
            starts.retain(|&from| from != mover.from);
            for cell in &answer.cells[1..] {
                let cell = grid.find(cell.name).filter(|_| !starts.is_empty())?;
                starts.retain(|&from| mover.piece.reaches(from, cell));
            }
            starts
        }
        _ if grid.is_small() => grid.free_cells().filter(|&from| from != mover.from).collect(),
        _ => return None,
    };
    if starts.is_empty() {
        return None;
    }
    let mut scope = case.scope.clone();
    let mut question = Question { cells: [None; 2], ..*case.question() };
    if mover.position.is_some() {
        (question.piece, scope.piece) = Default::default();
    }
    let other = starts.into_iter().find_map(|from| {
        question.cells[0] = Some(question.span.with(grid.label(from)));
        let posed = solver.pose(&question, &scope).ok()?;
        let verdict = posed.verify(case.text, answer, &mut solver.effort).ok()?;
        posed.mover().filter(|_| has_the_right_cells(verdict)).cloned()
    })?;
    let remark = format!("these are the {}'s moves from {}", other.piece_name(), other.start());
    Some(Lookalike { remark, fix: change_start(case, other.start()) })
}

fn change_start(case: Case, start: Label) -> Option<Fix> {
    let span = match case.question().cells[0] {
        Some(cell) => cell.span,
        None => case.scope.start.get()?.span?,
    };
    let text = match start {
        Label::Letters { .. } => same_case(&start.to_string(), span.of(case.text)),
        _ => cell_speller(case.text, case.claim, None)(start),
    };
    Some(Fix::suggestion(format!("Change the start cell to {start}"), Edit::replace(span, text)))
}

fn change_piece(case: Case, piece: NamedPiece) -> Option<Fix> {
    let (question, name) = (case.question(), piece.name(&case.scope.definitions));
    let edit = match question.piece {
        Some(named) => {
            let written = named.span.of(case.text);
            let text = match (written.chars().count(), piece.role()) {
                (1, Some(role)) if written.is_ascii() => role.letter().to_string(),
                (1, Some(role)) => Piece::new(piece.side_or_white(), role).glyph().to_string(),
                (1, None) => format!("{name} "),
                _ => same_case(&name, written),
            };
            Edit::replace(named.span, text)
        }
        None if case.style.is_answer_file => {
            Edit::insert(question.span.start(), format!("{name} "))
        }
        None => return None,
    };
    Some(Fix::suggestion(format!("Change the piece to {}", with_article(&name)), edit))
}

/// With no board set, a list that leaves the 8×8 board and has more right cells on another.
fn nearly_hexagonal(
    case: Case,
    mover: &Mover,
    faults: &ListFaults,
    solver: &mut Solver,
) -> Option<Lookalike> {
    let strays = faults.wrong.iter().any(|(_, fault)| matches!(fault, WrongCell::OffBoard(_)));
    if !strays || !case.scope.board.is_unset() || mover.position.is_some() {
        return None;
    }
    let board = Board::all().find(|&board| {
        let wrong_there = match verdict_under(Premise::Board(board.into()), case, solver) {
            Ok(Some(Fault::List(faults))) => faults.wrong.len(),
            Ok(_) => 0,
            Err(_) => return false,
        };
        wrong_there < faults.wrong.len() && case.answer().cells.len() - wrong_there >= MIN_CELLS
    })?;
    Some(Lookalike {
        remark: format!("these are nearly the {}'s moves on {}", mover.piece_name(), board.title()),
        fix: fix::change_setting(case, case.question().span, Key::Board, board.name()),
    })
}

/// A wrong cell that is followed by just its own moves starts the next claim.
fn run_together(case: Case, mover: &Mover, faults: &ListFaults) -> Option<Lookalike> {
    let cells = &case.answer().cells;
    let starts_a_claim = |&&(index, fault): &&(usize, WrongCell)| {
        let WrongCell::NotAmong(from) = fault else { return false };
        if index == 0 || index + 2 >= cells.len() || mover.piece.ray_total(from) > MOST_TRIED as u64
        {
            return false;
        }
        let other = mover.at(from);
        let moves = other.moves();
        let following = cells[index + 1..].iter().take(moves.len());
        let mut following: Vec<_> = following.map_while(|it| mover.grid().find(it.name)).collect();
        following.sort_unstable();
        moves.len() > 1 && following == *moves
    };
    let start = cells[faults.wrong.iter().find(starts_a_claim)?.0].name;
    Some(Lookalike { remark: format!("{start} seems to start a claim of its own"), fix: None })
}
