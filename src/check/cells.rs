//! Lists of destinations: the answers to `moves` and `within`.

use super::case::{Case, Ruling};
use super::fix::{FaultyList, Missing, cell_speller};
use super::solution::Mover;
use super::{lookalike, why};
use crate::claim::{Answer, Ask, Claim, Order, Setting, Value, WrittenCell};
use crate::engine::{Cell, CellSet};
use crate::rule::{Finding, Rule};

#[inline]
pub fn judge(case: Case, mover: &Mover, truth: CellSet, ruling: &mut Ruling) {
    let ascending = case.scope.order == Setting::Set(Order::Ascending);
    if !is_right(case.claim, mover, truth)
        || ascending && !case.answer().cells.is_sorted_by_key(|cell| cell.name)
    {
        report_faults(case, mover, truth, ascending, ruling);
    }
}

/// Whether the list has each right cell once and no other, in any order.
#[inline]
pub fn is_right(claim: &Claim, mover: &Mover, truth: CellSet) -> bool {
    let mut listed = CellSet::EMPTY;
    let all_right =
        claim.answer.cells.iter().all(|cell| match classify(cell, mover, truth, listed) {
            Ok(cell) => {
                listed.insert(cell);
                true
            }
            Err(_) => false,
        });
    all_right && missing(claim, mover, truth, listed).is_empty()
}

/// A list's cells beside the truth.
pub struct Comparison {
    pub right: CellSet,
    pub wrong: CellSet,
    /// Those that a whole list would have too.
    pub unlisted: CellSet,
}

pub fn compare(answer: &Answer, mover: &Mover, truth: CellSet) -> Comparison {
    let (mut right, mut wrong) = (CellSet::EMPTY, CellSet::EMPTY);
    for written in &answer.cells {
        match classify(written, mover, truth, right) {
            Ok(cell) => right.insert(cell),
            Err(Fault::Wrong(cell) | Fault::Mislabelled(cell)) => wrong.insert(cell),
            Err(Fault::OffBoard | Fault::Repeat) => {}
        }
    }
    Comparison { right, wrong, unlisted: unlisted(mover, truth, right) }
}

enum Fault {
    OffBoard,
    Wrong(Cell),
    /// A right cell, with another piece's letter or another start cell.
    Mislabelled(Cell),
    Repeat,
}

#[inline(always)]
fn classify(
    written: &WrittenCell,
    mover: &Mover,
    truth: CellSet,
    listed: CellSet,
) -> Result<Cell, Fault> {
    let cell = mover.board.cell(written.name).ok_or(Fault::OffBoard)?;
    if !truth.contains(cell) {
        return Err(Fault::Wrong(cell));
    }
    if listed.contains(cell) {
        return Err(Fault::Repeat);
    }
    if written.fits(mover.piece.role, mover.start()) {
        Ok(cell)
    } else {
        Err(Fault::Mislabelled(cell))
    }
}

#[inline]
fn missing(claim: &Claim, mover: &Mover, truth: CellSet, listed: CellSet) -> CellSet {
    if claim.answer.partial || claim.answer.damaged {
        CellSet::EMPTY
    } else {
        unlisted(mover, truth, listed)
    }
}

/// The start is among the right cells only for `within`, where it is optional.
fn unlisted(mover: &Mover, truth: CellSet, listed: CellSet) -> CellSet {
    truth - listed - CellSet::of(mover.from)
}

#[cold]
fn report_faults(case: Case, mover: &Mover, truth: CellSet, ascending: bool, ruling: &mut Ruling) {
    let answer = case.answer();
    let mut list = FaultyList::new(case);
    let mut listed = CellSet::EMPTY;
    let mut last_right: Option<&WrittenCell> = None;
    let mut disorder = None;
    for written in &answer.cells {
        let name = Some(written.name);
        match classify(written, mover, truth, listed) {
            Ok(cell) => {
                listed.insert(cell);
                if let Some(before) = last_right
                    .replace(written)
                    .filter(|before| ascending && before.name > written.name)
                {
                    let message = || {
                        format!(
                            "{} must come before {} in ascending order",
                            written.name, before.name
                        )
                    };
                    disorder.get_or_insert_with(|| {
                        Finding::new(Rule::WrongOrder, written.span, message())
                    });
                }
                list.add_right(written.span, name);
            }
            Err(fault) => list.add_wrong(written.span, name, fault.rule(), || {
                fault.finding(case, mover, written)
            }),
        }
    }

    let spell = cell_speller(case.text, case.claim, last_right);
    let names =
        missing(case.claim, mover, truth, listed).iter().map(|cell| mover.board.name_of(cell));
    let missing =
        names.map(|name| Missing { label: name.to_string(), text: spell(name), name: Some(name) });
    list.set_missing(Rule::MissingDestination, case.question().cells[0].span, missing.collect());
    list.set_order(ascending, disorder);
    let lookalike =
        (answer.value == Value::Cells).then(|| lookalike::find(case, mover, truth)).flatten();
    list.report(lookalike, ruling);
}

impl Fault {
    fn rule(&self) -> Rule {
        match self {
            Self::OffBoard => Rule::NoSuchCell,
            Self::Wrong(_) | Self::Mislabelled(_) => Rule::WrongDestination,
            Self::Repeat => Rule::DuplicateDestination,
        }
    }

    fn finding(self, case: Case, mover: &Mover, written: &WrittenCell) -> Finding {
        let (rule, question) = (self.rule(), case.question());
        let message = match self {
            Self::OffBoard => {
                return why::no_such_cell(case, written.span.with(written.name), mover.board);
            }
            Self::Wrong(cell) if question.ask == Ask::Within => {
                why::not_within(mover, cell, question.number.unwrap_or(1))
            }
            Self::Wrong(cell) => why::cannot_move(mover, cell),
            Self::Mislabelled(_) => why::mislabelled(written, mover),
            Self::Repeat => format!("{} is listed twice", written.name),
        };
        Finding::new(rule, written.span, message)
    }
}
