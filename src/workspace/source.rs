//! Reading a file's text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::text::{Encoding, MAX_BYTES, decode};

/// A file's text, and how to store it again.
#[derive(Debug)]
pub struct Source {
    pub text: String,
    pub encoding: Encoding,
}

impl Source {
    pub fn read(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        Self::read_from(file, size)
    }

    /// Reads to the end of a stream that is expected to have `size` bytes (0 if that is unknown).
    pub fn read_from(reader: impl Read, size: u64) -> io::Result<Self> {
        within_limit(size)?;
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size as usize)?;
        reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        within_limit(bytes.len() as u64)?;
        let (text, encoding) = decode(bytes)?;
        Ok(Self { text, encoding })
    }
}

fn within_limit(size: u64) -> io::Result<()> {
    if size <= MAX_BYTES as u64 {
        return Ok(());
    }
    let cause = format!("it is larger than the limit of {} MiB", MAX_BYTES >> 20);
    Err(io::Error::new(io::ErrorKind::FileTooLarge, cause))
}

/// An error as the end of a sentence: in lower case, and without the system's number for it.
pub fn cause(error: &io::Error) -> String {
    let mut cause = error.to_string();
    cause.truncate(cause.find(" (os error").unwrap_or(cause.len()));
    if let Some(first) = cause.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    cause
}
