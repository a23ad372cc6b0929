//! Cutting a text into pieces, and cutting anew around a change.

use std::ops::Range;
use std::sync::Arc;

use super::subject::Subject;
use crate::read::{Cut, Kind, LOOKAHEAD, cuts, next_cut};

/// The bytes from `start` to `old_end` have become those from `start` to `new_end`.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub start: usize,
    pub old_end: usize,
    pub new_end: usize,
}

/// Where a piece lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extent {
    pub range: Range<usize>,
    /// The header of a table, which its rows need before them.
    pub header: Option<Arc<str>>,
}

/// Each piece reads the settings in force again, so it is at least this part of the longest one.
const SHARE_OF_LONGEST: usize = 8;

/// The pieces of a text after a change, each with the index that it had if it is as before.
pub fn recut(
    subject: Subject,
    old: &[Extent],
    change: Change,
    size: usize,
) -> (Vec<Extent>, Vec<Option<usize>>) {
    let length = subject.text.bytes();
    if length <= size || subject.kind.is_foreign() || subject.options.input.is_some() {
        return (vec![Extent { range: 0..length, header: None }], vec![None]);
    }
    // A cut depends on the start of the piece after it, and in a collection on more.
    let reach = if subject.kind.is_collection() { LOOKAHEAD } else { 0 };
    let first = old.partition_point(|it| it.range.end + reach < change.start).saturating_sub(1);
    let mut extents = old[..first].to_vec();
    let mut kept: Vec<_> = (0..first).map(Some).collect();
    let moved = |offset: usize| offset + change.new_end - change.old_end;
    let mut old_cuts = (old.iter().enumerate().skip(first + 1))
        .filter_map(|(index, it)| match it.range.start {
            start if start < change.start => Some((index, start)),
            start if start >= change.old_end => Some((index, moved(start))),
            _ => None,
        })
        .peekable();
    let (mut start, mut header) =
        old.get(first).map_or((0, None), |it| (it.range.start, it.header.clone()));
    let mut longest = extents.iter().map(|it| it.range.len()).max().unwrap_or(0);
    let mut window = Window::new(subject, start, &header, 2 * reach + 6 * size);
    loop {
        let size = size.max(longest / SHARE_OF_LONGEST);
        while old_cuts.next_if(|&(_, cut)| cut <= start + size / 4).is_some() {}
        // Old cuts are kept where they can be, so that the pieces between them are.
        let old_cut = old_cuts.peek().map(|&(_, cut)| cut).filter(|&cut| cut <= start + 2 * size);
        let cut = loop {
            match window.next_cut(old_cut.unwrap_or(start + size)) {
                None if window.end < length => {
                    window = Window::new(subject, start, &header, 2 * (window.end - window.start));
                }
                cut => break cut,
            }
        };
        let extent = Extent { range: start..cut.as_ref().map_or(length, |cut| cut.0), header };
        let index = old.partition_point(|it| it.range.start < start);
        let is_as_before = extent.range.end <= change.start && old.get(index) == Some(&extent);
        kept.push(if is_as_before { Some(index) } else { None });
        longest = longest.max(extent.range.len());
        extents.push(extent);
        let Some(cut) = cut else { return (extents, kept) };
        (start, header) = cut;
        while old_cuts.next_if(|&(_, cut)| cut < start).is_some() {}
        if let Some(&(index, cut)) = old_cuts.peek()
            && cut == start
            && old[index].range.start >= change.old_end
            && old[index].header == header
        {
            extents.extend(old[index..].iter().map(|Extent { range, header }| Extent {
                range: moved(range.start)..moved(range.end),
                header: header.clone(),
            }));
            kept.extend((index..old.len()).map(Some));
            return (extents, kept);
        }
    }
}

/// A stretch of the text that starts at a cut.
struct Window<'a> {
    start: usize,
    end: usize,
    cuts: Cuts<'a>,
}

enum Cuts<'a> {
    /// An answer file can be searched from any line.
    Lines(std::borrow::Cow<'a, str>),
    /// A collection has to be read from the start. Its cuts count from that of the header.
    Records { header: usize, cuts: Vec<Cut> },
}

impl<'a> Window<'a> {
    fn new(subject: Subject<'a>, start: usize, header: &Option<Arc<str>>, length: usize) -> Self {
        let end = subject.text.bytes().min(start.saturating_add(length));
        let text = subject.text.slice(start..end);
        if subject.kind == Kind::Moves {
            return Self { start, end, cuts: Cuts::Lines(text) };
        }
        let header = header.as_deref().unwrap_or_default();
        let cuts = cuts(&[header, &text].concat(), subject.kind, 1, end < subject.text.bytes());
        Self { start, end, cuts: Cuts::Records { header: header.len(), cuts } }
    }

    /// The first cut from an offset on, with the header that is in force there.
    fn next_cut(&self, from: usize) -> Option<(usize, Option<Arc<str>>)> {
        if from >= self.end {
            return None;
        }
        match &self.cuts {
            Cuts::Lines(text) => Some((self.start + next_cut(text, from - self.start)?, None)),
            Cuts::Records { header, cuts } => {
                let index = cuts.partition_point(|cut| self.start + cut.offset < from + header);
                let Cut { offset, preamble } = cuts.get(index)?;
                let preamble = if preamble.is_empty() { None } else { Some((**preamble).into()) };
                Some((self.start + offset - header, preamble))
            }
        }
    }
}
