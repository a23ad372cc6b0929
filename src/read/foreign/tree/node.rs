//! The nodes of a tree.

use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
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

impl NodeKind {
    pub fn is_line_end(self) -> bool {
        matches!(self, Self::Break | Self::Gap | Self::Wall)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
    Quote,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub kind: NodeKind,
    /// How many comments it stands in.
    pub level: u8,
    pub span: Span,
    /// The partner of a bracket or quote, or the anchor of an alias.
    pub link: u32,
    pub parent: u32,
}

pub(super) const NO_NODE: u32 = u32::MAX;

#[derive(Default)]
pub struct Tree<'a> {
    pub text: &'a str,
    pub(super) nodes: Vec<Node>,
}

impl<'a> Tree<'a> {
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn new(text: &'a str, mut nodes: Vec<Node>) -> Self {
        let mut parent = NO_NODE;
        for index in 0..nodes.len() {
            if let NodeKind::Close(_) = nodes[index].kind {
                parent = nodes[parent as usize].parent;
            }
            nodes[index].parent = parent;
            if let NodeKind::Open(_) = nodes[index].kind {
                parent = index as u32;
            }
        }
        Self { text, nodes }
    }
}
