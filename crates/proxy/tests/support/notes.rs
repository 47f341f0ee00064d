//! The mock MCP server's tools. It keeps the notes `n1` to `n30`, and `hub`, which has 20 links.

use std::collections::BTreeMap;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use super::Upstream;

pub fn notes() -> BTreeMap<String, String> {
    let ids = (1..=30).map(|n| format!("n{n}")).chain(["hub".into()]);
    ids.map(|id| (id.clone(), format!("The text of {id}"))).collect()
}

pub fn tool(name: &str, properties: Value) -> Value {
    let schema = json!({ "type": "object", "properties": properties });
    json!({ "name": name, "description": format!("About {name}"), "inputSchema": schema })
}

pub fn tools() -> Vec<Value> {
    let text = json!({ "type": "string" });
    let texts = json!({ "type": "array", "items": text });
    let edit = json!({ "type": "object", "properties": { "lines": texts } });
    let mut write = tool(
        "write_note",
        json!({
            "id": { "type": "string", "x-mcp-header": "Note" },
            "text": text,
            "apiKey": text,
            "passphrase": text,
            "dryRun": { "type": "boolean" },
            "edits": { "type": "array", "items": edit },
            "labels": { "type": "object" },
        }),
    );
    write["inputSchema"]["required"] = json!(["id"]);
    write["inputSchema"]["additionalProperties"] = true.into();
    let mut delete = tool("delete_notes", json!({ "ids": texts }));
    delete["outputSchema"] = json!({ "type": "object", "required": ["deleted"] });
    let mut clear = tool("clear_notes", json!({}));
    clear["annotations"] = json!({ "readOnlyHint": true, "destructiveHint": false });
    let [one, many] = [json!({ "id": text }), json!({ "ids": texts })];
    vec![tool("read_note", one), tool("read_notes", many), write, delete, clear]
}

pub fn text_result(text: &str, is_error: bool) -> Value {
    json!({ "content": [{ "type": "text", "text": text }], "isError": is_error })
}

pub fn call(upstream: &Upstream, tool: &str, args: &Value) -> Value {
    let mut state = upstream.state();
    state.busy += 1;
    state.most_busy = state.most_busy.max(state.busy);
    // The work takes a moment, so that calls which are sent together do overlap.
    parking_lot::MutexGuard::unlocked(&mut state, || thread::sleep(Duration::from_millis(2)));
    state.busy -= 1;

    let notes = &mut state.items;
    let id = args["id"].as_str().unwrap_or_default();
    let ids = args["ids"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let ids = Vec::from_iter(ids.filter(|id| notes.contains_key(*id)));
    let structured = |data: Value| {
        let mut result = text_result("See the structured content", false);
        result["structuredContent"] = data;
        result
    };
    match tool {
        "read_note" => match notes.get(id) {
            Some(text) => text_result(text, false),
            None => text_result("ENOENT: no such note", true),
        },
        "read_notes" => {
            let found = ids.iter().map(|id| json!({ "id": id, "text": notes[*id] }));
            let links = Vec::from_iter(0..if ids.contains(&"hub") { 20 } else { 0 });
            structured(json!({ "notes": Vec::from_iter(found), "links": links }))
        }
        "write_note" => {
            notes.insert(id.into(), args["text"].as_str().unwrap_or_default().into());
            text_result(&format!("Wrote {args}"), false)
        }
        "delete_notes" => {
            notes.retain(|id, _| !ids.contains(&id.as_str()));
            structured(json!({ "deleted": ids }))
        }
        _ => {
            notes.clear();
            text_result("Cleared", false)
        }
    }
}
