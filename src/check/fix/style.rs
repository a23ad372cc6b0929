//! Spelling a cell or a value the way the writer does.

use crate::answer::{Value, WrittenCell};
use crate::claim::Claim;
use crate::engine::Shade;
use crate::grid::Label;
use crate::text::{counted, is_among, is_dash};

/// A lower-case `word` in the letter case of `model`: lower, UPPER or Title.
pub fn same_case(word: &str, model: &str) -> String {
    let mut letters = model.chars().filter(|c| c.is_alphabetic());
    match (letters.next().is_some_and(char::is_uppercase), letters.any(char::is_lowercase)) {
        (true, false) => word.to_uppercase(),
        (true, true) => {
            word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
        }
        (false, _) => word.into(),
    }
}

/// Spells cells like `model`, with its piece letter or start cell; else like the claim's other cells.
pub fn cell_speller<'a>(
    text: &'a str,
    claim: &Claim,
    model: Option<&WrittenCell>,
) -> impl Fn(Label) -> String + use<'a> {
    let listed = model.or(claim.answer.cells.first()).map(|cell| cell.span);
    let asked = || claim.question.cells().next().map(|cell| cell.span);
    let written = listed.or_else(asked).map_or("", |span| span.of(text));
    let keeps_prefix = model.is_some();
    move |label| match label {
        Label::Letters { .. } => {
            let letter = written.char_indices().rfind(|(_, c)| !c.is_ascii_digit());
            let mut cell = label.to_string();
            if let Some((at, letter)) = letter {
                if letter.is_uppercase() {
                    cell.make_ascii_uppercase();
                }
                cell.insert_str(0, if keeps_prefix { &written[..at] } else { "" });
            }
            cell
        }
        Label::Pair(first, second) => match around_numbers(written) {
            Some([open, between, close]) => format!("{open}{first}{between}{second}{close}"),
            None => label.to_string(),
        },
        Label::Number(_) => label.to_string(),
    }
}

/// What stands before, between and after the two numbers of a pair.
fn around_numbers(pair: &str) -> Option<[&str; 3]> {
    let in_number = |c: char| c.is_ascii_digit() || is_dash(c);
    let (open, rest) = pair.split_at(pair.find(in_number)?);
    let (between, rest) = {
        let rest = rest.trim_start_matches(in_number);
        rest.split_at(rest.find(in_number)?)
    };
    let parts = [open, between, rest.trim_start_matches(in_number)];
    parts.iter().all(|part| !part.contains(['\n', '\r'])).then_some(parts)
}

/// A value in the words and letter case of the `written` one. In code, no way there is `-1`.
pub fn respell_value(value: Value, plain: String, written: &str, in_code: bool) -> String {
    let word = match value {
        Value::Truth(truth) if is_among(written, &["no", "yes"]) => {
            ["no", "yes"][usize::from(truth)].into()
        }
        Value::Truth(truth) if is_among(written, &["0", "1"]) => u8::from(truth).to_string(),
        Value::Shade(shade) if is_among(written, &["white", "black", "grey", "gray"]) => {
            match shade {
                Shade::Light => "white".into(),
                Shade::Medium => "grey".into(),
                Shade::Dark => "black".into(),
            }
        }
        Value::Number(number) if written.to_ascii_lowercase().contains("move") => {
            counted(number, "move")
        }
        Value::Number(_) if written.contains(',') => grouped(&plain),
        Value::Nothing if in_code => "-1".into(),
        _ => plain,
    };
    same_case(&word, written)
}

/// Digits with a comma before each group of three.
fn grouped(digits: &str) -> String {
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}
