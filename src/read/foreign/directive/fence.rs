//! Fenced `moves`, `pgn`, `epd` and `fen` blocks, also in quotations, lists and comments.

use crate::read::Kind;
use crate::text::{Span, is_space, lines, look_up};

const LANGUAGES: [(&str, Kind); 4] =
    [("moves", Kind::Moves), ("pgn", Kind::Pgn), ("epd", Kind::Epd), ("fen", Kind::Epd)];

/// What may stand before a fence on its line.
fn is_margin(c: char) -> bool {
    is_space(c) || c.is_ascii_digit() || ">-+*#/!.)".contains(c)
}

#[derive(Clone, Copy)]
struct Fence<'a> {
    margin: &'a str,
    /// The backticks or tildes.
    bar: &'a str,
    info: &'a str,
}

impl<'a> Fence<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let rest = line.trim_start_matches(is_margin);
        let mark = rest.chars().next().filter(|c| matches!(c, '`' | '~'))?;
        let info = rest.trim_start_matches(mark);
        let (margin, bar) = (&line[..line.len() - rest.len()], &rest[..rest.len() - info.len()]);
        if bar.len() < 3 || info.contains(mark) {
            return None;
        }
        Some(Self { margin, bar, info: info.trim_matches(is_space) })
    }

    fn kind(self) -> Option<Kind> {
        let language = self.info.split(|c| is_space(c) || c == ',' || c == '{').next();
        look_up(&LANGUAGES, language?)
    }

    /// Whether `other` is too short, or of the wrong kind, to be anything but text in this block.
    fn encloses(self, other: Self) -> bool {
        !other.bar.starts_with(self.bar)
    }

    /// What each line of the block repeats: the margin without a list's bullet.
    fn leader(self) -> impl Iterator<Item = char> {
        let is_comment = self.margin.starts_with(is_space) && self.margin.trim() == "*";
        self.margin.chars().filter(move |&c| ">#/!".contains(c) || is_comment && c == '*').take(16)
    }
}

/// A line of the block without its leader, unless it lacks one and so ends the block.
fn content(leader: &[char], text: &str, line: Span) -> Option<Span> {
    let mut rest = line.of(text);
    for &mark in leader {
        match rest.trim_start_matches(is_space).strip_prefix(mark) {
            Some(after) => rest = after,
            None if mark == '*' => {}
            None => return None,
        }
    }
    Some(line.part(line.len() - rest.len()..line.len()))
}

pub struct Block {
    pub kind: Kind,
    /// Each of its lines repeats the mark of a quotation or a comment.
    pub has_leader: bool,
    /// With its fences.
    pub span: Span,
    /// What stands between the fences, without any leader.
    pub lines: Vec<Span>,
}

/// The blocks of a text. One that is never closed runs to the end.
pub fn blocks(text: &str) -> impl Iterator<Item = Block> {
    // Few texts have a fence, and a search of the whole is quicker than one for each line.
    let text = if text.contains("```") || text.contains("~~~") { text } else { "" };
    let mut lines = lines(text).peekable();
    let mut outer: Option<Fence<'_>> = None;
    std::iter::from_fn(move || {
        let (opening, fence, kind) = lines.find_map(|line| {
            let fence = Fence::parse(line.of(text))?;
            match outer {
                Some(outer) if outer.encloses(fence) => return None,
                Some(_) if fence.info.is_empty() => outer = None,
                _ => outer = Some(fence).filter(|fence| fence.kind().is_none()),
            }
            Some((line, fence, fence.kind()?))
        })?;
        let leader: Vec<char> = fence.leader().collect();
        let mut block =
            Block { kind, has_leader: !leader.is_empty(), span: opening, lines: Vec::new() };
        while let Some(content) = lines.peek().and_then(|&line| content(&leader, text, line)) {
            block.span = block.span.to(lines.next()?);
            let closes = |last: Fence<'_>| last.info.is_empty() && !fence.encloses(last);
            if Fence::parse(content.of(text)).is_some_and(closes) {
                break;
            }
            block.lines.push(content);
        }
        Some(block)
    })
}
