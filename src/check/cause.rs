//! One cause, one finding: a file that forgets to set its board or its piece is told so once.

use std::ops::{Index, IndexMut};

use super::case::{Case, Ruling};
use super::judge::is_right;
use super::solver::Solver;
use super::{Options, fix, why};
use crate::claim::{Claim, Key, NamedPiece, Scope, Setting, Value};
use crate::engine::{Board, CellName, Piece, Role, Side};
use crate::read::{Item, Kind, read};
use crate::rule::{Finding, Rule};
use crate::text::{Span, Spanned};

/// A value for each part of a text that is judged by itself: the text, then its fenced blocks.
pub struct Parts<T> {
    blocks: Vec<Span>,
    values: Vec<T>,
}

impl<T: Default> Parts<T> {
    pub fn new() -> Self {
        Self { blocks: Vec::new(), values: vec![T::default()] }
    }

    pub fn add_block(&mut self, span: Span) {
        self.blocks.push(span);
        self.values.push(T::default());
    }

    #[inline]
    pub fn index_of(&self, span: Span) -> usize {
        let started = self.blocks.partition_point(|block| block.start() <= span.start());
        if started > 0 && self.blocks[started - 1].touches(span.start()) { started } else { 0 }
    }
}

impl<T> Index<usize> for Parts<T> {
    type Output = T;
    fn index(&self, part: usize) -> &T {
        &self.values[part]
    }
}

impl<T> IndexMut<usize> for Parts<T> {
    fn index_mut(&mut self, part: usize) -> &mut T {
        &mut self.values[part]
    }
}

/// The settings that one part of a text seems to have left out.
#[derive(Clone, Copy, Default)]
pub struct Cause {
    /// With the first claim that needs it.
    board: Option<Spanned<&'static Board>>,
    piece: Option<NamedPiece>,
}

impl Cause {
    pub fn is_none(&self) -> bool {
        self.board.is_none() && self.piece.is_none()
    }

    /// Rules on a claim that the missing board spoils, and says whether this is one.
    #[inline]
    pub fn blame_board(&self, case: Case, told: &mut bool, ruling: &mut Ruling) -> bool {
        let Some(board) = self.board.filter(|_| is_on_default_board(case.claim, case.scope)) else {
            return false;
        };
        ruling.leave_unchecked(format!(
            "it seems to be for {}, and no board is set",
            board.value.title()
        ));
        ruling.lacks_piece = lacks_piece(case.claim, case.scope);
        if let Some(cell) = stray_cell(case.claim).filter(|_| !*told) {
            *told = true;
            let (title, name) = (board.value.title(), board.value.name());
            let message = format!(
                "{}, but most answers are right on {title}: set {}",
                why::not_on(case.text, cell, Board::chess()),
                fix::setting_advice(case.kind, Key::Board, name)
            );
            let fix = fix::add_setting(case, board.span, Key::Board, name);
            ruling.report(Finding::new(Rule::NoSuchCell, cell.span, message).with_fixes(fix));
        }
        true
    }

    /// Reports the missing piece, unless that is done.
    pub fn blame_piece(&self, case: Case, told: &mut bool, ruling: &mut Ruling) {
        if *told || !case.reports(Rule::NoPiece) {
            return;
        }
        *told = true;
        let piece = self.piece.unwrap_or(Role::Knight.into()).to_string();
        let advice = fix::setting_advice(case.kind, Key::Piece, &piece);
        let message = match self.piece {
            Some(_) => {
                format!("no piece is named or set, and the answers fit a {piece}: set {advice}")
            }
            None => format!(
                "no piece is named or set: name one before the cell, or set one, as in {advice}"
            ),
        };
        let fix = self
            .piece
            .and_then(|_| fix::add_setting(case, case.question().span, Key::Piece, &piece));
        ruling.report(
            Finding::new(Rule::NoPiece, case.question().cells[0].span, message).with_fixes(fix),
        );
    }
}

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

const BOARDS: usize = 3;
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
    right: [usize; BOARDS],
    /// How well each piece fits the claims that have none, with each board as the default.
    fit: [[usize; PIECES.len()]; BOARDS],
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
            let mut right = false;
            for (piece, fit) in PIECES.iter().zip(&mut self.fit[index]).take(if pieceless {
                PIECES.len()
            } else {
                1
            }) {
                if pieceless {
                    trial.piece = Setting::Set((*piece).into());
                }
                let Ok(solution) = solver.solve(&claim.question, &trial) else { continue };
                let exact = is_right(claim, &solution);
                right |= exact;
                *fit += usize::from(pieceless)
                    * (usize::from(exact)
                        + usize::from(exact || solution.resembles(&claim.answer)));
            }
            self.right[index] += usize::from(boardless && right);
        }
    }

    fn cause(&self) -> Cause {
        let board = first_greatest(&self.right[1..])
            .map(|hexagonal| hexagonal + 1)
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

fn is_on_default_board(claim: &Claim, scope: &Scope) -> bool {
    scope.board.is_unset() && scope.position.is_unset() && claim.question.ask.cell_count() > 0
}

fn lacks_piece(claim: &Claim, scope: &Scope) -> bool {
    let needs_one = claim.question.ask.needs_piece() && claim.answer.value != Value::Invalid;
    needs_one && claim.question.piece.is_none() && scope.piece.is_unset()
}

/// The first cell that is off the 8×8 board, unless that is on purpose.
fn stray_cell(claim: &Claim) -> Option<Spanned<CellName>> {
    let deliberate =
        claim.answer.value == Value::Invalid || claim.ignored.contains(Rule::NoSuchCell);
    claim.cells().find(|cell| !deliberate && Board::chess().cell(cell.value).is_none())
}
