//! Flags that several commands take, and the way in which a bad value is refused.

use std::ffi::OsStr;
use std::sync::Arc;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Args, Command};

use crate::check::Options;
use crate::claim::Key;
use crate::read::values;
use crate::text::printable;
use crate::workspace::{Settings, read_budget};

/// The settings that a text starts with, and the budget of its searches.
#[derive(Args)]
#[command(next_help_heading = "Settings (a file's own come first)")]
pub struct SettingFlags {
    /// The board
    #[arg(long, value_parser = setting(Key::Board))]
    board: Option<Settings>,
    /// The piece of a question that names none, such as `knight` or "black pawn"
    #[arg(long, value_parser = setting(Key::Piece), hide_possible_values = true)]
    piece: Option<Settings>,
    /// The question of a claim that names none, such as `count` or "same colour"
    #[arg(long, value_name = "QUESTION", value_parser = setting(Key::Ask))]
    #[arg(hide_possible_values = true)]
    ask: Option<Settings>,
    /// The order that a list of cells has to keep
    #[arg(long, value_parser = setting(Key::Order))]
    order: Option<Settings>,
    /// `empty`, `start`, a FEN, or a list such as "white Ke1 Ra1, black Ke8"
    #[arg(long, value_parser = setting(Key::Position), hide_possible_values = true)]
    position: Option<Settings>,
    /// How many positions one claim's search may visit
    #[arg(long, value_name = "N", value_parser = Value::new([], read_budget))]
    budget: Option<u64>,
}

impl SettingFlags {
    /// Lays the flags over the configuration.
    pub fn apply(&self, options: &mut Options) {
        // The position goes first, since it clears the piece.
        let flags = [&self.position, &self.board, &self.piece, &self.ask, &self.order];
        for setting in flags.into_iter().flatten() {
            setting.apply(&mut options.scope);
        }
        options.budget = self.budget.unwrap_or(options.budget);
    }
}

fn setting(key: Key) -> Value<Settings> {
    Value::new(values(key), move |value| {
        let mut settings = Settings::default();
        settings.add(key, value).map(|()| settings)
    })
}

type Reader<T> = dyn Fn(&str) -> Result<T, String> + Send + Sync;

/// Reads a flag's value with one of our own readers, so that the words of an error are the same
/// as in a file. Help and completion offer its usual spellings.
#[derive(Clone)]
pub struct Value<T> {
    usual: Vec<&'static str>,
    read: Arc<Reader<T>>,
}

impl<T> Value<T> {
    pub fn new(
        usual: impl IntoIterator<Item = &'static str>,
        read: impl Fn(&str) -> Result<T, String> + Send + Sync + 'static,
    ) -> Self {
        Self { usual: usual.into_iter().collect(), read: Arc::new(read) }
    }
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Value<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> clap::error::Result<T> {
        (self.read)(&value.to_string_lossy()).map_err(|cause| {
            let flag = arg.and_then(Arg::get_long).map(|name| format!("--{name}: "));
            let message = format!("{}{}\n", flag.unwrap_or_default(), printable(&cause));
            clap::Error::raw(ErrorKind::InvalidValue, message).with_cmd(command)
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let usual = self.usual.iter().map(PossibleValue::new);
        (!self.usual.is_empty()).then(|| Box::new(usual) as _)
    }
}
