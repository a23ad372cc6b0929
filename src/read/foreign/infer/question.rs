//! Puts an example's question together, and refuses one that leaves anything in doubt.

use super::evidence::Evidence;
use super::form::{fits, stands_still};
use super::play;
use crate::claim::{Ask, Asking, Form, NamedPiece, Question, Value};
use crate::engine::Role;
use crate::grid::Grid;
use crate::question::{Listing, Subject, Takes};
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
        let is_valid =
            !scope.piece.is_invalid() && !scope.ask.is_invalid() && !scope.cells.is_invalid();
        let shape = scope.shape().filter(|_| is_valid).ok_or(Doubt::InvalidSetting)?;
        ensure(answer.look != Look::Moves || !scope.position.is_unset(), Doubt::Unread)?;
        let piece = self.piece()?;
        let named = arguments.ask.filter(|&ask| self.names_question(ask, answer));
        let wanted = named.or(scope.ask.get().map(|it| it.ask)).map_or(2, Ask::cell_count);
        let is_perft = self.name.is_some_and(|name| name.says(Hint::Perft));
        let mut given = arguments.cells(scope.naming(), if is_perft { 0 } else { wanted });
        let grid = Grid::new(shape, scope.naming());
        for cell in &given.cells {
            ensure(scope.naming().reads(cell.value), Doubt::Naming)?;
            grid.find(cell.value).ok_or(Doubt::OffBoard(cell.value))?;
        }
        let lacks_cells = given.cells.is_empty()
            && scope.start.is_unset()
            && scope.position.is_unset()
            && wanted > 0;
        ensure(
            !lacks_cells,
            if given.trailing.is_empty() { Doubt::NoInput } else { Doubt::Naming },
        )?;
        // Programs are often told the size of the board first.
        given.leading.retain(|&size| {
            scope.board.is_unset() || shape.size() != Some((size as u32, size as u32))
        });
        ensure(given.cells.len() <= 2, Doubt::Surplus)?;

        let ends = [&scope.start, &scope.target].map(|end| !end.is_unset());
        let count = given.cells.len();
        let mut asking = match (named, scope.ask.get()) {
            (Some(ask), set) => {
                Asking { ask, number: set.filter(|set| set.ask == ask).and_then(|set| set.number) }
            }
            (None, Some(&set)) => set,
            (None, None) => {
                ensure(given.trailing.is_empty() || is_perft, Doubt::Surplus)?;
                let count = if count == 0 && arguments.position.is_none() {
                    ends.into_iter().filter(|&end| end).count()
                } else {
                    count
                };
                Asking { ask: self.by_form(answer, &given.cells, count, piece)?, number: None }
            }
        };
        let misfit = scope.ask.get().map_or(Doubt::NoQuestion, |&set| Doubt::OtherQuestion(set));
        let role = piece.and_then(NamedPiece::role);
        let is_dictated = self.is_vouched && !scope.ask.is_unset()
            || named.is_some()
            || example.shape == Shape::Record
                && !scope.ask.is_unset()
                && !self.name.is_some_and(|name| name.is_plain);
        let is_counted = example.view == View::Length && asking.ask == Ask::Count;
        ensure(
            is_dictated
                || self.name.is_none_or(|name| {
                    name.allows(if is_counted { Ask::Moves } else { asking.ask }, role)
                }),
            misfit,
        )?;
        asking = viewed(asking, example.view)?;

        let mut cells = [given.cells.first().copied(), given.cells.get(1).copied()];
        if count == 1 && asking.ask.cell_count() == 2 && ends == [true, false] {
            cells.swap(0, 1);
        }
        let is_complete = (0..asking.ask.cell_count()).all(|end| cells[end].is_some() || ends[end]);
        ensure(is_complete && count <= asking.ask.cell_count(), misfit)?;
        ensure(fits(answer, asking.ask, scope), misfit)?;
        let subject = asking.ask.words().subject;
        ensure(
            subject != Subject::Piece || piece.is_some() || !scope.position.is_unset(),
            Doubt::NoPiece,
        )?;
        ensure(
            matches!(subject, Subject::Piece | Subject::Board) || !scope.position.is_unset(),
            Doubt::NoPosition,
        )?;
        ensure(asking.ask != Ask::Reaches || !stands_still(&given.cells), Doubt::Standstill)?;
        // Cells on lines of their own may be a mere column. Only a pawn has as few as one move.
        ensure(
            example.shape != Shape::Pair || !answer.is_lone_cell() || role == Some(Role::Pawn),
            Doubt::Unrelated,
        )?;

        let takes_limit = asking.ask.words().number != Takes::Never;
        // The number of a record may be that of its other question, as a mate's is beside its line.
        let is_others = !takes_limit && named.is_some() && scope.asking().ask.needs_number();
        let labelled = if is_others { None } else { arguments.number };
        let limit = given.trailing.first().and_then(|&it| u64::try_from(it).ok()).or(labelled);
        let uses_piece = arguments.piece.is_none()
            || subject == Subject::Piece
            || example.shape == Shape::Record;
        let numbers = given.leading.len() + given.trailing.len() + usize::from(labelled.is_some());
        ensure(
            !arguments.has_unknown
                && uses_piece
                && given.leading.is_empty()
                && numbers <= usize::from(takes_limit),
            Doubt::Surplus,
        )?;
        let number = limit.or(asking.number);
        ensure(
            number.is_some() || !asking.ask.needs_number() || arguments.stipulation.is_some(),
            Doubt::OtherQuestion(asking),
        )?;
        let side = arguments.side.filter(|_| subject == Subject::Side);
        let question = Question {
            span: self.span(answer),
            ask: asking.ask,
            number,
            cells,
            side,
            ..Question::default()
        };
        Ok((play::refine(self, question, answer)?, piece))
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
