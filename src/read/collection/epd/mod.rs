//! EPD and perft suites: on each line a position, and then operations.

mod claims;
mod words;

use super::is_like_fen;
use super::record::Records;
use super::tokens::is_double_quote;
use crate::claim::Scope;
use crate::engine::CellName;
use crate::read::Sink;
use crate::text::{Span, is_dash, lines};
use claims::Claims;
use words::{Word, words};

type Words = [(Word, Span)];

/// An operation that makes a claim.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opcode {
    Best,
    /// `am` or `sm`.
    Choice,
    Variation,
    DirectMate,
    Perft,
}

pub fn read(text: &str, defaults: &Scope, sink: &mut Sink<'_>) {
    let mut records = Records::new(text, defaults, sink);
    let (mut buffer, mut claims) = (Vec::new(), Claims::default());
    for line in lines(text) {
        buffer.clear();
        buffer.extend(words(text, line));
        match buffer.first() {
            None | Some((Word::Comment | Word::Semicolon, _)) if !has_wrapped(text, &buffer) => {}
            Some((_, first)) if first.of(text).starts_with('%') => {}
            _ => read_line(line.trim(text), &buffer, &mut claims, &mut records),
        }
    }
}

/// Whether a line that starts with `;` is no comment, but counts that belong to the line above.
fn has_wrapped(text: &str, words: &Words) -> bool {
    matches!(words, [(Word::Semicolon, _), (_, depth), (_, count), ..]
        if opcode(depth.of(text)) == Some(Opcode::Perft) && is_count(count.of(text)))
}

fn read_line(line: Span, words: &Words, claims: &mut Claims, records: &mut Records<'_, '_>) {
    let text = records.text;
    let (fields, rest) = words.split_at(position_length(text, words));
    let position = span_of(fields);
    let title = operations(text, rest).find_map(|operation| match operation {
        [(_, name), id @ ..] if name.of(text) == "id" => span_of(id),
        _ => None,
    });
    let title = title.map(|id| id.trim_by(text, is_double_quote)).filter(|id| !id.is_empty());
    let is_claim = |operation: &Words| opcode(operation[0].1.of(text)).is_some();
    let makes_claims = line.of(text).contains(';') && operations(text, rest).any(is_claim);
    if !makes_claims && !holds_position(text, words) {
        return records.unchecked(line, "this line has no position");
    }
    records.begin(line, title.or(position).unwrap_or(line).of(text));
    for &(word, span) in rest {
        if matches!(word, Word::Comment | Word::Quoted) {
            records.comment(span.trim_by(text, |c| is_double_quote(c) || c == '#' || c == '/'));
        }
    }
    if let Some(&(_, span)) = rest.iter().find(|(word, _)| *word == Word::UnclosedQuote) {
        records.syntax(span, "this quote is never closed");
    }
    let Some(position) = position else {
        records.syntax(words[0].1, "expected a position at the start of the line");
        return records.unchecked(line, "this line has no position");
    };
    records.in_position(Some(position), |records| claims.read(position, rest, records));
}

/// Whether a line has a position, or starts with what is left of one.
fn holds_position(text: &str, words: &Words) -> bool {
    let is_in_rank = |byte: u8| b"KQRBNPkqrbnp12345678/".contains(&byte);
    let first = words[0].1.of(text);
    let has_side = words.get(1).is_some_and(|(_, side)| matches!(side.of(text), "w" | "b"));
    first.contains('/') && (has_side || first.bytes().all(is_in_rank))
        || words
            .iter()
            .any(|(_, word)| is_like_fen(word.of(text).trim_start_matches(is_double_quote)))
}

/// How many words are the position: four fields (three on a hexagonal board), and two counters.
fn position_length(text: &str, words: &Words) -> usize {
    let is_hexagonal = words[0].1.of(text).matches('/').count() == 10;
    // Habit may leave a dash for castling there too.
    let has_fourth = words.get(3).is_some_and(|(_, field)| {
        field.of(text).starts_with(is_dash) || CellName::parse(field.of(text)).is_some()
    });
    let fields = if is_hexagonal && !has_fourth { 3 } else { 4 };
    let belongs = |&(index, &(word, span)): &(usize, &(Word, Span))| {
        let field = span.of(text);
        let is_counter = field.starts_with(|c: char| c.is_ascii_digit())
            && field.bytes().all(|byte| byte.is_ascii_alphanumeric());
        // An en passant cell such as `d6` looks like a perft depth.
        let is_opcode = opcode(field).is_some() && !(field.starts_with('d') && field != "dm");
        word == Word::Plain && if index < fields { !is_opcode && field != "id" } else { is_counter }
    };
    words.iter().enumerate().take(fields + 2).take_while(belongs).count()
}

/// Each operation's words. One whose operand is a number or a string may lack its `;`.
fn operations<'a>(text: &'a str, words: &'a Words) -> impl Iterator<Item = &'a Words> {
    let parts = words.split(|(word, _)| matches!(word, Word::Semicolon | Word::Comment));
    parts.flat_map(move |mut rest| {
        std::iter::from_fn(move || {
            let length = match rest {
                [] => return None,
                [(_, name), (word, operand), (_, next), ..]
                    if (*word == Word::Quoted || is_count(operand.of(text).trim_matches('-')))
                        && opcode(name.of(text)) != Some(Opcode::Variation)
                        && (opcode(next.of(text)).is_some() || rest.len() > 3) =>
                {
                    2
                }
                _ => rest.len(),
            };
            rest.split_off(..length)
        })
    })
}

fn opcode(word: &str) -> Option<Opcode> {
    match word {
        "bm" | "BM" => Some(Opcode::Best),
        "am" | "AM" | "sm" | "SM" => Some(Opcode::Choice),
        "pv" | "PV" => Some(Opcode::Variation),
        "dm" | "DM" => Some(Opcode::DirectMate),
        _ => word.strip_prefix(['D', 'd']).filter(|depth| is_count(depth)).map(|_| Opcode::Perft),
    }
}

fn is_count(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
        && word.bytes().all(|byte| byte.is_ascii_digit() || byte == b',')
}

fn span_of(words: &Words) -> Option<Span> {
    Some(words.first()?.1.to(words.last()?.1))
}
