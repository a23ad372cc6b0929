//! Answers as typed test data.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value as Json;

use super::sheet::{Row, Sheet};
use crate::check::Solution;
use crate::claim::{Ask, Value};

/// A question with its answer. What does not apply to the question is left out.
#[derive(Serialize)]
struct Case<'a> {
    board: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    question: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<&'static str>,
    cells: Vec<String>,
    answer: Json,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    line: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    drawing: Option<String>,
}

/// One object, or for `all` an array of them, one to a line.
pub fn write(out: &mut impl Write, sheet: &Sheet, all: bool, draw: bool) -> io::Result<()> {
    for (index, row) in sheet.rows.iter().enumerate() {
        if all {
            write!(out, "{}\n  ", if index == 0 { "[" } else { "," })?;
        }
        serde_json::to_writer(&mut *out, &case(sheet, row, draw))?;
    }
    writeln!(out, "{}", if all { "\n]" } else { "" })
}

fn case<'a>(sheet: &'a Sheet, row: &Row, draw: bool) -> Case<'a> {
    let piece = row.solution.mover().map(|mover| mover.piece);
    Case {
        board: sheet.board.name(),
        position: sheet.position_text(),
        question: row.question.ask.name(),
        number: row.question.number,
        side: piece.map(|piece| piece.side.name()),
        piece: piece.map(|piece| piece.role.name()),
        cells: row.question.cells().iter().map(|cell| cell.value.to_string()).collect(),
        answer: answer(row),
        line: &sheet.line,
        drawing: draw.then(|| sheet.diagram(row).text()),
    }
}

fn answer(Row { question, solution }: &Row) -> Json {
    match (solution, solution.items()) {
        (Solution::Path(_, _, None) | Solution::Value(_, Value::Nothing), _) => Json::Null,
        (Solution::Value(_, Value::Number(number)), _) => (*number).into(),
        (Solution::Value(_, Value::Truth(truth)), _) => (*truth).into(),
        (_, Some(keys)) if question.ask == Ask::MateIn => keys.into_iter().next().into(),
        (_, Some(items)) => items.into(),
        (_, None) => solution.to_string().into(),
    }
}
