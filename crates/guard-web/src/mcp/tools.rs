//! The tools that an agent sees: one for each command that is open to its token, and `batch`.

use std::sync::Arc;

use formgate_gate::{Effect, Grant};
use formgate_guard::command::{Args, DRAFT, NO_BULK_DELETE};
use rmcp::model::{Tool, ToolAnnotations};
use serde_json::json;

use super::backend::Backend;
use super::guide::Guide;
use super::schema;
use super::toolset::BATCH;
use crate::api::Offer;
use crate::http::Envelope;

/// Asks the server which commands are open to the token.
pub fn offers(backend: &dyn Backend) -> Result<Vec<Offer>, String> {
    match backend.commands() {
        Envelope { code: 0, data, .. } => serde_json::from_value(data)
            .map_err(|error| format!("The server's list of commands cannot be read: {error}")),
        refusal => Err(refusal.message),
    }
}

pub fn describe(guide: &Guide, offers: &[Offer]) -> Vec<Tool> {
    let tools = offers.iter().filter_map(|offer| command_tool(guide, offer));
    tools.chain(batch_tool(guide, offers)).collect()
}

fn command_tool(guide: &Guide, offer: &Offer) -> Option<Tool> {
    let name = offer.tool.clone()?;
    let mut description = offer.description.clone();
    if offer.effect == Effect::Remove && !description.contains(NO_BULK_DELETE) {
        description.extend([" ", NO_BULK_DELETE]);
    }
    if offer.grant == Grant::Ask {
        description.push_str(" With this token, it always waits for an owner's approval.");
    }
    let writes = offer.effect != Effect::Read;
    let mut hints = ToolAnnotations::new().read_only(!writes);
    // MCP gives this hint a meaning only where a tool writes. In its terms, whatever does not only
    // add is destructive, even if it can be undone.
    if writes {
        let only_adds = ["_add", "_create", "_restore"].iter().any(|verb| name.ends_with(verb));
        hints = hints.destructive(!only_adds);
    }
    Some(tool(name, description, schema::input(guide, &offer.schema, writes), hints))
}

fn batch_tool(guide: &Guide, offers: &[Offer]) -> Option<Tool> {
    let edits = offers.iter().filter(|offer| offer.batchable);
    let edits = Vec::from_iter(edits.filter_map(|offer| offer.tool.as_ref()));
    if edits.is_empty() {
        return None;
    }
    let call = json!({
        "type": "object",
        "properties": {
            "command": { "type": "string", "enum": edits, "description": "The name of a tool" },
            "args": { "type": "object", "description": "That tool's arguments" },
        },
        "required": ["command", "args"],
    });
    let calls = json!({ "type": "array", "items": call, "minItems": 1 });
    let arguments = Args::from_iter([
        ("properties".into(), json!({ "calls": calls, DRAFT: { "type": "boolean" } })),
        ("required".into(), json!(["calls"])),
    ]);
    let description = format!(
        "Make several edits of one app, in order, all or nothing. {} Several removals in one batch \
         wait for an owner, who approves them all at once. {NO_BULK_DELETE}",
        guide.batch_advice
    );
    let hints = ToolAnnotations::new().read_only(false).destructive(true);
    Some(tool(BATCH.into(), description, schema::input(guide, &arguments, true), hints))
}

fn tool(name: String, description: String, input: Args, hints: ToolAnnotations) -> Tool {
    Tool::new(name, description, input)
        .with_annotations(hints.open_world(false))
        .with_raw_output_schema(Arc::new(schema::any_object()))
}
