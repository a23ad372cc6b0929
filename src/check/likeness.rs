//! How a wrong list compares with the right one, which rules most other premises out untried.

use crate::claim::{Claim, Scope};
use crate::question::{Ask, ListFaults, WrongCell};

#[derive(Clone, Copy)]
pub struct Likeness {
    /// The list may be another piece's moves. On the chess boards, it is not if it has three right
    /// cells, at most one wrong and at most one missing: no two pieces' moves are that alike.
    pub may_fit_a_piece: bool,
    /// The same for another chess board, where it takes five right cells.
    pub may_fit_a_chess_board: bool,
    /// The list may be right on a board of another size, as its wrong cells all lie off this one.
    pub may_fit_a_size: bool,
}

/// It rules nothing out.
impl Default for Likeness {
    fn default() -> Self {
        Self { may_fit_a_piece: true, may_fit_a_chess_board: true, may_fit_a_size: true }
    }
}

impl Likeness {
    pub fn of(claim: &Claim, scope: &Scope, faults: &ListFaults) -> Self {
        let is_plain = scope.board().is_some()
            && scope.definitions.all().is_empty()
            && scope.blocked.is_unset();
        if claim.question.ask != Ask::Moves || claim.answer.partial || !is_plain {
            return Self::default();
        }
        let right = claim.answer.cells.len() - faults.wrong.len();
        let is_off_board = |(_, fault): &(_, _)| matches!(fault, WrongCell::OffBoard(_));
        let is_square = scope.shape().is_some_and(|shape| !shape.is_hexagonal());
        let is_one_off = faults.wrong.len().max(faults.missing.len()) <= 1;
        let may_fit_a_piece = !is_one_off || right < 3;
        let may_fit_a_size =
            if is_square { faults.wrong.iter().all(is_off_board) } else { may_fit_a_piece };
        Self {
            may_fit_a_piece,
            may_fit_a_chess_board: !is_one_off || right < 5,
            // A number names another cell on a board of another width.
            may_fit_a_size: may_fit_a_size || scope.naming().writes_numbers(),
        }
    }
}
