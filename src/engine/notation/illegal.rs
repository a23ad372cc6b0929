//! Why a written move is not legal, and what may have been meant.

use super::{Form, MoveError, Notation, Step};
use crate::engine::movegen::Bits;
use crate::engine::position::Placed;
use crate::engine::{Cell, Move, Obstacle, OffBoard, Piece, Position, Role, Status};

/// Enough for every promotion of one pawn.
const MOST_LIKELY: usize = 4;
const WRONG_CASE: &str = "a piece is written with a capital letter, and a file with a small one";

impl Position {
    #[cold]
    pub(super) fn illegal(&self, form: Form) -> MoveError {
        let side = self.turn().title();
        let (reason, likely) = match (self.status(), form) {
            (Status::Checkmate, _) => (format!("{side} is already checkmated"), Vec::new()),
            (Status::Stalemate, _) => (format!("{side} has no legal move"), Vec::new()),
            (_, Form::Castle(notation)) => {
                let castles = ["O-O", "O-O-O"].map(|other| self.matches(Form::Castle(other)));
                (self.castling_reason(notation), castles.concat())
            }
            (_, Form::Step(step)) => match self.in_other_case(step) {
                moves if moves.is_empty() => (self.reason(&step), self.near_misses(&step)),
                moves if step.is_miscased => (WRONG_CASE.to_owned(), moves),
                moves => (format!("{} ({WRONG_CASE})", self.reason(&step)), moves),
            },
        };
        MoveError::Illegal { reason, likely }
    }

    /// The moves that fit if the case of the letters is put right.
    fn in_other_case(&self, step: Step) -> Vec<Move> {
        let as_piece = (step.file.and_then(|file| Role::from_letter(file.into())))
            .filter(|_| step.role.is_none_or(|role| role == Role::Pawn))
            .map(|role| Step { role: Some(role), file: None, ..step });
        let as_file =
            step.role.filter(|&role| role != Role::Pawn && step.file.is_none()).map(|role| Step {
                role: step.rank.is_none().then_some(Role::Pawn),
                file: Some(role.letter().to_ascii_lowercase() as u8),
                ..step
            });
        let readings = [Some(step), as_piece, as_file].into_iter().flatten();
        readings.flat_map(|step| self.matches(Form::Step(step))).collect()
    }

    fn castling_reason(&self, notation: &str) -> String {
        let Some(castle) = self.castle_written(notation) else {
            return format!("there is no castling on {}", self.board().title());
        };
        let [from, to] = castle.king;
        let is_home = self.state.king(self.turn()) == Some(from);
        match self.why_not(from, to).filter(|_| is_home) {
            Some(obstacle) => obstacle.to_string(),
            None => format!("the {} king is not on {}", castle.side.name(), self.name(from)),
        }
    }

    fn reason(&self, step: &Step) -> String {
        let board = self.board();
        let to = match board.find(step.to) {
            Ok(to) => to,
            Err(off_board) => return off_board.to_string(),
        };
        let movers = self.movers(step);
        let obstacles = movers.cells().map(|from| (from, self.why_not(from, to)));
        let nearest = obstacles.min_by_key(|&(from, obstacle)| {
            (remoteness(obstacle), from.index().abs_diff(to.index()))
        });
        match nearest {
            None => self.no_such_piece(step),
            Some((_, Some(Obstacle::NotItsMove(role)))) => self.out_of_reach(step, role, movers),
            Some((_, Some(obstacle))) => obstacle.to_string(),
            Some((from, None)) => self.miswritten(step, from, to),
        }
    }

    fn no_such_piece(&self, step: &Step) -> String {
        let (board, side) = (self.board(), self.turn().title());
        let role = step.role.map_or("piece", Role::name);
        if let Some(name) = step.start() {
            return match board.find(name).map(|cell| self.piece_at(cell)) {
                Err(off_board) => off_board.to_string(),
                Ok(None) => Obstacle::NoPiece(name).to_string(),
                Ok(Some(piece)) if piece.side != self.turn() => {
                    format!("there is a {piece} on {name}, and it is {side}'s turn")
                }
                Ok(Some(piece)) => format!("there is a {piece} on {name}, not a {role}"),
            };
        }
        match (step.file.or(step.is_push.then_some(step.to.file)), step.rank) {
            (Some(file), _) if board.file(file).is_empty() => {
                OffBoard::NoFile(file.into()).to_string()
            }
            (Some(file), _) => format!("{side} has no {role} on file {}", char::from(file)),
            (_, Some(rank)) => format!("{side} has no {role} on rank {rank}"),
            (None, None) => format!("{side} has no {role}"),
        }
    }

