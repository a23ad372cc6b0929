//! Claims as data: objects, tuples and tables, in code and in JSON, YAML, TOML and CSV.

mod field;
mod keys;
mod record;
mod rows;
mod syntax;
mod table;
mod yaml;

pub use keys::{Fields, field_roles};
pub use rows::read_line;
pub use syntax::{json_error, toml};
pub use table::read as read_tables;
pub use yaml::parse as yaml;

use self::field::Field;
use super::arguments::Arguments;
use super::doubt::Doubt;
use super::example::{Example, Ledger};
use super::literal::{opening_bracket, pair};
use super::tree::{Bracket, Cursor, NodeKind, Tree};
use crate::text::Span;

/// Data that is nested deeper is not looked into, since each level may read all that it holds.
const MAX_DEPTH: usize = 64;

/// Reads what stands in brackets, from the outside in.
pub fn read<'a>(tree: &'a Tree<'a>, fields: &Fields, ledger: &mut Ledger) {
    // The end of each bracket around the place at hand, and the settings that hold in it.
    let mut enclosing: Vec<(usize, Arguments)> = Vec::new();
    for open in tree.cursors().filter(|at| at.is_bracket()) {
        while enclosing.pop_if(|(end, _)| *end < open.index).is_some() {}
        if ledger.has(open) || enclosing.len() == MAX_DEPTH || pair(open).is_some() {
            continue;
        }
        let mut given = enclosing.last().map(|(_, given)| given.clone()).unwrap_or_default();
        let holder = holder(open);
        // As in `{"knight": {"a1": […]}}`.
        if let Some(named) = holder.map(|holder| Arguments::of(tree.within(holder)))
            && !named.has_unknown
        {
            given.piece = named.piece.or(given.piece);
        }
        if holds_data(open) {
            if open.items().next().and_then(Field::of).is_none() {
                rows::read_group(open, holder, &given, ledger);
            } else {
                let keyed: Vec<_> = open.items().filter_map(Field::of).collect();
                given = record::read(open.alone(), &keyed, given, fields, ledger);
            }
        }
        enclosing.push((open.partner().index, given));
    }
}

/// What stands for the records of a malformed file, with any piece or FEN that shows them to be chess.
pub fn unread(tree: &Tree<'_>, fault: Span) -> Example {
    let mut example = Example::unknown(fault, Doubt::Malformed);
    let mut signs = tree
        .cursors()
        .filter(|at| at.is_key_sign() && at.before().alone().unquoted().is(&["piece"]));
    example.arguments.piece = signs.find_map(|sign| Arguments::of(sign.next().alone()).piece);
    example.arguments.position = tree.cursors().find(|at| at.is_fen()).map(Cursor::span);
    example
}

/// Whether a bracket opens data, and not a call's arguments or an index.
fn holds_data(open: Cursor<'_>) -> bool {
    let before = open.back();
    match before.kind() {
        _ if open.is_curly() => true,
        NodeKind::Word => {
            before.is(&["in", "return", "vec!"])
                || rows::is_row_maker(before)
                || !open.is_joined() && open.kind() == NodeKind::Open(Bracket::Square)
        }
        kind => !matches!(kind, NodeKind::Cell | NodeKind::Close(_) | NodeKind::Mark(b'>')),
    }
}

/// The variable or key that holds some data, or the list that it stands in.
fn holder(open: Cursor<'_>) -> Option<Span> {
    std::iter::successors(Some(open), |at| at.parent()).take(3).find_map(|open| {
        let mut starts = open.earlier().take(8).take_while(|at| !at.is_line_end());
        let sign = starts.find(|at| at.is_key_sign())?;
        if opening_bracket(sign.next())?.index != open.index {
            return None;
        }
        // A type may stand between the name and the sign.
        let typed = sign
            .earlier()
            .take_while(|at| !at.is_line_end() && !at.is_mark(",;"))
            .find(|at| at.is_mark(":"));
        let name = typed.filter(|_| sign.is_mark("=")).unwrap_or(sign).before();
        let name = name.alone().unquoted();
        if name.is_word() { Some(name.extent()) } else { None }
    })
}
