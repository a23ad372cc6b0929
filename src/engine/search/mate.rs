//! Answers a claim of mate: the key first, then whatever else the budget still pays for.

use super::budget::Stop;
use super::prover::Prover;
use super::{Mate, MateProof, Sought, Verdict};
use crate::engine::Move;
use crate::engine::movegen::{Bits, State};

pub fn prove<B: Bits>(
    prover: &mut Prover<B>,
    state: &State<B>,
    limit: u64,
    key: Option<Move>,
    other_keys: bool,
) -> Result<MateProof, Stop> {
    let key = key.filter(|_| limit > 0);
    let verdict = key.map(|key| prover.try_key(state, key, limit)).transpose()?;
    let shortest = match (key, verdict) {
        (Some(key), Some(Verdict::Mates(moves))) => {
            let quicker = prover.quickest(state, moves - 1, Some(key));
            extra(quicker.map(|quicker| quicker.or(Some(Mate { moves, key }))))?
        }
        (Some(key), _) => extra(prover.quickest(state, limit, Some(key)))?,
        (None, _) => extra(Ok(prover.quickest(state, limit, None)?))?,
    };
    let other_key = match shortest {
        _ if !other_keys => Sought::Absent,
        Sought::Found(mate) if key.is_none_or(|key| key == mate.key) => {
            extra(prover.quickest(state, limit, Some(mate.key)))?
        }
        _ => shortest,
    };
    Ok(MateProof { key: verdict, shortest, other_key })
}

/// The result of a search that may run out of budget without spoiling what is already proved.
fn extra(result: Result<Option<Mate>, Stop>) -> Result<Sought, Stop> {
    match result {
        Ok(mate) => Ok(mate.map_or(Sought::Absent, Sought::Found)),
        Err(Stop::OutOfBudget) => Ok(Sought::Undecided),
        Err(Stop::Cancelled) => Err(Stop::Cancelled),
    }
}
