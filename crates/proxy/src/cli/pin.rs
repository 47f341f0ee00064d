//! `formgate-proxy pin`: accepting a tool as its upstream now defines it.

use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use formgate_guard::command::layout::Block;
use formgate_guard_cli::output::Printer;
use formgate_guard_web::http::Envelope;
use serde_json::json;
use similar::algorithms::{Capture, Replace, myers};
use similar::{DiffOp, group_diff_ops};

use super::flags::ConfigFlag;
use crate::config::Config;
use crate::upstream::{Address, Drift, Session, Tool, can_be_pinned, drifts};

#[derive(clap::Args)]
pub struct Pin {
    /// An upstream and one of its tools. An upstream alone stands for all its tools
    #[arg(value_name = "\"NAME TOOL\"", required = true, num_args = 1..=2)]
    words: Vec<String>,
    /// Show the difference, and change nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    config: ConfigFlag,
}

pub fn run(printer: Printer, pin: &Pin) -> Result<ExitCode> {
    let path = pin.words.join(" ");
    let (name, only) =
        path.split_once(' ').map_or((&*path, None), |(name, tool)| (name, Some(tool)));
    let mut config = Config::read(&pin.config.path())?;
    let settings = config.settings_of(name)?;
    if let Address::Exec(_) = settings.address {
        bail!("{name} is an exec API, which lists no tools: declare its commands under [commands]");
    }
    let listed =
        Session::open(&settings).with_context(|| format!("{name} cannot be reached"))?.tools();
    let pinned = config.lock.upstreams.entry(name.into()).or_default();
    if let Some(tool) = only {
        ensure!(
            listed.contains_key(tool) || pinned.contains_key(tool),
            "{name} has no tool {tool:?}"
        );
        ensure!(can_be_pinned(tool), "A tool with the name {tool:?} cannot be passed on");
    }

    let mut changes = drifts(pinned, &listed);
    changes.retain(|tool, _| only.is_none_or(|only| only == tool));
    let (mut blocks, mut data) = (Vec::new(), Vec::new());
    for (tool, drift) in &changes {
        let diff = diff(pinned.get(tool), listed.get(tool));
        blocks.push(Block::Heading(format!("{name} {tool} {drift}")));
        blocks.extend(diff.lines().map(|line| Block::Text(line.into())));
        data.push(json!({ "command": format!("{name} {tool}"), "diff": diff }));
        match listed.get(tool) {
            Some(definition) => pinned.insert(tool.clone(), definition.clone()),
            None => pinned.remove(tool),
        };
    }
    let message = match (changes.is_empty(), pin.dry_run) {
        (true, _) => format!("{path} is as it was pinned. Nothing changed."),
        (false, true) => "Dry run: nothing changed.".into(),
        (false, false) => {
            config.save_lock()?;
            pinned_message(&Vec::from_iter(changes.into_values()))
        }
    };
    blocks.push(Block::Heading(message.clone()));
    Ok(printer.reply(&Envelope::ok(data.into()).saying(message), |_| blocks))
}

/// The lines that differ, with three around them.
fn diff(old: Option<&Tool>, new: Option<&Tool>) -> String {
    let texts = [old, new].map(|it| it.map(|it| format!("{:#}", json!(it))).unwrap_or_default());
    let [old, new] = texts.each_ref().map(|text| Vec::from_iter(text.lines()));
    // `TextDiff` would bring in every algorithm, which is a megabyte of code.
    let mut steps = Replace::new(Capture::new());
    let Ok(()) = myers::diff(&mut steps, &old, 0..old.len(), &new, 0..new.len());
    let hunk = |steps: Vec<DiffOp>| {
        let changes = steps.iter().flat_map(|step| step.iter_changes(&old, &new));
        String::from_iter(changes.map(|line| format!("{}{}\n", line.tag(), line.value())))
    };
    Vec::from_iter(group_diff_ops(steps.into_inner().into_ops(), 3).into_iter().map(hunk))
        .join("...\n")
}

fn pinned_message(drifts: &[Drift]) -> String {
    let sentences = [
        (true, "Pinned. A pin covers a tool's definition, and not what the tool does."),
        (drifts.contains(&Drift::New), "A new tool stays blocked until a role is granted it."),
        (
            drifts.contains(&Drift::Gone),
            "Take a tool that has gone out of [commands] and the roles.",
        ),
        (true, "A proxy that is running takes this up on SIGHUP, or when it restarts."),
    ];
    Vec::from_iter(sentences.iter().filter(|(holds, _)| *holds).map(|(_, it)| *it)).join(" ")
}
