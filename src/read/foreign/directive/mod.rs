//! The parts of a text that are written for movecheck: directives, and fenced blocks of its formats.

mod block;
mod clause;
mod comment;
mod fence;
mod lesson;
mod settings;

pub use lesson::Lesson;
pub use settings::Directives;

use self::comment::Directive;
use self::fence::Block;
use super::prose::Template;
use super::relevance::is_asked;
use super::tree::{Lexer, Tree};
use crate::claim::Scope;
use crate::grid::Naming;
use crate::read::{Kind, Sink};
use crate::text::{Span, lines};

/// Whether a text has a fenced `moves` block.
pub fn has_moves_block(text: &str) -> bool {
    fence::blocks(text).any(|block| block.kind == Kind::Moves)
}

/// Whether a text has a directive that gives a setting.
pub fn has_directive(text: &str) -> bool {
    let gives = |landmark: &Landmark| match landmark {
        Landmark::Directive(directive) => directive.body.of(text).contains(['=', ':']),
        Landmark::Block(_) => false,
    };
    comment::names(text).next().is_some() && Landmarks::find(text).all.iter().any(gives)
}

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

    fn span(&self) -> Span {
        match self {
            Self::Block(block) => block.span,
            Self::Directive(directive) => directive.comment,
        }
    }
}

/// What has to be known before any example is looked for.
pub struct Taught {
    /// The settings say that the text holds claims.
    pub is_asked: bool,
    /// Each with the offset from which it holds, and the naming of cells there.
    pub templates: Vec<(usize, Template, Naming)>,
    pub fields: Vec<(String, String)>,
}

/// The blocks of a text, and the directives outside them, in order.
pub struct Landmarks<'a> {
    text: &'a str,
    all: Vec<Landmark>,
    passed: usize,
}

impl<'a> Landmarks<'a> {
    pub fn find(text: &'a str) -> Self {
        let mut all = Vec::new();
        let mut directives = comment::directives(text).peekable();
        for block in fence::blocks(text) {
            while let Some(directive) =
                directives.next_if(|next| next.line.start() < block.span.end())
            {
                if directive.line.start() < block.span.start() {
                    all.push(Landmark::Directive(directive));
                }
            }
            all.push(Landmark::Block(block));
        }
        all.extend(directives.map(Landmark::Directive));
        Self { text, all, passed: 0 }
    }

    pub fn taught(&self, defaults: &Scope) -> Taught {
        let mut taught = Taught { is_asked: false, templates: Vec::new(), fields: Vec::new() };
        let mut directives = Directives::new(self.text, defaults);
        let mut learn = |directives: &Directives<'_>, start: usize| {
            let (scope, known) = (&directives.scope, taught.templates.len());
            let templates =
                scope.reading.examples.iter().skip(known).flat_map(|it| Template::parse(it));
            taught.templates.extend(templates.map(|template| (start, template, scope.naming())));
            taught.is_asked |= is_asked(scope)
                || !scope.reading.calls.is_empty()
                || !scope.reading.examples.is_empty()
                || directives.names_function();
        };
        learn(&directives, 0);
        for landmark in &self.all {
            if let Landmark::Directive(directive) = landmark {
                directives.apply(*directive, &mut |_| {});
                learn(&directives, directive.line.start());
            }
        }
        Taught { fields: directives.scope.reading.fields.clone(), ..taught }
    }

    /// The tree of the rest of the text.
    pub fn tree(&self) -> Tree<'a> {
        let mut lexer = Lexer::new(self.text);
        let mut holes = self.all.iter().peekable();
        for line in lines(self.text) {
            while holes.next_if(|hole| hole.span().end() < line.start()).is_some() {}
            match holes.peek().filter(|hole| hole.span().start() <= line.end()) {
                Some(Landmark::Block(_)) => lexer.wall(line.start()),
                Some(hole) => lexer.line(Span::new(line.start(), hole.span().start())),
                None => lexer.line(line),
            }
        }
        lexer.finish()
    }

    /// Applies the directives, and reads the blocks, that start before an offset.
    pub fn pass(&mut self, offset: usize, directives: &mut Directives<'_>, sink: &mut Sink<'_>) {
        while let Some(landmark) = self.all.get(self.passed).filter(|next| next.start() < offset) {
            self.passed += 1;
            match landmark {
                Landmark::Directive(directive) => directives.apply(*directive, sink),
                Landmark::Block(_) if directives.is_off => {}
                Landmark::Block(block) => {
                    // An `ignore` before a block must not reach the example after it.
                    directives.ignored_in(block.span);
                    block::read(self.text, block, &directives.scope, sink);
                }
            }
        }
    }
}
