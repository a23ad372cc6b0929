//! `movecheck init`.

mod clues;
mod plan;
mod trial;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use self::plan::Plan;
use self::trial::{Sample, settle};
use super::console::{self, Output, Status};
use super::progress::{Done, ProgressMeter};
use crate::ordered::{FILES_AHEAD, in_order};
use crate::workspace::{CONFIG_NAME, Failure, Found, Wanted, Workspace, absolute, walk};

#[derive(Args)]
pub struct Init {
    /// The root of the repository
    #[arg(default_value = ".", value_hint = ValueHint::DirPath)]
    folder: PathBuf,
    /// Print the configuration, and write nothing
    #[arg(long)]
    dry_run: bool,
}

impl Init {
    pub fn run(&self, out: &mut Output) -> io::Result<Status> {
        let path = self.folder.join(CONFIG_NAME);
        let path = path.strip_prefix(".").unwrap_or(&path);
        if !self.folder.is_dir() {
            return Ok(console::error(format!("{} is not a folder", self.folder.display())));
        }
        if !self.dry_run && path.symlink_metadata().is_ok() {
            let advice = "`--dry-run` prints what would be written";
            return Ok(console::error(format!("{} exists already: {advice}", path.display())));
        }
        let plan = self.survey();
        plan.show(out)?;
        let Some(config) = plan.config() else {
            writeln!(out, "Nothing is settled, so no {CONFIG_NAME} is written.")?;
            return Ok(Status::Passed);
        };
        if self.dry_run {
            write!(out, "This would be {CONFIG_NAME}:\n\n{config}")?;
            return Ok(Status::Passed);
        }
        if let Err(error) = create(path, &config) {
            return Ok(console::error(Failure::cannot("write", path, &error).message));
        }
        writeln!(out, "Wrote {CONFIG_NAME}. Now run `movecheck check`.")?;
        Ok(Status::Passed)
    }

    fn survey(&self) -> Plan {
        let mut progress = ProgressMeter::start(Default::default());
        let root = absolute(&self.folder);
        let walked = walk(&root, &Workspace::unconfigured_at(&root), Wanted::Texts);
        let failures = walked.broken.into_iter().map(Failure::from).chain(walked.failures);
        failures.for_each(|failure| progress.hide(|| console::note(failure.message)));

        let groups = groups(walked.files, &root);
        let (mut plan, mut done, total) = (Plan::default(), 0, groups.len() as u64);
        let work = |(name, files): (PathBuf, Vec<Found>)| {
            let sample = Sample::read(&root, &files)?;
            Some((name, settle(&sample)?, files))
        };
        _ = in_order(groups.into_iter(), FILES_AHEAD, work, |settled| {
            if let Some((name, settlement, files)) = settled {
                plan.add(&name, &files, settlement);
            }
            done += 1;
            progress.set(Done::Files { done, total });
            ControlFlow::<()>::Continue(())
        });
        plan
    }
}

/// The files that are settled together, by their path from the root. That is each file alone, but
/// a judge's answers in one folder go together, since each may hold only one case.
fn groups(files: Vec<Found>, root: &Path) -> BTreeMap<PathBuf, Vec<Found>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for file in files.into_iter().filter(|file| !file.is_link) {
        let name = file.path.strip_prefix(root).unwrap_or(&file.path);
        let mut folders = name.ancestors().skip(1).filter(|folder| *folder != Path::new(""));
        if folders.any(|folder| root.join(folder).join(CONFIG_NAME).exists()) {
            continue;
        }
        let name = match (&file.config.input, name.extension()) {
            (Some(_), Some(extension)) => name.with_file_name("*").with_extension(extension),
            _ => name.into(),
        };
        groups.entry(name).or_default().push(file);
    }
    groups
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    written.inspect_err(|_| _ = std::fs::remove_file(path))
}
