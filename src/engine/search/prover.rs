//! The exhaustive search for forced mates. Guesses decide only the order in which moves are tried.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use super::budget::{Budget, MAX_PLIES, Stop};
use super::{Mate, Verdict};
use crate::engine::movegen::{Bits, Generator, State, Tables};
use crate::engine::{Move, Role};

const MAX_MOVES: u64 = MAX_PLIES / 2;
/// The table of known positions starts afresh when it holds this many.
const MAX_KNOWN: usize = 100_000;
/// What one position costs. A collection may hold hundreds of mates that are too long to prove,
/// and a budget that suits perft would make each of them slow to give up.
const POSITION_COST: u64 = 4;

pub struct Prover<'a, B> {
    tables: &'a Tables<B>,
    budget: Budget<'a>,
    /// The moves of every position on the way from the root.
    moves: Vec<(Role, Move)>,
    /// Keyed by whole states, since a collision of hashes would falsify a proof.
    known: HashMap<State<B>, Known>,
    /// By the number of moves left, the last defence that held and the last attack that mated.
    defences: [Option<Move>; MAX_MOVES as usize + 1],
    attacks: [Option<Move>; MAX_MOVES as usize + 1],
}

/// What is proved of a position with the attacker to move.
#[derive(Clone, Copy)]
enum Known {
    Quickest(u8),
    NoMateWithin(u8),
}

impl<'a, B: Bits> Prover<'a, B> {
    pub fn new(tables: &'a Tables<B>, budget: Budget<'a>) -> Self {
        let none = [None; MAX_MOVES as usize + 1];
        Self {
            tables,
            budget,
            moves: Vec::new(),
            known: HashMap::new(),
            defences: none,
            attacks: none,
        }
    }

    /// What comes of a legal first move, when mate is due within `limit`, which is at least one.
    pub fn try_key(&mut self, state: &State<B>, key: Move, limit: u64) -> Result<Verdict, Stop> {
        let next = self.visit(state, (state.role_at(key.from), key))?;
        Ok(match self.defend(&next, limit - 1)? {
            Verdict::Mates(moves) => Verdict::Mates(moves + 1),
            escape => escape,
        })
    }

    /// The quickest forced mate within `limit` whose first move is not `except`.
    pub fn quickest(
        &mut self,
        state: &State<B>,
        limit: u64,
        except: Option<Move>,
    ) -> Result<Option<Mate>, Stop> {
        self.deepen(state, 1, limit, except)
    }

    /// How long the side to move holds out, if that is at most `limit` moves of the attacker's.
    pub fn defend(&mut self, state: &State<B>, limit: u64) -> Result<Verdict, Stop> {
        let slot = limit.min(MAX_MOVES) as usize;
        let mut longest = 0;
        // A defence that held elsewhere mostly holds here, which saves listing the others.
        let usual = self.defences[slot].and_then(|usual| self.if_legal(state, usual));
        if let Some(usual) = usual {
            match self.mate_after(state, usual, limit)? {
                Some(moves) => longest = moves,
                None => return Ok(Verdict::Defence(usual.1)),
            }
        }
        let listed = self.list(state, None);
        if listed.is_empty() && !state.checkers(self.tables, state.turn).any() {
            return Ok(Verdict::Stalemate);
        }
        let mut defence = None;
        for index in listed.clone() {
            let reply = self.moves[index];
            if Some(reply) == usual {
                continue;
            }
            let Some(moves) = self.mate_after(state, reply, limit)? else {
                defence = Some(reply.1);
                self.defences[slot] = defence;
                break;
            };
            longest = longest.max(moves);
        }
        self.moves.truncate(listed.start);
        Ok(defence.map_or(Verdict::Mates(longest), Verdict::Defence))
    }

    /// The length of the quickest mate within `limit` that follows a reply.
    fn mate_after(
        &mut self,
        state: &State<B>,
        reply: (Role, Move),
        limit: u64,
    ) -> Result<Option<u64>, Stop> {
        let state = &self.visit(state, reply)?;
        // Short searches cost less than remembering them.
        if limit < 2 {
            return Ok(self.deepen(state, 1, limit, None)?.map(|mate| mate.moves));
        }
        let first = match self.known.get(state) {
            Some(&Known::Quickest(moves)) => return Ok(Some(moves.into()).filter(|&n| n <= limit)),
            Some(&Known::NoMateWithin(moves)) if u64::from(moves) >= limit => return Ok(None),
            Some(&Known::NoMateWithin(moves)) => u64::from(moves) + 1,
            None => 1,
        };
        let mate = self.deepen(state, first, limit, None)?;
        if self.known.len() == MAX_KNOWN {
            self.known.clear();
        }
        let known = match mate {
            Some(mate) => Known::Quickest(mate.moves as u8),
            None => Known::NoMateWithin(limit.min(MAX_MOVES) as u8),
        };
        self.known.insert(*state, known);
        Ok(mate.map(|mate| mate.moves))
    }

