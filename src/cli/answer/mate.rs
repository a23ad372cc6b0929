//! What follows the key of a solved problem: the best play, or all of it.

use super::unsolved::explain;
use crate::check::search_now;
use crate::engine::{
    Goal, Move, Notation, Outcome, Position, Quickest, Search, WholeSolution, write_solution,
};
use crate::question::Unsolved;

/// A key, then in turn the longest defence and the quickest mate, as far as the budget allows.
pub fn main_line(
    start: &Position,
    Quickest { key, moves, .. }: Quickest,
    budget: u64,
) -> Vec<String> {
    let mut line = vec![start.write(key, Notation::Short)];
    let (mut position, mut moves) = (start.play(key), moves);
    while let Some((defence, mate)) = longest_defence(&position, moves - 1, budget) {
        for played in [defence, mate.key] {
            line.push(position.write(played, Notation::Short));
            position = position.play(played);
        }
        moves = mate.moves;
    }
    line
}

fn longest_defence(position: &Position, moves: u64, budget: u64) -> Option<(Move, Quickest)> {
    let mate_after = |defence| {
        let search =
            Search { position: position.play(defence), goal: Goal::Mate { moves }, budget };
        match search_now(search)? {
            Outcome::Mate(Some(mate)) if mate.is_exact => Some((defence, mate)),
            _ => None,
        }
    };
    let mates: Option<Vec<_>> = position.legal_moves().into_iter().map(mate_after).collect();
    mates?.into_iter().max_by_key(|(_, mate)| mate.moves)
}

/// Every key, and every defence with its mate.
pub fn whole_solution(start: &Position, moves: u64, budget: u64) -> Result<String, String> {
    let search = Search { position: start.clone(), goal: Goal::Solution { moves }, budget };
    let Some(Outcome::Solution(solution)) = search_now(search) else {
        return Err(explain(Unsolved::OutOfBudget(budget), Vec::new()));
    };
    match &*solution {
        WholeSolution::Keys { keys, .. } => Ok(write_solution(start, keys)),
        WholeSolution::NoMate => Ok("none".into()),
        WholeSolution::TooLong => Err(format!(
            "the whole solution has more than {} moves of the attacker: leave out `--solution`",
            WholeSolution::MAX_ATTACKS
        )),
    }
}
