//! `formgate-proxy init`: adding an upstream, with nothing granted.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::ArgGroup;
use formgate_base::escape::printable;
use formgate_base::{abridge, counted};
use formgate_guard::command::layout::{self, Block};
use formgate_guard_cli::output::{Printer, note};
use formgate_guard_web::http::Envelope;
use serde_json::json;
use toml_edit::{DocumentMut, Item, Key, Table};

use super::flags::ConfigFlag;
use crate::config::{Config, UpstreamEntry};
use crate::upstream::{Address, Session, Tool, Tools, can_be_pinned};

const NEW_FILE: &str = r#"# An agent can call nothing until a role is granted it. To grant a tool, take it out of [blocked], say
# what it does, and list it in a role:
#
#   [commands."NAME TOOL"]
#   effect = "read"          # or "write", "remove" or "bulk"
#
#   [roles.agent]
#   allow = ["NAME TOOL"]    # or `ask`, to have each call wait for an owner
#
# The comments under [blocked] are the upstream's own words. Nothing is decided by them.

"#;

#[derive(clap::Args)]
#[command(group(ArgGroup::new("upstream").required(true).args(["command", "url", "exec"])))]
pub struct Init {
    /// What to call it. Agents will reach it at /mcp/NAME or /exec/NAME
    name: String,
    /// An MCP server on Streamable HTTP, in place of a command
    #[arg(long)]
    url: Option<String>,
    /// An exec API, in place of a command
    #[arg(long, value_name = "URL")]
    exec: Option<String>,
    /// A file that holds the upstream's own token
    #[arg(long, value_name = "FILE")]
    token_file: Option<PathBuf>,
    /// A variable for the command, which gets no others. Without a value, it is copied from here
    #[arg(long, value_name = "NAME[=VALUE]")]
    env: Vec<String>,
    #[command(flatten)]
    config: ConfigFlag,
    /// The command that runs an MCP server on standard input and output
    #[arg(last = true)]
    command: Vec<String>,
}

pub fn run(printer: Printer, init: Init) -> Result<ExitCode> {
    let (name, path) = (&init.name, init.config.path());
    let is_new = !path.try_exists()?;
    let mut config =
        if is_new { Config::with_text(&path, String::new())? } else { Config::read(&path)? };
    ensure!(
        !config.file.upstreams.contains_key(name),
        "{} has [upstreams.{name}] already. `formgate-proxy pin {name}` takes up its changes",
        path.display()
    );
    let mut entry = init.entry()?;
    let tools = tools_of(&mut entry, name, &config)?;

    let mut document: DocumentMut = config.text.parse()?;
    section(&mut document, "upstreams")?.insert(name, as_table(&entry)?.into());
    for (tool, definition) in &tools {
        let mut key = Key::new(format!("{name} {tool}"));
        key.leaf_decor_mut().set_prefix(comment(definition));
        section(&mut document, "blocked")?.insert_formatted(&key, "not reviewed".into());
    }
    config.text = format!("{}{document}", if is_new { NEW_FILE } else { "" });
    if entry.exec.is_none() {
        config.lock.upstreams.insert(name.clone(), tools.clone());
    }
    config.save_lock()?;
    config.save_text()?;

    let what = match entry.exec {
        Some(_) => "Declare each of its commands under [commands], with its flags".into(),
        None => format!(
            "It has {}, all blocked. Declare those that agents need",
            counted(tools.len(), "tool")
        ),
    };
    let message = format!(
        "Added {name} to {}. {what}, grant them to a role, and run `formgate-proxy serve`.",
        path.display()
    );
    let rows = Vec::from_iter(&tools);
    let reply = Envelope::ok(json!({ "upstream": name, "tools": Vec::from_iter(tools.keys()) }));
    Ok(printer.reply(&reply.saying(&message), |_| {
        let mut blocks = layout::table_if_any(&rows, |(tool, definition)| {
            vec![("tool".into(), tool.to_string()), ("its own hints".into(), hints(definition))]
        });
        blocks.push(Block::Heading(message));
        blocks
    }))
}