    /// Tries each length from `first` to `limit`, given that there is no mate shorter than `first`.
    fn deepen(
        &mut self,
        state: &State<B>,
        first: u64,
        limit: u64,
        except: Option<Move>,
    ) -> Result<Option<Mate>, Stop> {
        if is_hopeless(state) {
            return Ok(None);
        }
        for moves in first..=limit {
            let key = match moves {
                1 => self.mate_at_once(state, except)?,
                2..=MAX_MOVES => self.mate_in(state, moves, except)?,
                _ if self.has_no_move_but(state, except) => break,
                _ => return Err(Stop::OutOfBudget),
            };
            if let Some(key) = key {
                return Ok(Some(Mate { moves, key }));
            }
        }
        Ok(None)
    }

    fn mate_in(
        &mut self,
        state: &State<B>,
        moves: u64,
        except: Option<Move>,
    ) -> Result<Option<Move>, Stop> {
        let listed = self.list(state, self.attacks[moves as usize]);
        let mut key = None;
        for index in listed.clone() {
            let attack = self.moves[index];
            if Some(attack.1) == except {
                continue;
            }
            let next = self.visit(state, attack)?;
            if let Verdict::Mates(_) = self.defend(&next, moves - 1)? {
                key = Some(attack.1);
                self.attacks[moves as usize] = key;
                break;
            }
        }
        self.moves.truncate(listed.start);
        Ok(key)
    }

    #[inline(never)]
    fn mate_at_once(
        &mut self,
        state: &State<B>,
        except: Option<Move>,
    ) -> Result<Option<Move>, Stop> {
        let (tables, first) = (self.tables, self.moves.len());
        Generator::new(state, tables).possible_checks(|role, legal| self.moves.push((role, legal)));
        self.budget.spend(POSITION_COST * (self.moves.len() - first) as u64)?;
        let mates = |&&(role, legal): &&(Role, Move)| {
            let next = state.after(tables, role, legal);
            let replies = Generator::new(&next, tables);
            replies.in_check() && !replies.has_move() && Some(legal) != except
        };
        let key = self.moves[first..].iter().find(mates).map(|&(_, key)| key);
        self.moves.truncate(first);
        Ok(key)
    }

    // From here on, the generator is kept out of the recursive functions to keep their frames small.

    #[inline(never)]
    fn visit(&mut self, state: &State<B>, (role, legal): (Role, Move)) -> Result<State<B>, Stop> {
        self.budget.spend(POSITION_COST)?;
        Ok(state.after(self.tables, role, legal))
    }

    #[inline(never)]
    fn if_legal(&self, state: &State<B>, wanted: Move) -> Option<(Role, Move)> {
        let mut found = None;
        let (from, to) = (B::of(wanted.from), B::of(wanted.to));
        Generator::new(state, self.tables).each(
            from,
            |_| to,
            |role, legal| {
                found.get_or_insert((role, legal));
            },
        );
        found
    }

    #[cold]
    fn has_no_move_but(&mut self, state: &State<B>, except: Option<Move>) -> bool {
        let listed = self.list(state, None);
        self.moves.drain(listed).all(|(_, legal)| Some(legal) == except)
    }

    /// Lists the legal moves, the most forcing first.
    #[inline(never)]
    fn list(&mut self, state: &State<B>, usual: Option<Move>) -> Range<usize> {
        let first = self.moves.len();
        let generator = Generator::new(state, self.tables);
        generator.all(|role, legal| self.moves.push((role, legal)));
        let mut checks = [B::NONE; 6];
        generator.possible_checks(|role, legal| checks[role as usize] |= B::of(legal.to));
        let prey = state.side(state.turn.opponent());
        self.moves[first..].sort_by_key(|&(role, legal)| {
            Reverse((Some(legal) == usual, checks[role as usize].has(legal.to), prey.has(legal.to)))
        });
        first..self.moves.len()
    }
}

/// Whether the side to move can never mate: there is no king to mate, or nothing to check with.
fn is_hopeless<B: Bits>(state: &State<B>) -> bool {
    let officers = state.side(state.turn) & !state.role(Role::King);
    !officers.any() || state.king(state.turn.opponent()).is_none()
}
