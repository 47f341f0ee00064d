//! Importing responses.

mod gate;
mod limits;
mod spellings;
mod tools;

use serde_json::Value;

use crate::support::{Api, call};

/// Creates an app from a definition's fields.
fn create(owner: &Api, app: &str, fields: &Value) {
    let from = serde_json::json!({ "name": app, "fields": fields });
    owner.batch([call("app create", serde_json::json!({ "id": app, "from": from }))]).data();
}

/// One member of each response, oldest first.
fn stored(owner: &Api, app: &str, member: &str) -> Value {
    owner.lines(app).into_iter().map(|mut line| line[member].take()).collect()
}
