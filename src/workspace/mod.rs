//! What applies to a file because of its name and place: configuration, excludes and its kind.

mod config;
mod parse;
mod path;
mod settings;
mod source;
mod treatment;

pub use config::{Config, ConfigError};
#[cfg(any(test, fuzzing))]
pub use parse::config as parse_config;
pub use parse::read_rule;
pub use path::{absolute, portable, relative};
pub use settings::{Settings, choose, read_budget};
pub use source::{Source, cause};
pub use treatment::{Treatment, read_kind};

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub const CONFIG_NAME: &str = "movecheck.toml";

type Found = Result<Arc<Config>, ConfigError>;

/// Finds the configuration for files, and remembers it for each folder until it is dropped.
#[derive(Debug, Default)]
pub struct Workspace {
    folders: Mutex<HashMap<PathBuf, Found>>,
}

impl Workspace {
    /// How a file is to be checked. It need not exist.
    pub fn treatment(&self, file: &Path) -> Result<Treatment, ConfigError> {
        let file = absolute(file);
        Ok(self.config_in(file.parent().unwrap_or(&file))?.treatment(&file))
    }

    /// The nearest configuration at or above an [`absolute`] folder, else an empty one.
    pub fn config_in(&self, folder: &Path) -> Found {
        if let Some(found) = self.folders().get(folder) {
            return found.clone();
        }
        let found = match (Config::load(folder).transpose(), folder.parent()) {
            (Some(loaded), _) => loaded.map(Arc::new),
            (None, Some(parent)) => self.config_in(parent),
            (None, None) => Ok(Arc::default()),
        };
        self.folders().insert(folder.into(), found.clone());
        found
    }

    fn folders(&self) -> MutexGuard<'_, HashMap<PathBuf, Found>> {
        self.folders.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests;
