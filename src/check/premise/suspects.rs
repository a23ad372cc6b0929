//! Wrong answers that share a premise under which they are right.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::trials::Premise;
use crate::check::case::Case;
use crate::grid::Shape;
use crate::text::{Span, counted};

/// The wrong answers of one part of a text.
#[derive(Default)]
pub struct Suspects {
    wrong: usize,
    /// Those that are right under some other premise.
    claims: Vec<Suspect>,
    /// For each such premise, how many are right under it, and how a message names it.
    premises: FxHashMap<Premise, (usize, String)>,
}

struct Suspect {
    span: Span,
    premises: Vec<Premise>,
    /// Its findings name a premise already.
    is_told: bool,
}

impl Suspects {
    /// Adds a wrong claim, with the premises under which it is right.
    pub fn add(&mut self, case: Case, premises: Vec<Premise>, is_told: bool) {
        self.wrong += 1;
        for &premise in &premises {
            self.premises.entry(premise).or_insert_with(|| (0, premise.phrase(case.scope))).0 += 1;
        }
        if !premises.is_empty() {
            self.claims.push(Suspect { span: case.claim.span(), premises, is_told });
        }
    }

    /// Adds the counts of another piece of the same part.
    pub fn count_in(&mut self, piece: &Self) {
        self.wrong += piece.wrong;
        for (&premise, (count, phrase)) in &piece.premises {
            self.premises.entry(premise).or_insert_with(|| (0, phrase.clone())).0 += count;
        }
    }

    /// Whether several of them are right for another size of board or another naming.
    pub fn point_at_a_setting(&self) -> bool {
        let is_setting = |premise| matches!(premise, Premise::Cells(_)) || is_size(premise);
        self.premises.keys().any(|&premise| is_setting(premise) && self.is_believable(premise))
    }

    /// Each claim whose premise the `whole` part puts in doubt, with what its findings should add.
    pub fn in_doubt(&self, whole: &Self) -> impl Iterator<Item = (Span, Option<String>)> {
        self.claims.iter().filter_map(|suspect| {
            let believable = suspect.premises.iter().filter(|&&it| whole.is_believable(it));
            let (count, phrase) =
                believable.map(|it| &whole.premises[it]).min_by_key(|it| Reverse(it.0))?;
            let others = match count - 1 {
                0 => String::new(),
                1 => ", as is 1 other wrong answer".into(),
                others => format!(", as are {}", counted(others, "other wrong answer")),
            };
            let remark = format!("the answer is right {phrase}{others}");
            Some((suspect.span, (!suspect.is_told).then_some(remark)))
        })
    }

    fn is_believable(&self, premise: Premise) -> bool {
        let count = self.premises[&premise].0;
        match premise {
            // A FEN often leaves them out, and they rarely fit by chance.
            Premise::Castling(_) => true,
            // There are many sizes, so among many slips a few fit one by chance.
            _ if is_size(premise) => count >= 2 && 3 * count >= self.wrong,
            _ => count >= 2,
        }
    }
}

fn is_size(premise: Premise) -> bool {
    matches!(premise, Premise::Board(Shape::Rectangle { .. } | Shape::Endless))
}
