//! A run of nodes. Moving gives a new cursor, so trying a reading costs nothing to undo.

use std::ops::Range;

use super::node::{Bracket, NO_NODE, Node, NodeKind, Tree};
use crate::text::Span;

/// How far a search along a line goes, which keeps a very long line linear.
const MAX_LINE: usize = 2000;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    tree: &'a Tree<'a>,
    pub index: usize,
    pub end: usize,
    /// Nodes in more comments than this are no part of what is being read.
    level: u8,
}

impl Tree<'_> {
    pub fn start(&self) -> Cursor<'_> {
        Cursor::new(self, 0)
    }

    /// Every node in turn.
    pub fn cursors(&self) -> impl Iterator<Item = Cursor<'_>> {
        (0..self.nodes.len()).map(|index| Cursor::new(self, index))
    }

    /// The nodes that start in a span.
    pub fn within(&self, span: Span) -> Cursor<'_> {
        let index = |offset| self.nodes.partition_point(|node| node.span.start() < offset);
        Cursor::new(self, index(span.start())).until(Cursor::new(self, index(span.end())))
    }
}

impl<'a> Cursor<'a> {
    fn new(tree: &'a Tree<'a>, index: usize) -> Self {
        let level = tree.nodes.get(index).map_or(0, |node| node.level);
        Self { tree, index, end: tree.nodes.len(), level }
    }

