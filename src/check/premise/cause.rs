//! One cause, one finding: a text that lacks a board, a naming or a piece is told so once.

use rustc_hash::FxHashMap;

use super::trials::Premise;
use crate::answer::Value;
use crate::check::case::{Case, Ruling};
use crate::check::explain::not_on;
use crate::check::fix;
use crate::check::given::cells_of;
use crate::check::report::Remedy;
use crate::claim::{Claim, Key, Scope};
use crate::engine::Role;
use crate::grid::{Grid, Naming, OffBoard, Shape};
use crate::question::NamedPiece;
use crate::rule::{Finding, Rule};
use crate::text::{Span, Spanned, with_article};

/// The claims about the empty board that one part of a text makes under one board and naming.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Group {
    pub part: usize,
    pub board: Option<Shape>,
    pub naming: Option<Naming>,
}

impl Group {
    pub fn of(part: usize, claim: &Claim, scope: &Scope) -> Option<Self> {
        let is_about_cells = claim.question.ask.cell_count() > 0
            || claim.question.ask.form() == crate::question::Form::Cells;
        // A position is read on its board, but its cells may still be in another naming.
        let fits =
            scope.position.is_unset() || claim.cells().any(|it| !scope.naming().reads(it.value));
        if !is_about_cells || !fits || scope.board.is_invalid() || scope.cells.is_invalid() {
            return None;
        }
        Some(Self { part, board: scope.board.get().copied(), naming: scope.cells.get().copied() })
    }
}

/// The setting that a group seems to be written for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cause<Place = Span> {
    pub premise: Premise,
    /// Whether most answers are right under it. Otherwise only the form of the cells suggests it.
    pub is_confirmed: bool,
    /// Only the piece of the text that gets the finding has this.
    pub blame: Option<Blame<Place>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Blame<Place> {
    /// What stands before the group's first question on its line.
    pub lead_in: Place,
    /// The question of the claim that gets the finding.
    pub question: Place,
}

/// What a survey of a text found, for one piece of it. Empty until one is made.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Causes {
    pub settings: FxHashMap<Group, Cause>,
    /// For each part, the piece that best fits the claims that have none.
    pub pieces: FxHashMap<usize, NamedPiece>,
}

impl Causes {
    pub fn is_empty(&self) -> bool {
        self.settings.is_empty() && self.pieces.is_empty()
    }

    /// Rules on a claim that a wrong or missing setting spoils, and says whether this is one.
    #[inline]
    pub fn blame_setting(&self, part: usize, case: Case, ruling: &mut Ruling) -> bool {
        if self.settings.is_empty() {
            return false;
        }
        let cause = Group::of(part, case.claim, case.scope).and_then(|it| self.settings.get(&it));
        cause.and_then(|cause| cause.blame(case, ruling)).is_some()
    }

    /// Reports that no piece is named or set.
    pub fn blame_piece(&self, part: usize, case: Case, ruling: &mut Ruling) {
        let fitting = self.pieces.get(&part);
        let piece = fitting.copied().unwrap_or(Role::Knight.into()).name(&case.scope.definitions);
        let advice = fix::setting_advice(case.style, Key::Piece, &piece);
        let message = match fitting {
            Some(_) => format!(
                "no piece is named or set, and the answers fit {}: set {advice}",
                with_article(&piece)
            ),
            None => format!(
                "no piece is named or set: name one before the cell, or set one, as in {advice}"
            ),
        };
        let question = case.question();
        let fix =
            fitting.and_then(|_| fix::change_setting(case, question.span, Key::Piece, &piece));
        ruling.remedy = ruling.remedy.take().or(fix.clone().map(Remedy::Edit));
        ruling.report(Finding::new(Rule::NoPiece, question.anchor(), message).with_fixes(fix));
    }
}

impl Cause {
    #[cold]
    fn blame(&self, case: Case, ruling: &mut Ruling) -> Option<()> {
        let Case { claim, scope, .. } = case;
        let (key, value) = self.premise.setting(scope)?;
        let phrase = self.premise.phrase(scope);
        ruling.leave_unchecked(match self.premise {
            Premise::Board(shape) if scope.board.is_unset() => {
                format!("it seems to be for {}, and no board is set", shape.title())
            }
            _ => format!("it seems to be meant {phrase}"),
        });
        ruling.lacks_piece = lacks_piece(claim, scope);
        let Some(blame) = self.blame.filter(|blame| blame.question == claim.question.span) else {
            return Some(());
        };
        let (rule, span, fault) = match stray_cell(claim, scope) {
            Some(cell) if cell.value.naming.reads(cell.value.label) => {
                (Rule::NoSuchCell, cell.span, not_on(case.text, cell.span, cell.value))
            }
            Some(cell) => {
                let OffBoard { label, naming, .. } = cell.value;
                (Rule::NoSuchCell, cell.span, format!("{label} is no cell in `{}`", naming.name()))
            }
            None => {
                (Rule::WrongAnswer, claim.answer.span, "this and other answers are wrong".into())
            }
        };
        let advice = fix::setting_advice(case.style, key, &value);
        let message = match self.is_confirmed {
            true => format!("{fault}, but most answers are right {phrase}: set {advice}"),
            false => format!("{fault}: say how cells are written, as in {advice}"),
        };
        let fix = fix::change_setting(case, Span::at(blame.lead_in.end()), key, &value);
        ruling.remedy = fix.clone().map(Remedy::Edit);
        ruling.report(Finding::new(rule, span, message).with_fixes(fix));
        Some(())
    }
}

pub fn lacks_piece(claim: &Claim, scope: &Scope) -> bool {
    let needs_one = claim.question.ask.needs_piece() && claim.answer.value != Value::Invalid;
    needs_one
        && claim.question.piece.is_none()
        && scope.piece.is_unset()
        && scope.position.is_unset()
}

/// The first cell that is off the board, unless that is on purpose.
pub fn stray_cell(claim: &Claim, scope: &Scope) -> Option<Spanned<OffBoard>> {
    if claim.answer.value == Value::Invalid || claim.ignored.contains(Rule::NoSuchCell) {
        return None;
    }
    let grid = Grid::new(scope.shape()?, scope.naming());
    let mut cells = cells_of(&claim.question, scope).chain(claim.cells());
    let stray = cells.find(|cell| grid.find(cell.value).is_none())?;
    Some(stray.span.with(grid.off_board(stray.value)))
}
