//! Finds the examples in a text, through a window of atoms that slides over it.

use super::atom::{Atom, Kind, Line};
use super::cursor::Cursor;
use super::pattern::{Example, example_at};
use crate::text::{Span, lines};

/// More atoms than any pattern looks ahead, and than any looks back.
const AHEAD: usize = 2048;
const BEHIND: usize = 64;
/// How many atoms are matched between two slides.
const STRIDE: usize = 1 << 14;
/// An example has a cell among this many of its first atoms.
const LEAD: usize = 24;

/// A part of the text that holds no examples.
pub struct Hole {
    pub span: Span,
    /// Whether it also divides the text before it from the text after.
    pub is_wall: bool,
}

/// Calls `found` with each example in turn. The holes are in order.
pub fn scan(text: &str, holes: impl Iterator<Item = Hole>, mut found: impl FnMut(&Example<'_>)) {
    let mut atoms = Vec::new();
    let mut next = 0;
    let mut holes = holes.peekable();
    for mut span in lines(text) {
        while holes.next_if(|hole| hole.span.end() < span.start()).is_some() {}
        match holes.peek().filter(|hole| hole.span.start() <= span.end()) {
            Some(hole) if hole.is_wall => {
                atoms.pop_if(|last: &mut Atom| last.ends_line());
                atoms.push(Atom::new(Kind::Wall, Span::at(span.start())));
                continue;
            }
            Some(hole) => span = Span::new(span.start(), hole.span.start()),
            None => {}
        }
        let mut line = Line::new(text, span);
        while line.advance(&mut atoms) {
            if atoms.len() > next + STRIDE + AHEAD {
                next = match_some(text, &atoms, next..atoms.len() - AHEAD, &mut found);
                atoms.drain(..next - BEHIND);
                next = BEHIND;
            }
        }
    }
    match_some(text, &atoms, next..atoms.len(), &mut found);
}

/// Finds the examples that start in a range of atoms, and returns where to go on.
fn match_some(
    text: &str,
    atoms: &[Atom],
    range: std::ops::Range<usize>,
    found: &mut impl FnMut(&Example<'_>),
) -> usize {
    let mut at = range.start;
    while let Some(distance) = atoms[at..].iter().position(may_be_cell) {
        let cell = at + distance;
        at = at.max(cell.saturating_sub(LEAD));
        while at <= cell {
            if at >= range.end {
                return at;
            }
            let start = Cursor { text, atoms, at };
            at = example_at(start).map_or(at + 1, |(example, end)| {
                found(&example);
                end.at.min(atoms.len())
            });
        }
    }
    at.max(range.end)
}

/// Whether an atom could be an example's cell, or the letter of a split one. `u32` could not.
fn may_be_cell(atom: &Atom) -> bool {
    match atom.kind {
        Kind::Cell(name, _) => name.file <= b'l' && name.rank <= 12 || atom.is_quoted(),
        kind => kind == Kind::Word && atom.span.len() == 1 && atom.quotes == [true; 2],
    }
}
