//! `movecheck answer`.

mod file;
mod input;
mod json;
mod mate;
mod sheet;
mod unsolved;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueHint};

use self::sheet::Sheet;
use super::console::{self, Output, Status};
use super::flags::{SettingFlags, Value, options_here};
use crate::check::Options;
use crate::question::Ask;
use crate::read::{Omitted, read_question};
use crate::workspace::choose;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Text,
    Json,
    Svg,
}

const FORMATS: [(&str, Format); 3] =
    [("text", Format::Text), ("json", Format::Json), ("svg", Format::Svg)];

#[derive(Args)]
pub struct Answer {
    /// The question, as an answer file asks it: `knight b6`, `distance knight a1 h8`, `mate in 3`
    question: Vec<String>,
    /// Answer for every cell, or pair, that the question leaves out, as a whole answer file
    #[arg(long)]
    all: bool,
    /// Answer each case of a judge's input, or of `-`, on a line of its own
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["question", "all", "draw", "format"])]
    input: Option<PathBuf>,
    /// For a mate, write every key, and every defence with its mate
    #[arg(long)]
    solution: bool,
    /// Also draw the board
    #[arg(long)]
    draw: bool,
    /// How to print the answer: in words, as test data, or as a picture
    #[arg(long, default_value = "text")]
    #[arg(value_parser = Value::new(FORMATS.map(|it| it.0), |it| choose(it, "a format", &FORMATS)))]
    format: Format,
    #[command(flatten)]
    settings: SettingFlags,
}

impl Answer {
    pub fn run(&self, out: &mut Output) -> io::Result<Status> {
        if let Some(path) = &self.input {
            return match self.options().and_then(|options| input::answers(path, &options)) {
                Ok(answers) => out.write_all(answers.as_bytes()).map(|()| Status::Passed),
                Err(message) => Ok(console::error(message)),
            };
        }
        let sheet = match self.solve() {
            Ok(sheet) => sheet,
            Err(message) => return Ok(console::error(message)),
        };
        sheet.oddities.iter().for_each(|oddity| console::say(format!("warning: {oddity}")));
        let first = &sheet.rows[0];
        match self.format {
            Format::Json if self.all => json::write_all(out, &sheet, self.draw)?,
            Format::Json => json::write_one(out, &sheet, self.draw)?,
            Format::Svg => {
                writeln!(out, "{}", sheet.diagram(first).map(|it| it.svg()).unwrap_or_default())?
            }
            Format::Text if self.all => out.write_all(sheet.answer_file(self.draw).as_bytes())?,
            Format::Text => {
                writeln!(out, "{}", sheet.answer(first))?;
                if sheet.line.len() > 1 && !self.solution {
                    writeln!(out, "line: {}", sheet.line.join(" "))?;
                }
                if self.draw {
                    writeln!(out, "\n{}", sheet.drawing(first))?;
                }
            }
        }
        Ok(Status::Passed)
    }

    fn options(&self) -> Result<Options, String> {
        let mut options = options_here().map_err(|error| error.to_string())?;
        self.settings.apply(&mut options);
        Ok(options)
    }

    fn solve(&self) -> Result<Sheet, String> {
        if self.all && self.format == Format::Svg {
            return Err("`--format svg` draws one answer, so it does not go with `--all`".into());
        }
        let options = self.options()?;
        let words = self.question.join(" ");
        let words = words.trim_end_matches([':', '?', ' ']);
        let omitted = if self.all { Omitted::Any } else { Omitted::BySetting };
        let question =
            read_question(words, &options.scope, omitted).map_err(|message| match words {
                "" => format!(
                    "{message}: ask one, as in `movecheck answer knight b1`, or add `--all`"
                ),
                _ => message,
            })?;
        let named = question.cells().count();
        if self.all && named > 0 && named == question.ask.cell_count() {
            return Err("`--all` fills in the cells of a question, so leave one out".into());
        }
        if !self.solution {
            return Sheet::solve(options, question);
        }
        if question.ask != Ask::MateIn {
            return Err("`--solution` is for a mate, as in `--solution mate in 2`".into());
        }
        Sheet::solve(options, question)?.with_whole_solution()
    }
}
