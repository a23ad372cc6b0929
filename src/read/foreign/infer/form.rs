//! What the form of an answer says about its question.

use super::evidence::Evidence;
use super::play;
use crate::answer::Value;
use crate::claim::Scope;
use crate::grid::Label;
use crate::question::{Ask, Form, Listing, NamedPiece};
use crate::read::foreign::doubt::{Doubt, ensure};
use crate::read::foreign::example::{Shape, View};
use crate::read::foreign::name::Hint;
use crate::read::foreign::value::{Look, Written};
use crate::text::Spanned;

/// No count or distance on a chess board is larger. A larger number is more likely a bitboard.
const MAX_NUMBER: u64 = 99;

impl Evidence<'_> {
    /// With no `ask`, the form decides: one name returns a list, a count or a distance in different projects.
    pub(super) fn by_form(
        &self,
        answer: &Written,
        cells: &[Spanned<Label>],
        count: usize,
        piece: Option<NamedPiece>,
    ) -> Result<Ask, Doubt> {
        let Self { example, scope, .. } = *self;
        if !self.is_vouched
            && let Some(label) = example.arguments.odd_label
        {
            return Err(Doubt::OddLabel(label));
        }
        let is_vague = self.name.is_some_and(|name| name.is_vague() && !name.says(Hint::Tests));
        let is_data = example.shape != Shape::Call && answer.is_list();
        ensure(self.is_vouched || !is_vague || is_data, Doubt::NoQuestion)?;
        if count == 0 {
            return play::by_form(self, answer);
        }
        let name = self.name.unwrap_or_default();
        // The record of a game has pieces and cells too, beside counters and flags such as `move`.
        let is_guess = example.shape == Shape::Record && self.name.is_some() && !answer.is_list();
        let is_telling = name.role.is_some()
            || name.is_about_colour()
            || [Hint::Distance, Hint::Legal].into_iter().any(|hint| name.says(hint))
            || count == 2 && example.arguments.ask.is_some();
        ensure(
            !is_guess || is_telling || self.is_vouched || !scope.piece.is_unset(),
            Doubt::NoQuestion,
        )?;
        let is_yes_or_no = name.is_yes_or_no() || name.says(Hint::Light) || name.says(Hint::Dark);
        let most = if scope.board().is_some() { MAX_NUMBER } else { u64::MAX };
        let form = match answer.look {
            _ if example.view != View::Whole => Form::Cells,
            // `assert f("a1", "b3")` holds for any distance but 0.
            Look::Implied(Value::Truth(_))
                if !is_yes_or_no && !name.is_about_colour() && !name.says(Hint::Attacks) =>
            {
                return Err(Doubt::NoQuestion);
            }
            Look::Scalar(Value::Number(0 | 1)) if is_yes_or_no => Form::Truth,
            Look::Scalar(Value::Number(0)) if count == 2 && !stands_still(cells) => {
                return Err(Doubt::NoQuestion);
            }
            Look::Scalar(Value::Number(number)) if number <= most => Form::Number,
            Look::Scalar(Value::Nothing) | Look::Implied(Value::Nothing) if count == 2 => {
                Form::Number
            }
            Look::Scalar(Value::Nothing)
            | Look::Implied(Value::Nothing)
            | Look::Empty
            | Look::Cells(_)
            | Look::Numbers => Form::Cells,
            Look::Scalar(Value::Truth(_)) | Look::Implied(Value::Truth(_)) => Form::Truth,
            Look::Scalar(Value::Shade(_)) => Form::Shade,
            _ => return Err(Doubt::NoQuestion),
        };
        let moves = (piece.is_some() || !scope.position.is_unset()) && !name.is_about_colour();
        let is_described =
            matches!(example.shape, Shape::Labels | Shape::Sentence | Shape::Template)
                || example.view != View::Whole;
        match (count, form, moves) {
            (1, Form::Cells, true) if answer.is_lone_cell() && !is_described => {
                Err(Doubt::LoneCell)
            }
            (1, Form::Cells, true) => Ok(Ask::Moves),
            (1, Form::Number, true) => Ok(Ask::Count),
            (2, Form::Number, true) => Ok(Ask::Distance),
            (2, Form::Truth, true) => Ok(Ask::Reaches),
            (1, Form::Shade, false) => Ok(Ask::Colour),
            (1, Form::Truth, false) if name.says(Hint::Light) => Ok(Ask::IsLight),
            (1, Form::Truth, false) if name.says(Hint::Dark) => Ok(Ask::IsDark),
            (2, Form::Truth, false) if name.says(Hint::Colour) => Ok(Ask::SameColour),
            (_, _, false) if piece.is_none() => Err(Doubt::NoPiece),
            _ => Err(Doubt::NoQuestion),
        }
    }
}

pub fn stands_still(cells: &[Spanned<Label>]) -> bool {
    matches!(cells, [from, to] if from.value == to.value)
}

/// Whether an answer looks like one to a question.
pub fn fits(answer: &Written, ask: Ask, scope: &Scope) -> bool {
    let has_numbers = scope.naming().writes_pairs() || scope.naming().writes_numbers();
    match (answer.look, ask.form()) {
        (Look::Scalar(Value::Number(_)), Form::Cells) => scope.naming().writes_numbers(),
        (Look::Scalar(value) | Look::Implied(value), _) => scalar(value, ask).is_some(),
        (Look::Empty, _) => {
            matches!(ask.form(), Form::Cells | Form::Moves) && ask.takes(Value::Nothing)
        }
        (Look::Cells(_), Form::Cells) => !has_numbers,
        (Look::Numbers, Form::Cells) => has_numbers || ask.words().listing == Listing::Tour,
        (Look::Numbers, Form::Number) => !answer.is_bracketed,
        (Look::Cells(_) | Look::Moves, Form::Moves) => true,
        _ => false,
    }
}

/// A single value as one of a question's form, if it can be one.
pub fn scalar(value: Value, ask: Ask) -> Option<Value> {
    match (value, ask.form()) {
        (Value::Number(number @ (0 | 1)), Form::Truth) => Some(Value::Truth(number == 1)),
        (Value::Nothing, Form::Number) if !ask.words().may_have_no_way => None,
        (Value::Invalid, _) => None,
        _ => ask.takes(value).then_some(value),
    }
}
