//! The shape of `gate.toml`. It is read strictly: a typo must never widen access.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use formgate_base::AppId;
use formgate_gate::{Effect, Limit};
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use crate::command::{Before, Count, FlagKind};
use crate::upstream::{Address, Child, Endpoint, Settings};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);
const DEFAULT_MAX_REPLY: usize = 4 << 20;
const LARGEST_MAX_REPLY: usize = 64 << 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    #[serde(default)]
    pub upstreams: BTreeMap<String, UpstreamEntry>,
    #[serde(default)]
    pub commands: BTreeMap<String, CommandEntry>,
    #[serde(default)]
    pub roles: BTreeMap<String, RoleEntry>,
    #[serde(default)]
    pub blocked: BTreeMap<String, String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UpstreamEntry {
    pub run: Option<Vec<String>>,
    pub url: Option<String>,
    pub exec: Option<String>,
    pub env: Option<BTreeMap<String, String>>,
    pub token_file: Option<PathBuf>,
    /// Sends the token without `Bearer`.
    pub bare_token: Option<bool>,
    pub timeout: Option<String>,
    pub max_reply: Option<usize>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CommandEntry {
    pub effect: Effect,
    pub flags: Option<BTreeMap<String, FlagKind>>,
    pub before: Option<Before>,
    #[serde(default)]
    pub count: BTreeMap<String, Count>,
    /// The arguments whose values stay out of every record.
    #[serde(default)]
    pub secret: Vec<String>,
    /// Whether each use of a read is recorded.
    #[serde(default)]
    pub audit: bool,
}

/// The gate reads this again. Reading it here first gives a mistake its line in the file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoleEntry {
    #[serde(default)]
    pub allow: Vec<String>,
    #[serde(default)]
    pub ask: Vec<String>,
    #[serde(default)]
    pub limits: Vec<Limit>,
}

pub fn upstream_name(name: &str) -> Result<AppId> {
    ensure!(name != "assess", "the proxy's own commands start with `assess`: choose another name");
    name.parse().ok().with_context(|| {
        format!("{name:?} is no name for an upstream: use 1 to 64 letters, digits, _ or -")
    })
}

impl CommandEntry {
    /// Nobody has said what it does, so it is taken to do the worst.
    pub fn undeclared() -> Self {
        let (flags, before, count, secret, audit) = Default::default();
        Self { effect: Effect::Bulk, flags, before, count, secret, audit }
    }
}

impl UpstreamEntry {
    pub fn settings(&self, name: &str, folder: &Path) -> Result<Settings> {
        let address = match (&self.run, &self.url, &self.exec) {
            (Some(run), None, None) => Address::Child(self.child(run, folder)?),
            (None, Some(url), None) => Address::Mcp(self.endpoint(url, folder)?),
            (None, None, Some(url)) => Address::Exec(self.endpoint(url, folder)?),
            _ => bail!("give exactly one of `run`, `url` and `exec`"),
        };
        let max_reply = self.max_reply.unwrap_or(DEFAULT_MAX_REPLY);
        ensure!(
            (1_024..=LARGEST_MAX_REPLY).contains(&max_reply),
            "`max_reply` is from 1024 to {LARGEST_MAX_REPLY} bytes, not {max_reply}"
        );
        let timeout = self.timeout.as_deref().map_or(Ok(DEFAULT_TIMEOUT), timeout)?;
        Ok(Settings { name: upstream_name(name)?, address, timeout, max_reply })
    }

    fn child(&self, run: &[String], folder: &Path) -> Result<Child> {
        ensure!(
            self.token_file.is_none() && self.bare_token.is_none(),
            "a child takes no token: give it what it needs in `env`"
        );
        let (program, args) = run.split_first().context("`run` is empty")?;
        let is_a_path = program.contains(std::path::is_separator);
        Ok(Child {
            program: if is_a_path { folder.join(program) } else { program.into() },
            args: args.into(),
            env: self.env.clone().unwrap_or_default(),
            folder: folder.into(),
        })
    }

    fn endpoint(&self, url: &str, folder: &Path) -> Result<Endpoint> {
        ensure!(self.env.is_none(), "`env` is only for an upstream with `run`");
        let parsed = url::Url::parse(url).ok().filter(|it| matches!(it.scheme(), "http" | "https"));
        let url = parsed.context("its address is not one such as https://api.example.com/mcp")?;
        let scheme = if self.bare_token == Some(true) { "" } else { "Bearer " };
        let token =
            self.token_file.as_ref().map(|file| token_in(&folder.join(file))).transpose()?;
        let authorization = token.map(|token| format!("{scheme}{token}").into());
        Ok(Endpoint { url: url.into(), authorization })
    }
}

fn token_in(file: &Path) -> Result<String> {
    let text = fs::read_to_string(file)
        .with_context(|| format!("cannot read the token in {}", file.display()))?;
    let token = text.trim_start_matches('\u{feff}').trim();
    ensure!(
        !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic()),
        "{} must hold a token and nothing else",
        file.display()
    );
    Ok(token.into())
}

fn timeout(text: &str) -> Result<Duration> {
    let length = text.parse::<SignedDuration>().and_then(Duration::try_from).ok();
    let allowed = Duration::from_millis(100)..=Duration::from_mins(10);
    length.filter(|it| allowed.contains(it)).with_context(|| {
        format!("`timeout` is from \"100ms\" to \"10m\", such as \"30s\", not {text:?}")
    })
}
