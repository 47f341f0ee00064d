//! Making sense of a configuration: its upstreams, their commands, and each role's limits. Nothing is
//! started or contacted here.

mod commands;
mod roles;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use formgate_guard::crypto::digest;

use crate::command::Command;
use crate::config::{Config, does_not_load};
use crate::upstream::{Address, Upstream};

/// By name.
type Upstreams = BTreeMap<String, Arc<Upstream>>;
/// By path.
type Commands = BTreeMap<String, Arc<Command>>;

pub struct Setup {
    /// Of `gate.toml`.
    pub path: PathBuf,
    pub upstreams: Upstreams,
    pub commands: Commands,
    /// The roles and `[blocked]`, as the gate reads them.
    pub policy: String,
}

impl Setup {
    pub fn new(config: &Config) -> Result<Self> {
        let build = || {
            ensure!(
                !config.file.upstreams.is_empty(),
                "it has no upstream: add one with `formgate-proxy init`"
            );
            let mut upstreams = BTreeMap::new();
            for name in config.file.upstreams.keys() {
                let upstream = Upstream::new(config.settings_of(name)?, config.lock.tools_of(name));
                upstreams.insert(name.clone(), upstream);
            }
            let commands = commands::all(config, &upstreams)?;
            // So that the policy's hash, which each audit entry has, stands for both files.
            let source = digest(&[&config.text, &config.lock.to_text()]);
            let policy = format!("# {source}\n{}", roles::policy(config, &commands)?);
            anyhow::Ok(Self { path: config.path.clone(), upstreams, commands, policy })
        };
        build().with_context(|| does_not_load(&config.path))
    }

    /// The names of the upstreams that are MCP servers.
    pub fn mcp_upstreams(&self) -> Vec<&str> {
        self.upstreams.iter().filter(|(_, it)| !it.is_exec()).map(|(name, _)| &**name).collect()
    }

    pub fn exec_upstreams(&self) -> Vec<&str> {
        self.upstreams.iter().filter(|(_, it)| it.is_exec()).map(|(name, _)| &**name).collect()
    }

    /// A sentence for each child that is given a folder with the configuration or `data` in it.
    pub fn exposures(&self, data: Option<&Path>) -> Vec<String> {
        let own =
            Vec::from_iter([&*self.path].into_iter().chain(data).flat_map(Path::canonicalize));
        let exposure = |upstream: &Arc<Upstream>| {
            let Address::Child(child) = &upstream.settings.address else { return None };
            let mut given = child.args.iter().flat_map(|it| child.folder.join(it).canonicalize());
            given.find_map(|folder| {
                let file = own.iter().find(|file| file.starts_with(&folder))?;
                let (name, folder, file) = (upstream.name(), folder.display(), file.display());
                Some(format!(
                    "{name} is given {folder}, which holds the proxy's own {file}. An agent that can \
                     read or write there can go around the gate: move one of them."
                ))
            })
        };
        self.upstreams.values().filter_map(exposure).collect()
    }
}
