//! Settings that come from outside a file: from flags or from one table of the configuration.

use std::cmp::Reverse;

use crate::claim::{Key, Scope, Setting};
use crate::engine::{Board, Position};
use crate::read;
use crate::text::{look_up, quote, unknown};

/// Valid values for some of the settings.
#[derive(Clone, Debug, Default)]
pub struct Settings(Vec<(Key, String)>);

impl Settings {
    /// Adds a value, or says what is wrong with it.
    pub fn add(&mut self, key: Key, value: &str) -> Result<(), String> {
        let mut scope = Scope::default();
        read::set(&mut scope, key, value).map_err(|bad| bad.message)?;
        scope.position.get().map_or(Ok(()), |position| fits_a_board(&position.text))?;
        self.0.push((key, value.into()));
        Ok(())
    }

    /// Lays these over a scope. As in a file, a position clears a piece that was set before it.
    pub fn apply(&self, scope: &mut Scope) {
        if self.0.iter().any(|(key, _)| *key == Key::Position) {
            scope.piece = Setting::Unset;
        }
        for (key, value) in &self.0 {
            read::set(scope, *key, value).expect("only valid values are added");
        }
    }
}

/// A file may set its own board, so a position is refused here only if it is valid on none.
/// The cause is that of the board on which the most of it could be read.
fn fits_a_board(position: &str) -> Result<(), String> {
    let flaws = Board::all().map(|board| Position::read(board, position).err());
    let flaws = flaws.collect::<Option<Vec<_>>>().unwrap_or_default();
    flaws.into_iter().min_by_key(|flaw| Reverse(flaw.range.start)).map_or(Ok(()), |flaw| {
        let place = position.get(flaw.range).filter(|part| !part.is_empty()).unwrap_or(position);
        Err(format!("the position is not valid at {}: {}", quote(place), flaw.message))
    })
}

/// A search budget, which may be written with separators: `50_000_000` or `50,000,000`.
pub fn read_budget(value: &str) -> Result<u64, String> {
    let budget = value.replace(['_', ','], "").parse().ok().filter(|&budget| budget > 0);
    budget.ok_or_else(|| {
        format!("{} is not a budget: expected a whole number from 1 to {}", quote(value), u64::MAX)
    })
}

/// Finds a name among the known ones, in any letter case, or says which was probably meant.
pub fn choose<T: Copy>(value: &str, what: &str, known: &[(&str, T)]) -> Result<T, String> {
    let names: Vec<_> = known.iter().map(|(name, _)| *name).collect();
    look_up(known, value).ok_or_else(|| unknown(value, what, &names))
}
