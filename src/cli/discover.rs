//! From the paths on the command line to the inputs of a run: each once, and in order.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::input::{Input, Origin};
use super::walk::{Found, Walked, walk};
use crate::report::Failure;
use crate::workspace::{Treatment, Workspace, absolute};

#[derive(Args)]
pub struct PathFlags {
    /// Files and folders, or `-` for standard input
    #[arg(value_name = "PATH", default_value = ".", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// The name of standard input, which gives it its kind and configuration
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath)]
    stdin_filename: Option<PathBuf>,
    /// Apply `exclude` even to the files and folders that are named
    #[arg(long)]
    force_exclude: bool,
}

#[derive(Default)]
pub struct Discovered {
    pub inputs: Vec<Input>,
    pub failures: Vec<Failure>,
    /// How many of the named paths `--force-exclude` has left out.
    pub excluded: usize,
}

impl PathFlags {
    pub fn has_stdin(&self) -> bool {
        self.paths.iter().any(|path| is_stdin(path))
    }

    pub fn has_files(&self) -> bool {
        !self.paths.iter().all(|path| is_stdin(path))
    }

    /// Finds the inputs. `wanted` picks among the files in folders, by name and configuration.
    pub fn discover(&self, wanted: fn(&Treatment) -> bool) -> Discovered {
        let workspace = Workspace::default();
        let mut discovered = Discovered::default();
        let mut found = Vec::new();
        for path in &self.paths {
            match self.expand(path, &workspace, wanted) {
                Ok(Some(walked)) => {
                    found.extend(walked.files);
                    discovered.failures.extend(walked.failures);
                }
                Ok(None) => discovered.excluded += 1,
                Err(failure) => discovered.failures.push(failure),
            }
        }
        discovered.inputs = once_each(found, self.paths.len() > 1);
        discovered.failures.sort();
        discovered.failures.dedup();
        discovered
    }

    /// What one path stands for, or `None` if it is excluded.
    fn expand(
        &self,
        path: &Path,
        workspace: &Workspace,
        wanted: fn(&Treatment) -> bool,
    ) -> Result<Option<Walked>, Failure> {
        if is_stdin(path) {
            return Ok(Some(only(self.stdin(workspace)?, PathBuf::new())));
        }
        let metadata = path.metadata().map_err(|error| Failure::cannot("read", path, &error))?;
        if metadata.is_dir() {
            let folder = absolute(path);
            let excluded = workspace.config_in(&folder).is_ok_and(|it| it.excludes_all_in(&folder));
            let walked = || walk(path, workspace, !excluded, wanted);
            return Ok((!(excluded && self.force_exclude)).then(walked));
        }
        let treatment = workspace.treatment(path)?;
        if treatment.excluded && self.force_exclude {
            return Ok(None);
        }
        let real = path.canonicalize().unwrap_or_else(|_| path.into());
        Ok(Some(only(Input { path: path.into(), origin: Origin::Named, treatment }, real)))
    }

    fn stdin(&self, workspace: &Workspace) -> Result<Input, Failure> {
        // Without a name, it is an answer file in the current folder.
        let name = self.stdin_filename.as_deref();
        let treatment = workspace.treatment(name.unwrap_or(Path::new("-.moves")))?;
        let path = name.unwrap_or(Path::new("<stdin>")).into();
        Ok(Input { path, origin: Origin::Stdin, treatment })
    }
}

fn only(input: Input, real: PathBuf) -> Walked {
    Walked { files: vec![Found { input, real, is_link: false }], failures: Vec::new() }
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Keeps one name for each file: the one that the user gave, else one that is not a link.
fn once_each(mut found: Vec<Found>, paths_may_overlap: bool) -> Vec<Input> {
    if paths_may_overlap || found.iter().any(|found| found.is_link) {
        found.sort_by_cached_key(|it| (it.input.origin, it.is_link, it.input.path.clone()));
        let mut seen = HashSet::new();
        found.retain_mut(|found| seen.insert(std::mem::take(&mut found.real)));
    }
    let mut inputs: Vec<_> = found.into_iter().map(|found| found.input).collect();
    inputs.sort_by_cached_key(|input| sort_key(&input.path));
    inputs
}

/// Orders paths folder by folder, in the same way on every system.
fn sort_key(path: &Path) -> Vec<u8> {
    let bytes = path.strip_prefix(".").unwrap_or(path).as_os_str().as_encoded_bytes().iter();
    bytes.map(|&byte| if std::path::is_separator(byte.into()) { 0 } else { byte }).collect()
}
