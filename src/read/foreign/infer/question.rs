//! Puts an example's question together, and refuses one that leaves anything in doubt.

use super::evidence::Evidence;
use super::form::{fits, stands_still};
use super::play;
use crate::answer::Value;
use crate::claim::{Asking, Question};
use crate::engine::Role;
use crate::grid::{self, Grid};
use crate::question::{Ask, Form, Listing, NamedPiece, Subject, Takes};
use crate::read::foreign::arguments::Cells;
use crate::read::foreign::doubt::{Doubt, ensure};
use crate::read::foreign::example::{Example, Shape, View};
use crate::read::foreign::name::Hint;
use crate::read::foreign::value::{Look, Written};
use crate::text::Span;

impl Evidence<'_> {
    /// The question, and the piece unless that is left to the position.
    pub fn question(&self, answer: &Written) -> Result<(Question, Option<NamedPiece>), Doubt> {
        let Self { example, scope, .. } = *self;
        let arguments = &example.arguments;
        let is_invalid =
            scope.piece.is_invalid() || scope.ask.is_invalid() || scope.cells.is_invalid();
        let shape = scope.shape().ok_or(Doubt::InvalidSetting)?;
        ensure(!is_invalid, Doubt::InvalidSetting)?;
        let has_position = !scope.position.is_unset();
        ensure(answer.look != Look::Moves || has_position, Doubt::Unread)?;
        let piece = self.piece()?;
        let role = piece.and_then(NamedPiece::role);
        let named = arguments.ask.filter(|&ask| self.names_question(ask, answer));
        let given = self.cells(shape, named)?;

        let ends = [&scope.start, &scope.target].map(|end| !end.is_unset());
        let count = given.cells.len();
        let asking = match (named, scope.ask.get()) {
            (Some(ask), Some(&set)) if set.ask == ask => set,
            (Some(ask), _) => Asking { ask, number: None },
            (None, Some(&set)) => set,
            (None, None) => {
                ensure(given.trailing.is_empty() || self.is_perft(), Doubt::Surplus)?;
                let uses_ends = count == 0 && arguments.position.is_none();
                let count =
                    if uses_ends { ends.into_iter().filter(|&end| end).count() } else { count };
                Asking { ask: self.by_form(answer, &given.cells, count, piece)?, number: None }
            }
        };
        let misfit = scope.ask.get().map_or(Doubt::NoQuestion, |&set| Doubt::OtherQuestion(set));
        ensure(named.is_some() || self.name_allows(asking.ask, role), misfit)?;
        let asking = viewed(asking, example.view)?;
        let (ask, subject) = (asking.ask, asking.ask.words().subject);

        let mut cells = [given.cells.first().copied(), given.cells.get(1).copied()];
        if count == 1 && ask.cell_count() == 2 && ends == [true, false] {
            cells.swap(0, 1);
        }
        let is_complete = (0..ask.cell_count()).all(|end| cells[end].is_some() || ends[end]);
        ensure(is_complete && count <= ask.cell_count() && fits(answer, ask, scope), misfit)?;
        match subject {
            Subject::Piece => ensure(piece.is_some() || has_position, Doubt::NoPiece)?,
            Subject::Board => {}
            _ => ensure(has_position, Doubt::NoPosition)?,
        }
        ensure(ask != Ask::Reaches || !stands_still(&given.cells), Doubt::Standstill)?;
        // Cells on lines of their own may be a mere column. Only a pawn has as few as one move.
        let is_column = example.shape == Shape::Pair && answer.is_lone_cell();
        ensure(!is_column || role == Some(Role::Pawn), Doubt::Unrelated)?;
        let uses_piece = arguments.piece.is_none()
            || subject == Subject::Piece
            || example.shape == Shape::Record;
        ensure(uses_piece && !arguments.has_unknown, Doubt::Surplus)?;

        let number = self.number(asking, named, &given)?;
        let side = if subject == Subject::Side { arguments.side } else { None };
        let span = self.span(answer);
        let question = Question { span, ask, number, cells, side, ..Question::default() };
        Ok((play::refine(self, question, answer)?, piece))
    }

    fn is_perft(&self) -> bool {
        self.name.is_some_and(|name| name.says(Hint::Perft))
    }

    /// The cells among the arguments, which have to be on the board, and the numbers around them.
    fn cells(&self, shape: grid::Shape, named: Option<Ask>) -> Result<Cells, Doubt> {
        let (scope, naming) = (self.scope, self.scope.naming());
        let wanted = named.or(scope.ask.get().map(|it| it.ask)).map_or(2, Ask::cell_count);
        let mut given =
            self.example.arguments.cells(naming, if self.is_perft() { 0 } else { wanted });
        let grid = Grid::new(shape, naming);
        for cell in &given.cells {
            ensure(naming.reads(cell.value), Doubt::Naming)?;
            grid.find(cell.value).ok_or(Doubt::OffBoard(cell.value))?;
        }
        let has_place = !scope.start.is_unset() || !scope.position.is_unset();
        if wanted > 0 && given.cells.is_empty() && !has_place {
            return Err(if given.trailing.is_empty() { Doubt::NoInput } else { Doubt::Naming });
        }
        ensure(given.cells.len() <= 2, Doubt::Surplus)?;
        // Programs are often told the size of the board first.
        if !scope.board.is_unset() {
            given.leading.retain(|&size| shape.size() != Some((size as u32, size as u32)));
        }
        Ok(given)
    }

    /// Whether the name of the function or key allows a question, or the settings overrule that name.
    fn name_allows(&self, ask: Ask, role: Option<Role>) -> bool {
        let Some(name) = self.name else { return true };
        let is_odd_key = self.example.shape == Shape::Record && !name.is_plain;
        if !self.scope.ask.is_unset() && (self.is_vouched || is_odd_key) {
            return true;
        }
        let is_counted = self.example.view == View::Length && ask == Ask::Count;
        name.allows(if is_counted { Ask::Moves } else { ask }, role)
    }

    /// The question's limit on moves, or its depth. No other number may be left over.
    fn number(
        &self,
        asking: Asking,
        named: Option<Ask>,
        given: &Cells,
    ) -> Result<Option<u64>, Doubt> {
        let arguments = &self.example.arguments;
        let takes_limit = asking.ask.words().number != Takes::Never;
        // The number of a record may be that of its other question, as a mate's is beside its line.
        let is_others = !takes_limit && named.is_some() && self.scope.asking().ask.needs_number();
        let labelled = if is_others { None } else { arguments.number };
        let numbers = given.trailing.len() + usize::from(labelled.is_some());
        ensure(given.leading.is_empty() && numbers <= usize::from(takes_limit), Doubt::Surplus)?;
        let limit = given.trailing.first().and_then(|&it| u64::try_from(it).ok());
        let number = limit.or(labelled).or(asking.number);
        let lacks_number = number.is_none() && asking.ask.needs_number();
        ensure(!lacks_number || arguments.stipulation.is_some(), Doubt::OtherQuestion(asking))?;
        Ok(number)
    }

    fn span(&self, answer: &Written) -> Span {
        let Example { arguments, span, shape, .. } = self.example;
        let is_inherited = |own: &Span| *shape != Shape::Call && span.to(*own) != *span;
        arguments.span().filter(|own| !is_inherited(own)).unwrap_or(answer.span)
    }

    /// Whether a key that is a question's name asks that question here. `moves` also counts and lists a line.
    fn names_question(&self, ask: Ask, answer: &Written) -> bool {
        let is_overruled = ask == Ask::Moves
            && self.scope.ask.get().is_some_and(|set| fits(answer, set.ask, self.scope));
        let lacks_cells = ask.cell_count() > 0
            && self.example.arguments.items.is_empty()
            && self.scope.start.is_unset();
        let has_more = ask == Ask::Count && self.example.arguments.labels().count() == 2;
        let is_count = ask == Ask::Moves && matches!(answer.look, Look::Scalar(Value::Number(_)));
        let is_other = is_overruled || lacks_cells || has_more || is_count;
        fits(answer, ask, self.scope) && !is_other
    }
}

/// The question that is asked of the length of a list, or of one of its items.
fn viewed(asking: Asking, view: View) -> Result<Asking, Doubt> {
    let is_set = asking.ask.words().listing == Listing::Set
        && matches!(asking.ask.form(), Form::Cells | Form::Moves);
    match (view, asking.ask) {
        (View::Whole, _) | (View::Lacks, Ask::Moves) => Ok(asking),
        (View::Includes, _) if is_set => Ok(asking),
        (View::Length, Ask::Moves | Ask::Count) => Ok(Asking { ask: Ask::Count, number: None }),
        (View::Length, Ask::Legal) => Ok(Asking { ask: Ask::Perft, number: Some(1) }),
        _ => Err(Doubt::Partial),
    }
}
