//! Trying an answer under other settings than those in force.

use crate::check::case::{Case, Ruling};
use crate::check::given::cells_of;
use crate::check::likeness::Likeness;
use crate::check::play::judge_legal;
use crate::check::solver::{Solver, search_now};
use crate::check::stage::Stage;
use crate::claim::{Claim, Key, Scope, Setting};
use crate::engine::{Board, CastlingRights, Piece, Position, Role, Side};
use crate::grid::{Label, MAX_SIDE, Naming, Shape};
use crate::question::{
    Ask, Fault, Form, NamedPiece, PieceKind, Searcher, Solution, Unsolved, Verdict,
};
use crate::text::with_article;

/// A search that costs more than this is not worth a guess.
const SMALL_BUDGET: u64 = 20_000;
/// The sizes that puzzles are commonly set on.
const USUAL_SIZES: std::ops::RangeInclusive<u32> = 3..=16;
/// Each set of castling rights costs a perft of its own, so a deep one tries only all and none.
const SHALLOW_PERFT: u64 = 3;

pub const USUAL_PIECES: [Piece; 7] = [
    Piece::new(Side::White, Role::Knight),
    Piece::new(Side::White, Role::Pawn),
    Piece::new(Side::Black, Role::Pawn),
    Piece::new(Side::White, Role::King),
    Piece::new(Side::White, Role::Bishop),
    Piece::new(Side::White, Role::Rook),
    Piece::new(Side::White, Role::Queen),
];

/// One thing that an answer's writer may have taken for granted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Premise {
    Piece(NamedPiece),
    Board(Shape),
    Cells(Naming),
    Castling(CastlingRights),
}

impl Premise {
    /// It reads on from "it is right".
    pub fn phrase(self, scope: &Scope) -> String {
        match self {
            Self::Piece(piece) => format!("for {}", with_article(&piece.name(&scope.definitions))),
            Self::Board(shape) => format!("on {}", shape.title()),
            Self::Cells(naming) => format!("with cells named as `{}`", naming.name()),
            Self::Castling(rights) => format!("with the castling rights `{rights}`"),
        }
    }

    /// The setting that states it, with its value.
    pub fn setting(self, scope: &Scope) -> Option<(Key, String)> {
        match self {
            Self::Piece(piece) => Some((Key::Piece, piece.name(&scope.definitions))),
            Self::Board(shape) => Some((Key::Board, shape.to_string())),
            Self::Cells(naming) => Some((Key::Cells, naming.name().into())),
            Self::Castling(_) => None,
        }
    }

    pub fn apply(self, scope: &mut Scope) {
        match self {
            Self::Piece(piece) => scope.piece = Setting::Set(piece),
            Self::Board(shape) => scope.board = Setting::Set(shape),
            Self::Cells(naming) => scope.cells = Setting::Set(naming),
            Self::Castling(_) => {}
        }
    }
}

/// Has a stage of its own, so that what is wrong with a guess is never reported.
#[derive(Default)]
pub struct Trials {
    stage: Stage,
}

impl Trials {
    /// Runs something with a solver whose searches are small, and are made on the spot.
    pub fn quickly<T>(&mut self, run: impl FnOnce(&mut Solver) -> T) -> T {
        self.with_solver(SMALL_BUDGET, &mut search_now, run)
    }

    fn with_solver<T>(
        &mut self,
        budget: u64,
        searcher: &mut Searcher<'_>,
        run: impl FnOnce(&mut Solver) -> T,
    ) -> T {
        let mut solver = Solver::new(budget, searcher);
        std::mem::swap(&mut solver.stage, &mut self.stage);
        let result = run(&mut solver);
        solver.stage.flaws.clear();
        self.stage = solver.stage;
        result
    }

    /// The other premises under which a wrong answer is right, the likeliest first. The flag says
    /// that a search which could add one is pending.
    pub fn right_under(
        &mut self,
        case: Case,
        likeness: Likeness,
        solver: &mut Solver,
    ) -> (Vec<Premise>, bool) {
        let Case { claim, scope, .. } = case;
        if !scope.position.is_unset() {
            return self.right_in_another_position(case, solver);
        }
        let mut premises = Vec::new();
        if likeness.may_fit_a_piece {
            premises.extend(other_pieces(claim, scope));
        }
        premises.extend(other_namings(claim, scope));
        if likeness.may_fit_a_size || likeness.may_fit_a_chess_board {
            let boards = other_boards(scope, extent(claim, scope), claim.question.ask.form());
            premises.extend(boards.filter(|premise| match premise {
                Premise::Board(Shape::Chess(_)) => {
                    likeness.may_fit_a_chess_board || likeness.may_fit_a_size
                }
                _ => likeness.may_fit_a_size,
            }));
        }
        premises.retain(|&premise| {
            matches!(self.quickly(|solver| verdict_under(premise, case, solver)), Ok(None))
        });
        (premises, false)
    }

