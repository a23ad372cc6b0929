//! One thing to read: a file or standard input.

use std::io;
use std::path::{Path, PathBuf};

use crate::report::Failure;
use crate::workspace::{ConfigError, Source, Treatment, cause, relative};

pub struct Input {
    /// As the user would name it.
    pub path: PathBuf,
    pub origin: Origin,
    pub treatment: Treatment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Stdin,
    Named,
    /// Found in a folder. It is wanted only if [`Treatment::is_taken`] says so of its text.
    Walked,
}

impl Input {
    pub fn read(&self) -> Result<Source, Failure> {
        match self.origin {
            Origin::Stdin => Source::read_from(io::stdin().lock(), 0),
            Origin::Named | Origin::Walked => Source::read(&self.path),
        }
        .map_err(|error| Failure::cannot("read", &self.path, &error))
    }
}

impl Failure {
    /// "cannot `verb` `path`: the cause".
    pub fn cannot(verb: &str, path: &Path, error: &io::Error) -> Self {
        let message = format!("cannot {verb} {}: {}", path.display(), cause(error));
        Self { path: Some(path.into()), message }
    }
}

impl From<ConfigError> for Failure {
    fn from(error: ConfigError) -> Self {
        let error = ConfigError { path: relative(&error.path), ..error };
        Self { message: error.to_string(), path: Some(error.path) }
    }
}
