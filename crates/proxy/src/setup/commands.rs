//! Every command that there is: each pinned tool, and each exec command that the file names.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use formgate_base::is_name;
use formgate_gate::Effect;

use super::{Commands, Upstreams};
use crate::command::{Before, Command, Count, Flags, Pinned, Source, Takes};
use crate::config::{CommandEntry, Config};
use crate::upstream::{Upstream, is_plain_word};

/// The measure of a command that removes, and declares no count.
const REMOVALS: &str = "removals";

pub fn all(config: &Config, upstreams: &Upstreams) -> Result<Commands> {
    let mut entries = config.file.commands.clone();
    let pinned = upstreams.values().filter(|it| !it.is_exec()).flat_map(|upstream| {
        let name = upstream.name();
        config.lock.tools_of(name.as_str()).into_keys().map(move |tool| format!("{name} {tool}"))
    });
    let is_exec = |path: &&String| split(path, upstreams).is_ok_and(|(it, _)| it.is_exec());
    for path in pinned.chain(config.file.blocked.keys().filter(is_exec).cloned()) {
        entries.entry(path).or_insert_with(CommandEntry::undeclared);
    }

    // A write may refer to a read.
    let mut entries = Vec::from_iter(entries);
    entries.sort_by_key(|(_, entry)| entry.effect);
    let mut commands = Commands::new();
    for (path, entry) in entries {
        let command = build(config, upstreams, &commands, &path, entry);
        let command = command.with_context(|| format!("[commands.{path:?}]"))?;
        commands.insert(path, command.into());
    }
    Ok(commands)
}

fn split<'a>(path: &'a str, upstreams: &'a Upstreams) -> Result<(&'a Arc<Upstream>, &'a str)> {
    let (upstream, name) = path
        .split_once(' ')
        .context("a path is an upstream's name, a space, and a tool or a command")?;
    let upstream =
        upstreams.get(upstream).with_context(|| format!("there is no [upstreams.{upstream}]"))?;
    ensure!(
        name.split(' ').all(is_plain_word),
        "a path is plain words with one space between, and no flags"
    );
    Ok((upstream, name))
}

fn build(
    config: &Config,
    upstreams: &Upstreams,
    reads: &Commands,
    path: &str,
    entry: CommandEntry,
) -> Result<Command> {
    let CommandEntry { effect, flags, before, count: mut counts, secret, audit } = entry;
    let (upstream, name) = split(path, upstreams)?;
    let takes = if upstream.is_exec() {
        let flags = flags.unwrap_or_default();
        if let Some(flag) = flags.keys().find(|it| !is_name(it, "-_") || it.starts_with('-')) {
            bail!("{flag:?} is no name for a flag: write it without its dashes");
        }
        Takes::Exec(Flags::new(flags, effect))
    } else {
        ensure!(flags.is_none(), "`flags` is only for an exec API, since a tool has a schema");
        let tool = config.lock.upstreams.get(upstream.name().as_str()).and_then(|it| it.get(name));
        let tool = tool.with_context(|| {
            format!(
                "the lock file has no such tool. `formgate-proxy pin {}` adds those that are new",
                upstream.name()
            )
        })?;
        Takes::Tool(Pinned::new(tool.clone()).into())
    };
    if effect == Effect::Read {
        ensure!(before.is_none() && counts.is_empty(), "a read takes no `before` and no `count`");
    }
    if effect == Effect::Remove && counts.is_empty() {
        counts.insert(REMOVALS.into(), Count::Fixed(1));
    }
    let with_read = |before| with_its_read(before, upstream, reads).context("`before`");
    let command = Command {
        upstream: upstream.clone(),
        name: name.into(),
        effect,
        takes,
        before: before.map(with_read).transpose()?,
        counts,
        secrets: secret,
        is_audited: audit,
    };
    check_names(&command)?;
    Ok(command)
}

fn with_its_read(
    before: Before,
    upstream: &Upstream,
    reads: &Commands,
) -> Result<(Before, Arc<Command>)> {
    ensure!(!reads.contains_key(&before.call), "write `call` without the upstream's name");
    let path = format!("{} {}", upstream.name(), before.call);
    let read = reads.get(&path).filter(|it| it.effect == Effect::Read);
    let read =
        read.with_context(|| format!("it needs [commands.{path:?}] with effect = \"read\""))?;
    if let Some(name) = before.args.keys().find(|name| !read.takes.has(name)) {
        bail!("{path} has no argument {name:?}");
    }
    ensure!(before.not_found.as_deref() != Some(""), "`not_found` cannot be empty");
    Ok((before, read.clone()))
}

/// A misspelt name would leave a secret unmasked, or have every call held.
fn check_names(command: &Command) -> Result<()> {
    let check_argument = |name: &String| {
        ensure!(command.takes.has(name), "{} has no argument {name:?}", command.path());
        Ok(())
    };
    command.secrets.iter().try_for_each(check_argument).context("`secret`")?;
    for source in command.before.iter().flat_map(|(before, _)| before.sources()) {
        let Source::Arg(keys) = source else { bail!("`before` can copy only from `arg`") };
        keys.first().map_or(Ok(()), check_argument).context("`before`")?;
    }
    for (measure, count) in &command.counts {
        ensure!(
            is_name(measure, "_"),
            "{measure:?} is no name for a count: use letters, digits and _"
        );
        let checked = match count {
            Count::Of(Source::Arg(keys)) => {
                keys.first().context("it names no key").and_then(check_argument)
            }
            Count::Of(Source::Before(_)) => {
                command.before.as_ref().context("there is no `before`").map(drop)
            }
            Count::Fixed(0) => Err(anyhow!("no limit could ever hold a count of 0")),
            Count::Fixed(_) => Ok(()),
        };
        checked.with_context(|| format!("`count.{measure}`"))?;
    }
    Ok(())
}
