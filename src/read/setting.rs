//! The values of settings, wherever they are given: in a file, a directive, a flag or the configuration.

use super::question::{read_asking, read_piece};
use super::words::{Word, question_words};
use super::{Item, Sink};
use crate::claim::{Ask, Key, Order, PositionText, Scope, Setting};
use crate::engine::{Board, Role};
use crate::rule::{Finding, Fix, Rule};
use crate::text::{Span, is_quote, is_space, list, meant, nearest, quote};

/// Why a setting's value is not valid.
#[derive(Debug)]
pub struct BadValue {
    pub message: String,
    /// The value that was probably meant.
    pub nearest: Option<String>,
}

/// Gives a setting a value. A position is only stored: it is read where it is used.
pub fn set(scope: &mut Scope, key: Key, value: &str) -> Result<(), BadValue> {
    let value = bare(value, Span::whole(value)).of(value);
    store(scope, key, value).ok_or_else(|| bad_value(key, value))
}

/// Reads a setting that stands in a text, and yields it with any problem that it has.
pub fn read(
    text: &str,
    key: Key,
    key_span: Span,
    value: Span,
    scope: &mut Scope,
    sink: &mut Sink<'_>,
) {
    let value_span = bare(text, value);
    if key == Key::Position {
        sink(Item::PositionEnds(scope));
        scope.piece = Setting::Unset;
    }
    if let Err(bad) = set(scope, key, value_span.of(text)) {
        let span = if value_span.is_empty() { key_span } else { value_span };
        let fix = bad.nearest.map(|value| Fix::respell(span, &value));
        sink(Item::Problem(Finding::new(Rule::InvalidSetting, span, bad.message).with_fixes(fix)));
        scope.invalidate(key);
    }
    match (key, &mut scope.position) {
        (Key::Board, _) => scope.board_span = Some(value_span),
        (Key::Position, Setting::Set(position)) => position.span = Some(value_span),
        _ => {}
    }
    sink(Item::Setting { key, key_span, value_span, scope });
}

/// The usual spellings of a setting's values.
pub fn values(key: Key) -> Vec<&'static str> {
    match key {
        Key::Board => Board::all().map(Board::name).collect(),
        Key::Piece => Role::ALL.map(Role::name).to_vec(),
        Key::Ask => Ask::ALL.map(Ask::name).to_vec(),
        Key::Order => vec!["any", "ascending"],
        Key::Position => vec!["empty", "start"],
    }
}

/// A value without the quotes and punctuation around it.
fn bare(text: &str, value: Span) -> Span {
    value.trim_by(text, |c| is_space(c) || is_quote(c) || ",;.".contains(c))
}

fn store(scope: &mut Scope, key: Key, value: &str) -> Option<()> {
    let is = |word: &str| value.eq_ignore_ascii_case(word);
    match key {
        Key::Board => scope.board = Setting::Set(Board::named(value)?),
        Key::Piece if is("none") => scope.piece = Setting::Unset,
        Key::Piece => scope.piece = Setting::Set(read_piece(value)?),
        Key::Ask => scope.ask = Setting::Set(read_asking(value)?),
        Key::Order if is("any") => scope.order = Setting::Set(Order::Any),
        Key::Order => scope.order = Setting::Set(is("ascending").then_some(Order::Ascending)?),
        Key::Position if value.is_empty() => return None,
        Key::Position
            if nearest(value, ["empty", "start", "startpos"]).is_some_and(|word| !is(word)) =>
        {
            return None;
        }
        Key::Position if is("empty") => scope.position = Setting::Unset,
        Key::Position => {
            scope.position = Setting::Set(PositionText { text: value.into(), span: None })
        }
    }
    Some(())
}

fn bad_value(key: Key, value: &str) -> BadValue {
    let nearest =
        respell(key, value).filter(|guess| store(&mut Scope::default(), key, guess).is_some());
    let advice = match (&nearest, key) {
        (Some(guess), _) => format!("did you mean `{guess}`?"),
        (None, Key::Position) => "expected `empty`, `start`, a FEN or a list of pieces".into(),
        (None, _) => format!("expected {}", list(values(key).into_iter().map(quote), "or")),
    };
    let what = ["a board", "a piece", "a question", "an order", "a position"][key as usize];
    let message = match value {
        "" => format!("`{}` needs a value: {advice}", key.name()),
        _ => format!("{} is not {what}: {advice}", quote(value)),
    };
    BadValue { message, nearest }
}

/// The value with each of its words spelt as the nearest one that the key knows.
fn respell(key: Key, value: &str) -> Option<String> {
    let known: Vec<&str> = match key {
        Key::Board => Board::all().flat_map(Board::spellings).copied().collect(),
        Key::Piece | Key::Ask => question_words()
            .filter(|(_, word)| {
                matches!(word, Word::Role(_) | Word::Side(_)) == (key == Key::Piece)
            })
            .map(|(name, _)| name)
            .collect(),
        // It is close in spelling only.
        Key::Order if value.to_lowercase().starts_with("desc") => return None,
        Key::Order | Key::Position => values(key),
    };
    let respelt = value
        .split([' ', '-', '_'])
        .filter(|word| !word.is_empty())
        .map(|word| meant(word, &known).or(word.parse::<u64>().is_ok().then_some(word)));
    Some(respelt.collect::<Option<Vec<_>>>()?.join(" "))
}
