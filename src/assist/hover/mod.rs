//! What to show about the thing under the cursor.

mod boards;
mod page;

pub use page::Markup;

use self::page::Part;
use super::Source;
use crate::check::{Searcher, Solver};
use crate::claim::{Ask, Claim, Key, Question, Scope};
use crate::question::Words;
use crate::read::{Item, Word, question_word, tokens};
use crate::text::Span;

#[derive(Debug, PartialEq, Eq)]
pub struct Hover {
    /// The text that it is about.
    pub span: Span,
    pub text: String,
}

/// What is under the cursor.
enum Subject {
    Claim(Span, Box<Claim>, Scope),
    QuestionWord(Span, Ask),
    Key(Span, Key),
    Value(Span, Key, Scope),
}

pub fn hover(
    source: Source,
    offset: usize,
    markup: Markup,
    searcher: &mut Searcher<'_>,
) -> Option<Hover> {
    let mut solver = Solver::new(source.options.budget, searcher);
    let (span, parts) = match subject_at(source, offset)? {
        Subject::Claim(span, claim, scope) => {
            let on_move = boards::move_at(&claim, offset).and_then(|span| {
                let start = solver.position(&claim.question, &scope).ok()?;
                Some((span, boards::of_move(source, span, &claim, &start)?))
            });
            on_move.unwrap_or_else(|| (span, boards::of_claim(source, &claim, &scope, &mut solver)))
        }
        Subject::QuestionWord(span, ask) => (span, explain_question(source, ask)),
        Subject::Key(span, key) => (span, vec![explain_setting(key)]),
        Subject::Value(span, key, scope) => (span, explain_value(source, key, &scope, &mut solver)),
    };
    Some(Hover { span, text: page::write(&parts, markup) })
}

/// The first subject found wins, so a position is read on the board of the first claim in it.
fn subject_at(source: Source, offset: usize) -> Option<Subject> {
    let mut found = None;
    source.read(|item, file| {
        if found.is_some() {
            return;
        }
        let position = |scope: &Scope| {
            let span = scope.position.get()?.span.filter(|span| span.touches(offset))?;
            (file.holds(span) || source.kind.is_collection())
                .then(|| Subject::Value(span, Key::Position, scope.clone()))
        };
        found = match item {
            Item::Claim(claim, scope) => position(scope).or_else(|| {
                let span = extent(source, claim, offset)?;
                let word = naming_word(source.text, claim, offset).filter(|_| file.holds(span));
                Some(match word {
                    Some(word) => Subject::QuestionWord(word, claim.question.ask),
                    None => Subject::Claim(span, Box::new(claim.clone()), scope.clone()),
                })
            }),
            Item::PositionEnds(scope) => position(scope),
            Item::Setting { key, key_span, value_span, scope } if file.holds(key_span) => {
                let is_read_later = key == Key::Position && scope.position.get().is_some();
                if value_span.touches(offset) {
                    (!is_read_later).then(|| Subject::Value(value_span, key, scope.clone()))
                } else {
                    key_span.to(value_span).touches(offset).then_some(Subject::Key(key_span, key))
                }
            }
            _ => None,
        };
    });
    found
}

/// The part of a claim that the cursor is in. In a collection, other text lies between its parts.
fn extent(source: Source, claim: &Claim, offset: usize) -> Option<Span> {
    let touched = |span: Span| span.touches(offset).then_some(span);
    match claim.question.ask {
        _ if !source.kind.is_collection() => touched(claim.span()),
        Ask::Line => boards::move_at(claim, offset),
        Ask::MateIn => boards::move_at(claim, offset).or(touched(claim.question.span)),
        _ => touched(claim.span()),
    }
}

/// The word under the cursor, if it is one that says which question is asked.
fn naming_word(text: &str, claim: &Claim, offset: usize) -> Option<Span> {
    let word = tokens(text, claim.question.span).find(|token| token.span.touches(offset))?.span;
    matches!(question_word(word.of(text))?, Word::Ask(_) | Word::Is | Word::Shade(_))
        .then_some(word)
}

fn explain_question(source: Source, ask: Ask) -> Vec<Part> {
    let Words { usage, meaning, example, .. } = ask.words();
    let example = (!source.practice).then(|| format!("For example, `{example}`"));
    [format!("`{usage}`: {meaning}")].into_iter().chain(example).map(Part::Manual).collect()
}

fn explain_setting(key: Key) -> Part {
    Part::Manual(format!("`{}`: {}", key.name(), key.about().meaning))
}

fn explain_value(source: Source, key: Key, scope: &Scope, solver: &mut Solver) -> Vec<Part> {
    let grid = solver.grid(&Question::default(), scope).ok();
    match (key, scope.board(), scope.position.get(), scope.ask.get()) {
        (Key::Position, Some(board), Some(position), _) => {
            boards::of_position(source, board, &position.text)
        }
        (Key::Board | Key::Cells | Key::Blocked, ..) if !source.practice && grid.is_some() => {
            grid.into_iter().flat_map(boards::of_grid).collect()
        }
        (Key::Ask, _, _, Some(asking)) => {
            vec![explain_setting(key), Part::Manual(asking.ask.words().meaning.into())]
        }
        _ => vec![explain_setting(key)],
    }
}
