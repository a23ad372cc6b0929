//! Answers, in the form that their question takes.

use std::ops::Range;

use crate::claim::{Answer, Ask, Form, Step, Value, WrittenCell};
use crate::engine::CellName;
use crate::read::lexer::Token;
use crate::read::lexer::TokenKind::{
    self, Arrow, Cell, Close, Dash, Ellipsis, Glyph, Mark, Number, Open, Quote, Word,
};
use crate::read::movetext::push_word;
use crate::read::words::{self, Joined};
use crate::text::Span;

/// Brackets nested deeper than this hold no variations, each of which takes memory to play.
const MAX_DEPTH: usize = 100;

/// Whether the tokens hold no answer, nor the start of one.
pub fn is_blank(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| token.kind != Open && is_decoration(token.kind))
}

/// Reads an answer, which would start at `end` if it is left out. Returns what could not be read.
#[inline]
pub fn read(
    text: &str,
    ask: Ask,
    tokens: &[Token],
    end: usize,
    answer: &mut Answer,
) -> Option<Span> {
    answer.clear();
    let Some((first, last)) = core(text, tokens) else {
        let brackets = tokens.windows(2).find(|pair| pair[0].kind == Open && pair[1].kind == Close);
        answer.span = brackets.map_or(Span::at(end), |pair| pair[0].span.to(pair[1].span));
        let value = if brackets.is_some() { Value::Nothing } else { Value::Unanswered };
        return set_value(ask, Some(value), answer);
    };
    let core = &tokens[first..=last];
    answer.span = tokens[first].span.to(tokens[last].span);
    let value = single_value(text, ask, core);
    let unread = match ask.form() {
        Form::Cells if value.is_none() => read_cells(text, ask, core, answer),
        Form::Moves if value.is_none() => read_moves(text, ask, &tokens[first..], answer),
        _ => return set_value(ask, value, answer),
    };
    answer.span = with_brackets(tokens, first, last);
    answer.damaged = unread.is_some();
    unread
}

fn set_value(ask: Ask, value: Option<Value>, answer: &mut Answer) -> Option<Span> {
    let value = value.filter(|&value| ask.takes(value));
    answer.value = value.unwrap_or_default();
    answer.damaged = value.is_none();
    answer.damaged.then_some(answer.span)
}

#[inline]
fn is_decoration(kind: TokenKind) -> bool {
    matches!(kind, Mark(b',' | b';' | b'|' | b'=' | b'.') | Quote | Open | Close | Arrow)
}

/// The indices of the first and last tokens that are not decoration.
#[inline]
fn core(text: &str, tokens: &[Token]) -> Option<(usize, usize)> {
    let matters = |token: &Token| !is_decoration(token.kind);
    let last = tokens.iter().rposition(matters)?;
    // A full stop is decoration only at the end: `.5` is not 5.
    let first = tokens.iter().position(|token| matters(token) || token.kind == Mark(b'.'))?;
    if first < last
        && tokens[first].kind == Dash
        && !is_minus(text, tokens[first], tokens[first + 1])
    {
        return Some((first + 1 + tokens[first + 1..].iter().position(matters)?, last));
    }
    Some((first, last))
}

fn is_minus(text: &str, dash: Token, next: Token) -> bool {
    next.kind == Number
        && dash.span.abuts(next.span)
        && !text[..dash.span.start()].ends_with(char::is_alphanumeric)
}

/// The span of a list with the brackets and quotes that enclose it.
#[inline]
fn with_brackets(tokens: &[Token], first: usize, last: usize) -> Span {
    let after = tokens[last + 1..].iter().filter(|token| token.kind != Mark(b','));
    let pairs = tokens[..first].iter().rev().zip(after);
    let enclosing =
        pairs.take_while(|(a, b)| matches!((a.kind, b.kind), (Open, Close) | (Quote, Quote)));
    let (first, last) = enclosing.last().unwrap_or((&tokens[first], &tokens[last]));
    first.span.to(last.span)
}

/// An answer that is one word, sign or number.
#[inline]
fn single_value(text: &str, ask: Ask, core: &[Token]) -> Option<Value> {
    let first = core[0].span.of(text);
    match (core[0].kind, &core[1..]) {
        (Mark(b'?'), []) => Some(Value::Unanswered),
        (Dash, []) => Some(Value::Nothing),
        (Dash, [one]) if one.span.of(text) == "1" && matches!(ask, Ask::Distance | Ask::Path) => {
            Some(Value::Nothing)
        }
        (Word, []) => words::answer_word(first),
        (Number, []) if ask.form() == Form::Truth && matches!(first, "0" | "1") => {
            Some(Value::Truth(first == "1"))
        }
        (Number, _) if ask.form() == Form::Number => number(text, core).map(Value::Number),
        _ => None,
    }
}

