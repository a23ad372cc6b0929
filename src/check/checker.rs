//! Takes a reader's items, and builds the report from the rulings on them.

use super::case::{Case, Ruling, level};
use super::cause::Cause;
use super::judge::judge;
use super::parts::Parts;
use super::solver::Solver;
use super::{Options, Report, Searcher, Unchecked};
use crate::claim::{Claim, Fixing, Scope};
use crate::read::{Item, Kind};
use crate::rule::{Finding, Rule, RuleSet};
use crate::text::Span;

/// Findings take memory and nobody reads so many: more in one claim are only counted, and so are
/// all but the first of each claim once a text has its fill.
const MAX_FINDINGS_IN_CLAIM: usize = 250;
const MANY_FINDINGS_IN_TEXT: usize = 500_000;

pub struct Checker<'a, 's> {
    text: &'a str,
    kind: Kind,
    options: &'a Options,
    solver: Solver<'a, 's>,
    parts: Parts<PartState>,
    /// What a survey found, part by part. Empty on the first pass.
    causes: Vec<Cause>,
    may_lack_a_setting: bool,
    report: Report,
}

#[derive(Default)]
struct PartState {
    /// Something here casts doubt on how the rest was read, so no fix is safe.
    doubtful: bool,
    told_of_board: bool,
    told_of_piece: bool,
}

impl<'a, 's> Checker<'a, 's> {
    pub fn new(
        text: &'a str,
        kind: Kind,
        options: &'a Options,
        causes: Vec<Cause>,
        searcher: &'a mut Searcher<'s>,
    ) -> Self {
        let solver = Solver::new(options.budget, searcher);
        Self {
            text,
            kind,
            options,
            solver,
            parts: Parts::new(),
            causes,
            may_lack_a_setting: false,
            report: Report::default(),
        }
    }

    /// Whether a missing `board` or `piece` could be behind some findings.
    pub fn may_lack_a_setting(&self) -> bool {
        self.may_lack_a_setting
    }

    #[inline]
    pub fn take(&mut self, item: Item<'_>) {
        match item {
            Item::Claim(claim, scope) => self.claim(claim, scope),
            Item::Unchecked(span, reason) => {
                self.report.unchecked.push(Unchecked { span, reason: reason.into() })
            }
            Item::Problem(finding) => self.add(finding, RuleSet::default()),
            Item::PositionEnds(scope) => {
                self.solver.read_unused_position(scope);
                self.add_position_flaws(scope);
            }
            Item::Block(span) => self.parts.add_block(span),
            Item::Setting { .. } | Item::Comment(_) | Item::Record(..) => {}
        }
    }

    fn claim(&mut self, claim: &Claim, scope: &Scope) {
        let part = self.parts.index_of(claim.question.span);
        let case = Case {
            text: self.text,
            kind: self.kind_of(part),
            claim,
            scope,
            levels: &self.options.levels,
        };
        let cause = self.causes.get(part).copied().unwrap_or_default();
        let state = &mut self.parts[part];
        let mut ruling = Ruling::default();
        if !cause.blame_board(case, &mut state.told_of_board, &mut ruling) {
            judge(case, &mut self.solver, &mut ruling);
        }
        if ruling.lacks_piece {
            self.may_lack_a_setting = true;
            cause.blame_piece(case, &mut state.told_of_piece, &mut ruling);
        }
        self.add_position_flaws(scope);
        match ruling.unchecked.take() {
            Some(reason) => self.report.unchecked.push(Unchecked { span: claim.span(), reason }),
            None => self.report.checked += 1,
        }
        if !ruling.findings.is_empty() {
            self.add_ruling(case, part, ruling);
        }
    }

    #[cold]
    fn add_ruling(&mut self, case: Case, part: usize, mut ruling: Ruling) {
        let Case { claim, scope, .. } = case;
        self.parts[part].doubtful |= uses_file_j(self.text, claim.span(), scope);
        if claim.fixing == Fixing::Safe {
            self.report.safe_edits.append(&mut ruling.mend);
        }
        let has_many = self.report.findings.len() >= MANY_FINDINGS_IN_TEXT;
        ruling.abridge(case, if has_many { 1 } else { MAX_FINDINGS_IN_CLAIM });
        for mut finding in ruling.findings {
            self.may_lack_a_setting |= finding.rule == Rule::NoSuchCell && scope.board.is_unset();
            match claim.fixing {
                Fixing::Safe => {}
                Fixing::Unsafe => distrust_fixes(&mut finding),
                Fixing::Never => finding.fixes.clear(),
            }
            self.add(finding, claim.ignored);
        }
    }

    #[inline]
    fn add_position_flaws(&mut self, scope: &Scope) {
        while let Some(flaw) = self.solver.take_flaw() {
            let part = self.parts.index_of(flaw.span);
            self.parts[part].doubtful |= uses_file_j(self.text, flaw.span, scope);
            self.add(flaw, scope.position_ignores);
        }
    }

    fn add(&mut self, finding: Finding, ignored: RuleSet) {
        if ignored.contains(finding.rule) {
            return;
        }
        let part = self.parts.index_of(finding.span);
        self.parts[part].doubtful |= matches!(finding.rule, Rule::Syntax | Rule::InvalidSetting);
        if let Some(level) = level(&self.options.levels, self.kind_of(part), finding.rule) {
            self.report.findings.push(Finding { level, ..finding });
        }
    }

    fn kind_of(&self, part: usize) -> Kind {
        if part == 0 { self.kind } else { Kind::Moves }
    }

    pub fn finish(self) -> Report {
        let Self { mut report, parts, .. } = self;
        let is_doubtful = |span| parts[parts.index_of(span)].doubtful;
        report
            .findings
            .iter_mut()
            .filter(|finding| is_doubtful(finding.span))
            .for_each(distrust_fixes);
        report.safe_edits.retain(|edit| !is_doubtful(edit.span));
        sort_by_start(&mut report.findings, |finding| finding.span);
        sort_by_start(&mut report.safe_edits, |edit| edit.span);
        sort_by_start(&mut report.unchecked, |unchecked| unchecked.span);
        // A position is read again whenever the board changes, and two claims may share a move.
        report.findings.dedup();
        report
    }
}

/// Sorting takes memory in proportion, which a report that is in order already is spared.
fn sort_by_start<T>(items: &mut [T], span: impl Fn(&T) -> Span) {
    if !items.is_sorted_by_key(|item| span(item).start()) {
        items.sort_by_key(|item| span(item).start());
    }
}

fn distrust_fixes(finding: &mut Finding) {
    finding.fixes.iter_mut().for_each(|fix| fix.safe = false);
}

/// Some libraries letter a hexagonal board a–k, and then every cell right of file i means another.
fn uses_file_j(text: &str, span: Span, scope: &Scope) -> bool {
    let is_on_j = |pair: &[u8]| matches!(pair, [b'j' | b'J', b'0'..=b'9']);
    scope.board().is_some_and(|board| board.is_hexagonal())
        && span.of(text).as_bytes().windows(2).any(is_on_j)
}
