//! The faults of one list of cells or moves, and the fixes that go with them.

use std::cmp::Ordering;

use super::list::{Entry, ListEditor};
use crate::check::case::{Case, Ruling};
use crate::check::lookalike::Lookalike;
use crate::engine::CellName;
use crate::rule::{Finding, Fix, Rule};
use crate::text::{Edit, Span, quote};

/// More wrong items than this in one list are counted, not reported one by one.
const MAX_WRONG_ITEMS: usize = 200;

type Order = fn(&CellName, &CellName) -> Ordering;

const ASCENDING: Order = CellName::cmp;
/// The orders that a fix keeps to, if the list is in one: by file, by rank, or by file backwards.
const ORDERS: [Order; 3] =
    [ASCENDING, |a, b| (a.rank, a.file).cmp(&(b.rank, b.file)), |a, b| b.cmp(a)];

pub struct Missing {
    /// As a message names it.
    pub label: String,
    /// As this list would spell it.
    pub text: String,
    pub name: Option<CellName>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Right,
    Wrong,
    /// Neither known to be right, nor to be removed.
    Tolerated,
}

pub struct FaultyList<'a> {
    case: Case<'a>,
    editor: ListEditor<'a>,
    items: Vec<(Option<CellName>, Standing)>,
    wrong: Vec<(usize, Finding)>,
    missing: Vec<Missing>,
    omission: Option<Finding>,
    ascending: bool,
    disorder: Option<Finding>,
}

impl<'a> FaultyList<'a> {
    pub fn new(case: Case<'a>) -> Self {
        Self {
            case,
            editor: ListEditor::new(case.text, case.kind, case.claim, Vec::new()),
            items: Vec::new(),
            wrong: Vec::new(),
            missing: Vec::new(),
            omission: None,
            ascending: false,
            disorder: None,
        }
    }

    pub fn add_right(&mut self, span: Span, name: Option<CellName>) {
        self.add(span, name, Standing::Right);
    }

    /// Adds an item that no fix should touch.
    pub fn add_unclear(&mut self, span: Span) {
        self.add(span, None, Standing::Tolerated);
    }

    pub fn add_wrong(
        &mut self,
        span: Span,
        name: Option<CellName>,
        rule: Rule,
        finding: impl FnOnce() -> Finding,
    ) {
        let reported = self.case.reports(rule);
        if reported && self.wrong.len() < MAX_WRONG_ITEMS {
            self.wrong.push((self.items.len(), finding()));
        }
        self.add(span, name, if reported { Standing::Wrong } else { Standing::Tolerated });
    }

    fn add(&mut self, span: Span, name: Option<CellName>, standing: Standing) {
        self.editor.items.push(span);
        self.items.push((name, standing));
    }

    pub fn set_missing(&mut self, rule: Rule, span: Span, missing: Vec<Missing>) {
        if !missing.is_empty() && self.case.reports(rule) {
            self.missing = missing;
            self.omission =
                Some(Finding::new(rule, span, format!("missing: {}", self.missing_labels())));
        }
    }

    pub fn set_order(&mut self, ascending: bool, disorder: Option<Finding>) {
        self.ascending = ascending && self.case.reports(Rule::WrongOrder);
        self.disorder = disorder.filter(|_| self.ascending);
    }

    /// Reports each fault with its fix. With a lookalike, the mistake may lie in the question.
    pub fn report(mut self, lookalike: Option<Lookalike>, ruling: &mut Ruling) {
        let safe = self.count(Standing::Right) > 0 && lookalike.is_none();
        let whole = self.plan(|index| self.items[index].1 == Standing::Wrong, true, self.ascending);
        let mut findings = self.findings_with_fixes(safe);
        let is_covered =
            |finding: &Finding| finding.fixes.iter().any(|fix| Some(&fix.edits) == whole.as_ref());
        if let Some(first) = findings.first_mut().filter(|first| !is_covered(first)) {
            first.fixes.extend(whole.clone().map(|edits| Fix {
                title: "Correct the whole answer".into(),
                safe,
                edits,
            }));
        }
        if let Some(Lookalike { remark, fix }) = lookalike {
            for finding in &mut findings {
                finding.message = [&finding.message, "; ", &remark].concat();
                finding.fixes = fix.iter().cloned().chain(finding.fixes.drain(..)).collect();
            }
        }
        ruling.mend = whole.filter(|_| safe).unwrap_or_default();
        ruling.findings.append(&mut findings);
    }

