//! Turning the guard's reply into a tool's result.
//!
//! A result of the proxy's own has no `structuredContent`, which a client would check against the tool's
//! output schema. What a program needs of it is in `_meta.formgate`.

use formgate_base::Result;
use formgate_guard::{Answer, Reply, Status};
use formgate_guard_web::http::Envelope;
use serde_json::{Value, json};

use crate::upstream::REQUEST_TOOL;

pub fn of(result: Result<Reply>) -> Value {
    let reply = match result {
        Ok(reply) => reply,
        Err(error) => return refused(&error.into()),
    };
    if let Status::Held { approval, url, because } = &reply.status {
        let text = format!(
            "{} Do not work around it. Once they have, call {REQUEST_TOOL} with the id \"{approval}\", or repeat \
             this call, for its result.",
            reply.message,
        );
        let (code, impact) = (reply.code(), &reply.impact);
        return own(
            &text,
            json!({ "code": code, "state": "pending", "approvalId": approval, "approvalUrl": url, "heldBecause": because, "impact": impact }),
        );
    }
    let Reply { mut results, message, has_failed, note, .. } = reply;
    of_answer(Answer { output: results.pop(), message, has_failed, note })
}

/// The upstream's own result, if it gave one.
pub fn of_answer(Answer { output, message, note, .. }: Answer) -> Value {
    let Some(output) = output else {
        return own(&message.to_string(), json!({ "code": 424, "state": "unknown" }));
    };
    let mut result = output.to_value();
    if let Some(note) = note {
        let content = result["content"].as_array().cloned().unwrap_or_default();
        result["content"] = content.into_iter().chain([text_block(&note)]).collect();
    }
    result
}

/// For a call that was not sent, or a read that got no reply.
pub fn refused(refusal: &Envelope) -> Value {
    let advice = match refusal.blocked_command() {
        Some(_) => {
            ". This attempt is in the audit log. Use the tools that are listed, or ask an owner."
        }
        None => "",
    };
    own(&format!("{}{advice}", refusal.message), json!({ "code": refusal.code }))
}

pub fn own(text: &str, facts: Value) -> Value {
    json!({ "content": [text_block(text)], "isError": true, "_meta": { "formgate": facts } })
}

fn text_block(text: &str) -> Value {
    json!({ "type": "text", "text": text })
}