    /// None of the pieces that fit moves like that.
    fn out_of_reach(&self, step: &Step, role: Role, movers: u128) -> String {
        let (piece, to) = (Piece::new(self.turn(), role), step.to);
        let cells: Vec<Cell> = movers.cells().collect();
        let is_only = movers == self.state.pieces(piece.side, role) && step.start().is_none();
        match cells[..] {
            [from] if is_only && role == Role::King => {
                format!("the {piece} is on {}, and cannot move to {to}", self.name(from))
            }
            [from] if is_only => {
                format!("the only {piece} is on {}, and cannot move to {to}", self.name(from))
            }
            [from] => format!("{} cannot move to {to}", Placed::on(self, from)),
            [a, b] => {
                let (a, b) = (self.name(a), self.name(b));
                format!("the {piece}s on {a} and {b} cannot move to {to}")
            }
            _ => format!("no {piece} can move to {to}"),
        }
    }

    /// The piece can go there, so the fault is in how the move is written.
    fn miswritten(&self, step: &Step, from: Cell, to: Cell) -> String {
        let is_pawn = self.state.role(Role::Pawn).has(from);
        let promotes = is_pawn && self.tables().pawns(self.turn()).promotions.has(to);
        match (step.promotion, self.tables().castle(from, to)) {
            (None, Some(castle)) => format!("castling is written {}", castle.notation),
            (None, _) => format!("a pawn that reaches {} must be promoted to a piece", step.to),
            (Some(role), _) if promotes => {
                format!("a pawn cannot be promoted to a {}", role.name())
            }
            (Some(_), _) if is_pawn => format!("a pawn is not promoted on {}", step.to),
            (Some(_), _) => "only a pawn can be promoted".to_owned(),
        }
    }

    /// The legal moves that differ from what is written in one respect, the closest first.
    fn near_misses(&self, step: &Step) -> Vec<Move> {
        let movers = self.movers(step);
        let distance = |legal: Move| {
            let (to, is_mover) = (self.name(legal.to), movers.has(legal.from));
            let is_role = step.role.is_some_and(|role| self.state.role(role).has(legal.from));
            let (files, ranks) = (to.file.abs_diff(step.to.file), to.rank.abs_diff(step.to.rank));
            let castle = self.castling(legal).filter(|_| step.notation != Notation::Short);
            match (files, ranks) {
                (0, 0) if is_mover => Some(0),
                // Some programs write castling as the king's move on to its rook.
                _ if is_mover && castle.is_some_and(|c| self.name(c.rook[0]) == step.to) => Some(0),
                (0, 0) if is_role || step.start() == Some(self.name(legal.from)) => Some(1),
                (0, 0) => Some(3),
                (0, _) | (_, 0) if is_mover => Some(ranks.saturating_add(1 + u16::from(files))),
                _ => None,
            }
        };
        let usual = |legal: &Move| legal.promotion.is_none_or(|role| Some(role) == step.promotion);
        let moves = self.legal_moves().into_iter();
        let mut near: Vec<_> = moves.filter_map(|legal| Some((distance(legal)?, legal))).collect();
        near.sort_by_key(|(distance, legal)| (*distance, !usual(legal)));
        if near.first().is_some_and(|&(distance, _)| distance == 0) {
            near.retain(|&(distance, _)| distance == 0);
        }
        near.into_iter().take(MOST_LIKELY).map(|(_, legal)| legal).collect()
    }
}

/// Ranks obstacles, so that the piece that comes closest to making a move explains it.
fn remoteness(obstacle: Option<Obstacle>) -> u8 {
    match obstacle {
        None => 0,
        Some(Obstacle::Blocked(_)) => 2,
        Some(Obstacle::NotItsMove(_)) => 3,
        Some(_) => 1,
    }
}
