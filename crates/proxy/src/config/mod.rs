//! `gate.toml` and `gate.lock`, as they are written. `setup` makes sense of the two together.

mod file;
mod lock;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
pub use file::{CommandEntry, File, RoleEntry, UpstreamEntry, upstream_name};
pub use lock::Lock;

use crate::upstream::Settings;

pub const DEFAULT_PATH: &str = "gate.toml";

pub struct Config {
    pub path: PathBuf,
    pub text: String,
    pub file: File,
    pub lock: Lock,
}

impl Config {
    pub fn read(path: &Path) -> Result<Self> {
        let text = match fs::read_to_string(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => bail!(
                "There is no {}: make it with `formgate-proxy init`, or name another with --config",
                path.display()
            ),
            text => text.with_context(|| format!("cannot read {}", path.display()))?,
        };
        Self::with_text(path, text)
    }

    /// As if `text` were in the file at `path`.
    pub fn with_text(path: &Path, text: String) -> Result<Self> {
        let file = toml::from_str(&text).with_context(|| does_not_load(path))?;
        let lock = Lock::read(&lock_path(path))?;
        Ok(Self { path: std::path::absolute(path)?, text, file, lock })
    }

    /// What relative paths start from, and where children run.
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn settings_of(&self, name: &str) -> Result<Settings> {
        let Some(entry) = self.file.upstreams.get(name) else {
            bail!("{} has no [upstreams.{name}]", self.path.display());
        };
        entry.settings(name, self.folder()).with_context(|| format!("[upstreams.{name}]"))
    }

    pub fn save_lock(&self) -> Result<()> {
        replace(&lock_path(&self.path), &self.lock.to_text())
    }

    pub fn save_text(&self) -> Result<()> {
        replace(&self.path, &self.text)
    }
}

/// Opens the refusal of either file.
pub fn does_not_load(path: &Path) -> String {
    format!("{} does not load", path.display())
}

fn lock_path(config: &Path) -> PathBuf {
    config.with_file_name("gate.lock")
}

/// Writes a file whole or not at all. A new one is private, since `env` may hold secrets.
fn replace(path: &Path, text: &str) -> Result<()> {
    let write = || {
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let mut new = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        new.write_all(text.as_bytes())?;
        if let Ok(old) = fs::metadata(&path) {
            new.as_file().set_permissions(old.permissions())?;
        }
        io::Result::Ok(new.persist(path)?)
    };
    write().map(drop).with_context(|| format!("cannot write {}", path.display()))
}