    fn right_in_another_position(
        &mut self,
        case: Case,
        solver: &mut Solver,
    ) -> (Vec<Premise>, bool) {
        let (question, scope) = (case.question(), case.scope);
        let Ok(position) = solver.position(question, scope) else { return Default::default() };
        if case.claim.is_played() {
            return Default::default();
        }
        let is_deep = question.ask == Ask::Perft && question.number > Some(SHALLOW_PERFT);
        let mut choices = position.with_other_castling_rights();
        if question.ask == Ask::MateIn || *position == Position::start(position.board()) {
            choices.clear();
        }
        let (mut premises, mut is_pending) = (Vec::new(), false);
        let mut attempt = |premise, solver: &mut Solver| match verdict_under(premise, case, solver)
        {
            Ok(None) => premises.push(premise),
            verdict => is_pending |= matches!(verdict, Err(Unsolved::Pending)),
        };
        let try_all = |solver: &mut Solver| {
            for (rights, other) in
                choices.into_iter().filter(|it| !is_deep || it.0.is_all_or_none())
            {
                solver.assume_position(scope, other);
                attempt(Premise::Castling(rights), solver);
            }
            solver.assume_position(scope, (*position).clone());
            let boards = Board::all().filter(|&board| !is_deep && board != position.board());
            for premise in
                other_namings(case.claim, scope).chain(boards.map(|it| Premise::Board(it.into())))
            {
                attempt(premise, solver);
            }
        };
        if is_deep {
            self.with_solver(solver.effort.budget, solver.effort.searcher, try_all);
        } else {
            self.quickly(try_all);
        }
        (premises, is_pending)
    }
}

pub fn verdict_under(premise: Premise, case: Case, solver: &mut Solver) -> Verdict {
    let (mut question, mut scope) = (*case.question(), case.scope.clone());
    premise.apply(&mut scope);
    if matches!(premise, Premise::Piece(_)) {
        question.piece = None;
    }
    let posed = solver.pose(&question, &scope)?;
    if question.ask != Ask::Legal {
        return posed.verify(case.text, case.answer(), &mut solver.effort);
    }
    let solution = posed.solve(&mut solver.effort)?;
    let mut ruling = Ruling::default();
    if let Solution::Moves(position, legal) = &solution {
        judge_legal(case, position, legal, &mut ruling);
    }
    Ok((!ruling.findings.is_empty()).then_some(Fault::Differs(solution)))
}

pub fn other_pieces(claim: &Claim, scope: &Scope) -> impl Iterator<Item = Premise> + use<> {
    let own = claim.question.piece.map(|piece| piece.value).or(scope.piece.get().copied());
    let own = own.filter(|_| claim.question.ask.needs_piece());
    let defined = (0..scope.definitions.all().len() as u8)
        .map(|index| NamedPiece { kind: PieceKind::Defined(index), side: None });
    let all = USUAL_PIECES.into_iter().map(NamedPiece::from).chain(defined);
    all.filter(move |&piece| own.is_some_and(|own| own != piece)).map(Premise::Piece)
}

/// The other namings that write cells in the form that a claim does.
pub fn other_namings(claim: &Claim, scope: &Scope) -> impl Iterator<Item = Premise> + use<> {
    let own = scope.naming();
    let label = cells_of(&claim.question, scope).chain(claim.cells()).next().map(|cell| cell.value);
    let fits = move |naming: &Naming| *naming != own && label.is_some_and(|it| naming.reads(it));
    Naming::ALL.into_iter().filter(fits).map(Premise::Cells)
}

/// The other boards for cells that reach so far. A list also shows where its board ends.
pub fn other_boards(
    scope: &Scope,
    extent: u32,
    form: Form,
) -> impl Iterator<Item = Premise> + use<> {
    let (own, naming) = (scope.shape(), scope.naming());
    let near = extent.max(*USUAL_SIZES.start())..=(extent + 2).min(MAX_SIDE);
    let usual = USUAL_SIZES.filter(move |&size| form != Form::Cells && size > extent + 2);
    let squares = near.chain(usual).filter(|&size| size != 8).map(|size| Shape::sized(size, size));
    let shapes = Board::all().map(Shape::from).chain(squares).chain([Shape::Endless]);
    let fits = move |&shape: &Shape| Some(shape) != own && naming.misfit(shape).is_none();
    shapes.filter(fits).map(Premise::Board)
}

/// About the side of the least square board that has all of a claim's cells.
pub fn extent(claim: &Claim, scope: &Scope) -> u32 {
    let side = |label: Label| match label {
        Label::Letters { file, rank } => u64::from(rank).max(u64::from(file - b'a') + 1),
        Label::Pair(first, second) => first.unsigned_abs().max(second.unsigned_abs()),
        Label::Number(number) if scope.naming() == Naming::Digits => (number / 10).max(number % 10),
        Label::Number(number) => number.isqrt(),
    };
    let cells = cells_of(&claim.question, scope).chain(claim.cells());
    cells.map(|cell| side(cell.value)).max().unwrap_or(0).min(MAX_SIDE.into()) as u32
}
