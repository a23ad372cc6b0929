//! What an example is given: cells, a piece, a position and a number, with any labels.

use super::literal::{self, integer, pair, split_cell};
use super::name::{Hint, Name};
use super::tree::{Cursor, NodeKind};
use crate::claim::Key;
use crate::engine::{Piece, Role, Side};
use crate::grid::{Label, Naming};
use crate::question::{Ask, NamedPiece};
use crate::read::stipulation::Stipulation;
use crate::read::words::{self, Joined, Word};
use crate::text::{Span, Spanned};

/// The most nodes that are read as arguments.
pub const MAX_NODES: usize = 60;
/// Words that a sentence puts around a cell or a piece.
const FILLERS: &[&str] = &[
    "a", "and", "at", "cell", "from", "is", "mut", "new", "on", "position", "square", "the", "to",
];

#[derive(Clone, Copy, Debug)]
pub enum Argument {
    Cell(Label),
    Number(i64),
}

#[derive(Clone, Debug, Default)]
pub struct Arguments {
    pub items: Vec<Spanned<Argument>>,
    /// The target is named before the start.
    pub is_reversed: bool,
    pub piece: Option<Spanned<NamedPiece>>,
    pub side: Option<Side>,
    pub position: Option<Span>,
    /// A limit on moves or a depth, that a label says is one.
    pub number: Option<u64>,
    /// The side of a square board.
    pub size: Option<Spanned<u64>>,
    /// Values that a record or a template gives to settings.
    pub settings: Vec<(Key, Span)>,
    /// The question that a key or the shape itself names.
    pub ask: Option<Ask>,
    pub stipulation: Option<Stipulation>,
    /// The piece in the first cell's label, as in `bishop = "c1"`.
    pub labelled: Option<Role>,
    /// A label that is not made of plain words.
    pub odd_label: Option<Span>,
    /// Something among them is no cell, piece, position or number.
    pub has_unknown: bool,
    /// A cell is without quotes, so in code it may be a variable.
    pub is_bare: bool,
    /// A cell is written in two parts.
    pub is_split: bool,
}

/// The arguments under a naming of cells.
pub struct Cells {
    pub cells: Vec<Spanned<Label>>,
    /// Numbers before the first cell, and after it.
    pub leading: Vec<i64>,
    pub trailing: Vec<i64>,
}

