//! The best play in a solved problem.

use crate::check::search_now;
use crate::engine::{Goal, Mate, MateProof, Move, Notation, Outcome, Position, Search, Sought};

/// A key, then in turn the longest defence and the quickest mate, as far as the budget allows.
pub fn main_line(start: &Position, key: Move, moves: u64, budget: u64) -> Vec<String> {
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

fn longest_defence(position: &Position, moves: u64, budget: u64) -> Option<(Move, Mate)> {
    let mate_after = |defence| {
        let goal = Goal::Mate { moves, key: None, other_keys: false };
        match search_now(Search { position: position.play(defence), goal, budget })? {
            Outcome::Mate(MateProof { shortest: Sought::Found(mate), .. }) => Some((defence, mate)),
            _ => None,
        }
    };
    let mates: Option<Vec<_>> = position.legal_moves().into_iter().map(mate_after).collect();
    mates?.into_iter().max_by_key(|(_, mate)| mate.moves)
}
