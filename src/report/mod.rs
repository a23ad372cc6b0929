//! Writes findings for people and for the services that read reports: one file per format.

mod entry;
mod excerpt;
mod full;
mod github;
mod json;
mod junit;
mod list;
mod sarif;
mod short;
mod summary;

pub use entry::Piece;
pub use summary::Summary;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use entry::Entry;

/// Something that kept a part of the run from being done.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Failure {
    pub path: Option<PathBuf>,
    /// Names the place and the cause.
    pub message: String,
}

/// A way to write a report. Whatever it writes before `end` is whole lines.
pub trait Format: Send {
    fn begin(&mut self, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    /// Takes the entries of a file in order, whether they come from one piece or from many.
    fn entry(&mut self, out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()>;

    /// Follows the last entry of each file, also of one that has none.
    fn file_ends(&mut self, _path: &Path, _checked: usize) {}

    /// Failures also go to standard error, so a format for people has nothing to add.
    fn failure(&mut self, _out: &mut dyn Write, _failure: &Failure) -> io::Result<()> {
        Ok(())
    }

    fn end(&mut self, _out: &mut dyn Write, _summary: &Summary) -> io::Result<()> {
        Ok(())
    }
}

/// What the user has asked of a report, whatever its format.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    pub colour: bool,
    pub strict: bool,
    pub show_unchecked: bool,
    /// Leaves out the findings that have a safe fix, because a patch shows them.
    pub hide_fixable: bool,
}

pub type NewFormat = fn(Wishes) -> Box<dyn Format>;

pub const FORMATS: [(&str, NewFormat); 6] = [
    ("full", |wishes| Box::new(full::Full::new(wishes))),
    ("short", |wishes| Box::new(short::Short { colour: wishes.colour })),
    ("json", |wishes| Box::new(json::Json::new(wishes))),
    ("sarif", |_| Box::<sarif::Sarif>::default()),
    ("github", |_| Box::new(github::Github)),
    ("junit", |wishes| Box::new(junit::Junit::new(wishes))),
];

#[cfg(test)]
mod tests;