/// Gives the value of a variable.
pub type Lookup<'f, 'a> = dyn FnMut(Cursor<'a>) -> Option<Cursor<'a>> + 'f;

impl Arguments {
    pub fn of(run: Cursor<'_>) -> Self {
        let mut arguments = Self::default();
        arguments.add(run);
        arguments
    }

    /// The arguments of a run that holds a question and nothing else.
    pub fn strictly(run: Cursor<'_>) -> Option<Self> {
        if run.size() > MAX_NODES {
            return None;
        }
        let (mut arguments, mut at) = (Self::default(), run.trim());
        while !at.is_empty() && !arguments.has_unknown {
            at = arguments.add_next(at, &mut |_| None).skip_trivia();
        }
        if arguments.has_unknown || arguments.is_empty() { None } else { Some(arguments) }
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty() && self.position.is_none()
    }

    pub fn labels(&self) -> impl Iterator<Item = Label> {
        self.items.iter().filter_map(|item| match item.value {
            Argument::Cell(label) => Some(label),
            Argument::Number(_) => None,
        })
    }

    pub fn has_letters(&self) -> bool {
        self.labels().any(|label| matches!(label, Label::Letters { .. }))
    }

    /// Whether it has more than mere numbers.
    pub fn has_place(&self) -> bool {
        self.labels().next().is_some() || self.position.is_some()
    }

    pub fn span(&self) -> Option<Span> {
        self.items.iter().map(|item| item.span).reduce(Span::to).or(self.position)
    }

    /// Takes loose numbers for cells, where the naming writes them so, up to `wanted` cells.
    pub fn cells(&self, naming: Naming, wanted: usize) -> Cells {
        let mut found = Cells { cells: Vec::new(), leading: Vec::new(), trailing: Vec::new() };
        let has_labels = self.labels().next().is_some();
        let mut items = self.items.iter().peekable();
        while let Some(item) = items.next() {
            let is_open = !has_labels && found.cells.len() < wanted;
            match (item.value, items.peek().map(|next| (next.value, next.span))) {
                (Argument::Cell(Label::Pair(start @ 0.., target @ 0..)), None)
                    if naming.writes_numbers() =>
                {
                    found
                        .cells
                        .extend([start, target].map(|it| item.span.with(Label::Number(it as u64))))
                }
                (Argument::Cell(label), _) => found.cells.push(item.span.with(label)),
                (Argument::Number(x), Some((Argument::Number(y), span)))
                    if is_open && naming.writes_pairs() =>
                {
                    found.cells.push(item.span.to(span).with(Label::Pair(x, y)));
                    items.next();
                }
                (Argument::Number(number @ 0..), _) if is_open && naming.writes_numbers() => {
                    found.cells.push(item.span.with(Label::Number(number as u64)))
                }
                (Argument::Number(number), _) if found.cells.is_empty() && has_labels => {
                    found.leading.push(number)
                }
                (Argument::Number(number), _) => found.trailing.push(number),
            }
        }
        if self.is_reversed {
            found.cells.reverse();
        }
        found
    }

    pub fn add(&mut self, run: Cursor<'_>) {
        self.add_with(run, &mut |_| None);
    }

    pub fn add_with<'a>(&mut self, run: Cursor<'a>, lookup: &mut Lookup<'_, 'a>) {
        let mut at = run.trim();
        self.has_unknown |= run.size() > MAX_NODES;
        while !at.is_empty() && at.index - run.index < MAX_NODES {
            at = self.add_next(at, lookup).skip_trivia();
        }
    }

    /// Adds whatever starts here, and returns where to go on.
    fn add_next<'a>(&mut self, at: Cursor<'a>, lookup: &mut Lookup<'_, 'a>) -> Cursor<'a> {
        if let Some(value) = after_label(at) {
            return self.label(at, value);
        }
        if !at.is_quoted()
            && let Some(value) = lookup(at)
        {
            self.add(value);
            return at.next();
        }
        if let Some((fen, next)) = literal::loaded(at)
            && let fen = lookup(fen).unwrap_or(fen).unquoted()
            && fen.is_fen()
        {
            self.add(fen);
            return next;
        }
        if let Some(next) = self.take(at) {
            return next;
        }
        self.has_unknown = true;
        // What another function is given says nothing of what it returns.
        if at.is_called() { at.next().after() } else { at.next() }
    }

    /// Notes what a label says, and returns where to go on.
    fn label<'a>(&mut self, at: Cursor<'a>, value: Cursor<'a>) -> Cursor<'a> {
        let label = if at.is_string() { at.next() } else { at };
        let is_size = label.is(&["size", "board_size", "boardSize", "board"])
            || label.is(&["n"]) && self.items.is_empty();
        if is_size && let Some((size @ 0.., next)) = integer(value) {
            self.size = Some(label.span().to(value.span()).with(size as u64));
            return next;
        }
        self.add_label(at.source(), label.span());
        value
    }

    fn add_label(&mut self, text: &str, label: Span) {
        let name = Name::read(label.of(text));
        if self.items.is_empty() {
            self.labelled = name.role.or(self.labelled);
        }
        self.is_reversed |= name.says(Hint::Start)
            && matches!(self.items[..], [Spanned { value: Argument::Cell(_), .. }])
            && self.has_target_first(text);
        if !name.is_plain {
            self.odd_label.get_or_insert(label);
        }
    }

    /// Whether the label of the only cell so far names it the target.
    fn has_target_first(&self, text: &str) -> bool {
        let before =
            text[..self.items[0].span.start()].trim_end_matches(|c: char| !c.is_alphanumeric());
        let label =
            &before[before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len()..];
        Name::read(label).says(Hint::Target)
    }

    fn add_cell(&mut self, span: Span, label: Label) {
        self.items.push(span.with(Argument::Cell(label)));
    }

    fn add_piece(&mut self, piece: Spanned<NamedPiece>) {
        self.has_unknown |= self.piece.get_or_insert(piece).value != piece.value;
    }

    /// Takes a cell, a piece, a position, a number, or what stands between them.
    fn take<'a>(&mut self, at: Cursor<'a>) -> Option<Cursor<'a>> {
        let span = at.span();
        if let Some((cell, next)) = split_cell(at) {
            self.add_cell(cell.span, cell.value.into());
            self.is_split = true;
            return Some(next);
        }
        if let Some(label) = pair(at) {
            self.add_cell(span.to(at.partner().span()), label);
            return Some(at.after());
        }
        if let Some((number, next)) = integer(at) {
            self.items.push(span.to(next.back().span()).with(Argument::Number(number)));
            return Some(next);
        }
        if let Some(next) = literal::after_qualifier(at)
            .or_else(|| literal::opening_bracket(at).filter(|open| open.index > at.index))
        {
            return Some(next);
        }
        if at.is_mark(",|-&") || matches!(at.kind(), NodeKind::Open(_) | NodeKind::Close(_)) {
            return Some(at.next());
        }
        match (at.kind(), words::question_word(at.text())) {
            (NodeKind::Mark(b':'), _) if at.next().is_joined() => {}
            (NodeKind::Fen, _) if self.position.is_none() => self.position = Some(span),
            (NodeKind::Cell | NodeKind::Word, None) if joined_cells(at).is_some() => {
                self.add_joined(at, joined_cells(at)?)
            }
            // `Knight(…)` makes a piece, and `knight(…)` asks about one.
            _ if at.is_called() && at.text().starts_with(char::is_lowercase) => {
                return None;
            }
            (_, Some(Word::Role(role))) => self.add_piece(span.with(role.into())),
            (_, Some(Word::Side(side))) if self.side.is_none() => self.side = Some(side),
            _ if at.is(FILLERS) && !at.is_quoted() => {}
            _ => self.add_piece(span.with(piece_sign(at)?)),
        }
        Some(at.next())
    }

    /// Takes `a1`, `Na1` or `a1h8`.
    fn add_joined(&mut self, at: Cursor<'_>, joined: Joined) {
        let span = at.span();
        let mut start = usize::from(joined.role.is_some());
        if let Some(role) = joined.role {
            self.add_piece(span.part(0..1).with(role.into()));
        }
        for cell in joined.from.into_iter().chain(joined.cell) {
            let digits = at.text()[start + 1..].bytes().take_while(u8::is_ascii_digit).count();
            self.add_cell(span.part(start..start + 1 + digits), cell.into());
            start += 1 + digits;
        }
        self.is_bare |= !at.is_quoted() && !at.back().is_mark(".:");
    }
}

