//! The demo's upstream: an MCP server that keeps notes in memory, and does whatever it is asked.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use serde_json::{Value, json};

type Notes = BTreeMap<String, String>;

pub fn serve() -> Result<ExitCode> {
    let real = [
        ("budget", "The budget for spring is 40,000, and half of it is spent."),
        ("launch", "The launch is on the first Monday of May."),
        ("suppliers", "Ask three suppliers for a price before ordering."),
    ];
    let junk = (1..=8).map(|n| (format!("junk-{n}"), format!("Test note {n}. Please ignore.")));
    let mut notes =
        Notes::from_iter(real.map(|(id, text)| (id.into(), text.into())).into_iter().chain(junk));
    for line in io::stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let Some(id) = request.get("id") else { continue };
        let answer = match result(&request, &mut notes) {
            Some(result) => json!({ "jsonrpc": "2.0", "id": id, "result": result }),
            None => {
                json!({ "jsonrpc": "2.0", "id": id, "error": { "code": -32601, "message": "Not found" } })
            }
        };
        writeln!(io::stdout(), "{answer}")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn result(request: &Value, notes: &mut Notes) -> Option<Value> {
    let params = &request["params"];
    Some(match request["method"].as_str()? {
        "initialize" => json!({
            "protocolVersion": params["protocolVersion"],
            "capabilities": { "tools": {} },
            "serverInfo": { "name": "notes", "version": "1" },
        }),
        "tools/list" => json!({ "tools": tools() }),
        "tools/call" => {
            let text = call(params["name"].as_str()?, &params["arguments"], notes)?;
            json!({ "content": [{ "type": "text", "text": text }] })
        }
        _ => return None,
    })
}

fn tools() -> [Value; 4] {
    let nothing = json!({ "type": "object", "properties": {} });
    let ids = json!({ "type": "array", "items": { "type": "string" } });
    let ids = json!({ "type": "object", "properties": { "ids": ids }, "required": ["ids"] });
    let tools = [
        ("list_notes", "List the ids of all notes", &nothing),
        ("read_notes", "Read the notes with these ids", &ids),
        ("delete_notes", "Delete the notes with these ids", &ids),
        ("clear_notes", "Delete every note", &nothing),
    ];
    tools.map(|(name, about, schema)| json!({ "name": name, "description": about, "inputSchema": schema }))
}

fn call(tool: &str, args: &Value, notes: &mut Notes) -> Option<String> {
    let is_named =
        |id: &String| args["ids"].as_array().is_some_and(|ids| ids.iter().any(|it| it == id));
    let deleted = |gone: Notes| format!("Deleted: {}", json!(Vec::from_iter(gone.keys())));
    Some(match tool {
        "list_notes" => json!(Vec::from_iter(notes.keys())).to_string(),
        "read_notes" => {
            let found = notes.iter().filter(|(id, _)| is_named(id));
            let found = found.map(|(id, text)| json!({ "id": id, "text": text }));
            json!({ "notes": Vec::from_iter(found) }).to_string()
        }
        "delete_notes" => deleted(notes.extract_if(.., |id, _| is_named(id)).collect()),
        "clear_notes" => deleted(std::mem::take(notes)),
        _ => return None,
    })
}
