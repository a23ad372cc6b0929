//! One thing to read: a file or standard input.

use std::io;
use std::path::PathBuf;

use crate::workspace::{Failure, FileConfig, Source};

pub struct Input {
    /// As the user would name it.
    pub path: PathBuf,
    pub origin: Origin,
    pub config: FileConfig,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Stdin,
    Named,
    /// Found in a folder.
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