    fn findings_with_fixes(&mut self, safe: bool) -> Vec<Finding> {
        let fix = |title: String, edits: Option<_>| edits.map(|edits| Fix { title, safe, edits });
        let label = |index: usize| match self.items[index].0 {
            Some(name) if self.editor.items[index].len() == name.to_string().len() => {
                name.to_string()
            }
            _ => quote(self.editor.items[index].of(self.case.text)),
        };
        let mut mistaken =
            self.wrong.iter().filter(|(_, finding)| finding.rule != Rule::DuplicateDestination);
        let replaced = mistaken
            .next()
            .map(|&(index, _)| index)
            .filter(|_| mistaken.next().is_none() && self.missing.len() == 1);
        let addition = self.omission.as_ref().and_then(|_| {
            let added = self.missing_labels();
            let title = replaced.map_or(format!("Add {added}"), |index| {
                format!("Replace {} with {added}", label(index))
            });
            fix(title, self.plan(|index| Some(index) == replaced, true, false))
        });
        let sorting = self
            .disorder
            .as_ref()
            .and_then(|_| fix("Sort the cells".into(), self.plan(|_| false, false, true)));
        let removal = |index| match self.items.len() {
            _ if Some(index) == replaced => addition.clone(),
            1 if !self.missing.is_empty() => None,
            1 => fix(format!("Remove {}", label(index)), self.editor.rewrite(&[])),
            _ => fix(format!("Remove {}", label(index)), Some(self.editor.remove(index))),
        };

        let mut wrong = std::mem::take(&mut self.wrong);
        let untold = self.count(Standing::Wrong) - wrong.len();
        if let Some((_, last)) = wrong.last_mut().filter(|_| untold > 0) {
            last.message += &format!("; {untold} more after it are wrong too");
        }
        let wrong: Vec<_> =
            wrong.into_iter().map(|(index, finding)| finding.with_fixes(removal(index))).collect();
        let omission = self.omission.take().map(|finding| finding.with_fixes(addition));
        let disorder = self.disorder.take().map(|finding| finding.with_fixes(sorting));
        omission.into_iter().chain(wrong).chain(disorder).collect()
    }

    fn missing_labels(&self) -> String {
        self.missing.iter().map(|missing| &*missing.label).collect::<Vec<_>>().join(", ")
    }

    fn count(&self, standing: Standing) -> usize {
        self.items.iter().filter(|item| item.1 == standing).count()
    }

    /// The edits that drop some items, and may add the missing ones and sort the list.
    fn plan(&self, drops: impl Fn(usize) -> bool, adds: bool, sorts: bool) -> Option<Vec<Edit>> {
        let missing = self.missing.iter().filter(|_| adds);
        let mut new = missing.map(|missing| (missing.name, Entry::New(missing.text.clone())));
        let mut entries = Vec::new();
        // An item that is not right has no place in any order, so it follows the one before it.
        let mut last_right = None;
        for (index, &(name, standing)) in self.items.iter().enumerate() {
            last_right = if standing == Standing::Right { name } else { last_right };
            // A new item takes the place of a dropped one, unless the list's order gives it another.
            entries.extend(if drops(index) {
                new.next()
            } else {
                Some((last_right, Entry::Old(index)))
            });
        }
        entries.extend(new);

        let right =
            || self.items.iter().filter(|item| item.1 == Standing::Right).filter_map(|item| item.0);
        let orders = if self.ascending { &ORDERS[..1] } else { &ORDERS };
        if let Some(order) =
            orders.iter().find(|order| sorts || right().is_sorted_by(|a, b| order(a, b).is_le()))
        {
            entries.sort_by(|(a, _), (b, _)| a.zip(*b).map_or(a.cmp(b), |(a, b)| order(&a, &b)));
        }
        self.editor.rewrite(&entries.into_iter().map(|(_, entry)| entry).collect::<Vec<_>>())
    }
}
