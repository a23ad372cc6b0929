//! Takes a reader's items, and builds the report from the rulings on them.

use super::case::{Case, Ruling, level};
use super::doubts::Doubts;
use super::judge::judge;
use super::parts::Parts;
use super::premise::{Causes, Suspects, Trials};
use super::report::{Options, Report, Unchecked};
use super::solver::Solver;
use crate::claim::{Claim, Fixing, Scope, Value};
use crate::question::Searcher;
use crate::read::{Item, Kind, mentions_a_setting};
use crate::rule::{Finding, Level, Rule, RuleSet};
use crate::text::{Span, count_line_ends, line_end, line_start};

/// Findings take memory and nobody reads so many. Beyond this, those of one claim are only counted.
const MAX_FINDINGS_IN_CLAIM: usize = 250;
/// Once a text has this many findings, each further claim gets one and a count of the rest.
const MANY_FINDINGS_IN_TEXT: usize = 500_000;

pub struct Checker<'a, 's> {
    text: &'a str,
    kind: Kind,
    options: &'a Options,
    solver: Solver<'a, 's>,
    trials: Trials,
    parts: Parts<PartState>,
    causes: Causes,
    doubts: Doubts,
    last_claim: Option<Span>,
    may_lack_a_setting: bool,
    report: Report,
}

#[derive(Default)]
struct PartState {
    /// The settings may not be those that the writer meant.
    is_doubtful: bool,
    /// The syntax errors that are mistyped settings, unless they lie in a claim.
    syntax_errors: Vec<Span>,
    suspects: Suspects,
    told_of_piece: bool,
}

impl<'a, 's> Checker<'a, 's> {
    pub fn new(
        text: &'a str,
        kind: Kind,
        options: &'a Options,
        causes: Causes,
        searcher: &'a mut Searcher<'s>,
    ) -> Self {
        Self {
            text,
            kind,
            options,
            solver: Solver::new(options.budget, searcher),
            trials: Trials::default(),
            parts: Parts::new(),
            causes,
            doubts: Doubts::default(),
            last_claim: None,
            may_lack_a_setting: false,
            report: Report::default(),
        }
    }

    /// Whether a wrong or missing `board`, `cells` or `piece` could be behind some findings.
    pub fn may_lack_a_setting(&self) -> bool {
        self.may_lack_a_setting
            || self.parts.values.iter().any(|it| it.suspects.point_at_a_setting())
    }

    #[inline]
    pub fn take(&mut self, item: Item<'_>) {
        match item {
            Item::Claim(claim, scope) => self.claim(claim, scope),
            Item::Unchecked(span, reason) => {
                self.report.unchecked.push(Unchecked { span, reason: reason.into(), remedy: None })
            }
            Item::Problem(finding) => self.problem(finding),
            Item::PositionEnds(scope) => {
                self.solver.stage.read_unused_position(scope);
                self.add_setting_flaws(scope);
            }
            Item::Block(span) => self.parts.add_block(span),
            Item::Setting { .. } | Item::Comment(_) | Item::Record(..) => {}
        }
    }

    fn claim(&mut self, claim: &Claim, scope: &Scope) {
        let part = self.parts.index_of(claim.question.span);
        let (text, levels) = (self.text, &self.options.levels);
        let case = Case { text, kind: self.kind_of(part), claim, scope, levels };
        let mut ruling = Ruling::default();
        if !self.causes.blame_setting(part, case, &mut ruling) {
            judge(case, &mut self.solver, &mut self.trials, &mut ruling);
        }
        if ruling.lacks_piece {
            self.may_lack_a_setting = true;
            if case.reports(Rule::NoPiece)
                && !std::mem::replace(&mut self.parts[part].told_of_piece, true)
            {
                self.causes.blame_piece(part, case, &mut ruling);
            }
        }
        let errors = self.add_setting_flaws(scope);
        self.last_claim = Some(claim.span());
        let is_checked = ruling.unchecked.is_none();
        if let Some(reason) = ruling.unchecked.take() {
            let remedy = ruling.remedy.take();
            self.report.unchecked.push(Unchecked { span: claim.span(), reason, remedy });
            self.report.unanswered +=
                usize::from(claim.answer.value == Value::Unanswered && !claim.answer.damaged);
        }
        let errors = errors
            + if ruling.findings.is_empty() { 0 } else { self.add_ruling(case, part, ruling) };
        self.report.checked += usize::from(is_checked);
        self.report.proved += usize::from(is_checked && errors == 0);
    }