/// `8902`, `8,902`, `8 902` or `3 moves`.
fn number(text: &str, core: &[Token]) -> Option<u64> {
    let is_unit = |token: &Token| {
        ["move", "moves"].iter().any(|unit| unit.eq_ignore_ascii_case(token.span.of(text)))
    };
    let last =
        core.iter().rev().enumerate().find(|(index, token)| *index > 0 || !is_unit(token))?.1;
    let digits = core[0].span.to(last.span).of(text);
    let mut groups = digits.split([',', ' ', '\u{a0}', '\u{2009}', '\u{202f}']);
    let leading = groups.next()?;
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let grouped = leading.len() <= 3 && groups.all(|group| group.len() == 3 && is_digits(group));
    (is_digits(leading) && (leading == digits || grouped)).then(|| words::number(digits))
}

#[inline]
fn read_cells(text: &str, ask: Ask, core: &[Token], answer: &mut Answer) -> Option<Span> {
    answer.value = Value::Cells;
    // The first run of tokens that mean nothing here.
    let mut unread: Option<Range<usize>> = None;
    for (index, token) in core.iter().enumerate() {
        if let Cell(name) = token.kind {
            answer.cells.push(WrittenCell::plain(token.span, name));
        } else if !matches!(token.kind, Mark(b','))
            && !read_rare_token(text, ask, core, index, answer)
        {
            let run = unread.get_or_insert(index..index);
            run.end += usize::from(run.end == index);
        }
    }
    if !answer.span.of(text).is_ascii() {
        join_glyphs(core, &mut answer.cells);
    }
    unread.map(|run| core[run.start].span.to(core[run.end - 1].span))
}

/// Reads any token of a list but a cell or a comma, and says whether it could.
#[inline(never)]
fn read_rare_token(
    text: &str,
    ask: Ask,
    core: &[Token],
    index: usize,
    answer: &mut Answer,
) -> bool {
    let Token { kind, span } = core[index];
    match kind {
        Mark(b';' | b'|') | Dash | Quote | Open | Close | Arrow => true,
        Word if span.of(text).eq_ignore_ascii_case("and") => true,
        Word => match Joined::parse(span.of(text)) {
            Some(Joined { role, from, cell: Some(name) }) => {
                answer.cells.push(WrittenCell { span, name, role, from });
                true
            }
            _ => false,
        },
        Glyph(_) => core
            .get(index + 1)
            .is_some_and(|next| span.abuts(next.span) && matches!(next.kind, Cell(_))),
        Ellipsis => {
            answer.partial =
                ask != Ask::Path && index + 1 == core.len() && !answer.cells.is_empty();
            answer.partial
        }
        _ => false,
    }
}

/// Gives each cell the glyph that stands directly before it.
#[cold]
fn join_glyphs(core: &[Token], cells: &mut [WrittenCell]) {
    for token in core {
        if let Glyph(piece) = token.kind
            && let Ok(index) =
                cells.binary_search_by_key(&token.span.end(), |cell| cell.span.start())
        {
            cells[index].span = token.span.to(cells[index].span);
            cells[index].role = Some(piece.role);
        }
    }
}

/// Reads `a1-b3, a1-c2` as two moves from `start`, if the whole list is written so.
pub fn join_start_cells(text: &str, start: CellName, cells: &mut Vec<WrittenCell>) {
    let is_move = |pair: &[WrittenCell]| match pair {
        [from, to] => {
            from.name == start && to.name != start && &text[from.span.end()..to.span.start()] == "-"
        }
        _ => false,
    };
    if cells.len() > 2 && cells.chunks(2).all(is_move) {
        let join = |pair: &[WrittenCell]| WrittenCell {
            span: pair[0].span.to(pair[1].span),
            from: Some(start),
            role: pair[0].role,
            ..pair[1]
        };
        *cells = cells.chunks(2).map(join).collect();
    }
}

/// Reads moves, from tokens that still have their closing brackets.
fn read_moves(text: &str, ask: Ask, tokens: &[Token], answer: &mut Answer) -> Option<Span> {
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
                let numbered = tokens.get(index).is_some_and(|next| next.kind == Number);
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
    if let Some(word) = word {
        push_move(text, word, steps);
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
