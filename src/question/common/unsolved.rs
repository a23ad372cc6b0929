//! Why a question has no solution.

use std::fmt;

use crate::engine::{Piece, Role, Side};
use crate::grid::{Label, OffBoard};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolved {
    /// The setting with this name is invalid, which has been reported.
    InvalidSetting(&'static str),
    OffBoard(OffBoard),
    /// No piece is named or set.
    NoPiece,
    /// What stands on the cell, if anything, is not the piece that is named.
    NotThere {
        cell: Label,
        named: Option<(Option<Side>, Role)>,
        standing: Option<Piece>,
    },
    BlockedStart(Label),
    /// The question has no meaning here, for this reason.
    CannotAsk(&'static str),
    /// The same, where a setting would give it one.
    NeedsSetting {
        /// It reads on into the setting.
        reason: &'static str,
        key: &'static str,
        value: &'static str,
    },
    Endless,
    OutOfBudget(u64),
    Pending,
}

impl Unsolved {
    /// The reason, with any advice spelt by `setting`, which is given a key and a value.
    pub fn explain(self, setting: impl Fn(&str, &str) -> String) -> String {
        match self {
            Self::InvalidSetting("position") => "the position is invalid".into(),
            Self::InvalidSetting(key) => format!("the `{key}` setting is invalid"),
            Self::OffBoard(cell) => {
                format!("{} is not on {}: {cell}", cell.label, cell.shape.title())
            }
            Self::NoPiece => "no piece is named or set".into(),
            Self::NotThere { cell, named: Some((side, role)), standing: Some(standing) } => {
                let named = side.map_or(role.name().into(), |it| Piece::new(it, role).to_string());
                format!("the piece on {cell} is a {standing}, not a {named}")
            }
            Self::NotThere { cell, .. } => format!("no piece stands on {cell}"),
            Self::BlockedStart(cell) => format!("{cell} is blocked, so no piece can start there"),
            Self::CannotAsk(reason) => reason.into(),
            Self::NeedsSetting { reason, key, value } => {
                format!("{reason} {}", setting(key, value))
            }
            Self::Endless => format!(
                "on the endless board this question has no end: give the board a size, as in {}",
                setting("board", "100x100")
            ),
            Self::OutOfBudget(budget) => format!(
                "the search ran out of its budget of {budget} positions: raise it with `--budget`, or `budget` in movecheck.toml"
            ),
            Self::Pending => "the search is still running".into(),
        }
    }
}

/// With advice as an answer file would take it.
impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(|key, value| format!("`{key}: {value}`")))
    }
}
