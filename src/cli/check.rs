//! `movecheck check`.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use clap::Args;

use super::console::{self, Output, Status};
use super::discover::PathFlags;
use super::flags::{SettingFlags, Value};
use super::input::{Input, Origin};
use super::jobs::{Job, jobs};
use super::ordered::{FILES_AHEAD, in_order};
use super::pieces::{Part, Place};
use super::printer::Printer;
use super::progress::{Done, Progress};
use super::{patch, rewrite::rewrite};
use crate::check::{Report, check};
use crate::read::Kind;
use crate::report::{FORMATS, Failure, NewFormat, Piece, Wishes};
use crate::text::{Encoding, apply};
use crate::workspace::{Source, Treatment, choose, read_kind};

#[derive(Args)]
pub struct Check {
    /// How to print the findings
    #[arg(long, default_value = "full")]
    #[arg(value_parser = Value::new(FORMATS.map(|it| it.0), |it| choose(it, "a format", &FORMATS)))]
    format: NewFormat,
    /// Apply the safe fixes; with `-`, print the mended text
    #[arg(long, conflicts_with = "diff")]
    fix: bool,
    /// Print the safe fixes as a patch, and change nothing
    #[arg(long)]
    diff: bool,
    /// Also fail on a warning, an unchecked claim, or a run with no claim
    #[arg(long)]
    strict: bool,
    /// List each unchecked claim with its reason
    #[arg(long)]
    show_unchecked: bool,
    /// Read the input as this kind of file, whatever its name
    #[arg(long = "as", value_name = "KIND")]
    #[arg(value_parser = Value::new(Kind::ALL.map(Kind::name), read_kind))]
    read_as: Option<Kind>,
    #[command(flatten)]
    paths: PathFlags,
    #[command(flatten)]
    settings: SettingFlags,
}

/// An input, or a piece of one, that was read and checked, and under `--fix` mended.
struct Checked {
    source: Source,
    place: Place,
    report: Report,
    fixed: usize,
    /// Why it could not be mended.
    failure: Option<Failure>,
}

impl Check {
    pub fn run(&self, stdout: &mut Output) -> io::Result<Status> {
        let prints_text = self.fix && self.paths.has_stdin();
        if prints_text && self.paths.has_files() {
            return Ok(console::error(
                "`--fix -` prints the mended text, so it takes no other path",
            ));
        }
        let out = if prints_text || self.diff { Output::stderr() } else { Output::stdout() };
        let mut printer = Printer::begin(out, self.format, self.wishes())?;
        if !(self.paths.has_stdin() && io::stdin().is_terminal()) {
            printer.progress = Progress::start();
        }
        let mut found = self.paths.discover(Treatment::is_candidate);
        found.failures.iter().try_for_each(|failure| printer.failure(failure))?;
        for Input { treatment, .. } in &mut found.inputs {
            self.settings.apply(&mut treatment.options);
            treatment.read_as = self.read_as.or(treatment.read_as);
        }
        if let ControlFlow::Break(ended) = self.check_all(&found.inputs, &mut printer, stdout) {
            ended?;
        }
        if printer.summary.files + printer.summary.failures + found.excluded == 0 {
            printer.failure(&Failure { path: None, message: NO_FILE.into() })?;
        }
        printer.end()
    }

    fn wishes(&self) -> Wishes {
        let Self { strict, show_unchecked, diff, .. } = *self;
        Wishes { strict, show_unchecked, hide_fixable: diff, colour: false }
    }

