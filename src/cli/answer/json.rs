//! Answers as typed test data.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value as Json;

use super::sheet::{Row, Sheet};
use crate::answer::Value;
use crate::engine::Side;
use crate::grid::{Label, Naming};
use crate::question::{Ask, Solution, Subject};

/// A question with its answer. What does not apply to the question is left out.
#[derive(Serialize)]
struct Case<'a> {
    board: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    naming: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    blocked: Vec<Json>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    define: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    question: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<&'a str>,
    cells: Vec<Json>,
    answer: Json,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    line: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drawing: Option<String>,
}

/// One object.
pub fn write_one(out: &mut impl Write, sheet: &Sheet, draw: bool) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &case(sheet, &sheet.rows[0], draw))?;
    writeln!(out)
}

/// An array of them, one to a line.
pub fn write_all(out: &mut impl Write, sheet: &Sheet, draw: bool) -> io::Result<()> {
    for (index, row) in sheet.rows.iter().enumerate() {
        write!(out, "{}\n  ", if index == 0 { "[" } else { "," })?;
        serde_json::to_writer(&mut *out, &case(sheet, row, draw))?;
    }
    writeln!(out, "\n]")
}

fn case<'a>(sheet: &'a Sheet, row: &Row, draw: bool) -> Case<'a> {
    let (grid, definitions) = (&sheet.grid, &sheet.options.scope.definitions);
    let piece = row.piece.or(sheet.piece());
    let side = match row.question.ask.words().subject {
        Subject::Side => Some(row.question.side.unwrap_or(Side::White)),
        _ => piece.map(|piece| piece.side_or_white()),
    };
    Case {
        board: grid.shape().to_string(),
        naming: (grid.naming() != Naming::Letters).then(|| grid.naming().name()),
        blocked: sheet.blocked().into_iter().map(cell).collect(),
        define: sheet.definitions().collect(),
        position: sheet.position_text(),
        question: row.question.ask.name(),
        number: row.question.number,
        side: side.map(Side::name),
        piece: piece.map(|piece| piece.kind_name(definitions)),
        cells: row.question.cells().map(|it| cell(it.value)).collect(),
        answer: answer(row),
        line: &sheet.line,
        solution: sheet.whole.as_deref(),
        drawing: draw.then(|| sheet.drawing(row)),
    }
}

fn cell(label: Label) -> Json {
    match label {
        Label::Letters { .. } => label.to_string().into(),
        Label::Pair(first, second) => [first, second].into(),
        Label::Number(number) => number.into(),
    }
}

/// A number too large for most readers of JSON is written as text.
fn answer(Row { question, solution, .. }: &Row) -> Json {
    match (solution, solution.labels()) {
        (Solution::Example(None) | Solution::Value(Value::Nothing), _) => Json::Null,
        (Solution::Value(Value::Number(number)), _) => (*number).into(),
        (Solution::Value(Value::Truth(truth)), _) => (*truth).into(),
        (_, Some(cells)) => cells.iter().copied().map(cell).collect(),
        _ => match solution.items() {
            Some(keys) if question.ask == Ask::MateIn => keys.into_iter().next().into(),
            Some(moves) => moves.into(),
            None => solution.to_string().into(),
        },
    }
}
