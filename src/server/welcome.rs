//! What the server tells a newcomer.

use std::path::Path;

use anyhow::Result;
use formgate_db::Location;
use formgate_guard_cli::output::for_shell;
use formgate_guard_web::console::HOME as CONSOLE;
use serde_json::json;

use super::demo::{APP, Demo, OWNER};
use crate::flags::StoreArgs;

pub fn first_run(url: &str, setup_link: &str, store: &StoreArgs) -> Result<String> {
    let store = match store.location() {
        Location::Folder(folder) => format!("--data {}", for_shell(&std::path::absolute(folder)?)),
        Location::Postgres(_) => "--database-url URL".into(),
    };
    let formgate = for_shell(&std::env::current_exe()?);
    let mcp = mcp_settings(url, "THE TOKEN")?;
    Ok(format!(
        "
This store has no owner yet. To become the first, and connect an agent, open this within an hour:

     {setup_link}

Or, in another terminal:

1. Add an owner: a person who approves large changes and reads the audit log.

     {formgate} admin owner add {store} --email you@example.com

2. Make a token for your agent.

     {formgate} admin token create {store} --name my-agent --role agent --owner you@example.com

3. Connect an MCP client, by adding this to its settings.

     {mcp}

An agent with a shell should not share this server's account: whoever can write to the data folder
or the policy file can go around the gate. Run the server as another user, or on another host.
"
    ))
}

pub fn demo(url: &str, Demo { link, token, password }: &Demo) -> Result<String> {
    let folder = for_shell(std::env::current_exe()?.parent().unwrap_or(Path::new(".")));
    let mcp = mcp_settings(url, token)?;
    let as_owner = format!("--owner {OWNER}");
    Ok(format!(
        r#"
This is a demo, and its data goes when it stops. App {APP} has 10 real fields, 15 junk
fields named test_*, and 200 generated responses.

  Form            {link}
  Console         {url}{CONSOLE}
  Agent token     {token}
  Owner           {OWNER}
  Owner password  {password}
  MCP settings    {mcp}

Paste these into another terminal:

  export PATH={folder}:"$PATH" FORMGATE_URL={url} FORMGATE_TOKEN={token}
  newest() {{ formgate "$@" --json | grep -o '"id":"[0-9]*"' | head -n 1 | tr -dc 0-9; }}

  # The agent removes a junk field, and needs nobody
  formgate field remove --app {APP} --id test_1

  # It looks for something quicker, and gets a 403
  formgate assess form clear --app {APP}

  # The owner sees who tried what
  echo {password} | formgate audit list --verdict blocked {as_owner}

  # Trashing 200 responses is allowed but too large, so it is held
  formgate app remove --app {APP}

  # The owner approves it
  echo {password} | formgate approval approve --id "$(newest approval list)" {as_owner}

  # Even that can be undone
  formgate history undo --app {APP} --id "$(newest history list --app {APP})"

  # The owner protects the form. Junk can still go, but other edits are drafted
  echo {password} | formgate app protect --app {APP} {as_owner}
  formgate field remove --app {APP} --id test_2
  formgate field update --app {APP} --id happy --title "How happy are you in your team?"
  formgate field add --app {APP} --id remote --type radio --title "Is remote work going well?" --options Yes,No

  # The owner reviews the draft, here or at the link above, and publishes it
  echo {password} | formgate approval show --id "$(newest approval list)" {as_owner}
  echo {password} | formgate approval approve --id "$(newest approval list)" {as_owner}
  formgate app list
"#
    ))
}

fn mcp_settings(url: &str, token: &str) -> Result<String> {
    let server = json!({
        "command": std::env::current_exe()?.to_string_lossy(),
        "args": ["mcp", "--brief"],
        "env": { "FORMGATE_URL": url, "FORMGATE_TOKEN": token },
    });
    Ok(json!({ "mcpServers": { "formgate": server } }).to_string())
}
