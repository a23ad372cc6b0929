//! Adding or changing a setting.

use crate::check::case::Case;
use crate::claim::Key;
use crate::engine::Board;
use crate::read::Kind;
use crate::rule::Fix;
use crate::text::{Edit, Span};

/// How to write a setting in this kind of file, in backticks.
pub fn setting_advice(kind: Kind, key: Key, value: &str) -> String {
    match kind {
        Kind::Moves => format!("`{}: {value}`", key.name()),
        _ => format!("`movecheck: {}={value}` in a comment", key.name()),
    }
}

/// Puts a setting on a line of its own above `place`, in an answer file.
pub fn add_setting(case: Case, place: Span, key: Key, value: &str) -> Option<Fix> {
    let setting = format!("{}: {value}", key.name());
    let edit = Edit::line_above(case.text, place.start(), &setting);
    (case.kind == Kind::Moves).then(|| Fix::suggestion(format!("Add `{setting}`"), edit))
}

pub fn change_board(case: Case, board: &Board) -> Option<Fix> {
    match case.scope.board_span {
        Some(span) => Some(Fix::suggestion(
            format!("Change the board to {}", board.name()),
            Edit::replace(span, board.name()),
        )),
        None => add_setting(case, case.question().span, Key::Board, board.name()),
    }
}
