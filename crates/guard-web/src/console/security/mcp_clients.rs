//! Settings for MCP clients, ready to paste.

use maud::{Markup, html};
use serde_json::{Value, json};

use crate::console::host::{ConsoleHost, McpServer};
use crate::console::kit::owner::Console;
use crate::console::kit::ui;

const IN_A_TERMINAL: &str = "Run this in a terminal.";
const IN_VS_CODE: &str = "Run “MCP: Open User Configuration”, and add this.";

pub fn settings<H: ConsoleHost>(console: &Console<H>, token: &str) -> Markup {
    let site = console.guard.site();
    let servers = console.server.host().mcp_servers();
    // On this machine, the whole path saves depending on a desktop app's PATH.
    let here = std::env::current_exe().ok().filter(|_| site.is_loopback());
    let program = here.map_or(H::PHRASES.program.into(), |it| it.to_string_lossy().into_owned());
    let url = site.url();
    let bearer = format!("Bearer {token}");

    let env = json!({ "FORMGATE_URL": url, "FORMGATE_TOKEN": token });
    let untyped = |it: &McpServer| json!({ "command": program, "args": it.bridge, "env": env });
    let stdio = |it: &McpServer| json!({ "type": "stdio", "command": program, "args": it.bridge, "env": env });
    let http = |it: &McpServer| json!({ "type": "http", "url": site.link(&it.path), "headers": { "Authorization": bearer } });
    let file = |member: &str, entry: &dyn Fn(&McpServer) -> Value| {
        let entries = Value::from_iter(servers.iter().map(|it| (it.name.clone(), entry(it))));
        format!("{:#}", json!({ member: entries }))
    };
    let lines =
        |line: &dyn Fn(&McpServer) -> String| Vec::from_iter(servers.iter().map(line)).join("\n");
    let add_over_http = |client: &str| {
        lines(&|McpServer { name, path, .. }| {
            let endpoint = shell_quoted(&site.link(path));
            format!(
                "{client} mcp add --scope user --transport http {name} {endpoint} --header 'Authorization: {bearer}'"
            )
        })
    };
    let add_to_claude = |it: &McpServer| {
        let entry = shell_quoted(&stdio(it).to_string());
        format!("claude mcp add-json --scope user {} {entry}", it.name)
    };
    let add_to_codex = |McpServer { name, bridge, .. }: &McpServer| {
        let (url, program, args) = (shell_quoted(url), shell_quoted(&program), bridge.join(" "));
        format!(
            "codex mcp add {name} --env FORMGATE_URL={url} --env FORMGATE_TOKEN={token} -- {program} {args}"
        )
    };
    let clients = [
        (
            "Claude Desktop",
            "Open Settings, Developer, Edit Config, and add this to claude_desktop_config.json.",
            file("mcpServers", &untyped),
        ),
        ("Claude Code", IN_A_TERMINAL, lines(&add_to_claude)),
        ("Claude Code over HTTP", IN_A_TERMINAL, add_over_http("claude")),
        ("Codex", IN_A_TERMINAL, lines(&add_to_codex)),
        ("Gemini CLI over HTTP", IN_A_TERMINAL, add_over_http("gemini")),
        ("Cursor", "Add this to ~/.cursor/mcp.json.", file("mcpServers", &stdio)),
        ("VS Code", IN_VS_CODE, file("servers", &stdio)),
        ("VS Code over HTTP", IN_VS_CODE, file("servers", &http)),
    ];
    html! {
        @if !servers.is_empty() {
            h2 { "Set up your client" }
            p.hint { "Unless it connects over HTTP, its machine needs the " code { (H::PHRASES.program) } " program." }
            @for (index, (name, how, text)) in clients.iter().enumerate() {
                details.client name="client" open[index == 0] {
                    summary { (name) }
                    p.hint { (how) }
                    (ui::snippet(&format!("the settings for {name}"), text))
                }
            }
        }
    }
}

/// For the clients that ask for a token themselves.
pub fn hosted_steps<H: ConsoleHost>(console: &Console<H>) -> Markup {
    let site = console.guard.site();
    let servers = console.server.host().mcp_servers();
    html! {
        @if !servers.is_empty() {
            details.client {
                summary { "ChatGPT, claude.ai and other hosted clients" }
                p.hint {
                    "These need no token from this page. Add a custom connector with this address, and "
                    "choose OAuth if it asks. It sends you back here to pick a role and " (H::PHRASES.app) "s."
                }
                @for McpServer { path, .. } in &servers {
                    // A grant gets the best form of the tools without a query.
                    @let plain = path.split('?').next().unwrap_or_default();
                    (ui::snippet("the address for a hosted client", &site.link(plain)))
                }
                @if site.is_loopback() || !site.is_https() {
                    p.note { "They cannot reach it yet: start the server with a public https address as " code { "--public-url" } "." }
                }
            }
        }
    }
}

fn shell_quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}