    fn node(self) -> Option<&'a Node> {
        self.tree.nodes[..self.end].get(self.index)
    }

    pub fn source(self) -> &'a str {
        self.tree.text
    }

    /// Beyond the run there is a wall.
    pub fn kind(self) -> NodeKind {
        self.node().map_or(NodeKind::Wall, |node| node.kind)
    }

    /// The span of the first node.
    pub fn span(self) -> Span {
        self.node().map_or(Span::at(self.tree.text.len()), |node| node.span)
    }

    pub fn text(self) -> &'a str {
        self.span().of(self.tree.text)
    }

    /// The span of the whole run, which must not be empty.
    pub fn extent(self) -> Span {
        self.span().to(self.final_node().span())
    }

    pub fn size(self) -> usize {
        self.end.saturating_sub(self.index)
    }

    pub fn is_empty(self) -> bool {
        self.size() == 0
    }

    pub fn range(self) -> Range<usize> {
        self.index..self.end
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn next(self) -> Self {
        self.at(self.index.wrapping_add(1))
    }

    pub fn back(self) -> Self {
        self.at(self.index.wrapping_sub(1))
    }

    pub fn final_node(self) -> Self {
        self.at(self.end.wrapping_sub(1))
    }

    /// The run from here to just before another place.
    pub fn until(self, other: Self) -> Self {
        Self { end: other.index.min(self.tree.nodes.len()), ..self }
    }

    /// The same place, with the rest of the text after it.
    pub fn onward(self) -> Self {
        Self { end: self.tree.nodes.len(), ..self }
    }

    /// What follows the run.
    pub fn beyond(self) -> Self {
        self.onward().at(self.end)
    }

    /// The other bracket or quote of a pair, or the anchor of an alias. Any other node is its own.
    pub fn partner(self) -> Self {
        match self.node() {
            Some(node) if node.link != NO_NODE => self.at(node.link as usize),
            _ => self,
        }
    }

    /// The next node, past any brackets that open here.
    pub fn after(self) -> Self {
        if self.is_open() { self.partner().next() } else { self.next() }
    }

    /// The node before, or the opening bracket of the pair that it closes.
    pub fn before(self) -> Self {
        let back = self.back();
        if matches!(back.kind(), NodeKind::Close(_)) { back.partner() } else { back }
    }

    /// What stands between this bracket and its partner.
    pub fn inside(self) -> Self {
        self.afresh().next().until(self.partner())
    }

    /// The bracket or quote that this stands in.
    pub fn parent(self) -> Option<Self> {
        let parent = self.node()?.parent;
        (parent != NO_NODE).then(|| Self::new(self.tree, parent as usize))
    }

    pub fn is_open(self) -> bool {
        matches!(self.kind(), NodeKind::Open(_))
    }

    pub fn is_string(self) -> bool {
        self.kind() == NodeKind::Open(Bracket::Quote)
    }

    pub fn is_bracket(self) -> bool {
        self.is_open() && !self.is_string()
    }

    pub fn is_commented(self) -> bool {
        self.node().is_some_and(|node| node.level > 0)
    }

    pub fn is_mark(self, marks: &str) -> bool {
        matches!(self.kind(), NodeKind::Mark(mark) if marks.as_bytes().contains(&mark))
    }

    pub fn is_line_end(self) -> bool {
        self.kind().is_line_end()
    }

    /// Whether the line holds nothing more, but for a comment.
    pub fn ends_line(self) -> bool {
        self.is_line_end() || self.kind() == NodeKind::Comment
    }

    /// The end of a line, or a part of a comment.
    pub fn is_trivia(self) -> bool {
        self.node().is_some_and(|node| {
            matches!(node.kind, NodeKind::Break | NodeKind::Gap) || node.level > self.level
        })
    }

    pub fn skip_trivia(mut self) -> Self {
        while self.is_trivia() {
            self = self.next();
        }
        self
    }

    /// Moves past the end of a line, and takes what follows as it comes, in a comment or not.
    pub fn over_lines(self) -> Self {
        let next =
            if matches!(self.kind(), NodeKind::Break | NodeKind::Gap) { self.next() } else { self };
        next.afresh()
    }

    /// The same place, for reading the comment that it stands in.
    pub fn afresh(self) -> Self {
        Self { level: self.node().map_or(0, |node| node.level), ..self }
    }

    pub fn trim(self) -> Self {
        let mut run = self.skip_trivia();
        while !run.is_empty() && run.final_node().is_trivia() {
            run.end -= 1;
        }
        run
    }

    /// Whether the run is one node, or one pair of brackets or quotes.
    pub fn is_single(self) -> bool {
        !self.is_empty() && self.after().index == self.end
    }

    /// The content of a run that is one string, else the run itself.
    pub fn unquoted(self) -> Self {
        if self.is_string() && self.is_single() { self.inside().trim() } else { self }
    }

    /// The run of this node alone, or of the brackets or quotes that open here.
    pub fn alone(self) -> Self {
        self.until(self.after())
    }

    /// The run without its last node, if that is one of some marks.
    pub fn without_final(self, marks: &str) -> Self {
        if self.final_node().is_mark(marks) { self.until(self.final_node()) } else { self }
    }

    /// Every node of the run.
    pub fn nodes(self) -> impl Iterator<Item = Self> + Clone {
        self.range().map(move |index| self.at(index))
    }

    /// The nodes of the run that stand in no further brackets.
    pub fn siblings(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |at| Some(at.after())).take_while(|at| !at.is_empty())
    }

    /// The siblings before this one, the nearest first.
    pub fn earlier(self) -> impl Iterator<Item = Self> {
        let earlier = |at: &Self| (!at.back().is_open()).then(|| at.before());
        std::iter::successors(earlier(&self), earlier)
            .take_while(|at| at.kind() != NodeKind::Wall)
            .take(64)
    }

    /// The run up to the end of its line or a comment on it.
    pub fn line(self) -> Self {
        let end = self.nodes().take(MAX_LINE).find(|at| at.ends_line());
        self.until(end.unwrap_or(self.at(self.end.min(self.index.saturating_add(MAX_LINE)))))
    }

    /// A line, and any list that opens at its end with the rest of that list's last line.
    pub fn with_open_list(self) -> Self {
        let last = self.final_node().onward();
        let opens_list = last.kind() == NodeKind::Open(Bracket::Square)
            && last.inside().size() < MAX_LINE
            && last.back().is_mark(":|");
        if opens_list { self.until(last.partner().line().beyond()) } else { self }
    }

    /// The start of the line after this one.
    pub fn next_line(self) -> Self {
        let end = self.nodes().find(|at| at.is_line_end());
        end.map_or(self.at(self.end), |end| end.next().afresh())
    }

    /// The parts of the run between one kind of mark, trimmed. An empty last part is left out.
    pub fn split(self, mark: u8) -> impl Iterator<Item = Self> {
        let mut rest = self.trim();
        std::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            let end = rest.siblings().find(|at| {
                at.kind() == NodeKind::Mark(mark) && !at.is_trivia() && !at.joins_code_spans()
            });
            let end = end.unwrap_or(rest.at(rest.end));
            let part = rest.until(end).trim();
            rest = end.next();
            Some(part)
        })
    }

    /// Whether this is the comma of `` `b3`, `c2` ``, which makes one list of the two.
    fn joins_code_spans(self) -> bool {
        self.source()[..self.span().start()].ends_with('`')
            && self.source()[self.span().start()..].starts_with(", `")
            && self.next().kind() == NodeKind::Cell
            && self.back().kind() == NodeKind::Cell
    }

    /// The items between this bracket and its partner.
    pub fn items(self) -> impl Iterator<Item = Self> {
        self.inside().split(b',')
    }
}
