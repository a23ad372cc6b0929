//! How far a fix to an example may be trusted. It must never break the text around the answer.

use super::answer::Written;
use super::infer::Inferred;
use super::pattern::Example;
use super::shapes::Shape;
use crate::claim::{Answer, Fixing, Scope, Value};
use crate::read::lexer::{TokenKind, tokens};
use crate::read::words::Joined;
use crate::text::{QUOTES, Span};

pub fn fixing(
    text: &str,
    example: &Example<'_>,
    answer: &Answer,
    inferred: &Inferred,
    scope: &Scope,
) -> Fixing {
    let is_editable = |written: &Written<'_>| is_editable(text, example, written, answer.span);
    let Some(written) = example.answer.filter(is_editable) else { return Fixing::Never };
    let sets_piece = inferred.asking.ask.needs_piece() && scope.piece.get().is_some();
    // In Python, a tuple that loses all but one cell is a string.
    let is_tuple = written.is_bracketed && written.start.written() == "(";
    if (sets_piece || !scope.ask.is_unset()) && !is_tuple { Fixing::Safe } else { Fixing::Unsafe }
}

fn is_editable(text: &str, example: &Example<'_>, written: &Written<'_>, span: Span) -> bool {
    let first = written.start.atom();
    match written.value {
        _ if written.is_implied || example.arguments.split => false,
        Value::Nothing if written.is_bracketed => {
            shows_quoting(text, example) && is_plain_list(text, span)
        }
        Value::Cells if written.is_bracketed => {
            !written.start.back().is(&["qw", "w"]) && is_plain_list(text, span)
        }
        // The quotes are escaped, or belong to a longer string.
        Value::Cells if first.quotes[0] && span.start() == first.span.start() => false,
        // A constant in code has nowhere to put a second cell.
        Value::Cells if example.shape == Shape::Call && written.is_lone_cell() => first.is_quoted(),
        Value::Cells => is_plain_list(text, span),
        _ => true,
    }
}

/// Whether the start cell shows how to write the cells of a list that is still empty.
fn shows_quoting(text: &str, example: &Example<'_>) -> bool {
    let is_quoted = |cell: Span| {
        ['"', '\''].into_iter().any(|quote| {
            text[..cell.start()].ends_with(quote) && text[cell.end()..].starts_with(quote)
        })
    };
    example.arguments.bare || example.arguments.cells[0].is_some_and(|cell| is_quoted(cell.span))
}

/// Whether any gap between two cells could stand in for any other: no markup, and one kind of quote.
fn is_plain_list(text: &str, span: Span) -> bool {
    let written = span.of(text);
    let kinds_of_quote =
        QUOTES.into_iter().map(|(open, _)| open).filter(|&quote| written.contains(quote));
    kinds_of_quote.count() <= 1
        && tokens(text, span).all(|token| match (token.kind, token.span.of(text)) {
            (TokenKind::Word, word) => {
                word == "and" || word.len() > 2 && Joined::parse(word).is_some()
            }
            (TokenKind::Mark(mark), _) => b",;".contains(&mark),
            (kind, _) => !matches!(kind, TokenKind::Number | TokenKind::Other),
        })
}
