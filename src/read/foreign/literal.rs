//! The small literals that questions and answers are both made of.

use super::name::words_of;
use super::tree::{Bracket, Cursor, NodeKind};
use crate::engine::CellName;
use crate::grid::Label;
use crate::read::words;
use crate::text::{Spanned, is_among};

/// The words of the names that code puts before the bracket of a list or a cell.
#[rustfmt::skip]
const MAKERS: &[&str] = &[
    "array", "arrays", "as", "cell", "coord", "coordinate", "from", "frozenset", "hash",
    "immutable", "int", "linked", "list", "mutable", "new", "of", "pair", "point", "pos",
    "position", "qw", "set", "sorted", "square", "std", "string", "tree", "tuple", "vec", "vector",
    "w",
];
const LOADERS: &[&str] = &[
    "board", "chess", "create", "fen", "from", "game", "into", "load", "new", "of", "parse",
    "position", "state", "str", "unwrap",
];
/// The keys that a pair may have, in the order in which they are read.
const AXES: [&[&str]; 2] = [&["x", "row", "r", "file"], &["y", "col", "column", "c", "rank"]];

/// A whole number with its sign, and what follows it.
pub fn integer(at: Cursor<'_>) -> Option<(i64, Cursor<'_>)> {
    // The hyphen of `H2-1` or `3-4` is no minus sign.
    let is_hyphen = at.is_joined()
        && matches!(
            at.back().kind(),
            NodeKind::Cell | NodeKind::Number | NodeKind::Word | NodeKind::Close(_)
        );
    let is_negative = at.is_mark("-") && at.next().is_joined() && !is_hyphen;
    let digits = if is_negative { at.next() } else { at };
    if !digits.is_number() {
        return None;
    }
    let size = i64::try_from(words::number(digits.text())).unwrap_or(i64::MAX);
    Some((if is_negative { -size } else { size }, digits.next()))
}

/// Two numbers in brackets of their own: `(0, 1)`, `[0 1]` or `{x: 0, y: 1}`.
pub fn pair(open: Cursor<'_>) -> Option<Label> {
    if !open.is_bracket() || open.inside().size() > 16 {
        return None;
    }
    let mut at = open.inside();
    let mut numbers = [0; 2];
    for (number, keys) in numbers.iter_mut().zip(AXES) {
        at = at.skip_trivia();
        let key = if at.is_string() { at.next() } else { at };
        if key.is(keys) && at.after().is_mark(":=") {
            at = at.after().next();
        }
        (*number, at) = integer(at)?;
        at = at.past(&[",", ";"]);
    }
    at.skip_trivia().is_empty().then_some(Label::Pair(numbers[0], numbers[1]))
}

/// A cell written as `"b", "6"` or `'b', 6`, and what follows it.
pub fn split_cell(at: Cursor<'_>) -> Option<(Spanned<CellName>, Cursor<'_>)> {
    if !at.is_string() || at.inside().size() != 1 || !at.after().is_mark(",") {
        return None;
    }
    let &[letter @ (b'a'..=b'l' | b'A'..=b'L')] = at.next().text().as_bytes() else { return None };
    let rank = at.after().next();
    let digits = if rank.is_string() && rank.inside().size() == 1 { rank.next() } else { rank };
    let name = CellName { file: letter.to_ascii_lowercase(), rank: digits.text().parse().ok()? };
    Some((at.next().span().to(digits.span()).with(name), rank.after()))
}

/// What follows `Square.` or `Piece::`, if that is a constant.
pub fn after_qualifier(at: Cursor<'_>) -> Option<Cursor<'_>> {
    let name = at.next().next();
    let is_constant = name.text().starts_with(char::is_uppercase) && !name.next().is_bracket();
    let is_qualified = at.is_word() && at.next().is_mark(".") && name.is_joined();
    if is_qualified && is_constant { Some(name) } else { None }
}

/// The bracket that opens here, or after `vec!`, `List.of`, `[]string`, `new Point` and the like.
pub fn opening_bracket(first: Cursor<'_>) -> Option<Cursor<'_>> {
    let (mut at, mut type_depth) = (first, 0);
    while at.index - first.index < 20 {
        let is_slice = at.kind() == NodeKind::Open(Bracket::Square)
            && at.inside().is_empty()
            && (at.after().is(&["{", "["]) || at.after().is_joined() && at.after().is_word());
        match at.kind() {
            NodeKind::Mark(b'<') if at.index > first.index => type_depth += 1,
            NodeKind::Mark(b'>') if type_depth > 0 => type_depth -= 1,
            NodeKind::Word | NodeKind::Cell | NodeKind::Mark(b',' | b'.') if type_depth > 0 => {}
            _ if is_slice => at = at.next(),
            _ if at.is_bracket() => return Some(at),
            NodeKind::Mark(b'&' | b'%') => {}
            NodeKind::Mark(b'.') if at.index > first.index => {}
            NodeKind::Word if is_maker(at.text()) => {}
            _ => return None,
        }
        at = at.next();
    }
    None
}

/// Whether a name could be that of a function which only reads a FEN, or of its owner.
pub fn is_loader(name: &str) -> bool {
    words_of(name).all(|word| is_among(word, LOADERS))
}

/// What stands in the brackets of `Board::from_fen(…).unwrap()` and the like, and what follows it all.
pub fn loaded(first: Cursor<'_>) -> Option<(Cursor<'_>, Cursor<'_>)> {
    let is_link = |at: &Cursor<'_>| {
        at.is_word() && is_loader(at.text())
            || at.is_mark(".?")
            || at.is_bracket() && at.index > first.index
    };
    let links = || first.siblings().take(16).take_while(is_link);
    let open = links().find(|at| at.is_bracket() && at.inside().trim().is_single())?;
    let end = links().last()?.after();
    if end.back().is_mark(".") { None } else { Some((open.inside().trim(), end)) }
}

fn is_maker(name: &str) -> bool {
    words_of(name).next().is_some() && words_of(name).all(|word| is_among(word, MAKERS))
}
