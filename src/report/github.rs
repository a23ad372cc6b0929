//! Workflow commands, which GitHub Actions shows as annotations.

use std::io::{self, Write};
use std::path::Path;

use super::{Entry, Failure, Format, short};
use crate::rule::Level;
use crate::text::printable;
use crate::workspace::portable;

pub struct Github;

impl Format for Github {
    /// A step shows only its first few annotations, so each entry is also written plainly.
    fn entry(&mut self, out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()> {
        let (start, end) = entry.places(entry.span);
        let command = entry.level.map_or("notice", Level::name);
        let file = file(entry.piece.path);
        writeln!(out, "{}", inert(&short::line(entry, false)))?;
        write!(out, "::{command} file={file},line={},endLine={},", start.line, end.line)?;
        if start.line == end.line {
            write!(out, "col={},endColumn={},", start.column, end.column)?;
        }
        writeln!(out, "title=movecheck ({})::{}", entry.rule, data(entry.message))
    }

    fn failure(&mut self, out: &mut dyn Write, failure: &Failure) -> io::Result<()> {
        let file = failure.path.as_deref().map(|path| format!("file={},", file(path)));
        let (file, message) = (file.unwrap_or_default(), data(&failure.message));
        writeln!(out, "::error {file}title=movecheck::{message}")
    }
}

fn data(text: &str) -> String {
    printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into()
}

fn file(path: &Path) -> String {
    data(&String::from_utf8_lossy(&portable(path))).replace(':', "%3A").replace(',', "%2C")
}

/// A plain line that the runner cannot take for a command, in either of its two syntaxes.
fn inert(line: &str) -> String {
    let folder = if line.trim_start().starts_with("::") { "./" } else { "" };
    format!("{folder}{}", line.replace("##[", "## ["))
}