impl Init {
    fn entry(&self) -> Result<UpstreamEntry> {
        let variable = |given: &String| match given.split_once('=') {
            Some((name, value)) => Ok((name.into(), value.into())),
            None => {
                anyhow::Ok((given.clone(), std::env::var(given).context(format!("--env {given}"))?))
            }
        };
        let env: BTreeMap<_, _> = self.env.iter().map(variable).collect::<Result<_>>()?;
        Ok(UpstreamEntry {
            run: Some(self.command.clone()).filter(|it| !it.is_empty()),
            url: self.url.clone(),
            exec: self.exec.clone(),
            env: Some(env).filter(|it| !it.is_empty()),
            token_file: self.token_file.as_ref().map(std::path::absolute).transpose()?,
            ..UpstreamEntry::default()
        })
    }
}

/// A child that does not start without `PATH` has this shell's added to its `env`.
fn tools_of(entry: &mut UpstreamEntry, name: &str, config: &Config) -> Result<Tools> {
    let settings = entry.settings(name, config.folder())?;
    let mut opened = match &settings.address {
        Address::Exec(_) => return Ok(Tools::new()),
        Address::Child(_) | Address::Mcp(_) => Session::open(&settings),
    };
    if let (Err(_), Address::Child(child), Ok(path)) =
        (&opened, &settings.address, std::env::var("PATH"))
        && !child.env.contains_key("PATH")
    {
        entry.env.get_or_insert_default().insert("PATH".into(), path);
        opened = Session::open(&entry.settings(name, config.folder())?)
            .inspect(|_| note("note: it does not start without PATH, so that is in its `env`"));
    }
    let session =
        opened.with_context(|| format!("Nothing was added, since {name} cannot be reached"))?;
    let mut tools = Tools::clone(&session.tools());
    for (tool, _) in tools.extract_if(.., |tool, _| !can_be_pinned(tool)) {
        note(&format!("warning: a tool with the name {tool:?} cannot be passed on"));
    }
    Ok(tools)
}

fn section<'d>(document: &'d mut DocumentMut, name: &str) -> Result<&'d mut Table> {
    let section = document.entry(name).or_insert_with(|| {
        let mut table = Table::new();
        table.set_implicit(true);
        Item::Table(table)
    });
    section
        .as_table_mut()
        .with_context(|| format!("Write `{name}` as a [table], so that it can be added to"))
}

fn as_table(entry: &UpstreamEntry) -> Result<Table> {
    let mut table = Table::new();
    let mut members = Vec::from_iter(toml::Table::try_from(entry)?);
    // Where it is comes first.
    members.sort_by_key(|(key, _)| matches!(&**key, "env" | "token_file"));
    for (key, value) in members {
        table.insert(&key, value.to_string().parse::<toml_edit::Value>()?.into());
    }
    Ok(table)
}

/// It is the upstream's text, and must not end the comment that it is put in.
fn comment(tool: &Tool) -> String {
    let about = tool.description.as_deref().unwrap_or_default();
    let about = Vec::from_iter(about.split_whitespace()).join(" ");
    let properties = tool.input_schema.get("properties").and_then(|it| it.as_object());
    let takes = Vec::from_iter(properties.into_iter().flat_map(|it| it.keys().map(String::as_str)));
    let takes = if takes.is_empty() { "nothing".into() } else { takes.join(", ") };
    let lines = [abridge(&about, 200), format!("Takes: {takes}. Hints: {}.", hints(tool))];
    let lines = lines.iter().filter(|it| !it.is_empty()).map(|it| format!("# {}\n", printable(it)));
    format!("\n{}", String::from_iter(lines))
}

fn hints(tool: &Tool) -> String {
    let given = tool.annotations.clone().unwrap_or_default();
    let hints = [
        ("read-only", given.read_only_hint),
        ("destructive", given.destructive_hint),
        ("idempotent", given.idempotent_hint),
        ("open-world", given.open_world_hint),
    ];
    let words = hints
        .iter()
        .filter_map(|(hint, holds)| Some(format!("{}{hint}", if (*holds)? { "" } else { "not " })));
    words.reduce(|all, next| format!("{all}, {next}")).unwrap_or("none".into())
}