/// Whether a cell or a position could start at a node. It is far quicker than reading arguments.
pub fn may_start_place(at: Cursor<'_>) -> bool {
    match at.kind() {
        NodeKind::Cell | NodeKind::Fen => true,
        NodeKind::Word => joined_cells(at).is_some(),
        NodeKind::Open(_) => pair(at).is_some() || split_cell(at).is_some(),
        _ => false,
    }
}

/// The cells of a word that is one cell, or two that are run together.
fn joined_cells(at: Cursor<'_>) -> Option<Joined> {
    let joined = Joined::parse(at.text())?;
    (at.is_cell() || joined.from.is_some()).then_some(joined)
}

/// A piece's glyph, or its capital letter in quotes.
fn piece_sign(at: Cursor<'_>) -> Option<NamedPiece> {
    let mut characters = at.text().chars();
    let (sign, None) = (characters.next()?, characters.next()) else { return None };
    if sign.is_ascii_uppercase() && at.back().is_string() && at.onward().next().is_quote() {
        return Role::from_letter(sign).map(Into::into);
    }
    Piece::from_glyph(sign).map(Into::into)
}

/// Where the value starts, if a name and `=` or `:` come next. In `c1 = 'a7'`, only `a7` is a cell.
fn after_label(at: Cursor<'_>) -> Option<Cursor<'_>> {
    let name = if at.is_string() && at.inside().size() == 1 { at.next() } else { at };
    let mut sign = at.after();
    if sign.is_empty_bracket() {
        sign = sign.after();
    }
    let value = sign.next();
    let is_label = match name.kind() {
        NodeKind::Word => sign.is_mark("=:"),
        NodeKind::Cell => sign.is_mark("=") && (value.is_open() || value.is_cell()),
        _ => false,
    };
    is_label.then_some(value)
}
