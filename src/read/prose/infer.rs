//! Which question an example asks, if that is certain.

use super::answer::Written;
use super::arguments::Arguments;
use super::doubt::Doubt;
use super::name::{Hint, Name};
use super::pattern::Example;
use super::shapes::Shape;
use crate::claim::{Ask, Asking, Form, NamedPiece, Scope, Value};
use crate::engine::{Board, CellName, Role};

/// No count or distance is larger. A larger number is more likely a bitboard.
const MAX_NUMBER: u64 = 99;

/// What is known apart from the example itself.
pub struct Evidence<'a> {
    pub text: &'a str,
    pub scope: &'a Scope,
    /// A directive names the example's function, so its name is not questioned.
    pub is_vouched: bool,
    pub says_hex: &'a dyn Fn() -> bool,
}

/// An example's question, and its answer in that question's form.
pub struct Inferred {
    pub asking: Asking,
    /// The piece, if it is not left to the position.
    pub piece: Option<NamedPiece>,
    pub value: Value,
}

pub fn infer(example: &Example<'_>, evidence: &Evidence<'_>) -> Result<Inferred, Doubt> {
    let scope = evidence.scope;
    let name = example.callee.map(|callee| Name::read(callee.name.of(evidence.text)));
    ensure(evidence.is_vouched || is_related(example, name, scope), Doubt::Unrelated)?;
    ensure(!example.is_partial, Doubt::Partial)?;
    if !evidence.is_vouched {
        trust_call(example, name, scope)?;
    }
    let answer = example.answer.ok_or(Doubt::Unread)?;
    ensure(!scope.piece.is_invalid() && !scope.ask.is_invalid(), Doubt::InvalidSetting)?;
    ensure(!scope.board.is_unset() || !(evidence.says_hex)(), Doubt::Hexagonal)?;
    let board = scope.board().ok_or(Doubt::InvalidSetting)?;
    for cell in example.arguments.cells.iter().flatten() {
        board.cell(cell.value).ok_or(Doubt::OffBoard(cell.value))?;
    }
    let piece = piece(example, name, evidence)?;
    let asking = match scope.ask.get() {
        Some(&asking) => asking,
        None => Asking { ask: by_form(example, answer, name, piece, evidence)?, number: None },
    };
    let misfit = scope.ask.get().map_or(Doubt::NoQuestion, |&asking| Doubt::OtherQuestion(asking));
    let is_dictated = evidence.is_vouched && !scope.ask.is_unset();
    let role = piece.and_then(NamedPiece::role);
    ensure(is_dictated || name.is_none_or(|name| name.allows(asking.ask, role)), misfit)?;
    ensure(asking.ask.cell_count() == example.arguments.cell_count(), misfit)?;
    let value = in_form(answer, asking.ask).ok_or(misfit)?;
    ensure(
        !asking.ask.needs_piece() || piece.is_some() || !scope.position.is_unset(),
        Doubt::NoPiece,
    )?;
    ensure(asking.ask != Ask::Reaches || !stands_still(example), Doubt::Standstill)?;
    // Cells on lines of their own may be a mere column. Only a pawn has as few as one move.
    let is_column =
        example.shape == Shape::Pair && answer.is_lone_cell() && role != Some(Role::Pawn);
    ensure(!is_column, Doubt::Unrelated)?;
    Ok(Inferred { asking: with_limit(asking, example)?, piece, value })
}

fn ensure(holds: bool, doubt: Doubt) -> Result<(), Doubt> {
    if holds { Ok(()) } else { Err(doubt) }
}

/// Whether there is reason enough to count the example. Much code has names that look like cells.
fn is_related(example: &Example<'_>, name: Option<Name>, scope: &Scope) -> bool {
    let is_asked = !(scope.piece.is_unset() && scope.ask.is_unset());
    let names_piece =
        name.is_some_and(|name| name.piece.is_some()) || example.arguments.piece.is_some();
    let is_cell = |cell: CellName| Board::all().any(|board| board.cell(cell).is_some());
    let has_cell = example.arguments.cells.iter().flatten().any(|cell| is_cell(cell.value));
    let is_plain = name.is_some_and(|name| name.is_plain && !name.is_vague());
    let lists_cells = example.answer.is_some_and(|answer| answer.value == Value::Cells);
    let is_lone_cell = example.answer.is_some_and(|answer| answer.is_lone_cell());
    let Arguments { bare, split, surplus, .. } = example.arguments;
    match example.shape {
        Shape::Call if bare => names_piece,
        Shape::Call if split || !has_cell || example.answer.is_none() => {
            names_piece || is_plain && (has_cell || is_asked)
        }
        Shape::Call => true,
        Shape::Labels | Shape::Sentence => has_cell || is_asked,
        Shape::Pair => has_cell && (is_asked || !is_lone_cell),
        // `("a", 1)` is far more often a key and its value than a cell.
        Shape::Row => is_asked && !surplus && !split && (has_cell || lists_cells && !is_lone_cell),
    }
}

