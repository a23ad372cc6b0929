//! Gives a file new content and keeps all else about it, or leaves the file whole.

#[cfg(unix)]
mod unix;

use std::fs::{self, File};
use std::io;
use std::path::Path;

#[cfg(unix)]
use unix::replace;

/// Writes `new` in place of `old`, which has to be what the file still holds.
pub fn rewrite(path: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let path = path.canonicalize()?;
    if path.metadata()?.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    // Renaming needs only the right to write to the folder, so ask for the file's own.
    let file = File::options().write(true).open(&path)?;
    let is_unchanged = || {
        if fs::read(&path)? != old {
            return Err(io::Error::other("it has changed since it was read"));
        }
        Ok(())
    };
    #[cfg(unix)]
    return replace(&path, &file, new, is_unchanged);
    #[cfg(not(unix))]
    return is_unchanged().and_then(|()| overwrite(&file, old, new));
}

/// On Windows a new file would lose the old one's access list and streams, so it is written in place.
#[cfg(any(test, not(unix)))]
fn overwrite(mut file: &File, old: &[u8], new: &[u8]) -> io::Result<()> {
    use std::io::{Seek, Write};
    let mut write = |bytes: &[u8]| {
        file.rewind()?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    };
    write(new).inspect_err(|_| _ = write(old))
}

#[cfg(test)]
mod tests;
