//! Running a tool call, and turning the server's reply into a tool's result.

use formgate_guard::Batch;
use formgate_guard::command::Args;
use rmcp::model::CallToolResult;
use serde::Serialize;
use serde_json::{Value, json};

use super::Mode;
use super::advice::{WHEN_DRAFTED, WHEN_HELD, when_blocked};
use super::backend::Backend;
use super::explain::explain;
use super::tools::GUIDE_TOOL;
use super::toolset::{BATCH, Toolset};
use crate::http::{Envelope, ReplyData};

#[derive(Serialize)]
struct ToolResult {
    ok: bool,
    code: u16,
    message: String,
    data: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    operation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
}

pub fn call(
    toolset: &Toolset,
    backend: &dyn Backend,
    mode: Mode,
    tool: &str,
    args: Args,
) -> CallToolResult {
    let is_brief = mode == Mode::Brief;
    let (envelope, on_arguments) = if is_brief && tool == GUIDE_TOOL {
        (explain(toolset, backend, args), None)
    } else {
        match toolset.to_batch(tool, args) {
            Ok((batch, hint)) => {
                (backend.run(Batch { brief: batch.brief || is_brief, ..batch }), hint)
            }
            Err(error) => (Envelope::from(error), None),
        }
    };

    let ReplyData { results, dry_run, drafted, operation, .. } = envelope.reply_data();
    let advice = match envelope.code {
        // Its message says as much, and an agent may get it many times over.
        202 if drafted && is_brief => None,
        202 if drafted => Some(WHEN_DRAFTED.into()),
        202 => Some(WHEN_HELD.into()),
        _ => envelope.blocked_command().map(|path| when_blocked(toolset, backend, path)),
    };
    let Envelope { code, message, data } = envelope;
    let on_arguments = on_arguments.filter(|_| code < 400);
    let hint = advice.into_iter().chain(on_arguments).reduce(|one, other| format!("{one} {other}"));
    // One tool gives its own result, unless the point was to see what it would change.
    let own_result = results.into_iter().next().filter(|_| tool != BATCH && !dry_run);
    let data = own_result.unwrap_or(data);
    let result = json!(ToolResult { ok: code == 0, code, message, data, operation, hint });
    if code == 0 {
        CallToolResult::structured(result)
    } else {
        CallToolResult::structured_error(result)
    }
}
