//! One line for each entry: `path:line:column: level[rule]: message`.

use std::io::{self, Write};

use annotate_snippets::renderer::{DEFAULT_ERROR_STYLE, DEFAULT_NOTE_STYLE, DEFAULT_WARNING_STYLE};

use super::{Entry, Format};
use crate::rule::Level;
use crate::text::printable;

pub struct Short {
    pub colour: bool,
}

impl Format for Short {
    fn entry(&mut self, out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()> {
        writeln!(out, "{}", line(entry, self.colour))
    }
}

pub fn line(entry: &Entry<'_>, colour: bool) -> String {
    let style = match entry.level {
        _ if !colour => Default::default(),
        Some(Level::Error) => DEFAULT_ERROR_STYLE,
        Some(Level::Warning) => DEFAULT_WARNING_STYLE,
        None => DEFAULT_NOTE_STYLE,
    };
    let (level, rule, message) = (entry.level_name(), entry.rule, printable(entry.message));
    format!("{}: {style}{level}[{rule}]{style:#}: {message}", location(entry))
}

pub fn location(entry: &Entry<'_>) -> String {
    let start = entry.start();
    format!("{}:{}:{}", printable(&entry.piece.path.to_string_lossy()), start.line, start.column)
}
