//! `movecheck answer`.

mod file;
mod json;
mod main_line;
mod sheet;

use std::io::{self, Write};

use clap::Args;

use self::sheet::Sheet;
use super::console::{self, Output, Status};
use super::flags::{SettingFlags, Value, options_here};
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
        let sheet = match self.solve() {
            Ok(sheet) => sheet,
            Err(message) => return Ok(console::error(message)),
        };
        sheet.oddities.iter().for_each(|oddity| console::say(format!("warning: {oddity}")));
        let first = &sheet.rows[0];
        match self.format {
            Format::Json => json::write(out, &sheet, self.all, self.draw)?,
            Format::Svg => {
                writeln!(out, "{}", sheet.diagram(first).map(|it| it.svg()).unwrap_or_default())?
            }
            Format::Text if self.all => out.write_all(sheet.answer_file(self.draw).as_bytes())?,
            Format::Text => {
                writeln!(out, "{}", first.solution)?;
                if sheet.line.len() > 1 {
                    writeln!(out, "line: {}", sheet.line.join(" "))?;
                }
                if self.draw {
                    writeln!(out, "\n{}", sheet.drawing(first))?;
                }
            }
        }
        Ok(Status::Passed)
    }

    fn solve(&self) -> Result<Sheet, String> {
        if self.all && self.format == Format::Svg {
            return Err("`--format svg` draws one answer, so it does not go with `--all`".into());
        }
        let mut options = options_here().map_err(|error| error.to_string())?;
        self.settings.apply(&mut options);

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
        Sheet::solve(options, question)
    }
}
