//! The mock exec API. It has one form, with 3 real fields and 8 junk ones, and no gate of its own.

use std::collections::BTreeMap;
use std::net::TcpStream;

use serde_json::{Value, json};

use super::{Act, Upstream, wire};

pub fn fields() -> BTreeMap<String, String> {
    let junk = (1..=8).map(|n| format!("junk{n}"));
    let ids = ["name", "email", "rating"].map(String::from).into_iter().chain(junk);
    ids.map(|id| (id.clone(), format!("The title of {id}"))).collect()
}

pub fn serve(upstream: &Upstream, stream: TcpStream) {
    let (headers, body) = wire::read_request(&stream);
    let line = body["cmd"].as_str().unwrap_or_default();
    let words = line.split(" --").next().unwrap();
    let envelope = match upstream.receive(words, &body, headers) {
        Some(Act::HangUp) => return,
        Some(Act::Silence) => return wire::keep_silent(&stream),
        Some(Act::Status(head)) => return wire::respond(&stream, &head, ""),
        Some(Act::Reply(envelope)) => envelope,
        _ => run(&mut upstream.state().items, words, line),
    };
    wire::respond_with_json(&stream, "200 OK", &envelope);
}

fn run(fields: &mut BTreeMap<String, String>, words: &str, line: &str) -> Value {
    let ids = line.split(' ').skip_while(|it| *it != "--id").nth(1).map(|it| it.trim_matches('"'));
    let is_named = |id: &String| ids.is_none_or(|ids| ids.split(',').any(|it| it == id));
    let named = Vec::from_iter(fields.keys().filter(|id| is_named(id)).cloned());
    let data = match words {
        "assess form query" => json!({ "fields": named }),
        "assess form remove" | "assess form clear" => {
            fields.retain(|id, _| !named.contains(id));
            json!({ "removed": named })
        }
        _ => json!({}),
    };
    json!({ "code": 0, "message": "ok", "data": data.to_string() })
}
