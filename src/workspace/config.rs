//! One `movecheck.toml`, and what it says about the files below it.

use std::fmt;
use std::path::{Path, PathBuf};

use ignore::gitignore::Gitignore;

use super::treatment::Extension;
use super::{CONFIG_NAME, Settings, Source, Treatment, cause, parse};
use crate::check::Options;
use crate::read::Kind;
use crate::text::{LineIndex, Span, Unit};

#[derive(Debug, Default)]
pub struct Config {
    /// The folder that patterns start from.
    pub(super) folder: PathBuf,
    pub(super) exclude: Patterns,
    pub(super) options: Options,
    pub(super) files: Vec<Files>,
}

/// A `[[files]]` table.
#[derive(Debug, Default)]
pub(super) struct Files {
    pub patterns: Patterns,
    pub settings: Settings,
    pub read_as: Option<Kind>,
    pub budget: Option<u64>,
}

/// Patterns in the syntax of `.gitignore`.
#[derive(Debug, Default)]
pub(super) struct Patterns(pub Option<Gitignore>);

/// Why a configuration file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConfigError {
    pub path: PathBuf,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// The cause, with the nearest valid spelling if there is one.
    pub message: String,
}

impl Config {
    /// The configuration that stands in a folder itself, if any does.
    pub(super) fn load(folder: &Path) -> Result<Option<Self>, ConfigError> {
        let path = folder.join(CONFIG_NAME);
        if path.symlink_metadata().is_err() {
            return Ok(None);
        }
        let error = |text: &str, span: Span, message| {
            let (line, column) = LineIndex::new(text, Unit::Char).position(span.start());
            ConfigError { path: path.clone(), line: line + 1, column: column + 1, message }
        };
        let unreadable = |cause| error("", Span::default(), format!("cannot be read: {cause}"));
        if !path.is_file() {
            return Err(unreadable("it is not a file".into()));
        }
        let text = Source::read(&path).map_err(|error| unreadable(cause(&error)))?.text;
        // TOML does not know that a lone CR ends a line.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        parse::config(&text, folder).map(Some).map_err(|bad| error(&text, bad.span, bad.value))
    }

    /// How a file is to be checked, given its absolute path.
    pub fn treatment(&self, file: &Path) -> Treatment {
        let mut treatment = Treatment {
            options: self.options.clone(),
            excluded: self.exclude.cover(file, &self.folder),
            extension: Extension::of(file),
            ..Treatment::default()
        };
        for files in self.files.iter().filter(|files| files.patterns.cover(file, &self.folder)) {
            files.settings.apply(&mut treatment.options.scope);
            treatment.options.budget = files.budget.unwrap_or(treatment.options.budget);
            treatment.read_as = files.read_as.or(treatment.read_as);
            treatment.matched = true;
        }
        treatment
    }

    /// Whether everything in a folder is excluded, whatever its name.
    pub fn excludes_all_in(&self, folder: &Path) -> bool {
        let no_exceptions = self.exclude.0.as_ref().is_some_and(|set| set.num_whitelists() == 0);
        no_exceptions && self.exclude.cover(&folder.join("(any name)"), &self.folder)
    }
}

impl Patterns {
    /// Whether they match a file, or a folder between it and `root`.
    fn cover(&self, file: &Path, root: &Path) -> bool {
        let Some(patterns) = &self.0 else { return false };
        file.strip_prefix(root)
            .is_ok_and(|below| patterns.matched_path_or_any_parents(below, false).is_ignore())
    }
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}: {}", self.path.display(), self.line, self.column, self.message)
    }
}
