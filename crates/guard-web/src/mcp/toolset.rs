//! The names of a service's tools, and which command each stands for.

use std::collections::HashMap;

use formgate_base::Result;
use formgate_gate::Effect;
use formgate_guard::command::{Args, DRAFT, Spec};
use formgate_guard::{Batch, Commands, Guarded};
use serde_json::{Value, json};

use super::arguments::{self, WAIT_FOR_PREVIOUS};
use super::guide::Guide;
use crate::http::strict_json;

/// The tool that makes several calls at once.
pub const BATCH: &str = "batch";

/// Whether a tool that writes changes nothing that was there.
pub(super) fn only_adds(tool: &str) -> bool {
    ["_add", "_create", "_restore"].iter().any(|verb| tool.ends_with(verb))
}

/// Every command of a service, whether or not a given token may use it.
pub struct Toolset {
    pub(super) guide: &'static Guide,
    commands: Vec<&'static Spec>,
    /// By such names as `approval_show`.
    tools: HashMap<String, &'static Spec>,
}

impl Toolset {
    pub fn new<S: Guarded>(commands: &'static Commands<S>, guide: &'static Guide) -> Self {
        let tools = commands.specs().filter_map(|spec| Some((spec.tool()?, spec))).collect();
        Self { guide, commands: commands.specs().collect(), tools }
    }

    pub(super) fn find(&self, path: &str) -> Option<&Spec> {
        self.commands.iter().copied().find(|command| command.path == path)
    }

    /// A tool call as the typed calls that the guard takes, and any hint on how its arguments were read.
    pub(super) fn to_batch(&self, tool: &str, mut args: Args) -> Result<(Batch, Option<String>)> {
        args.shift_remove(WAIT_FOR_PREVIOUS);
        let settings = ["dryRun", "reason", "brief"].map(|key| arguments::setting(&mut args, key));
        if tool == BATCH {
            let draft = arguments::setting(&mut args, DRAFT);
            args.extend(draft);
            if let Some(calls) = args.get_mut("calls") {
                arguments::parse_json_text(calls);
                let each = calls.as_array_mut().into_iter().flatten();
                each.filter_map(|call| call.get_mut("args")).for_each(arguments::parse_json_text);
            }
        } else {
            args = Args::from_iter([("calls".into(), json!([{ "command": tool, "args": args }]))]);
        }
        args.extend(settings.into_iter().flatten());
        let mut batch: Batch = strict_json(Value::Object(args).to_string().as_bytes())?;
        let mut hint = None;
        for call in &mut batch.calls {
            // A batch may name a command by its path, as the HTTP route does.
            let is_path = tool == BATCH && call.command.contains(' ');
            if !is_path {
                call.command = self.command_for(&call.command);
            }
            if let Some(spec @ Spec { flags, effect, .. }) = self.find(&call.command) {
                let can_clear =
                    *effect != Effect::Read && !spec.tool().as_deref().is_some_and(only_adds);
                arguments::read_json_texts(flags, &mut call.args);
                hint = hint.or(arguments::drop_unset(self.guide, flags, can_clear, &mut call.args));
            }
        }
        Ok((Batch { tools_only: true, ..batch }, hint))
    }

    /// A name that is no tool becomes the command that it seems to ask for, so that the audit log
    /// is useful. It never becomes a second name for a tool.
    pub(super) fn command_for(&self, tool: &str) -> String {
        if let Some(command) = self.tools.get(tool) {
            return command.path.clone();
        }
        let guess = (self.guide.guess_command)(tool);
        let is_a_tool = self.find(&guess).is_some_and(|command| command.tool().is_some());
        if is_a_tool { format!("tool {tool}") } else { guess }
    }

    /// The tool that a made-up name seems to mean.
    pub(super) fn meant_by(&self, refused_path: &str) -> Option<String> {
        let guess = (self.guide.guess_command)(refused_path.strip_prefix("tool ")?);
        self.find(&guess)?.tool()
    }
}
