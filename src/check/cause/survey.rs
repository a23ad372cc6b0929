//! Finding the board and the piece that a text forgot to set.

use super::{Cause, is_on_default_board, lacks_piece, stray_cell};
use crate::check::Options;
use crate::check::judge::is_right;
use crate::check::parts::Parts;
use crate::check::solver::Solver;
use crate::claim::{Claim, Scope, Setting, Value};
use crate::engine::{Board, Piece, Role, Side};
use crate::read::{Item, Kind, read};
use crate::text::Span;

/// Tries the claims that have no board or no piece on every board and with every piece.
pub fn survey(text: &str, kind: Kind, options: &Options) -> Vec<Cause> {
    let mut tallies = Parts::<Tally>::new();
    let mut never = |_| None;
    let mut solver = Solver::new(0, &mut never);
    read(text, kind, &options.scope, &mut |item| match item {
        Item::Block(span) => tallies.add_block(span),
        Item::Claim(claim, scope) if scope.position.is_unset() => {
            let part = tallies.index_of(claim.question.span);
            tallies[part].add(claim, scope, &mut solver);
        }
        _ => {}
    });
    tallies.values.iter().map(Tally::cause).collect()
}

const PIECES: [Piece; 7] = [
    Piece::new(Side::White, Role::Knight),
    Piece::new(Side::White, Role::Pawn),
    Piece::new(Side::Black, Role::Pawn),
    Piece::new(Side::White, Role::King),
    Piece::new(Side::White, Role::Bishop),
    Piece::new(Side::White, Role::Rook),
    Piece::new(Side::White, Role::Queen),
];

#[derive(Default)]
struct Tally {
    /// Of the claims with no board: the first, how many are answered, and whether one leaves it.
    first: Option<Span>,
    answered: usize,
    strays: bool,
    /// How many of those are right on each board, with some piece if they have none.
    right: [usize; Board::COUNT],
    /// How well each piece fits the claims that have none, with each board as the default.
    fit: [[usize; PIECES.len()]; Board::COUNT],
}

impl Tally {
    fn add(&mut self, claim: &Claim, scope: &Scope, solver: &mut Solver) {
        let (boardless, pieceless) = (is_on_default_board(claim, scope), lacks_piece(claim, scope));
        if boardless {
            self.first.get_or_insert(claim.question.span);
            self.strays |= stray_cell(claim).is_some();
        }
        if !(boardless || pieceless)
            || matches!(claim.answer.value, Value::Unanswered | Value::Invalid)
        {
            return;
        }
        self.answered += usize::from(boardless);
        let mut trial = scope.clone();
        for (index, board) in Board::all().enumerate() {
            if boardless {
                trial.board = Setting::Set(board);
            }
            let right = if pieceless {
                let fits = PIECES.map(|piece| {
                    trial.piece = Setting::Set(piece.into());
                    fit(claim, &trial, solver)
                });
                self.fit[index]
                    .iter_mut()
                    .zip(fits)
                    .for_each(|(total, fit)| *total += fit as usize);
                fits.contains(&Fit::Exact)
            } else {
                fit(claim, &trial, solver) == Fit::Exact
            };
            self.right[index] += usize::from(boardless && right);
        }
    }

    fn cause(&self) -> Cause {
        // The default board is the first.
        let board = first_greatest(&self.right[1..])
            .map(|other| other + 1)
            .filter(|&board| self.strays && 2 * self.right[board] > self.answered);
        Cause {
            board: board.and_then(|board| Some(self.first?.with(Board::all().nth(board)?))),
            piece: first_greatest(&self.fit[board.unwrap_or(0)]).map(|piece| PIECES[piece].into()),
        }
    }
}

/// The index of the first of the greatest counts, unless all are zero.
fn first_greatest(counts: &[usize]) -> Option<usize> {
    let greatest = counts.iter().max().filter(|&&count| count > 0)?;
    counts.iter().position(|count| count == greatest)
}

/// How well an answer fits some settings, as a score.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Wrong,
    Close,
    Exact,
}

fn fit(claim: &Claim, scope: &Scope, solver: &mut Solver) -> Fit {
    match solver.solve(&claim.question, scope) {
        Ok(solution) if is_right(claim, &solution) => Fit::Exact,
        Ok(solution) if solution.resembles(&claim.answer) => Fit::Close,
        _ => Fit::Wrong,
    }
}
