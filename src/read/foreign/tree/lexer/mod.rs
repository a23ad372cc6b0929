//! Builds the tree, and looks through the markup that examples are dressed in.
//!
//! It knows no language. A bracket or quote counts as one only once its partner is found, and none
//! pairs across the edge of a string or a comment.

mod characters;

use super::node::{Bracket, NO_NODE, Node, NodeKind, Tree};
use super::word::is_word_char;
use crate::text::Span;

/// How many unclosed brackets a closing one looks past for its partner.
const MAX_UNCLOSED: usize = 8;

/// Something that has begun and not yet ended.
#[derive(Clone, Copy, PartialEq)]
enum Pending {
    Bracket(Bracket),
    /// With the quote, and the length that it is written in: `\"` does not end `"`.
    String(char, usize),
    CommentLines,
    LineComment,
    BlockComment,
}

#[derive(Default)]
pub struct Lexer<'a> {
    text: &'a str,
    nodes: Vec<Node>,
    pending: Vec<(Pending, usize)>,
    /// Where on that stack the comments are.
    comments: Vec<usize>,
    strings: usize,
    in_table_row: bool,
    /// The line is a row of a Markdown table, which no tag ends.
    has_bars: bool,
    rest: Span,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn finish(self) -> Tree<'a> {
        Tree::new(self.text, self.nodes)
    }

    pub fn wall(&mut self, offset: usize) {
        self.unwind(0);
        self.nodes.pop_if(|last| last.kind.is_line_end());
        self.push(NodeKind::Wall, Span::at(offset));
    }

    /// Adds a node, and returns its index.
    pub fn push(&mut self, kind: NodeKind, span: Span) -> usize {
        let level = self.comments.len() as u8;
        self.nodes.push(Node { kind, level, span, link: NO_NODE, parent: NO_NODE });
        self.nodes.len() - 1
    }

    /// Adds the partner of the node at `open`. Whatever is unclosed between them stays so.
    pub fn close(&mut self, open: usize, bracket: Bracket, span: Span) {
        let is_outside = |&(what, node): &(Pending, usize)| {
            node < open
                || node == open && !matches!(what, Pending::Bracket(_) | Pending::String(..))
        };
        self.unwind(self.pending.partition_point(is_outside));
        let close = self.push(NodeKind::Close(bracket), span);
        self.nodes[close].link = open as u32;
        (self.nodes[open].kind, self.nodes[open].link) = (NodeKind::Open(bracket), close as u32);
    }

    pub fn alias(&mut self, anchor: usize, span: Span) {
        let alias = self.push(NodeKind::Alias, span);
        self.nodes[alias].link = anchor as u32;
    }

    pub fn end_line(&mut self, offset: usize) {
        match self.nodes.last_mut() {
            _ if self.in_table_row => {}
            Some(last) if last.kind == NodeKind::Break => last.kind = NodeKind::Gap,
            Some(Node { kind: NodeKind::Gap | NodeKind::Wall, .. }) | None => {}
            _ => _ = self.push(NodeKind::Break, Span::at(offset)),
        }
    }

    fn rest(&self) -> &'a str {
        self.rest.of(self.text)
    }

    fn begin(&mut self, what: Pending) {
        match what {
            Pending::Bracket(_) => {}
            Pending::String(..) => self.strings += 1,
            _ => self.comments.push(self.pending.len()),
        }
        self.pending.push((what, self.nodes.len()));
    }

    /// Gives up all that is pending above a depth.
    fn unwind(&mut self, depth: usize) {
        let is_string = |(what, _): &(Pending, usize)| matches!(what, Pending::String(..));
        self.strings -= self.pending.drain(depth..).filter(is_string).count();
        self.comments.retain(|&comment| comment < depth);
    }

    /// The innermost comment, with its depth.
    fn comment(&self) -> Option<(Pending, usize)> {
        self.comments.last().map(|&depth| (self.pending[depth].0, depth))
    }

    fn begin_comment(&mut self, what: Pending, start: usize) -> Option<NodeKind> {
        let is_leading = self.nodes.last().is_none_or(|last| last.kind.is_line_end());
        // Only a line comment nests, and only once: in a comment that shows code.
        match self.comment() {
            None => self.begin(what),
            Some((Pending::LineComment, _)) => {}
            Some(_) => self.begin(Pending::LineComment),
        }
        if !is_leading {
            self.push(NodeKind::Comment, Span::new(start, self.rest.start()));
        }
        None
    }

    fn open(&mut self, c: char) -> NodeKind {
        self.begin(Pending::Bracket(bracket(c)));
        NodeKind::Mark(b'(')
    }

    fn close_bracket(&mut self, c: char, start: usize) -> Option<NodeKind> {
        let near = self.pending.iter().rev().take(MAX_UNCLOSED);
        let mut brackets = near.take_while(|(what, _)| matches!(what, Pending::Bracket(_)));
        let Some(&(_, open)) = brackets.find(|(what, _)| *what == Pending::Bracket(bracket(c)))
        else {
            return Some(NodeKind::Mark(b')'));
        };
        self.close(open, bracket(c), Span::new(start, self.rest.start()));
        None
    }

    fn quote(&mut self, quote: char, start: usize) -> Option<NodeKind> {
        let (span, before) = (Span::new(start, self.rest.start()), &self.text[..start]);
        let string =
            Pending::String(quote, if span.of(self.text).is_ascii() { span.len() } else { 1 });
        let after_word = before.ends_with(is_word_char)
            && self.nodes.last().is_some_and(|last| last.span.abuts(span));
        if quote == '\'' && after_word && self.rest().starts_with(char::is_alphabetic) {
            return None;
        }
        let near = self.pending.iter().rev().take(if self.strings > 0 { MAX_UNCLOSED } else { 0 });
        if let Some(&(_, open)) = near.into_iter().find(|(what, _)| *what == string) {
            self.close(open, Bracket::Quote, span);
            return None;
        }
        // Neither an apostrophe nor Rust's lifetime starts a string.
        if !(after_word || quote == '\'' && before.ends_with(['&', '<'])) {
            self.begin(string);
        }
        Some(NodeKind::Mark(quote as u8))
    }
}

fn bracket(c: char) -> Bracket {
    match c {
        '[' | ']' => Bracket::Square,
        '{' | '}' => Bracket::Curly,
        _ => Bracket::Round,
    }
}
