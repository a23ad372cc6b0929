//! Markdown, source code and any other text with examples in it. The first rule is no false alarm.
//!
//! [`scan`] matches the table of [`shapes`] against the text's [`atom`]s, and [`infer`] decides which
//! question each example asks.

mod answer;
mod arguments;
mod atom;
mod call;
mod comment;
mod context;
mod cursor;
mod doubt;
mod fence;
mod fixing;
mod infer;
mod markup;
mod name;
mod pattern;
mod scan;
mod settings;
mod shapes;
mod slot;
mod table;

use std::cell::LazyCell;

use self::comment::Directive;
use self::fence::Block;
use self::fixing::fixing;
use self::infer::{Evidence, Inferred, infer};
use self::pattern::Example;
use self::scan::Hole;
use self::settings::Settings;
use self::shapes::Shape;
use self::table::Tables;
use super::{Item, Sink, moves};
use crate::claim::{Claim, Order, Question, Scope, Setting};
use crate::text::Span;

/// Whether a text has a fenced `moves` block.
pub fn has_moves_block(text: &str) -> bool {
    fence::blocks(text).next().is_some()
}

pub fn read(text: &str, defaults: &Scope, sink: &mut Sink<'_>) {
    let landmarks = landmarks(text);
    let says_hex = LazyCell::new(|| says_hex(text));
    let mut reader = Reader {
        text,
        landmarks: &landmarks,
        settings: Settings::new(text, defaults),
        says_hex: &|| *says_hex,
        tables: Tables::default(),
        claim: Claim::default(),
    };
    scan::scan(text, landmarks.iter().map(Landmark::hole), |example| {
        reader.pass_landmarks(example.span.end(), sink);
        reader.read_example(*example, sink);
    });
    reader.pass_landmarks(text.len(), sink);
    reader.settings.finish(sink);
}

/// A part of a text that is written for movecheck.
enum Landmark {
    Block(Block),
    Directive(Directive),
}

impl Landmark {
    /// A directive holds from the start of its line.
    fn start(&self) -> usize {
        match self {
            Self::Block(block) => block.span.start(),
            Self::Directive(directive) => directive.line.start(),
        }
    }

    fn hole(&self) -> Hole {
        match self {
            Self::Block(block) => Hole { span: block.span, is_wall: true },
            Self::Directive(directive) => Hole { span: directive.comment, is_wall: false },
        }
    }
}

/// The blocks, and the directives outside them, in order.
fn landmarks(text: &str) -> Vec<Landmark> {
    let mut landmarks = Vec::new();
    let mut directives = comment::directives(text).peekable();
    for block in fence::blocks(text) {
        while let Some(directive) = directives.next_if(|next| next.line.start() < block.span.end())
        {
            if directive.line.start() < block.span.start() {
                landmarks.push(Landmark::Directive(directive));
            }
        }
        landmarks.push(Landmark::Block(block));
    }
    landmarks.extend(directives.map(Landmark::Directive));
    landmarks
}

fn says_hex(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["hex", "glinski", "gliński", "mccooey"].iter().any(|word| text.contains(word))
}

struct Reader<'a> {
    text: &'a str,
    /// Those that are still to come.
    landmarks: &'a [Landmark],
    settings: Settings<'a>,
    says_hex: &'a dyn Fn() -> bool,
    tables: Tables,
    claim: Claim,
}

impl Reader<'_> {
    fn pass_landmarks(&mut self, offset: usize, sink: &mut Sink<'_>) {
        while let [landmark, rest @ ..] = self.landmarks
            && landmark.start() < offset
        {
            self.landmarks = rest;
            match landmark {
                Landmark::Directive(directive) => self.settings.apply(*directive, sink),
                Landmark::Block(_) if self.settings.is_off => {}
                Landmark::Block(block) => self.read_block(block, sink),
            }
        }
    }

    fn read_block(&mut self, block: &Block, sink: &mut Sink<'_>) {
        // An `ignore` before a block must not reach the example after it.
        self.settings.ignored_in(block.span);
        let content = block.lines.iter().copied().reduce(Span::to);
        sink(Item::Block(content.unwrap_or(Span::at(block.span.end()))));
        moves::read(self.text, block.lines.iter().copied(), &self.settings.scope, sink);
    }

    fn read_example(&mut self, mut example: Example<'_>, sink: &mut Sink<'_>) {
        if self.settings.is_off {
            return;
        }
        let text = self.text;
        if example.shape == Shape::Row {
            for heading in self.tables.headings(text, example.span) {
                example.arguments.add_label(text, heading, true);
            }
        }
        let example = &example;
        let own =
            example.callee.and_then(|callee| self.settings.for_function(callee.name.of(text)));
        let is_vouched = own.is_some();
        let mut scope = own.unwrap_or_else(|| self.settings.scope.clone());
        match infer(example, &Evidence { text, scope: &scope, is_vouched, says_hex: self.says_hex })
        {
            Ok(inferred) => {
                self.write_claim(example, &inferred, &scope);
                scope.piece = inferred.piece.map_or(Setting::Unset, Setting::Set);
                if example.in_any_order || example.answer.is_some_and(|list| list.is_collected) {
                    scope.order = Setting::Set(Order::Any);
                }
                sink(Item::Claim(&self.claim, &scope));
            }
            Err(doubt) => {
                if let Some(reason) = doubt.reason(text) {
                    self.settings.ignored_in(example.span);
                    sink(Item::Unchecked(example.span, &reason));
                }
            }
        }
    }

    fn write_claim(&mut self, example: &Example<'_>, inferred: &Inferred, scope: &Scope) {
        let (claim, arguments) = (&mut self.claim, &example.arguments);
        claim.question = Question {
            span: arguments.span(),
            ask: inferred.asking.ask,
            number: inferred.asking.number,
            piece: arguments.piece,
            ..Question::default()
        };
        for (slot, cell) in claim.question.cells.iter_mut().zip(arguments.cells.iter().flatten()) {
            *slot = Some(cell.span.with(cell.value.into()));
        }
        example.answer.inspect(|answer| answer.copy_to(&mut claim.answer));
        claim.answer.value = inferred.value;
        claim.ignored = self.settings.ignored_in(example.span);
        claim.fixing = fixing(self.text, example, &claim.answer, inferred, scope);
    }
}

#[cfg(test)]
mod tests;
