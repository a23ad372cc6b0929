//! What each character amounts to, once markup is looked through.

use super::{Lexer, Pending};
use crate::read::foreign::tree::NodeKind;
use crate::read::foreign::tree::margin::margin;
use crate::read::foreign::tree::markup::{self, Tag};
use crate::read::foreign::tree::word::{is_ideograph, is_word_char, word};
use crate::text::{Span, is_dash, is_space};

impl Lexer<'_> {
    pub fn line(&mut self, line: Span) {
        let margin = margin(line.of(self.text));
        if margin.is_fence && self.comments.is_empty() {
            self.unwind(0);
        }
        match (margin.is_comment, self.comment()) {
            (true, None) => self.begin(Pending::CommentLines),
            (false, Some((Pending::CommentLines, depth))) => self.unwind(depth),
            _ => {}
        }
        self.has_bars = line.of(self.text)[margin.length..].starts_with('|');
        self.words(line.part(margin.length..line.len()));
        self.end_line(line.end());
    }

    /// Adds a part of a line. Its strings and any line comment end with it.
    pub fn words(&mut self, span: Span) {
        self.rest = span;
        while let Some(c) = self.rest().chars().next() {
            let start = self.rest.start();
            if is_word_char(c) {
                self.word();
                continue;
            }
            self.skip(c.len_utf8());
            if c != ' '
                && let Some(kind) = self.classify(c, start)
            {
                self.push(kind, Span::new(start, self.rest.start()));
            }
        }
        if let Some((Pending::LineComment, depth)) = self.comment() {
            self.unwind(depth);
        }
        let mut depth = self.pending.len();
        while self.strings > 0 {
            depth -= 1;
            if matches!(self.pending[depth].0, Pending::String(..)) {
                self.unwind(depth);
            }
        }
    }

    fn skip(&mut self, bytes: usize) {
        self.rest = self.rest.part(bytes..self.rest.len());
    }

    fn eat(&mut self, expected: &str) -> bool {
        let found = self.rest().starts_with(expected);
        self.skip(if found { expected.len() } else { 0 });
        found
    }

    fn word(&mut self) {
        let before = &self.text[..self.rest.start()];
        let (kind, length, suffix) = word(before, self.rest());
        let span = self.rest.part(0..length);
        self.skip(length + suffix);
        let closes_emphasis = matches!(span.of(self.text), "_" | "__") && before.ends_with(':');
        let prefixes_string = self.strings == 0
            && matches!(span.of(self.text), "r" | "f" | "b" | "u")
            && self.rest().starts_with(['"', '\'']);
        if !closes_emphasis && !prefixes_string {
            self.push(kind, span);
        }
    }

    /// What a character amounts to, with any that belong to it.
    fn classify(&mut self, c: char, start: usize) -> Option<NodeKind> {
        let before = &self.text[..start];
        let may_comment = self.strings == 0
            && (before.is_empty() || before.ends_with(|c| is_space(c) || ";,)".contains(c)));
        Some(match c {
            '(' | '[' | '{' | '（' => self.open(c),
            ')' | ']' | '}' | '）' => return self.close_bracket(c, start),
            ',' | '，' | '、' => NodeKind::Mark(b','),
            ':' if self.eat("=") => NodeKind::Mark(b'='),
            ':' if self.eat(":") => NodeKind::Mark(b'.'),
            '：' => NodeKind::Mark(b':'),
            '.' if self.eat("..") => NodeKind::Ellipsis,
            '…' => NodeKind::Ellipsis,
            '。' => NodeKind::Mark(b'.'),
            '"' if self.eat("\"\"") => NodeKind::Gap,
            '\'' if self.eat("''") => NodeKind::Gap,
            '"' | '“' | '”' | '„' | '«' | '»' => return self.quote('"', start),
            '\'' | '‘' | '’' => return self.quote('\'', start),
            '\\' if self.eat("\"") => return self.quote('"', start),
            '\\' if self.eat("'") => return self.quote('\'', start),
            '\\' if self.strings > 0 && self.eat("n") => NodeKind::Break,
            '\\' if self.rest().starts_with(['[', ']']) => return None,
            '\\' if self.eat("\\") => NodeKind::Other,
            '`' | '$' => return None,
            '=' if self.eat(">") || self.eat("=>") || self.eat("&gt;") => NodeKind::Arrow,
            '=' if self.eat("==") || self.eat("=") => NodeKind::Equals,
            '-' if self.rest().trim_end() == "->" && self.eat("->") => return None,
            '-' if self.eat(">") || self.eat("->") || self.eat("&gt;") => NodeKind::Arrow,
            '→' | '➞' | '⇒' | '➔' | '➜' | '⟶' => NodeKind::Arrow,
            // The heading of a table's first column.
            '#' if self.rest().trim_start().starts_with('|') => NodeKind::Mark(b'#'),
            '#' if may_comment => return self.begin_comment(Pending::LineComment, start),
            '/' if may_comment && self.eat("/") => {
                return self.begin_comment(Pending::LineComment, start);
            }
            '-' if may_comment && self.eat("- ") => {
                return self.begin_comment(Pending::LineComment, start);
            }
            '<' if self.eat("!--") => return self.begin_comment(Pending::LineComment, start),
            '/' if may_comment && self.eat("*") => {
                return self.begin_comment(Pending::BlockComment, start);
            }
            '*' => return self.star(before),
            '>' if self.eat(">> ") => NodeKind::Prompt,
            '<' => return self.tag(),
            '&' => return self.entity(start),
            _ if is_space(c) => return None,
            _ if is_dash(c) => NodeKind::Mark(b'-'),
            _ if c.is_ascii() => NodeKind::Mark(c as u8),
            _ if is_ideograph(c) => {
                self.skip(self.rest().find(|c| !is_ideograph(c)).unwrap_or(self.rest.len()));
                NodeKind::Word
            }
            _ => NodeKind::Other,
        })
    }

    fn star(&mut self, before: &str) -> Option<NodeKind> {
        if self.strings == 0 && self.eat("/") {
            let is_block = |&&depth: &&usize| self.pending[depth].0 == Pending::BlockComment;
            self.unwind(*self.comments.iter().find(is_block)?);
            return None;
        }
        // An operator has a space on both sides or on neither.
        let is_spaced = self.rest.is_empty() || self.rest().starts_with(is_space);
        let is_emphasis = self.eat("*") || before.ends_with(is_space) != is_spaced;
        (!is_emphasis).then_some(NodeKind::Mark(b'*'))
    }

    fn tag(&mut self) -> Option<NodeKind> {
        let Some((tag, length)) = markup::tag(self.rest()) else {
            return Some(NodeKind::Mark(b'<'));
        };
        self.skip(length);
        match tag {
            Tag::Inline => {}
            Tag::EndsColumn => return Some(NodeKind::Mark(b'|')),
            Tag::EndsLine if self.has_bars => {}
            Tag::EndsLine => self.end_line(self.rest.start()),
            Tag::StartsRow | Tag::EndsRow => {
                self.in_table_row = false;
                self.end_line(self.rest.start());
                self.in_table_row = matches!(tag, Tag::StartsRow);
            }
        }
        None
    }

    fn entity(&mut self, start: usize) -> Option<NodeKind> {
        let Some((character, length)) = markup::entity(self.rest()) else {
            return Some(NodeKind::Mark(b'&'));
        };
        self.skip(length);
        match character {
            '>' if self.eat("&gt;&gt; ") => Some(NodeKind::Prompt),
            '<' | '>' | '&' => Some(NodeKind::Mark(character as u8)),
            _ => self.classify(character, start),
        }
    }
}
