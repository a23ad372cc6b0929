//! One tree for code, data and prose: words and marks, nested by brackets and quotes.
//!
//! The nodes lie in the order of the text, so a sentence is read along them, and code up and down.
//! Nothing recurses, however deep the nesting.

mod cursor;
mod lexer;
mod margin;
mod markup;
mod word;

pub use cursor::Cursor;
pub use lexer::Lexer;

use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A letter and digits, with any piece letter before them.
    Cell,
    Number,
    Word,
    Fen,
    Arrow,
    /// `==` or `===`.
    Equals,
    Ellipsis,
    /// Any other ASCII character, a bracket or quote with no partner among them.
    Mark(u8),
    Other,
    Open(Bracket),
    Close(Bracket),
    /// A YAML alias.
    Alias,
    /// The start of a comment, after other text on its line.
    Comment,
    /// A doctest's `>>>`.
    Prompt,
    /// The end of a line.
    Break,
    /// The end of a line, and then lines that say nothing.
    Gap,
    /// What no example runs across: an end of the text or of a part of it, or a fenced block of ours.
    Wall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
    Quote,
}

#[derive(Clone, Copy)]
struct Node {
    kind: Kind,
    /// How many comments it stands in.
    level: u8,
    span: Span,
    /// The partner of a bracket or quote, or the anchor of an alias.
    link: u32,
    parent: u32,
}

const NO_NODE: u32 = u32::MAX;

pub struct Tree<'a> {
    pub text: &'a str,
    nodes: Vec<Node>,
}

impl<'a> Tree<'a> {
    pub fn start(&self) -> Cursor<'_> {
        Cursor::new(self, 0)
    }

    /// Every node in turn.
    pub fn cursors(&self) -> impl Iterator<Item = Cursor<'_>> {
        (0..self.nodes.len()).map(|index| Cursor::new(self, index))
    }

    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// The nodes that start in a span.
    pub fn within(&self, span: Span) -> Cursor<'_> {
        let index = |offset| self.nodes.partition_point(|node| node.span.start() < offset);
        Cursor::new(self, index(span.start())).until(Cursor::new(self, index(span.end())))
    }

    fn new(text: &'a str, mut nodes: Vec<Node>) -> Self {
        let mut parent = NO_NODE;
        for index in 0..nodes.len() {
            if let Kind::Close(_) = nodes[index].kind {
                parent = nodes[parent as usize].parent;
            }
            nodes[index].parent = parent;
            if let Kind::Open(_) = nodes[index].kind {
                parent = index as u32;
            }
        }
        Self { text, nodes }
    }
}
