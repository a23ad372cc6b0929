//! YAML, as the tree that the same data in JSON has. An alias is never expanded.

use std::collections::HashMap;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle};

use super::syntax::{Malformed, malformed, scalar};
use crate::read::foreign::tree::{Bracket, Lexer, NodeKind, Tree};
use crate::text::Span;

/// A sequence or a mapping that is still open.
struct Collection {
    open: usize,
    bracket: Bracket,
    is_flow: bool,
    nodes: usize,
}

/// Turns the library's offsets, which count characters, into bytes. They mostly go forward.
struct Offsets<'a> {
    text: &'a str,
    characters: usize,
    bytes: usize,
}

impl Offsets<'_> {
    fn of(&mut self, marker: Marker) -> usize {
        let (before, after) = self.text.split_at(self.bytes);
        let wanted = marker.index();
        match wanted.checked_sub(self.characters) {
            Some(more) => self.bytes += after.chars().take(more).map(char::len_utf8).sum::<usize>(),
            None => {
                let undone = before.chars().rev().take(self.characters - wanted);
                self.bytes -= undone.map(char::len_utf8).sum::<usize>();
            }
        }
        self.characters = wanted;
        self.bytes
    }
}

pub fn parse(text: &str) -> Result<Tree<'_>, Malformed> {
    let mut lexer = Lexer::new(text);
    let mut offsets = Offsets { text, characters: 0, bytes: 0 };
    let (mut open, mut anchors) = (Vec::<Collection>::new(), HashMap::new());
    // Where the last node ends.
    let mut end = 0;
    for event in Parser::new_from_str(text) {
        let (event, place) = event
            .map_err(|error| malformed(text, offsets.of(*error.marker()), "YAML", error.info()))?;
        let start = offsets.of(place.start);
        let span = Span::new(start, offsets.of(place.end).max(start));
        if let Event::Alias(_)
        | Event::Scalar(..)
        | Event::SequenceStart(..)
        | Event::MappingStart(..) = event
            && let Some(parent) = open.last_mut()
        {
            let is_value = parent.bracket == Bracket::Curly && parent.nodes % 2 == 1;
            if parent.nodes > 0 {
                lexer.push(NodeKind::Mark(if is_value { b':' } else { b',' }), Span::at(end));
            }
            parent.nodes += 1;
        }
        match event {
            Event::Alias(anchor) => {
                lexer.alias(anchors.get(&anchor).copied().unwrap_or_default(), span)
            }
            Event::Scalar(value, style, anchor, _) => {
                let is_absent = style == ScalarStyle::Plain
                    && (value.is_empty() || span.of(text) != value && value == "~");
                let span = if is_absent { Span::at(end) } else { written(text, span, style) };
                anchors.insert(anchor, scalar(&mut lexer, text, span));
                end = span.end();
                continue;
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                let bracket = if matches!(event, Event::SequenceStart(..)) {
                    Bracket::Square
                } else {
                    Bracket::Curly
                };
                let is_flow = span.of(text).starts_with(['[', '{']);
                let node = lexer.push(NodeKind::Other, span.part(0..usize::from(is_flow)));
                anchors.insert(anchor, node);
                open.push(Collection { open: node, bracket, is_flow, nodes: 0 });
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let Some(collection) = open.pop() else { continue };
                let is_written = collection.is_flow && span.of(text).starts_with([']', '}']);
                let close = if is_written { span.part(0..1) } else { Span::at(end) };
                lexer.close(collection.open, collection.bracket, close);
                end = close.end();
                continue;
            }
            _ => continue,
        }
        end = span.end();
    }
    Ok(lexer.finish())
}

/// A scalar without the white space, or the comment after its quote, that the library counts to it.
fn written(text: &str, span: Span, style: ScalarStyle) -> Span {
    let bytes = span.of(text).as_bytes();
    let (quote, escape) = match style {
        ScalarStyle::SingleQuoted => (b'\'', b'\''),
        ScalarStyle::DoubleQuoted => (b'"', b'\\'),
        _ => return span.trim(text),
    };
    let mut at = 1;
    while at < bytes.len() {
        if bytes[at] == escape && (escape != quote || bytes.get(at + 1) == Some(&quote)) {
            at += 1;
        } else if bytes[at] == quote {
            return span.part(0..at + 1);
        }
        at += 1;
    }
    span
}
