//! Everything that `check` prints, with the totals that decide how it ends.

use std::io::{self, Write};
use std::path::Path;

use super::console::{self, Output, Status};
use super::progress::Progress;
use crate::report::{Failure, Format, NewFormat, Piece, Summary, Wishes};
use crate::text::counted;

pub struct Printer {
    out: Output,
    format: Box<dyn Format>,
    wishes: Wishes,
    checked_in_file: usize,
    pub summary: Summary,
    pub progress: Progress,
}

impl Printer {
    pub fn begin(mut out: Output, format: NewFormat, wishes: Wishes) -> io::Result<Self> {
        let mut format = format(Wishes { colour: out.colour, ..wishes });
        format.begin(&mut out)?;
        out.flush()?;
        let (summary, progress) = Default::default();
        Ok(Self { out, format, wishes, checked_in_file: 0, summary, progress })
    }

    /// Counts and prints a whole file, or the next piece of one.
    pub fn piece(&mut self, piece: &Piece<'_>) -> io::Result<()> {
        self.summary.add(piece.report);
        self.checked_in_file += piece.report.checked;
        if !Piece::shows(piece.report, self.wishes) {
            return Ok(());
        }
        self.progress.hide(|| {
            piece.write(&mut *self.format, &mut self.out, self.wishes)?;
            self.out.flush()
        })
    }

    /// Follows the last piece of a file.
    pub fn file_ends(&mut self, path: &Path) {
        self.summary.files += 1;
        self.format.file_ends(path, std::mem::take(&mut self.checked_in_file));
    }

    pub fn failure(&mut self, failure: &Failure) -> io::Result<()> {
        self.summary.failures += 1;
        self.checked_in_file = 0;
        self.progress.hide(|| {
            console::error(&failure.message);
            self.format.failure(&mut self.out, failure)?;
            self.out.flush()
        })
    }

    /// Whether nobody reads any more, and no later file could make the run pass.
    pub fn is_futile(&self) -> bool {
        self.out.is_closed && self.summary.errors > 0
    }

    /// Ends the report, and prints the summary.
    pub fn end(mut self) -> io::Result<Status> {
        drop(self.progress);
        let (summary, wishes) = (&self.summary, self.wishes);
        self.format.end(&mut self.out, summary)?;
        self.out.flush()?;
        if summary.fixable > 0 && summary.failures == 0 {
            console::say(format!("`--fix` would mend {}.", counted(summary.fixable, "finding")));
        }
        if summary.unchecked > 0 && !wishes.show_unchecked {
            console::say("`--show-unchecked` says which claims were not checked, and why.");
        }
        let objection = summary.strict_objection().filter(|_| wishes.strict);
        let status = match objection {
            _ if summary.failures > 0 => Status::Failed,
            _ if summary.errors > 0 => Status::Rejected,
            Some(objection) => {
                console::say(format!("`--strict` fails {objection}."));
                Status::Rejected
            }
            None => Status::Passed,
        };
        console::say(summary);
        Ok(status)
    }
}
