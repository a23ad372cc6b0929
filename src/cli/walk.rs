//! The files that a folder holds, found on all cores.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use ignore::{DirEntry, WalkBuilder, WalkState};

use super::input::{Input, Origin};
use crate::report::Failure;
use crate::workspace::{Treatment, Workspace, absolute};

#[derive(Default)]
pub struct Walked {
    pub files: Vec<Found>,
    pub failures: Vec<Failure>,
}

pub struct Found {
    pub input: Input,
    /// The same for all the names of one file.
    pub real: PathBuf,
    pub is_link: bool,
}

/// The `wanted` files below a folder, in no particular order. Links to folders are not followed.
pub fn walk(
    root: &Path,
    workspace: &Workspace,
    excluding: bool,
    wanted: fn(&Treatment) -> bool,
) -> Walked {
    let real = root.canonicalize().unwrap_or_else(|_| root.into());
    // A checkout is not subject to the `.gitignore` files above it.
    let in_checkout = real.ancestors().any(|folder| folder.join(".git").exists());
    let walk = Walk {
        root,
        absolute: absolute(root),
        real,
        workspace,
        excluding,
        wanted,
        walked: Mutex::default(),
    };
    let mut walker = WalkBuilder::new(root);
    walker.hidden(false).ignore(false).git_global(false).require_git(in_checkout);
    walker.build_parallel().run(|| Box::new(|entry| walk.visit(entry)));
    walk.walked.into_inner().unwrap_or_else(PoisonError::into_inner)
}

struct Walk<'a> {
    root: &'a Path,
    absolute: PathBuf,
    real: PathBuf,
    workspace: &'a Workspace,
    excluding: bool,
    wanted: fn(&Treatment) -> bool,
    walked: Mutex<Walked>,
}

impl Walk<'_> {
    fn visit(&self, entry: Result<DirEntry, ignore::Error>) -> WalkState {
        let walked = || self.walked.lock().unwrap_or_else(PoisonError::into_inner);
        let found = match entry {
            Ok(entry) if entry.depth() > 0 && self.skips(&entry) => return WalkState::Skip,
            Ok(entry) if entry.depth() == 0 || is_folder(&entry) => Ok(None),
            Ok(entry) => self.file(&entry),
            Err(error) => self.unreadable(error).map_or(Ok(None), Err),
        };
        match found {
            Ok(Some(file)) => walked().files.push(file),
            Ok(None) => {}
            Err(failure) => walked().failures.push(failure),
        }
        WalkState::Continue
    }

    fn skips(&self, entry: &DirEntry) -> bool {
        is_bookkeeping(entry) || self.excluding && is_folder(entry) && self.excludes_folder(entry)
    }

    fn below<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(self.root).unwrap_or(path)
    }

    fn shown(&self, path: &Path) -> PathBuf {
        path.strip_prefix(".").unwrap_or(path).into()
    }

    fn excludes_folder(&self, entry: &DirEntry) -> bool {
        let folder = self.absolute.join(self.below(entry.path()));
        let config = self.workspace.config_in(folder.parent().unwrap_or(&folder));
        config.is_ok_and(|config| config.excludes_all_in(&folder))
    }

    fn file(&self, entry: &DirEntry) -> Result<Option<Found>, Failure> {
        let below = self.below(entry.path());
        let file = self.absolute.join(below);
        let treatment = self.workspace.config_in(file.parent().unwrap_or(&file))?.treatment(&file);
        if !(self.wanted)(&treatment) || treatment.excluded && self.excluding {
            return Ok(None);
        }
        let path = self.shown(entry.path());
        let unreadable = |error| Failure::cannot("read", &path, &error);
        let is_link = entry.path_is_symlink();
        let (kind, real) = if is_link {
            let real = path.canonicalize().map_err(unreadable)?;
            (Some(real.metadata().map_err(unreadable)?.file_type()), real)
        } else {
            (entry.file_type(), self.real.join(below))
        };
        match kind {
            Some(kind) if kind.is_dir() => Ok(None),
            Some(kind) if kind.is_file() => {
                let input = Input { path, origin: Origin::Walked, treatment };
                Ok(Some(Found { input, real, is_link }))
            }
            // Opening a named pipe would wait for ever.
            _ => Err(unreadable(io::Error::other("it is not a regular file"))),
        }
    }

    /// An error without a depth is about a line of a `.gitignore`, which git too passes over.
    fn unreadable(&self, error: ignore::Error) -> Option<Failure> {
        error.depth()?;
        let path = self.shown(path_of(&error).unwrap_or(self.root));
        let other = io::Error::other(error.to_string());
        Some(Failure::cannot("read", &path, error.io_error().unwrap_or(&other)))
    }
}

fn path_of(error: &ignore::Error) -> Option<&Path> {
    match error {
        ignore::Error::WithPath { path, .. } => Some(path),
        ignore::Error::WithDepth { err, .. } => path_of(err),
        _ => None,
    }
}

fn is_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_some_and(|kind| kind.is_dir())
}

/// What version control, macOS and Emacs keep beside people's files.
fn is_bookkeeping(entry: &DirEntry) -> bool {
    let name = entry.file_name().as_encoded_bytes();
    matches!(name, b".git" | b".hg" | b".jj" | b".svn" | [b'.', b'_' | b'#', ..])
}
