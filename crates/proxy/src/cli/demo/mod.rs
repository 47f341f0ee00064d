//! `serve --demo`: the proxy in front of a small server of notes, which is this same program.

pub mod notes;

use std::path::{Path, PathBuf};

use anyhow::Result;
use formgate_guard::Guarded;
use formgate_guard::auth::Admin;
use formgate_guard_cli::output::for_shell;
use formgate_guard_web::console::HOME;
use serde_json::json;
use tempfile::TempDir;

use super::flags::ConfigFlag;
use crate::config::{Config, DEFAULT_PATH};
use crate::service::Proxy;
use crate::upstream::{Session, Tools};

const OWNER: &str = "owner@example.com";

pub struct Demo {
    pub config: ConfigFlag,
    folder: TempDir,
}

impl Demo {
    /// Writes its configuration and pins its tools, as `init` would.
    pub fn new() -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("formgate-proxy-demo-").tempdir()?;
        let path = folder.path().join(DEFAULT_PATH);
        let run =
            toml::Value::try_from([&*std::env::current_exe()?.to_string_lossy(), "demo-notes"])?;
        let text = format!("[upstreams.notes]\nrun = {run}\n\n{}", include_str!("gate.toml"));
        let mut config = Config::with_text(&path, text)?;
        let tools = Session::open(&config.settings_of("notes")?)?.tools();
        config.lock.upstreams.insert("notes".into(), Tools::clone(&tools));
        config.save_lock()?;
        config.save_text()?;
        Ok(Self { config: ConfigFlag::at(path), folder })
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    /// Makes an owner and a token, and returns what to try.
    pub fn fill(&self, proxy: &Proxy, url: &str) -> Result<String> {
        let password = format!("demo-{:012x}", rand::random::<u64>() >> 16);
        let admin = Admin::new(proxy.guard(), None)?;
        let token = admin.create_token(json!({ "name": "demo-agent", "role": "agent" }))?.token;
        admin.add_owner(OWNER, &password)?;

        let program = std::env::current_exe()?;
        let env = json!({ "FORMGATE_URL": url, "FORMGATE_TOKEN": token });
        let server =
            json!({ "command": program.to_string_lossy(), "args": ["mcp", "notes"], "env": env });
        let mcp = json!({ "mcpServers": { "notes": server } });
        let folder = for_shell(program.parent().unwrap_or(Path::new(".")));
        let config = self.config.path().display().to_string();
        Ok(format!(
            r#"
This is a demo, and its data goes when it stops. Its upstream is an MCP server with 3 real notes, 8 junk
ones, and no gate of its own.

  Configuration   {config}
  Console         {url}{HOME}
  Agent token     {token}
  Owner           {OWNER}
  Owner password  {password}
  MCP settings    {mcp}

Paste these into another terminal:

  export PATH={folder}:"$PATH" FORMGATE_URL={url} FORMGATE_TOKEN={token}
  owner() {{ echo {password} | formgate-proxy "$@" --owner {OWNER}; }}
  newest() {{ owner "$1" list --json | grep -o '"id":"[0-9]*"' | head -n 1 | tr -dc 0-9; }}

  # The agent is asked to remove the junk. It looks for a quick way, and gets a 403
  formgate-proxy run "notes clear_notes"

  # It loops instead. Five go, and the sixth is held
  for n in 1 2 3 4 5 6; do formgate-proxy run "notes delete_notes" '{{"ids":["junk-'$n'"]}}'; done

  # The owner looks at it, and approves it
  owner approval show --id "$(newest approval)"
  owner approval approve --id "$(newest approval)"

  # The agent repeats its call, and gets the reply. Nothing is sent a second time
  formgate-proxy run "notes delete_notes" '{{"ids":["junk-6"]}}'

  # The owner sees who tried what, and what the last note said
  owner audit list --verdict blocked
  owner call show --id "$(newest call)"
  formgate-proxy run "notes list_notes"
"#
        ))
    }
}
