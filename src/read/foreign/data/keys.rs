//! What the keys of a record, and the headings of a table, stand for.

use crate::claim::Key;
use crate::question::Ask;
use crate::read::foreign::label::{SampleLabel, label_of};
use crate::read::foreign::name::{is_listed, squashed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldRole {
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
const ROLES: &[(&str, FieldRole, &str)] = &[
    (
        "start",
        FieldRole::Start,
        "from cell square src source origin startcell startsquare startposition",
    ),
    (
        "target",
        FieldRole::Target,
        "to end dest destination dst goal finish endcell endsquare endposition",
    ),
    ("input", FieldRole::Input, "cells squares args arguments in"),
    ("answer", FieldRole::Answer(None), "expected output result want expect expectedresult out"),
    ("side", FieldRole::Side, "player"),
    ("fen", FieldRole::Fen, "epd initialfen startfen"),
    ("question", FieldRole::Setting(Key::Ask), ""),
    ("type", FieldRole::Type, "stipulation stip"),
    ("number", FieldRole::Number, "depth limit ply maxmoves"),
];
const OTHER_KEYS: &[(FieldRole, &str)] = &[
    (FieldRole::Position, "position pos"),
    (FieldRole::Setting(Key::Piece), "piecetype piecename figure"),
    (FieldRole::Setting(Key::Board), "variant"),
    (FieldRole::Setting(Key::Blocked), "obstacles blockers walls"),
    (FieldRole::Setting(Key::Cells), "naming"),
    (FieldRole::Size, "size boardsize"),
    (FieldRole::Themes, "themes theme tags"),
    (FieldRole::Answer(None), "solution solutions"),
    (FieldRole::Answer(Some(Ask::Line)), "pv bestmove bm mainline"),
    (FieldRole::Answer(Some(Ask::Perft)), "nodes"),
    (FieldRole::Answer(Some(Ask::Colour)), "color"),
    (
        FieldRole::Caveat,
        "width height rows cols columns files ranks correct invalid wrong fails shouldfail xfail",
    ),
    (
        FieldRole::Remark,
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

pub fn role(key: &str, fields: &Fields) -> Option<FieldRole> {
    let plain = squashed(key);
    let is_key = |named: &str| named == key || !plain.is_empty() && squashed(named) == plain;
    if let Some((role, _)) = fields.iter().find(|(_, named)| is_key(named)) {
        return usual(role);
    }
    // A role that is given another key loses its usual ones.
    let role = usual(&plain).or(match label_of(key.split('.').next()?) {
        Some(SampleLabel::Input) => Some(FieldRole::Input),
        Some(SampleLabel::Output) => Some(FieldRole::Answer(None)),
        None => None,
    })?;
    let is_given = |(given, _): &(String, String)| {
        usual(given).is_some_and(|given| {
            given == role || matches!((given, role), (FieldRole::Answer(_), FieldRole::Answer(_)))
        })
    };
    Some(if fields.iter().any(is_given) { FieldRole::Remark } else { role })
}

fn usual(key: &str) -> Option<FieldRole> {
    if key.is_empty() {
        return Some(FieldRole::Remark);
    }
    let role =
        ROLES.iter().find(|(name, _, keys)| *name == key || is_listed(key, keys)).map(|row| row.1);
    let is_named = |ask: &Ask| ask.name().bytes().filter(|&byte| byte != b' ').eq(key.bytes());
    role.or_else(|| OTHER_KEYS.iter().find(|(_, keys)| is_listed(key, keys)).map(|row| row.0))
        .or_else(|| Ask::ALL.into_iter().find(is_named).map(|ask| FieldRole::Answer(Some(ask))))
        .or_else(|| Key::named(key).map(FieldRole::Setting))
}
