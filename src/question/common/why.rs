//! Why a piece does not get to a cell, in words that teach.

use std::fmt::Write;
use std::sync::LazyLock;

use super::Mover;
use crate::answer::WrittenCell;
use crate::engine::{Board, Obstacle, Piece, Role, Side};
use crate::grid::{Coord, NotAMove, Shape};
use crate::text::{counted, with_article};

/// An explanation is not worth a long search.
const BUDGET: u64 = 2_000;

impl Mover {
    /// "a knight on b6 cannot move to d6: that is a rook's move"
    pub fn cannot_move(&self, to: Coord) -> String {
        // Every wrong cell gets this sentence, and `format!` would grow it twice.
        let mut sentence = String::with_capacity(80);
        _ = write!(
            sentence,
            "{self} cannot move to {}: {}",
            self.grid().label(to),
            self.obstacle(to)
        );
        sentence
    }

    /// What keeps the piece from a cell that is not among its moves.
    pub fn obstacle(&self, to: Coord) -> String {
        if to == self.from {
            return "that is where it stands".into();
        }
        let (grid, shape) = (self.grid(), self.grid().shape());
        let in_position = self.position.as_ref().and_then(|position| {
            position.why_not(shape.engine_cell(self.from)?, shape.engine_cell(to)?)
        });
        match (in_position, self.piece.try_move(self.from, to)) {
            (Some(obstacle), _) if !matches!(obstacle, Obstacle::NotItsMove(_)) => {
                obstacle.to_string()
            }
            _ if grid.is_blocked(to) => "that cell is blocked".into(),
            (_, Err(NotAMove::Blocked(cell))) => format!("{} is blocked", grid.label(cell)),
            _ => self.not_its_move(to),
        }
    }

    /// What is wrong with the letter or the start cell that is joined to a cell.
    pub fn mislabelled(&self, cell: &WrittenCell) -> String {
        let written = match (cell.role, cell.from) {
            (Some(role), _) if self.named.role() != Some(role) => {
                format!("a {}'s move", role.name())
            }
            (_, from) => format!("a move from {}", from.map_or(cell.name, Into::into)),
        };
        format!("this is written as {written}, but the piece is {self}")
    }

    /// How many moves a cell takes, or why the piece never gets there.
    pub fn how_far(&self, to: Coord) -> String {
        let shape = self.grid().shape();
        match self.piece.distance(self.from, to, u64::MAX, BUDGET) {
            Ok(Some(moves)) => format!("that takes {}", counted(moves, "move")),
            _ if self.grid().is_blocked(to) => "that cell is blocked".into(),
            Ok(None)
                if self.piece.movement.role == Some(Role::Bishop)
                    && shape.shade(self.from) != shape.shade(to) =>
            {
                "a bishop stays on cells of one colour".into()
            }
            Ok(None) => "it never gets there".into(),
            Err(_) => "that takes more moves".into(),
        }
    }

    fn not_its_move(&self, to: Coord) -> String {
        let is_move_of = |&role: &Role| {
            let way = to - self.from;
            let mut steps = usual_steps(self.grid().shape(), role);
            steps.any(|step| way == step || role != Role::Knight && way.in_steps(step).is_some())
        };
        let owner = [Role::Knight, Role::Bishop, Role::Rook].into_iter().find(is_move_of);
        match (self.piece.movement.role, owner) {
            (Some(Role::Pawn), _) => self.not_a_pawns_move(to).into(),
            (Some(Role::King), Some(Role::Bishop | Role::Rook)) => {
                "a king moves only one step".into()
            }
            (Some(_), Some(owner)) => format!("that is a {}'s move", owner.name()),
            _ if self.position.is_some() => {
                format!("that is not how {} moves", with_article(self.piece_name()))
            }
            _ => self.how_far(to),
        }
    }

    fn not_a_pawns_move(&self, to: Coord) -> &'static str {
        let way = to - self.from;
        match way.in_steps(self.piece.movement.rays[0].step) {
            _ if way.x != 0 && self.position.is_some() => {
                "a pawn leaves its file only to capture, one step diagonally forward"
            }
            _ if way.x != 0 => "a pawn leaves its file only to capture, and the board is empty",
            None => "a pawn never goes backwards",
            Some(2) => "a pawn goes two cells only from a starting cell",
            Some(_) => "a pawn goes one cell, or two from a starting cell",
        }
    }
}

/// The steps of a white piece. Every wrong destination asks for them, so they are listed once.
fn usual_steps(shape: Shape, role: Role) -> impl Iterator<Item = Coord> {
    type ByRole = [Vec<(i8, i8)>; Role::ALL.len()];
    static STEPS: LazyLock<Vec<ByRole>> = LazyLock::new(|| {
        let of_board =
            |board: &Board| Role::ALL.map(|role| board.steps(Piece::new(Side::White, role)));
        Board::all().map(of_board).collect()
    });
    STEPS[usize::from(shape.is_hexagonal())][role as usize].iter().map(|&step| step.into())
}
