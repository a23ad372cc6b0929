//! What an example is given: cells, a piece and a number, with any labels.

use super::atom::Kind;
use super::cursor::Cursor;
use super::name::Name;
use crate::claim::NamedPiece;
use crate::engine::{CellName, Role};
use crate::read::words::{self, Word};
use crate::text::{Span, Spanned};

/// The most atoms in a list of arguments.
const MAX_ATOMS: usize = 40;
/// Words that a sentence puts before a cell or a piece.
const FILLERS: &[&str] = &["from", "a", "the", "cell", "square", "position"];

#[derive(Clone, Copy, Debug, Default)]
pub struct Arguments {
    pub cells: [Option<Spanned<CellName>>; 2],
    pub piece: Option<Spanned<NamedPiece>>,
    /// A number after the cells.
    pub number: Option<u64>,
    /// The piece in the first cell's label, as in `bishop = "c1"`.
    pub labelled: Option<Role>,
    /// A label that is not made of plain words.
    pub odd_label: Option<Span>,
    /// There is more than a question could use.
    pub surplus: bool,
    /// A cell is without quotes, so in code it may be a variable.
    pub bare: bool,
    /// A cell is written in two parts.
    pub split: bool,
}

impl Arguments {
    pub fn cell_count(&self) -> usize {
        self.cells.iter().flatten().count()
    }

    pub fn span(&self) -> Span {
        let cells = self.cells.iter().flatten().map(|cell| cell.span);
        cells.chain(self.piece.map(|piece| piece.span)).reduce(Span::to).unwrap_or_default()
    }

    fn add_cell(&mut self, cell: Spanned<CellName>) {
        match self.cells.iter_mut().find(|slot| slot.is_none()) {
            Some(slot) if self.number.is_none() => *slot = Some(cell),
            _ => self.surplus = true,
        }
    }

    fn add_piece(&mut self, piece: Spanned<NamedPiece>) {
        self.surplus |= self.piece.get_or_insert(piece).value != piece.value;
    }

    /// Notes what a label says. With `names_mover`, a piece in it is the one that moves.
    pub fn add_label(&mut self, text: &str, label: Span, names_mover: bool) {
        let name = Name::read(label.of(text));
        if names_mover {
            self.labelled = name.piece.and_then(NamedPiece::role).or(self.labelled);
        }
        self.odd_label = self.odd_label.or((!name.is_plain).then_some(label));
    }

    /// Takes a label, a cell, a piece or a number.
    fn take<'a>(&mut self, at: Cursor<'a>) -> Option<Cursor<'a>> {
        let span = at.span();
        if let Some(value) = after_label(at) {
            self.add_label(at.text, span, self.cells[0].is_none());
            return Some(value);
        }
        if let Some((cell, next)) = split_cell(at) {
            self.add_cell(cell);
            self.split = true;
            return Some(next);
        }
        if let Some((piece, next)) = piece(at) {
            self.add_piece(piece);
            return Some(next);
        }
        match at.kind() {
            Kind::Cell(name, role) => {
                self.add_cell(span.part(usize::from(role.is_some())..span.len()).with(name));
                role.inspect(|&role| self.add_piece(span.part(0..1).with(role.into())));
                self.bare |= !at.atom().is_quoted();
            }
            Kind::Number if self.cells[0].is_some() && self.number.is_none() => {
                self.number = Some(words::number(at.written()));
            }
            Kind::Number => self.surplus = true,
            _ => return None,
        }
        Some(at.next())
    }
}

