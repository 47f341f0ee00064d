//! The file of saved profiles.

use std::collections::BTreeMap;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use etcetera::BaseStrategy;
use formgate_guard::Site;
use formgate_guard_cli::client::parse_site;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profiles {
    /// The profile to use when none is named.
    pub default: Option<String>,
    pub profiles: BTreeMap<String, Profile>,
}

/// A server, and a token that is for that server alone.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a table with a url and a token")]
pub struct Profile {
    pub url: String,
    pub token: String,
}

impl Profiles {
    pub fn path() -> Result<PathBuf> {
        Ok(folder()?.join("profiles.toml"))
    }

    /// An account with no such file, or no home, has no profiles.
    pub fn load() -> Result<Self> {
        let Ok(path) = Self::path() else { return Ok(Self::default()) };
        Self::read(&path).with_context(|| format!("the profiles in {} do not load", path.display()))
    }

    fn read(path: &Path) -> Result<Self> {
        let text = match fs::read_to_string(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            text => text?,
        };
        // The parser's own report quotes the line, which may hold a token.
        toml::from_str(&text).map_err(|error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            let line = 1 + before.filter(|byte| *byte == b'\n').count();
            anyhow!("line {line}: {}", error.message())
        })
    }

    /// Replaces the file whole, with one that only this account could ever read.
    pub fn save(&self) -> Result<()> {
        let (folder, path) = (folder()?, Self::path()?);
        let write = || {
            fs::create_dir_all(&folder)?;
            let mut file = NamedTempFile::new_in(&folder)?;
            file.write_all(toml::to_string(self)?.as_bytes())?;
            file.as_file().sync_all()?;
            file.persist(&path)?;
            anyhow::Ok(())
        };
        write().with_context(|| format!("cannot save {}", path.display()))
    }

    /// The name of the profile in use: `named`, or else the default.
    pub fn chosen<'a>(&'a self, named: Option<&'a str>) -> Option<&'a str> {
        named.or(self.default.as_deref())
    }

    pub fn get(&self, name: &str) -> Result<&Profile> {
        self.profiles.get(name).with_context(|| {
            format!("There is no profile {name:?}: `formgate profile list` shows those saved")
        })
    }

    /// Takes out the profile in use, if one is.
    pub fn take(&mut self, named: Option<&str>) -> Result<Option<(String, Profile)>> {
        let Some(name) = self.chosen(named).map(str::to_owned) else { return Ok(None) };
        self.get(&name)?;
        self.default.take_if(|default| *default == name);
        Ok(self.profiles.remove_entry(&name))
    }
}

impl Profile {
    pub fn site(&self) -> Result<Site> {
        parse_site(self.url.trim())
    }

    /// The scheme, the host, the port and the path must all be the same.
    pub fn is_for(&self, site: &Site) -> bool {
        self.site().is_ok_and(|own| own.url() == site.url())
    }
}

fn folder() -> Result<PathBuf> {
    Ok(etcetera::choose_base_strategy()?.config_dir().join("formgate"))
}
