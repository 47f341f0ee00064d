//! `formgate_request`: the tool with which an agent learns what became of a held call.

use std::time::{Duration, Instant};

use formgate_base::{Error, Result};
use formgate_guard::command::{Args, as_text};
use formgate_guard::{Actor, Guard, approvals};
use rmcp::model::ToolAnnotations;
use serde_json::{Value, json};

use super::results;
use crate::service::{Standing, standing_of};
use crate::upstream::Tool;
use crate::web::Server;

/// The official clients give up on a call after a minute.
const LONGEST_WAIT: Duration = Duration::from_secs(50);
const LOOK_EVERY: Duration = Duration::from_millis(100);

pub fn definition() -> Tool {
    let wait = format!("How long to wait for a decision, up to {}", LONGEST_WAIT.as_secs());
    let properties = json!({
        "id": { "type": "string", "description": "The request's id, from the held call's result" },
        "waitSeconds": { "type": "number", "minimum": 0, "description": wait },
    });
    Tool {
        title: None,
        description: Some(
            "Find out what became of a call that was held for an owner. Once it is approved, this \
             gives the call's own result."
                .into(),
        ),
        input_schema: Args::from_iter([
            ("type".into(), "object".into()),
            ("properties".into(), properties),
            ("required".into(), json!(["id"])),
            ("additionalProperties".into(), false.into()),
        ]),
        output_schema: None,
        annotations: Some(ToolAnnotations::new().read_only(true)),
    }
}

pub fn call(server: &Server, actor: &Actor, upstream: &str, args: &Args) -> Value {
    let guard = server.guard();
    let result = parse(args).and_then(|(id, wait)| {
        let started = Instant::now();
        loop {
            match standing_of(guard, actor, upstream, &id)? {
                Standing::Waiting { .. } if started.elapsed() < wait && !server.is_stopping() => {
                    std::thread::sleep(LOOK_EVERY)
                }
                standing => return Ok(result_of(guard, &id, standing)),
            }
        }
    });
    result.unwrap_or_else(|error| results::refused(&error.into()))
}

fn parse(args: &Args) -> Result<(String, Duration)> {
    let refusal =
        || Error::invalid("This tool takes an `id`, and may take `waitSeconds`, a number from 0");
    if args.keys().any(|key| key != "id" && key != "waitSeconds") {
        return Err(refusal());
    }
    let id = args.get("id").and_then(as_text).ok_or_else(refusal)?;
    let seconds = args.get("waitSeconds").map_or(Some(0.0), Value::as_f64);
    let wait = seconds.and_then(|it| Duration::try_from_secs_f64(it).ok()).ok_or_else(refusal)?;
    Ok((id, wait.min(LONGEST_WAIT)))
}

fn result_of(guard: &Guard, id: &str, standing: Standing) -> Value {
    let url = approvals::url(guard.site(), id);
    let (code, state, text) = match standing {
        Standing::Sent(answer) => return results::of_answer(answer),
        Standing::Waiting { is_approved: false } => (
            202,
            "pending".into(),
            format!("still waits for an owner, at {url}. Nothing has been sent."),
        ),
        Standing::Waiting { is_approved: true } => (
            202,
            "started".into(),
            "is approved, and is being sent. Ask again for its result.".into(),
        ),
        Standing::Closed { state, note } => {
            let note = note.map(|note| format!(": {note}")).unwrap_or_default();
            (
                409,
                state.to_string(),
                format!("was not sent, and never will be. It is {state}{note}"),
            )
        }
    };
    let facts = json!({ "code": code, "state": state, "approvalId": id, "approvalUrl": url });
    results::own(&format!("Request {id} {text}"), facts)
}
