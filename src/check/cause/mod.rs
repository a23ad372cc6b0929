//! One cause, one finding: a file that forgets to set its board or its piece is told so once.

mod survey;

pub use survey::survey;

use super::case::{Case, Ruling};
use super::{fix, why};
use crate::claim::{Claim, Key, NamedPiece, Scope, Value};
use crate::engine::{Board, CellName, Role};
use crate::rule::{Finding, Rule};
use crate::text::Spanned;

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
