//! Finds the truth about a question under the settings in force.

use std::rc::Rc;
use std::sync::Arc;

use super::Searcher;
use super::solution::{Mover, Solution};
use super::unsolved::Unsolved;
use crate::claim::{Ask, Key, PositionText, Question, Scope, Setting, Value};
use crate::engine::{Board, Cell, Flaw, Goal, MateProof, Outcome, Position, Search, Shade, Sought};
use crate::rule::{Finding, Rule};
use crate::text::Span;

/// Solves questions one after another, reading each position once.
pub struct Solver<'a, 's> {
    budget: u64,
    searcher: &'a mut Searcher<'s>,
    last: Option<ReadPosition>,
    flaws: Vec<Finding>,
}

struct ReadPosition {
    text: Arc<str>,
    board: &'static Board,
    position: Option<Rc<Position>>,
}

impl<'a, 's> Solver<'a, 's> {
    pub fn new(budget: u64, searcher: &'a mut Searcher<'s>) -> Self {
        Self { budget, searcher, last: None, flaws: Vec::new() }
    }

    #[inline]
    pub fn solve(&mut self, question: &Question, scope: &Scope) -> Result<Solution, Unsolved> {
        let board = scope.board().ok_or(Unsolved::InvalidSetting(Key::Board))?;
        let cell = |index: usize| {
            let name = question.cells[index].value;
            board.cell(name).ok_or(Unsolved::OffBoard(name, board))
        };
        match question.ask.cell_count() {
            0 => self.solve_position(question, scope),
            count if question.ask.needs_piece() => {
                let (from, to) = (cell(0)?, cell(count - 1)?);
                Ok(solve_journey(question, self.mover(question, scope, board, from)?, to))
            }
            count => solve_colour(question.ask, board, cell(0)?, cell(count - 1)?),
        }
    }

    #[inline]
    fn mover(
        &mut self,
        question: &Question,
        scope: &Scope,
        board: &'static Board,
        from: Cell,
    ) -> Result<Mover, Unsolved> {
        let named = match (question.piece, scope.piece) {
            (Some(piece), _) => Some(piece.value),
            (None, Setting::Invalid) => return Err(Unsolved::InvalidSetting(Key::Piece)),
            (None, set) => set.get().copied(),
        };
        if scope.position.is_unset() {
            return Ok(Mover {
                board,
                position: None,
                piece: named.ok_or(Unsolved::NoPiece)?.or_white(),
                from,
            });
        }
        let position = self.position(question, scope)?;
        if matches!(question.ask, Ask::Distance | Ask::Path) || question.number.is_some() {
            return Err(Unsolved::CannotAsk(
                "`distance`, `path` and `within` are for the empty board only: set `position: empty`",
            ));
        }
        match position.piece_at(from) {
            Some(piece) if named.is_none_or(|named| named.fits(piece)) => {
                Ok(Mover { board, position: Some(position), piece, from })
            }
            standing => Err(Unsolved::NotThere { cell: board.name_of(from), named, standing }),
        }
    }

    fn solve_position(&mut self, question: &Question, scope: &Scope) -> Result<Solution, Unsolved> {
        let position = self.position(question, scope)?;
        self.solve_in(position, question)
    }

    /// Solves a question about a whole position.
    pub fn solve_in(
        &mut self,
        position: Rc<Position>,
        question: &Question,
    ) -> Result<Solution, Unsolved> {
        let number = question.number.unwrap_or_default();
        let goal = match question.ask {
            Ask::Status => return Ok(Solution::Value(None, Value::Status(position.status()))),
            Ask::Legal => return Ok(Solution::Moves(position.clone(), position.legal_moves())),
            Ask::Perft => Goal::Perft(number),
            Ask::MateIn if number == 0 => return Err(Unsolved::CannotAsk(MATE_IN_0)),
            Ask::MateIn => Goal::Mate { moves: number, key: None, other_keys: false },
            _ => {
                return Err(Unsolved::CannotAsk(
                    "`line` has no single answer: it checks the moves that you give",
                ));
            }
        };
        Ok(match self.search(&position, goal)? {
            Outcome::Perft(count) => Solution::Value(None, Value::Number(count)),
            Outcome::Mate(MateProof { shortest: Sought::Found(mate), .. }) => {
                Solution::Moves(position, vec![mate.key])
            }
            _ => Solution::Moves(position, Vec::new()),
        })
    }

