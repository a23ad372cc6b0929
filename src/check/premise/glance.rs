//! What a survey needs to know of every piece of a text. It reads only a few of them closely.

use rustc_hash::FxHashMap;

use super::cause::{Group, stray_cell};
use super::trials::{Premise, other_namings};
use crate::answer::Value;
use crate::check::parts::Parts;
use crate::claim::{Claim, Scope};
use crate::grid::OffBoard;
use crate::read::{Item, Sink};
use crate::text::{Span, line_start};

/// A longer list, such as a large tour, is not tried again and again.
const LONGEST_TRIED: usize = 10_000;

pub type Glances = FxHashMap<Group, Glance>;

/// The claims of one group in one piece.
#[derive(Default)]
pub struct Glance {
    /// What stands before the first question on its line.
    pub lead_in: Span,
    /// The question of the first claim with a cell off the board, and that cell.
    pub stray: Option<(Span, OffBoard)>,
    /// The other namings that fit that claim, or else the last.
    pub namings: Vec<Premise>,
    pub has_answer_to_try: bool,
}

pub fn glances(text: &str, read: impl FnOnce(&mut Sink<'_>)) -> Glances {
    let mut glances = Glances::default();
    in_groups(read, |group, claim, scope| {
        let question = claim.question.span;
        let glance = glances.entry(group).or_insert_with(|| Glance {
            lead_in: Span::new(line_start(text, question.start()), question.start()),
            ..Glance::default()
        });
        if glance.stray.is_none() {
            glance.stray = stray_cell(claim, scope).map(|cell| (question, cell.value));
            glance.namings.clear();
            glance.namings.extend(other_namings(claim, scope));
        }
        glance.has_answer_to_try |= is_worth_trying(claim);
    });
    glances
}

/// Hands over each claim that belongs to a group.
pub fn in_groups(read: impl FnOnce(&mut Sink<'_>), mut take: impl FnMut(Group, &Claim, &Scope)) {
    let mut parts = Parts::<()>::new();
    read(&mut |item| match item {
        Item::Block(span) => parts.add_block(span),
        Item::Claim(claim, scope) => {
            if let Some(group) = Group::of(parts.index_of(claim.question.span), claim, scope) {
                take(group, claim, scope);
            }
        }
        _ => {}
    });
}

pub fn is_worth_trying(claim: &Claim) -> bool {
    !matches!(claim.answer.value, Value::Unanswered | Value::Invalid)
        && claim.answer.cells.len() <= LONGEST_TRIED
}