fn trust_call(example: &Example<'_>, name: Option<Name>, scope: &Scope) -> Result<(), Doubt> {
    let (Some(callee), Some(name)) = (example.callee, name) else { return Ok(()) };
    // No position changes the colour of a cell.
    let asks_colour = scope.ask.get().is_some_and(|asking| !asking.ask.needs_piece());
    ensure(!callee.is_owned || asks_colour, Doubt::Owned(callee.name))?;
    ensure(name.is_plain, Doubt::OddName(callee.name))?;
    ensure(example.shape != Shape::Call || !example.arguments.bare, Doubt::Variables(callee.name))
}

/// The piece of an argument, else of the settings, else of the function's name.
fn piece(
    example: &Example<'_>,
    name: Option<Name>,
    evidence: &Evidence<'_>,
) -> Result<Option<NamedPiece>, Doubt> {
    let named = name.and_then(|name| name.piece);
    let given = example.arguments.piece.map(|piece| piece.value);
    let Some(piece) = given.or(evidence.scope.piece.get().copied()).or(named) else {
        return Ok(None);
    };
    let agrees = named.is_none_or(|named| {
        named.kind == piece.kind && named.side.is_none_or(|side| side == piece.side_or_white())
    }) && example.arguments.labelled.is_none_or(|role| Some(role) == piece.role());
    ensure(agrees || evidence.is_vouched, Doubt::OtherPiece)?;
    Ok(Some(piece))
}

/// With no `ask`, the form decides: one name returns a list, a count or a distance in different projects.
fn by_form(
    example: &Example<'_>,
    answer: Written<'_>,
    name: Option<Name>,
    piece: Option<NamedPiece>,
    evidence: &Evidence<'_>,
) -> Result<Ask, Doubt> {
    if let Some(label) = example.arguments.odd_label.filter(|_| !evidence.is_vouched) {
        return Err(Doubt::OddLabel(label));
    }
    ensure(evidence.is_vouched || !name.is_some_and(Name::is_vague), Doubt::NoQuestion)?;
    ensure(example.arguments.number.is_none(), Doubt::Surplus)?;
    let name = name.unwrap_or_default();
    let is_yes_or_no = name.is_yes_or_no() || name.says(Hint::Light) || name.says(Hint::Dark);
    // `assert f("a1", "b3")` holds for any distance but 0.
    ensure(!answer.is_implied || is_yes_or_no || name.is_about_colour(), Doubt::NoQuestion)?;
    let form = match answer.value {
        Value::Number(0 | 1) if is_yes_or_no => Form::Truth,
        Value::Number(0) if example.arguments.cell_count() == 2 && !stands_still(example) => {
            return Err(Doubt::NoQuestion);
        }
        Value::Number(..=MAX_NUMBER) => Form::Number,
        Value::Nothing if !answer.is_bracketed && example.arguments.cell_count() == 2 => {
            Form::Number
        }
        Value::Nothing | Value::Cells => Form::Cells,
        Value::Truth(_) => Form::Truth,
        Value::Shade(_) => Form::Shade,
        _ => return Err(Doubt::NoQuestion),
    };
    let moves = (piece.is_some() || !evidence.scope.position.is_unset()) && !name.is_about_colour();
    let is_described = matches!(example.shape, Shape::Labels | Shape::Sentence);
    match (example.arguments.cell_count(), form, moves) {
        (1, Form::Cells, true) if answer.is_lone_cell() && !is_described => Err(Doubt::LoneCell),
        (1, Form::Cells, true) => Ok(Ask::Moves),
        // As in `index = {"a1": 0, "b1": 1}`.
        (1, Form::Number, true) if example.shape == Shape::Row && example.follows_words => {
            Err(Doubt::NoQuestion)
        }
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

fn stands_still(example: &Example<'_>) -> bool {
    matches!(example.arguments.cells, [Some(from), Some(to)] if from.value == to.value)
}

/// The answer as a value of the question's form, if it can be one.
fn in_form(answer: Written<'_>, ask: Ask) -> Option<Value> {
    match (answer.value, ask.form()) {
        (Value::Number(number @ (0 | 1)), Form::Truth) => Some(Value::Truth(number == 1)),
        (Value::Nothing, Form::Number) if ask == Ask::Distance && !answer.is_bracketed => {
            Some(Value::Nothing)
        }
        (Value::Cells | Value::Nothing, Form::Cells)
        | (Value::Number(_), Form::Number)
        | (Value::Truth(_), Form::Truth)
        | (Value::Shade(_), Form::Shade) => Some(answer.value),
        _ => None,
    }
}

/// The question with the limit on moves that an argument gives.
fn with_limit(asking: Asking, example: &Example<'_>) -> Result<Asking, Doubt> {
    let arguments = &example.arguments;
    let takes_limit = matches!(asking.ask, Ask::Within | Ask::Reaches);
    let uses_piece = arguments.piece.is_none() || asking.ask.needs_piece();
    ensure(
        !arguments.surplus && uses_piece && (takes_limit || arguments.number.is_none()),
        Doubt::Surplus,
    )?;
    let number = arguments.number.or(asking.number);
    ensure(number.is_some() || !asking.ask.needs_number(), Doubt::OtherQuestion(asking))?;
    Ok(Asking { number, ..asking })
}
