//! Adding or changing a setting.

use crate::check::case::Case;
use crate::claim::Key;
use crate::read::Style;
use crate::rule::Fix;
use crate::text::{Edit, Span};

/// How to write a setting in this kind of file, in backticks.
pub fn setting_advice(style: &Style, key: Key, value: &str) -> String {
    if style.is_answer_file {
        return format!("`{}: {value}`", key.name());
    }
    if style.takes_directives {
        return format!("`movecheck: {}={value}` in a comment", key.name());
    }
    format!("`--{} {value}`, or that key in movecheck.toml", key.name())
}

/// Changes a setting where the text gives it, or else adds it above `place` in an answer file.
pub fn change_setting(case: Case, place: Span, key: Key, value: &str) -> Option<Fix> {
    let written = match key {
        Key::Board => case.scope.board_span,
        Key::Cells => case.scope.cells_span,
        _ => None,
    };
    if let Some(span) = written {
        let title = format!("Change the {} to {value}", key.name());
        return Some(Fix::suggestion(title, Edit::replace(span, value)));
    }
    if !case.style.is_answer_file {
        return None;
    }
    let setting = format!("{}: {value}", key.name());
    let edit = Edit::line_above(case.text, place.start(), &setting);
    Some(Fix::suggestion(format!("Add `{setting}`"), edit))
}
