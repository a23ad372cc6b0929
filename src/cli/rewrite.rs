//! Replaces a file's text in one step, or leaves the file whole.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::Path;

use crate::workspace::Source;

/// Writes `text` in place of `old`, which has to be what the file still holds.
///
/// The file keeps its encoding, permissions and owner, and a symbolic link stays one.
pub fn rewrite(path: &Path, old: &Source, text: &str) -> io::Result<()> {
    let bytes = old.encoding.encode(text)?;
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let path = path.canonicalize()?;
    let metadata = path.metadata()?;
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    // Renaming needs only the right to write to the folder, so ask for the file's own.
    File::options().write(true).open(&path)?;

    let folder = path.parent().unwrap_or(&path);
    let mut new = tempfile::Builder::new().prefix(".movecheck-").tempfile_in(folder)?;
    new.write_all(&bytes)?;
    copy_owner(&metadata, new.as_file());
    new.as_file().set_permissions(metadata.permissions())?;
    new.as_file().sync_all()?;
    if fs::read(&path)? != old.encoding.encode(&old.text)? {
        return Err(io::Error::other("it has changed since it was read"));
    }
    new.persist(&path).map(drop).map_err(|failed| failed.error)
}

/// Only root may give a file away, so for anyone else this keeps the group at most.
#[cfg(unix)]
fn copy_owner(from: &Metadata, to: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};
    _ = fchown(to, None, Some(from.gid()));
    _ = fchown(to, Some(from.uid()), None);
}

#[cfg(not(unix))]
fn copy_owner(_from: &Metadata, _to: &File) {}

#[cfg(test)]
mod tests;
