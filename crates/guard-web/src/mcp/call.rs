//! Running a tool call, and turning the server's reply into a tool's result.

use formgate_guard::command::{Args, NO_BULK_DELETE};
use rmcp::model::CallToolResult;
use serde::Serialize;
use serde_json::{Value, json};

use super::backend::Backend;
use super::tools;
use super::toolset::{BATCH, Toolset};
use crate::http::{Envelope, ReplyData};

const WHEN_HELD: &str = "Nothing has changed. Give your user the approvalUrl, and check later with \
    approval_show. Do not try to make the same change another way.";

const WHEN_DRAFTED: &str = "This edit is in your draft, and is not live. Go on: later edits build on \
    it, and reads with draft: true show it. When you are done, give your user the newest approvalUrl \
    and previewUrl, and tell them that nothing is live until they publish it.";

pub fn call(toolset: &Toolset, backend: &dyn Backend, tool: &str, args: Args) -> CallToolResult {
    let envelope = match toolset.to_batch(tool, args) {
        Ok(batch) => backend.run(batch),
        Err(error) => Envelope::from(error),
    };

    let ReplyData { results, dry_run, drafted, operation, .. } = envelope.reply_data();
    let Envelope { code, message, data } = envelope;
    // One tool gives its own result, unless the point was to see what it would change.
    let own_result = results.into_iter().next().filter(|_| tool != BATCH && !dry_run);
    let result = json!(ToolResult {
        ok: code == 0,
        code,
        message,
        data: own_result.unwrap_or(data),
        operation,
        hint: match code {
            202 if drafted => Some(WHEN_DRAFTED.into()),
            202 => Some(WHEN_HELD.into()),
            403 => when_blocked(toolset, backend),
            _ => None,
        },
    });
    if code == 0 {
        CallToolResult::structured(result)
    } else {
        CallToolResult::structured_error(result)
    }
}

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

fn when_blocked(toolset: &Toolset, backend: &dyn Backend) -> Option<String> {
    let offers = tools::offers(backend).ok()?;
    let tools = Vec::from_iter(offers.into_iter().filter_map(|offer| offer.tool));
    let allowed = format!("This token may use: {}.", tools.join(", "));
    let mut sentences = vec!["This attempt is recorded.", NO_BULK_DELETE];
    sentences.extend((toolset.guide.advice_when_blocked)(&tools));
    sentences.extend([&allowed, "For anything else, ask your user."]);
    Some(sentences.join(" "))
}
