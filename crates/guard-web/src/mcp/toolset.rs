//! The names of a service's tools, and which command each stands for.

use formgate_base::Result;
use formgate_guard::command::{Args, Spec};
use formgate_guard::{Batch, Commands, Guarded};
use serde_json::{Value, json};

use super::guide::Guide;
use crate::http::strict_json;

/// The tool that makes several calls at once.
pub const BATCH: &str = "batch";

/// Every tool of a service, whether or not a given token may use it.
pub struct Toolset {
    pub(super) guide: &'static Guide,
    tools: Vec<ToolNames>,
}

/// The two names of a command that is a tool.
struct ToolNames {
    /// Such as `approval_show`.
    tool: String,

    /// Such as `assess approval show`.
    path: String,
}

impl Toolset {
    pub fn new<S: Guarded>(commands: &Commands<S>, guide: &'static Guide) -> Self {
        let names = |spec: &Spec| Some(ToolNames { tool: spec.tool()?, path: spec.path.clone() });
        Self { guide, tools: commands.specs().filter_map(names).collect() }
    }

    /// A tool call as the typed calls that the guard takes.
    pub(super) fn to_batch(&self, tool: &str, mut args: Args) -> Result<Batch> {
        let modifiers = ["dryRun", "reason"]
            .map(|key| args.shift_remove_entry(key).filter(|(_, value)| !value.is_null()));
        if tool != BATCH {
            args = Args::from_iter([("calls".into(), json!([{ "command": tool, "args": args }]))]);
        }
        args.extend(modifiers.into_iter().flatten());
        let mut batch: Batch = strict_json(Value::Object(args).to_string().as_bytes())?;
        for call in &mut batch.calls {
            // A batch may name a command by its path, as the HTTP route does.
            let is_path = tool == BATCH && call.command.contains(' ');
            if !is_path {
                call.command = self.command_for(&call.command);
            }
        }
        Ok(Batch { tools_only: true, ..batch })
    }

    /// A name that is no tool becomes the command that it seems to ask for, so that the audit log
    /// is useful. It never becomes a second name for a tool.
    fn command_for(&self, tool: &str) -> String {
        if let Some(names) = self.tools.iter().find(|names| names.tool == tool) {
            return names.path.clone();
        }
        let guess = (self.guide.guess_command)(tool);
        let is_a_tool = self.tools.iter().any(|names| names.path == guess);
        if is_a_tool { format!("tool {tool}") } else { guess }
    }
}
