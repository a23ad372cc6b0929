//! A written question joined with the settings in force.

use std::rc::Rc;

use super::stage::{Scene, Stage, invalid};
use crate::answer::Value;
use crate::claim::{Key, Question, Scope, Setting};
use crate::engine::{Position, Role, Side};
use crate::grid::{Coord, Grid, Label, LonePiece, MAX_COORDINATE, OffBoard};
use crate::question::{Given, Mover, NamedPiece, Unsolved};
use crate::text::Spanned;

pub struct Asked<'a> {
    question: &'a Question,
    scope: &'a Scope,
    stage: &'a mut Stage,
    /// Whether the stage is set for this scope already.
    is_staged: bool,
}

/// The cells that a question is about, whether it names them or a setting does.
pub fn cells_of(question: &Question, scope: &Scope) -> impl Iterator<Item = Spanned<Label>> {
    (0..question.ask.cell_count()).filter_map(|index| cell_of(question, scope, index))
}

#[inline]
fn cell_of(question: &Question, scope: &Scope, index: usize) -> Option<Spanned<Label>> {
    question.cells[index].or_else(|| {
        let source = scope.end(index).1.get()?;
        let cell = source.cells.as_ref()?.1.first()?;
        Some(source.span.unwrap_or(question.span).with(cell.value))
    })
}

impl<'a> Asked<'a> {
    #[inline]
    pub fn new(question: &'a Question, scope: &'a Scope, stage: &'a mut Stage) -> Self {
        Self { question, scope, stage, is_staged: false }
    }

    #[inline]
    fn scene(&mut self) -> Result<&mut Scene, Unsolved> {
        if !self.is_staged {
            self.stage.set_for(self.scope, self.question.span)?;
            self.is_staged = true;
        }
        Ok(self.stage.scene())
    }

    #[inline]
    fn named_piece(&self) -> Result<Option<NamedPiece>, Unsolved> {
        match (self.question.piece, self.scope.piece) {
            (Some(piece), _) => Ok(Some(piece.value)),
            (None, Setting::Invalid) => Err(invalid(Key::Piece)),
            (None, set) => Ok(set.get().copied()),
        }
    }

    #[inline]
    fn piece(&mut self, named: NamedPiece) -> Result<Rc<LonePiece>, Unsolved> {
        self.scene()?.piece(named)
    }

    fn mover_in_position(
        &mut self,
        from: Coord,
        named: Option<NamedPiece>,
    ) -> Result<Mover, Unsolved> {
        let (position, grid) = (self.position()?, self.grid()?);
        if named.is_some_and(|named| named.role().is_none()) {
            return Err(DEFINED_IN_POSITION);
        }
        match grid.shape().engine_cell(from).and_then(|cell| position.piece_at(cell)) {
            Some(standing) if named.is_none_or(|named| named.fits(standing)) => {
                let named = NamedPiece { side: Some(standing.side), ..standing.into() };
                Ok(Mover { named, piece: self.piece(named)?, position: Some(position), from })
            }
            standing => {
                let named = named.and_then(|named| Some((named.side, named.role()?)));
                Err(Unsolved::NotThere { cell: grid.label(from), named, standing })
            }
        }
    }
}

const DEFINED_IN_POSITION: Unsolved = Unsolved::NeedsSetting {
    reason: "a position has only the usual pieces, so `define` does not apply to it: set",
    key: "define",
    value: "none",
};

impl Given for Asked<'_> {
    fn grid(&mut self) -> Result<Rc<Grid>, Unsolved> {
        self.scene()?.grid.clone()
    }

    fn empty_grid(&mut self) -> Result<Rc<Grid>, Unsolved> {
        if self.scope.position.is_unset() {
            return self.grid();
        }
        self.position()?;
        let reason = "this question is for the empty board only: set";
        Err(Unsolved::NeedsSetting { reason, key: "position", value: "empty" })
    }

    #[inline]
    fn cell(&mut self, index: usize) -> Result<Coord, Unsolved> {
        let scope = self.scope;
        let label =
            cell_of(self.question, scope, index).ok_or_else(|| invalid(scope.end(index).0))?;
        let off_board = |shape| {
            Unsolved::OffBoard(OffBoard { label: label.value, shape, naming: scope.naming() })
        };
        // A naming that is not set says more than one that does not fit the board.
        if !scope.naming().reads(label.value) && !scope.cells.is_invalid() {
            return Err(scope.shape().map_or(invalid(Key::Board), off_board));
        }
        let grid = self.scene()?.grid.as_ref().map_err(|it| *it)?;
        match grid.find(label.value) {
            Some(cell) if cell.radius() <= MAX_COORDINATE => Ok(cell),
            _ => Err(off_board(grid.shape())),
        }
    }

    fn lone_piece(&mut self) -> Result<(NamedPiece, Rc<LonePiece>), Unsolved> {
        self.empty_grid()?;
        let named = self.named_piece()?.ok_or(Unsolved::NoPiece)?;
        Ok((named, self.piece(named)?))
    }

    #[inline]
    fn mover(&mut self) -> Result<Mover, Unsolved> {
        let (from, named) = (self.cell(0)?, self.named_piece()?);
        if !self.scope.position.is_unset() {
            return self.mover_in_position(from, named);
        }
        let named = named.ok_or(Unsolved::NoPiece)?;
        let piece = self.piece(named)?;
        if piece.grid.is_blocked(from) {
            return Err(Unsolved::BlockedStart(piece.grid.label(from)));
        }
        Ok(Mover { named, piece, position: None, from })
    }

    fn position(&mut self) -> Result<Rc<Position>, Unsolved> {
        let scope = self.scope;
        let needs = |reason, key, value| Err(Unsolved::NeedsSetting { reason, key, value });
        let Some(board) = scope.shape().ok_or(invalid(Key::Board))?.chess() else {
            let reason = "positions belong to `chess`, `glinski` and `mccooey`: set one, as in";
            return needs(reason, "board", "chess");
        };
        let source = match &scope.position {
            Setting::Unset => {
                return needs(
                    "this question needs a position: set one, as in",
                    "position",
                    "start",
                );
            }
            Setting::Invalid => return Err(invalid(Key::Position)),
            Setting::Set(source) => source,
        };
        let mut position = self.stage.position(source, board, self.question.span);
        match scope.letters {
            Setting::Set(letters) => position = position.map(|it| it.with_letters(letters).into()),
            Setting::Invalid if self.question.ask.takes(Value::Moves) => {
                return Err(invalid(Key::Letters));
            }
            _ => {}
        }
        if !scope.blocked.is_unset() {
            return needs("`blocked` does not apply to a position: set", "blocked", "none");
        }
        if scope.definitions.all().iter().any(|piece| Role::named(&piece.name).is_some()) {
            return Err(DEFINED_IN_POSITION);
        }
        position.ok_or(invalid(Key::Position))
    }

    fn number(&self) -> Option<u64> {
        self.question.number
    }

    fn side(&self) -> Option<Side> {
        self.question.side
    }
}
