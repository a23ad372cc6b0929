//! Exact searches within a budget: counting move sequences, and proving mates.

mod budget;
mod mate;
mod perft;
mod prover;

#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use super::movegen::Bits;
use super::{Move, Position};
use budget::{Budget, Stop};

/// Enough for perft 5 of a crowded chess position, Gliński perft 4 and any real mate in 3.
pub const DEFAULT_BUDGET: u64 = 5_000_000;

/// A question whose outcome depends on nothing else, so it can be the key of a cache.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Search {
    pub position: Position,
    pub goal: Goal,
    /// How many positions the search may visit. In a search for mate each counts as four.
    pub budget: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// How many sequences of this many legal moves there are.
    Perft(u64),
    /// Whether the side to move can force mate within `moves`, and whether the legal move `key`
    /// does. `other_keys` also asks for a second first move that does.
    Mate { moves: u64, key: Option<Move>, other_keys: bool },
    /// Whether the side to move is mated within `moves` of its opponent's, whatever it plays.
    Mated { moves: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Perft(u64),
    Mate(MateProof),
    Mated(Verdict),
    OutOfBudget,
    Cancelled,
}

/// The outcome of [`Goal::Mate`]. The key's verdict is always decided; with no key, `shortest` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MateProof {
    /// What comes of the key. `None` if none was given, or if `moves` is zero and allows none.
    pub key: Option<Verdict>,
    /// The quickest mate within the limit: by the given key, unless another is quicker.
    pub shortest: Sought,
    /// The quickest mate within the limit by another move than the key or, with no key, than
    /// that of `shortest`. It is `Absent` unless `other_keys` asked for it.
    pub other_key: Sought,
}

/// What comes of a position for the side that defends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Mate takes exactly this many of the attacker's moves, the key included, against best play.
    Mates(u64),
    /// After this reply there is no mate within the limit.
    Defence(Move),
    Stalemate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sought {
    Found(Mate),
    /// It is proved that there is none.
    Absent,
    /// The budget ran out first.
    Undecided,
}

/// A first move that forces mate in exactly so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mate {
    pub moves: u64,
    pub key: Move,
}

impl Search {
    /// Runs to the end of the budget, or until shortly after `cancel` is set.
    pub fn run(&self, cancel: &AtomicBool) -> Outcome {
        let budget = Budget::new(self.budget, cancel);
        let is_narrow = u64::try_from(self.position.board().cells().0).is_ok();
        let result =
            if is_narrow { self.run_on::<u64>(budget) } else { self.run_on::<u128>(budget) };
        match result {
            Ok(outcome) => outcome,
            Err(Stop::OutOfBudget) => Outcome::OutOfBudget,
            Err(Stop::Cancelled) => Outcome::Cancelled,
        }
    }

    fn run_on<B: Bits>(&self, mut budget: Budget) -> Result<Outcome, Stop> {
        let (state, tables) = (self.position.state.with_width(), B::tables(self.position.board()));
        budget.spend(1)?;
        match self.goal {
            Goal::Perft(depth) => perft::count(&state, tables, depth, budget).map(Outcome::Perft),
            Goal::Mate { moves, key, other_keys } => {
                let mut prover = prover::Prover::new(tables, budget);
                mate::prove(&mut prover, &state, moves, key, other_keys).map(Outcome::Mate)
            }
            Goal::Mated { moves } => {
                prover::Prover::new(tables, budget).defend(&state, moves).map(Outcome::Mated)
            }
        }
    }
}
