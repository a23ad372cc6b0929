//! JSON's and TOML's own syntax, as their libraries see it.

use serde::de::IgnoredAny;
use toml::de::{DeTable, DeValue};

use crate::read::foreign::tree::{Bracket, Lexer, NodeKind, Tree};
use crate::text::{Span, Spanned, char_start, lines};

/// Where a text stops being valid, and why.
pub type Malformed = Spanned<String>;

/// The place of a fault: the character at an offset, if there is one.
pub fn malformed(text: &str, offset: usize, format: &str, cause: &str) -> Malformed {
    let start = char_start(text, offset);
    let length = text[start..].chars().next().filter(|c| !c.is_control()).map_or(0, char::len_utf8);
    let cause = crate::text::printable(cause);
    Span::new(start, start + length).with(format!("this is not valid {format}: {cause}"))
}

/// The first fault in JSON or JSON Lines. Comments are let through, as many programs do.
pub fn json_error(text: &str) -> Option<Malformed> {
    let error =
        serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>().find_map(Result::err)?;
    let line: usize =
        text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let offset = line + error.column().saturating_sub(1);
    let message = error.to_string();
    let fault = malformed(text, offset, "JSON", message.split(" at line ").next()?);
    let rest = &text[fault.span.start()..];
    (!rest.starts_with("//") && !rest.starts_with("/*")).then_some(fault)
}

/// Adds a string, a number or any other scalar of a data file, as a string with its words in it.
pub fn scalar(lexer: &mut Lexer<'_>, text: &str, span: Span) -> usize {
    let written = span.of(text);
    let quotes = ["\"\"\"", "'''", "\"", "'"];
    let encloses = |quote: &&&str| {
        written.len() >= 2 * quote.len()
            && written.starts_with(**quote)
            && written.ends_with(**quote)
    };
    let width = quotes.iter().find(encloses).map_or(0, |quote| quote.len());
    let open = lexer.push(NodeKind::Other, span.part(0..width));
    let content = span.part(width..span.len() - width);
    for (index, line) in lines(content.of(text)).enumerate() {
        if index > 0 {
            lexer.end_line(content.start() + line.start());
        }
        lexer.words(content.part(line.range()));
    }
    lexer.close(open, Bracket::Quote, span.part(span.len() - width..span.len()));
    open
}

pub fn toml(text: &str) -> Result<Tree<'_>, Malformed> {
    let table = DeTable::parse(text).map_err(|error| {
        malformed(text, error.span().map_or(0, |span| span.start), "TOML", error.message())
    })?;
    let mut lexer = Lexer::new(text);
    add_table(&mut lexer, text, table.get_ref(), 0);
    Ok(lexer.finish())
}

/// The library bounds how deep this recurses.
fn add_table(lexer: &mut Lexer<'_>, text: &str, table: &DeTable<'_>, start: usize) {
    let open = lexer.push(NodeKind::Other, Span::at(start));
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    for (key, value) in entries {
        let key = Span::new(key.span().start, key.span().end);
        scalar(lexer, text, key);
        lexer.push(NodeKind::Mark(b':'), Span::at(key.end()));
        add_value(lexer, text, value);
        lexer.push(NodeKind::Mark(b','), Span::at(value.span().end));
    }
    lexer.close(open, Bracket::Curly, Span::at(start));
}

fn add_value(lexer: &mut Lexer<'_>, text: &str, value: &toml::Spanned<DeValue<'_>>) {
    let span = Span::new(value.span().start, value.span().end);
    match value.get_ref() {
        DeValue::Table(table) => add_table(lexer, text, table, span.start()),
        // A list of plain values is written as in code, comments and all.
        DeValue::Array(items) if items.iter().all(|item| is_plain(item.get_ref())) => {
            for line in lines(span.of(text)) {
                lexer.words(span.part(line.range()));
            }
        }
        DeValue::Array(items) => {
            let open = lexer.push(NodeKind::Other, Span::at(span.start()));
            for item in items {
                add_value(lexer, text, item);
                lexer.push(NodeKind::Mark(b','), Span::at(item.span().end));
            }
            lexer.close(open, Bracket::Square, Span::at(span.end()));
        }
        _ => _ = scalar(lexer, text, span),
    }
}

fn is_plain(value: &DeValue<'_>) -> bool {
    match value {
        DeValue::Table(_) => false,
        DeValue::Array(items) => items.iter().all(|item| is_plain(item.get_ref())),
        _ => true,
    }
}
