//! Settings for MCP clients, ready to paste.

use formgate_guard::Site;
use maud::{Markup, html};
use serde_json::json;

use crate::console::kit::ui;
use crate::mcp;

pub fn settings(site: &Site, token: &str) -> Markup {
    // On this machine, the whole path saves depending on a desktop app's PATH.
    let here = std::env::current_exe().ok().filter(|_| site.is_loopback());
    let program = here.map_or("formgate".into(), |path| path.to_string_lossy().into_owned());
    let url = site.url();
    let server = json!({ "type": "stdio", "command": program, "args": ["mcp", "--brief"], "env": { "FORMGATE_URL": url, "FORMGATE_TOKEN": token } });
    let mut untyped = server.clone();
    if let Some(members) = untyped.as_object_mut() {
        members.shift_remove("type");
    }

    let endpoint = site.link(&format!("{}?brief=true", mcp::PATH));
    let bearer = format!("Bearer {token}");
    let remote = json!({ "type": "http", "url": endpoint, "headers": { "Authorization": bearer } });

    let desktop = format!("{:#}", json!({ "mcpServers": { "formgate": untyped } }));
    let clients = [
        (
            "Claude Desktop",
            "Open Settings, Developer, Edit Config, and add this to claude_desktop_config.json.",
            desktop,
        ),
        (
            "Claude Code",
            "Run this in a terminal.",
            format!(
                "claude mcp add-json --scope user formgate {}",
                shell_quoted(&server.to_string())
            ),
        ),
        (
            "Claude Code over HTTP",
            "Run this in a terminal.",
            format!(
                "claude mcp add --scope user --transport http formgate {} --header 'Authorization: {bearer}'",
                shell_quoted(&endpoint)
            ),
        ),
        (
            "Codex",
            "Run this in a terminal.",
            format!(
                "codex mcp add formgate --env FORMGATE_URL={} --env FORMGATE_TOKEN={token} -- {} mcp --brief",
                shell_quoted(url),
                shell_quoted(&program)
            ),
        ),
        (
            "Gemini CLI over HTTP",
            "Run this in a terminal.",
            format!(
                "gemini mcp add --scope user --transport http formgate {} --header 'Authorization: {bearer}'",
                shell_quoted(&endpoint)
            ),
        ),
        (
            "Cursor",
            "Add this to ~/.cursor/mcp.json.",
            format!("{:#}", json!({ "mcpServers": { "formgate": server } })),
        ),
        (
            "VS Code",
            "Run “MCP: Open User Configuration”, and add this.",
            format!("{:#}", json!({ "servers": { "formgate": server } })),
        ),
        (
            "VS Code over HTTP",
            "Run “MCP: Open User Configuration”, and add this.",
            format!("{:#}", json!({ "servers": { "formgate": remote } })),
        ),
    ];
    html! {
        h2 { "Set up your client" }
        p.hint { "Unless it connects over HTTP, its machine needs the " code { "formgate" } " program." }
        @for (index, (name, how, text)) in clients.iter().enumerate() {
            details.client name="client" open[index == 0] {
                summary { (name) }
                p.hint { (how) }
                (ui::snippet(&format!("the settings for {name}"), text))
            }
        }
    }
}

/// For the clients that ask for a token themselves.
pub fn hosted_steps(site: &Site) -> Markup {
    html! {
        details.client {
            summary { "ChatGPT, claude.ai and other hosted clients" }
            p.hint {
                "These need no token from this page. Add a custom connector with this address, and "
                "choose OAuth if it asks. It sends you back here to pick a role and apps."
            }
            (ui::snippet("the address for a hosted client", &site.link(mcp::PATH)))
            @if site.is_loopback() || !site.is_https() {
                p.note { "They cannot reach it yet: start the server with a public https address as " code { "--public-url" } "." }
            }
        }
    }
}

fn shell_quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}
