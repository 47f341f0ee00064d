//! The tools that an agent sees: one for each command that is open to its token, and `batch`. Brief mode
//! lists the most used, and leaves the rest to `batch` and `guide`.

use std::sync::Arc;

use formgate_gate::{Effect, Grant};
use formgate_guard::command::{Args, DRAFT, NO_BULK_DELETE, in_tool_words};
use rmcp::model::{Tool, ToolAnnotations};
use serde_json::json;

use super::backend::Backend;
use super::guide::Guide;
use super::toolset::{BATCH, only_adds};
use super::{Mode, schema};
use crate::api::Offer;
use crate::http::Envelope;

/// Many hosts never show a model a resource, so brief mode has the guide as a tool too.
pub const GUIDE_TOOL: &str = "guide";

/// In brief mode, a role that has no more tools than this has them all listed.
const FEW_TOOLS: usize = 36;

/// The last words of the tools that do no more when they are repeated.
const IDEMPOTENT: [&str; 7] = ["api", "move", "property", "remove", "restore", "set", "update"];

/// Asks the server which commands are open to the token.
pub fn offers(backend: &dyn Backend) -> Result<Vec<Offer>, String> {
    match backend.commands() {
        Envelope { code: 0, data, .. } => serde_json::from_value(data)
            .map_err(|error| format!("The server's list of commands cannot be read: {error}")),
        refusal => Err(refusal.message),
    }
}

pub fn describe(guide: &Guide, offers: &[Offer], mode: Mode) -> Vec<Tool> {
    let mut tools = Vec::from_iter(offers.iter().filter_map(|offer| command_tool(guide, offer)));
    let edits = offers.iter().filter(|offer| offer.batchable);
    let edits = Vec::from_iter(edits.filter_map(|offer| offer.tool.as_deref()));
    if mode == Mode::Full {
        tools.extend(batch_tool(guide, &edits, &[]));
        let any_object = Arc::new(schema::any_object());
        return tools.into_iter().map(|it| it.with_raw_output_schema(any_object.clone())).collect();
    }

    let rank = |tool: &Tool| guide.most_used.iter().position(|name| *name == tool.name);
    let lists_all = tools.len() + [BATCH, GUIDE_TOOL].len() <= FEW_TOOLS;
    let (mut listed, unlisted): (Vec<_>, Vec<_>) =
        tools.into_iter().partition(|tool| lists_all || rank(tool).is_some());
    listed.extend(batch_tool(guide, &edits, &Vec::from_iter(unlisted.iter().map(|it| &*it.name))));
    listed.push(guide_tool(guide));
    listed.sort_by_key(|tool| rank(tool).unwrap_or(usize::MAX));
    shorten(guide, &mut listed);
    listed
}

/// Leaves out the descriptions that an agent can do without. The tool `guide` still has them.
fn shorten(guide: &Guide, tools: &mut [Tool]) {
    let whole = tools.to_vec();
    for tool in tools {
        let other = guide.same_arguments.iter().find(|(name, _)| tool.name == *name);
        let other = other.and_then(|(_, other)| whole.iter().find(|it| it.name == *other));
        if let Some(other) = other {
            let description = tool.description.get_or_insert_default().to_mut();
            description.extend([" Arguments are as for ", &other.name, "."]);
        }
        schema::drop_descriptions(Arc::make_mut(&mut tool.input_schema), |name, description| {
            guide.self_explanatory.contains(&name)
                || other.is_some_and(|it| {
                    it.input_schema["properties"][name]["description"] == *description
                })
        });
    }
}

fn command_tool(guide: &Guide, offer: &Offer) -> Option<Tool> {
    let name = offer.tool.as_deref()?;
    let mut description = in_tool_words(&offer.description);
    if offer.effect == Effect::Remove && !description.contains(NO_BULK_DELETE) {
        description.extend([" ", NO_BULK_DELETE]);
    }
    if offer.grant == Grant::Ask {
        description.push_str(" With this token, it always waits for an owner's approval.");
    }
    let writes = offer.effect != Effect::Read;
    Some(tool(guide, name, description, &offer.schema, writes))
}

/// `unlisted` are the tools that can be called only through it.
fn batch_tool(guide: &Guide, edits: &[&str], unlisted: &[&str]) -> Option<Tool> {
    if edits.is_empty() && unlisted.is_empty() {
        return None;
    }
    let mut description = format!(
        "Make several edits of one app, in order, all or nothing. {} Several removals in one batch \
         wait for an owner, who approves them all at once. {NO_BULK_DELETE}",
        guide.batch_advice
    );
    let mut command = json!({ "type": "string", "description": "The name of a tool" });
    if unlisted.is_empty() {
        command["enum"] = edits.into();
    } else {
        let (more_edits, others): (Vec<&str>, Vec<&str>) =
            unlisted.iter().partition(|name| edits.contains(name));
        description += &format!(
            " It also runs tools that are not listed, whose arguments `{GUIDE_TOOL}` shows. Edits: {}. \
             Each as the only call: {}.",
            more_edits.join(", "),
            others.join(", ")
        );
    }
    let call = json!({
        "type": "object",
        "properties": {
            "command": command,
            "args": { "type": "object", "description": "That tool's arguments" },
        },
        "required": ["command", "args"],
    });
    let calls = json!({ "type": "array", "items": call, "minItems": 1 });
    let arguments = Args::from_iter([
        ("properties".into(), json!({ "calls": calls, DRAFT: { "type": "boolean" } })),
        ("required".into(), json!(["calls"])),
    ]);
    let mut batch = tool(guide, BATCH, description, &arguments, true);
    if unlisted.iter().any(|name| guide.open_world.contains(name)) {
        batch.annotations = batch.annotations.map(|hints| hints.open_world(true));
    }
    Some(batch)
}

fn guide_tool(guide: &Guide) -> Tool {
    let description = format!("{}. Read it first.", guide.description);
    let name = json!({ "type": "string", "description": "Show this tool's arguments instead" });
    let arguments = Args::from_iter([("properties".into(), json!({ "tool": name }))]);
    tool(guide, GUIDE_TOOL, description, &arguments, false)
}

/// In MCP's terms, whatever does not only add is destructive, even if it can be undone.
fn tool(guide: &Guide, name: &str, description: String, arguments: &Args, writes: bool) -> Tool {
    let verb = name.rsplit('_').next().unwrap_or(name);
    let hints = ToolAnnotations::new()
        .read_only(!writes)
        .destructive(writes && !only_adds(name))
        .idempotent(!writes || IDEMPOTENT.contains(&verb))
        .open_world(guide.open_world.contains(&name));
    Tool::new(name.to_owned(), description, schema::input(guide, arguments, writes))
        .with_annotations(hints)
}
