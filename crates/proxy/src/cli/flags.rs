//! The flags that several verbs share.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use formgate_gate::Policy;

use crate::config::{Config, DEFAULT_PATH};
use crate::service::Declared;
use crate::setup::Setup;

#[derive(clap::Args, Default)]
pub struct ConfigFlag {
    /// The configuration, ./gate.toml by default. The lock file is beside it
    #[arg(long, env = "FORMGATE_PROXY_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
}

impl ConfigFlag {
    pub fn at(path: PathBuf) -> Self {
        Self { config: Some(path) }
    }

    pub fn path(&self) -> PathBuf {
        self.config.clone().unwrap_or(DEFAULT_PATH.into())
    }

    pub fn load(&self) -> Result<(Declared, Policy)> {
        Declared::new(Setup::new(&Config::read(&self.path())?)?)
    }
}

#[derive(clap::Args)]
pub struct DataFlag {
    /// The data folder
    #[arg(
        long,
        global = true,
        env = "FORMGATE_PROXY_DATA",
        value_name = "DIR",
        default_value = "./formgate-proxy-data"
    )]
    data: PathBuf,
    /// Formgate takes this, so it gets an explanation.
    #[arg(long, global = true, hide = true)]
    database_url: Option<String>,
}

impl DataFlag {
    pub fn folder(&self) -> Result<PathBuf> {
        ensure!(
            self.database_url.is_none(),
            "The proxy takes no --database-url. It runs as one process, on SQLite, since nodes that \
             shared a database would still send writes to an upstream at the same time"
        );
        Ok(self.data.clone())
    }
}