/// Where the value starts, if a name and `=` or `:` come next. In `c1 = 'a7'`, only `a7` is a cell.
fn after_label(at: Cursor<'_>) -> Option<Cursor<'_>> {
    let value = at.next().next();
    let is_label = match at.kind() {
        Kind::Word => at.next().is_mark("=:"),
        Kind::Cell(..) => at.next().is_mark("=") && value.atom().is_cell(),
        _ => false,
    };
    (is_label && !value.is_mark("=:")).then_some(value)
}

/// A cell written as `"b", "6"` or `'b', 6`.
pub fn split_cell(at: Cursor<'_>) -> Option<(Spanned<CellName>, Cursor<'_>)> {
    let (Kind::Word, [true, true]) = (at.kind(), at.atom().quotes) else { return None };
    let &[letter @ (b'a'..=b'l' | b'A'..=b'L')] = at.written().as_bytes() else { return None };
    let digits = at.next().take(Kind::Mark(b','))?;
    let next = digits.take(Kind::Number)?;
    let name = CellName { file: letter.to_ascii_lowercase(), rank: digits.written().parse().ok()? };
    Some((at.span().to(digits.span()).with(name), next))
}

fn piece(at: Cursor<'_>) -> Option<(Spanned<NamedPiece>, Cursor<'_>)> {
    let meaning =
        |at: Cursor<'_>| at.take(Kind::Word).and_then(|_| words::question_word(at.written()));
    let piece = match (at.kind(), meaning(at)) {
        (Kind::Glyph(piece), _) => piece.into(),
        (_, Some(Word::Role(role))) => role.into(),
        (_, Some(Word::Side(side))) => {
            let Word::Role(role) = meaning(at.next())? else { return None };
            let span = at.span().to(at.next().span());
            return Some((
                span.with(NamedPiece { side: Some(side), ..role.into() }),
                at.next().next(),
            ));
        }
        (Kind::Word, None) if at.atom().quotes == [true; 2] => match at.written().as_bytes() {
            &[letter @ b'A'..=b'Z'] => Role::from_letter(letter.into())?.into(),
            _ => return None,
        },
        _ => return None,
    };
    Some((at.span().with(piece), at.next()))
}

/// Each way to read some arguments that hold a cell, the shortest first.
pub fn readings(
    start: Cursor<'_>,
    over_lines: bool,
) -> impl Iterator<Item = (Arguments, Cursor<'_>)> {
    let (mut at, mut arguments, mut depth) = (start, Arguments::default(), 0usize);
    std::iter::from_fn(move || {
        while at.at - start.at < MAX_ATOMS {
            let divides = at.at > start.at
                && (at.is_mark(",|")
                    || at.kind() == Kind::Dash
                    || at.is(&["and", "to", "on", "at"]))
                && after_label(at).is_none();
            let (next, may_end) = match at.kind() {
                Kind::Open => (at.next(), false),
                Kind::Close if depth > 0 => (at.next(), true),
                Kind::Break if over_lines || depth > 0 => (at.next(), false),
                _ if divides
                    || at.is(FILLERS) && !at.atom().is_quoted() && after_label(at).is_none() =>
                {
                    (at.next(), false)
                }
                _ => (arguments.take(at)?, after_label(at).is_none()),
            };
            depth = depth + usize::from(at.kind() == Kind::Open)
                - usize::from(at.kind() == Kind::Close);
            at = next;
            if may_end && depth == 0 && arguments.cells[0].is_some() {
                return Some((arguments, at));
            }
        }
        None
    })
}

/// What stands in a call's brackets, if that holds a cell.
pub fn in_brackets(open: Cursor<'_>) -> Option<(Arguments, Cursor<'_>)> {
    let (mut at, mut arguments, mut depth) = (open.next(), Arguments::default(), 1);
    while depth > 0 && at.at - open.at < MAX_ATOMS {
        match at.kind() {
            Kind::Open if at.back().kind() == Kind::Word => return None,
            Kind::Open => depth += 1,
            Kind::Close => depth -= 1,
            Kind::Mark(b',') | Kind::Dash | Kind::Break => {}
            Kind::Gap | Kind::Wall => return None,
            _ => match arguments.take(at) {
                Some(next) => at = next.back(),
                None => arguments.surplus = true,
            },
        }
        at = at.next();
    }
    (depth == 0 && arguments.cells[0].is_some()).then_some((arguments, at))
}
