//! A list or a line of moves.

use super::is_decoration;
use crate::claim::{Answer, Ask, Step, Value};
use crate::read::lexer::Token;
use crate::read::lexer::TokenKind::{Arrow, Close, Ellipsis, Mark, Number, Open, Quote};
use crate::read::movetext::push_word;
use crate::text::Span;

/// Brackets nested deeper than this hold no variations, each of which takes memory to play.
const MAX_DEPTH: usize = 100;

/// Reads moves, from tokens that still have their closing brackets.
pub fn read(text: &str, ask: Ask, tokens: &[Token], answer: &mut Answer) -> Option<Span> {
    answer.value = Value::Moves;
    let steps = &mut answer.steps;
    // For each open bracket, whether it holds a variation.
    let mut brackets = Vec::new();
    let mut word: Option<Span> = None;
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        index += 1;
        let promotion = word.is_some_and(|word| word.abuts(token.span))
            && matches!(tokens[index - 1..], [Token { kind: Open, .. }, letter, Token { kind: Close, .. }, ..] if letter.span.len() == 1);
        let divides = !promotion
            && matches!(token.kind, Mark(b',' | b';' | b'|') | Quote | Open | Close | Arrow);
        if let Some(ended) = word.take_if(|word| divides || !word.abuts(token.span)) {
            push_move(text, ended, steps);
        }
        match token.kind {
            Open if promotion => {
                word = word.map(|word| word.to(tokens[index + 1].span));
                index += 2;
            }
            Open => {
                let numbered =
                    tokens.get(index).is_some_and(|next| matches!(next.kind, Number | Ellipsis));
                let variation = ask != Ask::Legal
                    && numbered
                    && token.span.of(text) == "("
                    && brackets.len() < MAX_DEPTH;
                steps.extend(variation.then_some(Step::Open));
                brackets.push(variation);
            }
            Close => steps.extend(brackets.pop().unwrap_or(false).then_some(Step::Close)),
            _ if divides => {}
            _ => word = Some(word.map_or(token.span, |word| word.to(token.span))),
        }
    }
    match word {
        // With no move after it, a bare number is no move number, but a move that has lost its file.
        Some(word) if word.of(text).bytes().all(|byte| byte.is_ascii_digit()) => {
            steps.push(Step::Move(word))
        }
        Some(word) => push_move(text, word, steps),
        None => {}
    }
    steps.extend(brackets.into_iter().filter(|&variation| variation).map(|_| Step::Close));
    let last = tokens.iter().rfind(|token| !is_decoration(token.kind));
    answer.partial = ask == Ask::Legal && last.is_some_and(|token| token.kind == Ellipsis);
    (!steps.iter().any(|step| matches!(step, Step::Move(_)))).then_some(answer.span)
}

fn push_move(text: &str, word: Span, steps: &mut Vec<Step>) {
    let written = word.of(text);
    if written.eq_ignore_ascii_case("and") {
        return;
    }
    // A full stop or `...` after a move is not part of it, unless it ends `e.p.`.
    let bare = written.trim_end_matches(['.', '…']);
    let keeps_stop = bare.to_ascii_lowercase().ends_with("e.p") && written.len() == bare.len() + 1;
    push_word(text, if keeps_stop { word } else { word.part(0..bare.len()) }, steps);
    // Nobody may pass in an answer.
    if let Some(step @ &mut Step::Pass(span)) = steps.last_mut() {
        *step = Step::Move(span);
    }
}