    /// Returns how many errors it reports.
    #[cold]
    fn add_ruling(&mut self, case: Case, part: usize, mut ruling: Ruling) -> usize {
        let Case { claim, scope, .. } = case;
        self.note_file_j(claim.span(), scope);
        let has = |rules: &[Rule]| {
            ruling.findings.iter().any(|it| rules.contains(&it.rule) && case.reports(it.rule))
        };
        self.may_lack_a_setting |= has(&[Rule::NoSuchCell]);
        if has(MAY_BE_RIGHT_ELSEWHERE) && !claim.answer.damaged {
            let (premises, is_pending) = self.trials.right_under(case, &mut self.solver);
            self.parts[part].suspects.add(case, premises, ruling.names_a_premise);
            if is_pending {
                self.doubts.add(claim.span(), None);
            }
        }
        if claim.fixing == Fixing::Safe {
            self.report.safe_edits.append(&mut ruling.mend);
        }
        let has_many = self.report.findings.len() >= MANY_FINDINGS_IN_TEXT;
        ruling.abridge(case, if has_many { 1 } else { MAX_FINDINGS_IN_CLAIM });
        let mut errors = 0;
        for mut finding in ruling.findings {
            match claim.fixing {
                Fixing::Safe => {}
                Fixing::Unsafe => finding.distrust_fixes(),
                Fixing::Never => finding.fixes.clear(),
            }
            errors += usize::from(self.add(finding, claim.ignored) == Some(Level::Error));
        }
        errors
    }

    #[cold]
    fn problem(&mut self, finding: Finding) {
        let part = self.parts.index_of(finding.span);
        match finding.rule {
            Rule::Syntax if mentions_a_setting(finding.span.of(self.text)) => {
                self.parts[part].syntax_errors.push(finding.span)
            }
            Rule::InvalidSetting => self.parts[part].is_doubtful = true,
            _ => {}
        }
        // What cannot be read may be the rest of the list above it.
        if let Some(last) = self.last_claim.take()
            && finding.rule == Rule::Syntax
            && continues(self.text, last, finding.span)
        {
            self.doubts.add(last, None);
        }
        self.add(finding, RuleSet::default());
    }

    /// Returns how many errors it reports.
    #[inline]
    fn add_setting_flaws(&mut self, scope: &Scope) -> usize {
        let mut errors = 0;
        while let Some(flaw) = self.solver.stage.flaws.pop() {
            self.note_file_j(flaw.span, scope);
            errors += usize::from(self.add(flaw, scope.position_ignores) == Some(Level::Error));
        }
        errors
    }

    /// Some libraries letter a hexagonal board a–k, and then every cell right of file i means another.
    fn note_file_j(&mut self, span: Span, scope: &Scope) {
        let is_on_j = |pair: &[u8]| matches!(pair, [b'j' | b'J', b'0'..=b'9']);
        if scope.shape().is_some_and(|shape| shape.is_hexagonal())
            && span.of(self.text).as_bytes().windows(2).any(is_on_j)
        {
            let part = self.parts.index_of(span);
            self.parts[part].is_doubtful = true;
        }
    }

    /// Returns the level that the finding is reported at, if it is.
    fn add(&mut self, finding: Finding, ignored: RuleSet) -> Option<Level> {
        if ignored.contains(finding.rule) {
            return None;
        }
        let kind = self.kind_of(self.parts.index_of(finding.span));
        let level = level(&self.options.levels, kind, finding.rule)?;
        self.report.findings.push(Finding { level, ..finding });
        Some(level)
    }

    fn kind_of(&self, part: usize) -> Kind {
        if part == 0 { self.kind } else { Kind::Moves }
    }

    pub fn finish(self) -> Report {
        let Self { mut report, parts, mut doubts, text, .. } = self;
        sort_by_start(&mut report.findings, |finding| finding.span);
        sort_by_start(&mut report.safe_edits, |edit| edit.span);
        sort_by_start(&mut report.unchecked, |unchecked| unchecked.span);
        // A position is read again whenever the board changes, and two claims may share a move.
        report.findings.dedup();
        let is_in_a_claim = |span: &Span| {
            let started = report.unchecked.partition_point(|it| it.span.start() <= span.start());
            started > 0 && report.unchecked[started - 1].span.touches(span.start())
        };
        for (index, part) in parts.values.iter().enumerate() {
            part.suspects.in_doubt().for_each(|(claim, remark)| doubts.add(claim, remark));
            let stray_error = part.syntax_errors.iter().find(|span| !is_in_a_claim(span));
            let from =
                if part.is_doubtful { Some(0) } else { stray_error.map(|span| span.start()) };
            for span in from.into_iter().flat_map(|from| parts.spans_from(index, from, text.len()))
            {
                doubts.add(span, None);
            }
        }
        doubts.apply(&mut report);
        report
    }
}

/// The findings that another piece, board, naming or castling right could explain.
const MAY_BE_RIGHT_ELSEWHERE: &[Rule] = &[
    Rule::WrongDestination,
    Rule::MissingDestination,
    Rule::WrongAnswer,
    Rule::WrongPath,
    Rule::NoSuchCell,
    Rule::IllegalMove,
    Rule::MissingMove,
];

/// Whether unreadable text stands on the line after a claim, and has no question of its own.
fn continues(text: &str, claim: Span, unread: Span) -> bool {
    let between = text.get(claim.end()..unread.start()).unwrap_or_default();
    let line = &text[line_start(text, unread.start())..line_end(text, unread.start())];
    count_line_ends(between) == 1 && !line.contains([':', '='])
}

/// Sorting takes memory in proportion, which a report that is in order already is spared.
fn sort_by_start<T>(items: &mut [T], span: impl Fn(&T) -> Span) {
    if !items.is_sorted_by_key(|item| span(item).start()) {
        items.sort_by_key(|item| span(item).start());
    }
}