    /// The outcome of a search that was decided.
    pub(super) fn search(&mut self, position: &Position, goal: Goal) -> Result<Outcome, Unsolved> {
        match (self.searcher)(Search { position: position.clone(), goal, budget: self.budget }) {
            None | Some(Outcome::Cancelled) => Err(Unsolved::Pending),
            Some(Outcome::OutOfBudget) => Err(self.out_of_budget()),
            Some(outcome) => Ok(outcome),
        }
    }

    pub(super) fn out_of_budget(&self) -> Unsolved {
        Unsolved::OutOfBudget(self.budget)
    }

    /// The position that a question is asked in.
    pub fn position(
        &mut self,
        question: &Question,
        scope: &Scope,
    ) -> Result<Rc<Position>, Unsolved> {
        let board = scope.board().ok_or(Unsolved::InvalidSetting(Key::Board))?;
        let position = match &scope.position {
            Setting::Unset => {
                return Err(Unsolved::CannotAsk(
                    "this question needs a position: set one, as in `position: start`",
                ));
            }
            Setting::Invalid => None,
            Setting::Set(source) => self.read(source, board, question.span),
        };
        position.ok_or(Unsolved::InvalidSetting(Key::Position))
    }

    /// Reads the position that a file sets, if no question has.
    pub(super) fn read_unused_position(&mut self, scope: &Scope) {
        if let (Some(source @ PositionText { span: Some(span), .. }), Some(board)) =
            (scope.position.get(), scope.board())
            && !self.last.as_ref().is_some_and(|last| Arc::ptr_eq(&last.text, &source.text))
        {
            self.read(source, board, *span);
        }
    }

    /// One of the findings, not yet taken, about the positions read so far.
    #[inline]
    pub fn take_flaw(&mut self) -> Option<Finding> {
        self.flaws.pop()
    }

    /// Flaws in a position from outside the file are reported at `used_at`.
    fn read(
        &mut self,
        source: &PositionText,
        board: &'static Board,
        used_at: Span,
    ) -> Option<Rc<Position>> {
        if let Some(last) = self
            .last
            .as_ref()
            .filter(|last| Arc::ptr_eq(&last.text, &source.text) && last.board == board)
        {
            return last.position.clone();
        }
        let finding = |rule, Flaw { range, message }| match source.span {
            Some(span) => Finding::new(rule, span.part(range), message),
            None => {
                Finding::new(rule, used_at, format!("in the position set for this file, {message}"))
            }
        };
        let position = match Position::read(board, &source.text) {
            Ok((position, oddities)) => {
                self.flaws.extend(
                    oddities.into_iter().rev().map(|flaw| finding(Rule::UnusualPosition, flaw)),
                );
                Some(Rc::new(position))
            }
            Err(flaw) => {
                self.flaws.push(finding(Rule::InvalidPosition, flaw));
                None
            }
        };
        self.last =
            Some(ReadPosition { text: source.text.clone(), board, position: position.clone() });
        position
    }
}

pub(super) const MATE_IN_0: &str =
    "a mate takes at least 1 move: ask `status` about a position that is mate already";

#[inline]
fn solve_journey(question: &Question, mover: Mover, to: Cell) -> Solution {
    let Mover { board, piece, from, .. } = mover;
    let distance = || board.distance(piece, from, to).map(|moves| moves as u64);
    let value = match (question.ask, question.number) {
        (Ask::Count, _) => Value::Number(mover.moves().len() as u64),
        (Ask::Reaches, None) => Value::Truth(mover.moves().contains(to)),
        (Ask::Reaches, Some(limit)) => Value::Truth(distance().is_some_and(|moves| moves <= limit)),
        (Ask::Distance, _) => distance().map_or(Value::Nothing, Value::Number),
        (Ask::Path, _) => return Solution::Path(mover, to, board.path(piece, from, to)),
        _ => {
            let cells = mover.cells(question);
            return Solution::Cells(mover, cells);
        }
    };
    Solution::Value(Some(mover), value)
}

fn solve_colour(ask: Ask, board: &Board, first: Cell, last: Cell) -> Result<Solution, Unsolved> {
    let shade = board.shade(first);
    let value = match ask {
        Ask::SameColour => Value::Truth(shade == board.shade(last)),
        _ if !board.names_shades() => {
            return Err(Unsolved::CannotAsk(
                "the colours of this board have no agreed names: only `same colour` can be asked",
            ));
        }
        Ask::IsLight => Value::Truth(shade == Shade::Light),
        Ask::IsDark => Value::Truth(shade == Shade::Dark),
        _ => Value::Shade(shade),
    };
    Ok(Solution::Value(None, value))
}
