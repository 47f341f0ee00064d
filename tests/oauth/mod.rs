//! OAuth for `/mcp`. `tests/clients` takes the official SDKs through the same flow.

mod consent;
mod documents;
mod grants;

use serde_json::Value;

use crate::support::oauth::oauth_json;
use crate::support::{Bench, Reply, assert_has};

#[track_caller]
fn assert_error(reply: &Reply, error: &str, cause: &str) {
    let body = oauth_json(reply, 400);
    assert_eq!(body["error"], error, "{body}");
    assert_has(body["error_description"].as_str().unwrap(), cause);
}

/// The tokens that were granted by OAuth, newest first.
fn granted(bench: &Bench) -> Vec<Value> {
    let tokens = bench.owner.ok("token list");
    tokens.as_array().unwrap().iter().filter(|it| it["name"] != "claude").cloned().collect()
}
