//! Why a question has no answer, for someone whose settings are flags.

use crate::question::Unsolved;
use crate::rule::{Finding, Rule};

/// A flaw in one of the settings says more than that it is invalid.
pub fn explain(unsolved: Unsolved, flaws: Vec<Finding>) -> String {
    match (unsolved, flaws.into_iter().find(|flaw| flaw.rule == Rule::InvalidSetting)) {
        (_, Some(flaw)) => flaw.message,
        (Unsolved::NoPiece, _) => {
            format!("{unsolved}: name one in the question, or give `--piece`")
        }
        _ => unsolved.explain(|key, value| format!("`--{key} {value}`")),
    }
}