    /// Breaks if the output fails, or if there is no use in going on.
    fn check_all(
        &self,
        inputs: &[Input],
        printer: &mut Printer,
        stdout: &mut Output,
    ) -> ControlFlow<io::Result<()>> {
        let total = inputs.len() as u64;
        printer.progress.set(Done::Files { done: 0, total });
        let jobs = inputs.iter().zip(1..=total).flat_map(|(input, done)| {
            let prints_text = self.fix && input.origin == Origin::Stdin;
            jobs(input, prints_text).map(move |job| (input, done, job))
        });
        let work = |(input, done, job)| (input, done, self.check_one(input, job));
        in_order(jobs, FILES_AHEAD, work, |(input, done, checked)| {
            let printed = match &checked {
                Ok(Some(checked)) => self.print(input, checked, printer, stdout),
                Ok(None) => Ok(()),
                Err(failure) => printer.failure(failure),
            };
            let unfinished = checked.ok().flatten().and_then(|checked| checked.place.unfinished);
            printer.progress.set(unfinished.unwrap_or(Done::Files { done, total }));
            match printed {
                Err(error) => ControlFlow::Break(Err(error)),
                Ok(()) if printer.is_futile() && !self.fix && !self.diff => {
                    ControlFlow::Break(Ok(()))
                }
                Ok(()) => ControlFlow::Continue(()),
            }
        })
    }

    /// `None` for a file of a folder that turns out not to be meant for checking.
    fn check_one(&self, input: &Input, job: Job) -> Result<Option<Checked>, Failure> {
        let Input { treatment, origin, .. } = input;
        let source = match job {
            Job::Unread => input.read()?,
            Job::Read(source) => source,
            Job::Part(part) => return Ok(Some(self.check_part(input, part))),
            Job::Failed(failure) => return Err(failure),
        };
        if *origin == Origin::Walked && !treatment.is_taken(&source.text) {
            return Ok(None);
        }
        let kind = treatment.kind(&source.text);
        let report = check(&source.text, kind, &treatment.options);
        let mut checked =
            Checked { source, place: Place::default(), report, fixed: 0, failure: None };
        if self.fix && !checked.report.safe_edits.is_empty() {
            checked.failure = checked.mend(input, kind).err();
        }
        // A result may have to wait for its turn, so it keeps no text that will not be printed.
        if *origin != Origin::Stdin && !Piece::shows(&checked.report, self.wishes()) {
            checked.source.text = String::new();
        }
        Ok(Some(checked))
    }

    /// No fix to a collection is safe, so a piece is never mended.
    fn check_part(&self, input: &Input, part: Part) -> Checked {
        let report = part.check(&input.treatment.options);
        let text = if Piece::shows(&report, self.wishes()) { part.text } else { String::new() };
        let source = Source { text, encoding: Encoding::Utf8 };
        Checked { source, place: part.place, report, fixed: 0, failure: None }
    }

    fn print(
        &self,
        Input { path, origin, .. }: &Input,
        Checked { source, place, report, fixed, failure }: &Checked,
        printer: &mut Printer,
        stdout: &mut Output,
    ) -> io::Result<()> {
        if self.diff && !report.safe_edits.is_empty() {
            let patch =
                || patch::print(stdout, path, source, &report.safe_edits).and(stdout.flush());
            printer.progress.hide(patch)?;
        }
        if self.fix && *origin == Origin::Stdin {
            let text = || stdout.write_text(&source.text, source.encoding).and(stdout.flush());
            printer.progress.hide(text)?;
        }
        printer.summary.fixed += fixed;
        printer.piece(&Piece {
            path,
            text: &source.text,
            lines_before: place.lines_before,
            report,
        })?;
        if place.unfinished.is_none() {
            printer.file_ends(path);
        }
        failure.iter().try_for_each(|failure| printer.failure(failure))
    }
}

const NO_FILE: &str = "no file to check: a folder gives its .moves, .epd and .pgn files, Markdown \
    with a `moves` block and what `[[files]]` matches, unless they are ignored or excluded";

impl Checked {
    /// Applies the safe fixes, and checks what is left. If the file stays as it was, so does this.
    fn mend(&mut self, input: &Input, kind: Kind) -> Result<(), Failure> {
        let text = apply(&self.source.text, &self.report.safe_edits);
        if input.origin != Origin::Stdin {
            rewrite(&input.path, &self.source, &text)
                .map_err(|error| Failure::cannot("fix", &input.path, &error))?;
        }
        let found = std::mem::take(&mut self.report).findings.len();
        self.source.text = text;
        self.report = check(&self.source.text, kind, &input.treatment.options);
        self.fixed = found.saturating_sub(self.report.findings.len());
        Ok(())
    }
}
