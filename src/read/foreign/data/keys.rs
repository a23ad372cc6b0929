//! What the keys of a record, and the headings of a table, stand for.

use crate::claim::{Ask, Key};
use crate::read::foreign::label::{Label, label_of};
use crate::read::foreign::name::squashed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Setting(Key),
    Side,
    Fen,
    /// A FEN or a cell, as its value shows.
    Position,
    /// A question or a stipulation, if its value is one.
    Type,
    Themes,
    /// A limit on moves, or a depth.
    Number,
    Size,
    Start,
    Target,
    Input,
    /// With the question, if the key is that question's own name.
    Answer(Option<Ask>),
    /// It says that the record may not be what it seems.
    Caveat,
    Remark,
}

/// The roles that `fields` can name, with their usual keys.
const ROLES: &[(&str, Role, &str)] = &[
    (
        "start",
        Role::Start,
        "from cell square src source origin startcell startsquare startposition",
    ),
    (
        "target",
        Role::Target,
        "to end dest destination dst goal finish endcell endsquare endposition",
    ),
    ("input", Role::Input, "cells squares args arguments in"),
    ("answer", Role::Answer(None), "expected output result want expect expectedresult out"),
    ("side", Role::Side, "player"),
    ("fen", Role::Fen, "epd initialfen startfen"),
    ("question", Role::Setting(Key::Ask), ""),
    ("type", Role::Type, "stipulation stip"),
    ("number", Role::Number, "depth limit ply maxmoves"),
];
const OTHER_KEYS: &[(Role, &str)] = &[
    (Role::Position, "position pos"),
    (Role::Setting(Key::Piece), "piecetype piecename figure"),
    (Role::Setting(Key::Board), "variant"),
    (Role::Setting(Key::Blocked), "obstacles blockers walls"),
    (Role::Setting(Key::Cells), "naming"),
    (Role::Size, "size boardsize"),
    (Role::Themes, "themes theme tags"),
    (Role::Answer(None), "solution solutions"),
    (Role::Answer(Some(Ask::Line)), "pv bestmove bm mainline"),
    (Role::Answer(Some(Ask::Perft)), "nodes"),
    (Role::Answer(Some(Ask::Colour)), "color"),
    (
        Role::Caveat,
        "width height rows cols columns files ranks correct invalid wrong fails shouldfail xfail",
    ),
    (
        Role::Remark,
        "id no name title note notes description desc comment explanation label message test case drawing",
    ),
];

/// The keys that settings give to roles.
pub type Fields = [(String, String)];

/// The names of the roles that `fields` takes.
pub fn field_roles() -> Vec<&'static str> {
    let settings = [Key::Board, Key::Piece, Key::Blocked].map(Key::name);
    ROLES.iter().map(|row| row.0).chain(settings).chain(["stipulation"]).collect()
}

pub fn role(key: &str, fields: &Fields) -> Option<Role> {
    let plain = squashed(key);
    let is_key = |named: &str| named == key || !plain.is_empty() && squashed(named) == plain;
    if let Some((role, _)) = fields.iter().find(|(_, named)| is_key(named)) {
        return usual(role);
    }
    // A role that is given another key loses its usual ones.
    let role = usual(&plain).or(match label_of(key.split('.').next()?) {
        Some(Label::Input) => Some(Role::Input),
        Some(Label::Output) => Some(Role::Answer(None)),
        None => None,
    })?;
    let is_given = |(given, _): &(String, String)| {
        usual(given).is_some_and(|given| {
            given == role || matches!((given, role), (Role::Answer(_), Role::Answer(_)))
        })
    };
    Some(if fields.iter().any(is_given) { Role::Remark } else { role })
}

fn usual(key: &str) -> Option<Role> {
    let lists = |keys: &str| keys.split(' ').any(|known| known == key);
    if key.is_empty() {
        return Some(Role::Remark);
    }
    let role = ROLES.iter().find(|(name, _, keys)| *name == key || lists(keys)).map(|row| row.1);
    let is_named = |ask: &Ask| ask.name().bytes().filter(|&byte| byte != b' ').eq(key.bytes());
    role.or_else(|| OTHER_KEYS.iter().find(|(_, keys)| lists(keys)).map(|row| row.0))
        .or_else(|| Ask::ALL.into_iter().find(is_named).map(|ask| Role::Answer(Some(ask))))
        .or_else(|| Key::named(key).map(Role::Setting))
}
