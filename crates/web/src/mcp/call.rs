//! A tool call as typed calls, and the server's reply as a tool's result.

use formgate_commands::{Args, NO_BULK_DELETE, find, find_tool};
use formgate_engine::Batch;
use rmcp::model::CallToolResult;
use serde_json::{Value, json};

use super::tools::{self, BATCH};
use super::{Backend, Envelope};
use crate::strict_json;

pub fn call(backend: &dyn Backend, name: &str, args: Args) -> CallToolResult {
    let Envelope { code, message, data } =
        request(name, args).map_or_else(Envelope::from, |batch| backend.run(batch));
    let message = crate::envelope::or_ok(&message);
    // One tool gives its own result, unless the point was to see what it would change.
    let own = data["results"].get(0).filter(|_| name != BATCH && data["dryRun"] != true);
    let mut result =
        json!({ "ok": code == 0, "code": code, "message": message, "data": own.unwrap_or(&data) });
    if let Some(operation) = data["operation"].as_str() {
        result["operation"] = operation.into();
    }
    if let Some(hint) = hint(backend, code) {
        result["hint"] = hint.into();
    }
    if code == 0 {
        CallToolResult::structured(result)
    } else {
        CallToolResult::structured_error(result)
    }
}

pub fn request(name: &str, mut args: Args) -> formgate_engine::Result<Batch> {
    let modifiers = ["dryRun", "reason"]
        .map(|key| args.shift_remove_entry(key).filter(|(_, it)| !it.is_null()));
    if name != BATCH {
        args = Args::from_iter([("calls".into(), json!([{ "command": name, "args": args }]))]);
    }
    args.extend(modifiers.into_iter().flatten());
    let mut batch: Batch = strict_json(Value::Object(args).to_string().as_bytes())?;
    // A batch may name a command by its path, as the HTTP route does.
    for call in batch.calls.iter_mut().filter(|call| name != BATCH || !call.command.contains(' ')) {
        call.command = command_for(&call.command);
    }
    Ok(Batch { tools_only: true, ..batch })
}

/// A name that is no tool becomes the command that it seems to ask for, so that the record is
/// useful. It never becomes a second name for a tool.
fn command_for(name: &str) -> String {
    if let Some(spec) = find_tool(name) {
        return spec.path.into();
    }
    let words = name.replacen("field_", "form_", 1).replacen('_', " ", 1).replace('_', "-");
    let path = format!("assess {words}");
    if find(&path).is_some_and(|spec| spec.tool().is_some()) {
        format!("tool {name}")
    } else {
        path
    }
}

fn hint(backend: &dyn Backend, code: u16) -> Option<String> {
    match code {
        202 => Some(
            "Nothing has changed. Give your user the approvalUrl, and check later with approval_show. \
             Do not try to make the same change another way."
                .into(),
        ),
        403 => {
            let offered = tools::offered(backend).ok()?;
            let names: Vec<_> = offered.into_iter().filter_map(|it| it.tool).collect();
            let removal = match names.iter().any(|name| name == "field_remove") {
                true => " To remove fields, call field_remove for each one.",
                false => "",
            };
            Some(format!(
                "This attempt is recorded. {NO_BULK_DELETE}{removal} This token may use: {}. For \
                 anything else, ask your user.",
                names.join(", ")
            ))
        }
        _ => None,
    }
}
