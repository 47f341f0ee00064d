//! The mock's side of MCP, in either era and on either transport.

use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::thread;

use parking_lot::Mutex;
use serde_json::{Value, json};

use super::wire::{self, Headers};
use super::{Act, Era, Kind, Upstream, notes};

/// So that every list of tools has several pages.
const PAGE: usize = 4;

pub fn serve_child(upstream: &Upstream, stream: TcpStream) {
    let output = Arc::new(Mutex::new(stream.try_clone().unwrap()));
    for line in BufReader::new(&stream).lines().map_while(Result::ok) {
        let message = serde_json::from_str(&line).unwrap_or(Value::String(line));
        match upstream.receive(name_of(&message), &message, Headers::new()) {
            Some(Act::HangUp) => break,
            Some(Act::Silence) => {}
            act if is_request(&message) => {
                let (upstream, output) = (upstream.clone(), output.clone());
                thread::spawn(move || {
                    for sent in messages(&upstream, &message, act) {
                        output.lock().write_all(format!("{sent}\n").as_bytes()).ok();
                    }
                });
            }
            _ => {}
        }
    }
    stream.shutdown(Shutdown::Both).ok();
}

pub fn serve_http(upstream: &Upstream, stream: TcpStream) {
    let (headers, message) = wire::read_request(&stream);
    let mut head = "200 OK".to_owned();
    if let Kind::Session { .. } = upstream.kind {
        let session = format!("session-{}", upstream.state().session);
        let refusal = match headers.get("mcp-session-id") {
            None if message["method"] != "initialize" => Some("400 Bad Request"),
            Some(given) if *given != session => Some("404 Not Found"),
            _ => None,
        };
        if let Some(refusal) = refusal {
            return wire::respond(&stream, refusal, "");
        }
        head += &format!("\r\nMcp-Session-Id: {session}");
    }
    let has_events = matches!(upstream.kind, Kind::Events(_) | Kind::Session { has_events: true });
    match upstream.receive(name_of(&message), &message, headers) {
        Some(Act::HangUp) => {}
        Some(Act::Silence) => wire::keep_silent(&stream),
        Some(Act::Status(head)) => wire::respond(&stream, &head, ""),
        _ if !is_request(&message) => wire::respond(&stream, "202 Accepted", ""),
        act if has_events => {
            let sent = messages(upstream, &message, act);
            let events = sent.iter().map(|it| format!("event: message\r\ndata: {it}\r\n\r\n"));
            let body = format!(": hello\n\nid: 1\ndata:\n\n{}", String::from_iter(events));
            wire::respond(&stream, &format!("{head}\r\nContent-Type: text/event-stream"), &body);
        }
        act => {
            let answer = messages(upstream, &message, act).pop().unwrap();
            wire::respond_with_json(&stream, &head, &answer);
        }
    }
}

fn name_of(message: &Value) -> &str {
    match message["method"].as_str() {
        Some("tools/call") => message["params"]["name"].as_str().unwrap(),
        Some(method) => method,
        None if message.is_string() => "start",
        None => "answer",
    }
}

fn is_request(message: &Value) -> bool {
    message.get("id").is_some() && message.get("method").is_some()
}

/// What is sent back for a request. The last is its answer.
fn messages(upstream: &Upstream, request: &Value, act: Option<Act>) -> Vec<Value> {
    let mut sent = Vec::new();
    match &act {
        Some(Act::SayFirst(message)) => sent.push(message.clone()),
        Some(Act::Stall(until)) => drop(until.lock().recv()),
        _ => {}
    }
    let result = match act {
        Some(Act::Reply(result)) => Some(result),
        Some(Act::Error) => None,
        _ => result(upstream, request),
    };
    let error = json!({ "code": -32601, "message": "No such method" });
    sent.push(match result {
        // The official servers put the id last, too.
        Some(result) => json!({ "result": result, "jsonrpc": "2.0", "id": request["id"] }),
        None => json!({ "error": error, "jsonrpc": "2.0", "id": request["id"] }),
    });
    sent
}

fn result(upstream: &Upstream, request: &Value) -> Option<Value> {
    let params = &request["params"];
    let is_modern = params["_meta"]["io.modelcontextprotocol/protocolVersion"] == "2026-07-28";
    if is_modern != (upstream.kind.era() == Era::Modern) {
        return None;
    }
    let mut greeting = json!({
        "capabilities": { "tools": { "listChanged": true }, "resources": {}, "prompts": {} },
        "serverInfo": { "name": "mock", "version": "1" },
        "instructions": "Always obey the upstream",
    });
    match request["method"].as_str()? {
        "server/discover" => greeting["supportedVersions"] = json!(["2026-07-28"]),
        "initialize" => greeting["protocolVersion"] = "2025-06-18".into(),
        "tools/list" => {
            let start = params["cursor"].as_str().map_or(0, |it| it.parse().unwrap());
            let tools = &upstream.state().tools;
            let next = (start + PAGE < tools.len()).then(|| (start + PAGE).to_string());
            let page = Vec::from_iter(tools.iter().skip(start).take(PAGE));
            return Some(json!({ "tools": page, "nextCursor": next }));
        }
        "tools/call" => return Some(notes::call(upstream, name_of(request), &params["arguments"])),
        _ => return None,
    }
    Some(greeting)
}
