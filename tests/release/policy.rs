//! The built-in policy's grants, and what a policy file may say.

use super::recording::assert_kept;
use super::surface::Surface;
use crate::support::{Store, formgate};

/// Uses every key, every scope of a limit, and every measure.
const RELEASED_POLICY_FILE: &str = r#"
[roles.editor]
allow = ["assess form remove"]
ask = ["assess form clear"]
limits = [
  { measure = "answered_fields", per = "app", max = 3, max_share = 0.25, window = "24h" },
  { measure = "fields_removed", per = "request", max = 1 },
  { measure = "responses", per = "request", max = 0 },
  { measure = "protections", per = "request", max = 0 },
  { measure = "apps_removed", per = "workspace", max = 10, window = "7d" },
  { measure = "forms_closed", per = "workspace", max = 3, window = "30m" },
  { measure = "live_edits", per = "app", max = 100, window = "90s" },
  { measure = "changes", per = "workspace", max = 10000, window = "24h" },
]

[blocked]
"assess app clear" = "Too much at once."
"#;

#[test]
fn the_default_policy_grants_each_role_what_it_granted() {
    let store = Store::sqlite();
    let file = store.file("policy.toml", &formgate(&["policy", "default"], &[], "").exits(0).out);
    let review = formgate(&["policy", "check", &file, "--json"], &[], "").exits(0).json();

    let mut surface = Surface::default();
    for command in review["data"]["commands"].as_array().unwrap() {
        let path = command["command"].as_str().unwrap();
        for (role, grant) in command["roles"].as_object().unwrap() {
            if let Some(grant) = grant.as_str() {
                surface.add(role, path, grant);
            }
        }
    }
    assert_kept("grants.txt", &surface);
}

#[test]
fn a_policy_file_with_every_released_key_and_measure_means_what_it_meant() {
    let store = Store::sqlite();
    let file = store.file("policy.toml", RELEASED_POLICY_FILE);
    let explain = |command| {
        let args = ["policy", "explain", "--policy", &file, "--role", "editor", command, "--json"];
        formgate(&args, &[], "").exits(0).json()["data"].take()
    };

    let allowed = explain("assess form remove");
    assert_eq!(allowed["verdict"], "allow");
    assert_eq!(allowed["limits"].as_array().unwrap().len(), 8);
    assert_eq!(explain("assess form clear")["verdict"], "ask");
    let blocked = explain("assess app clear");
    assert_eq!(blocked["verdict"], "blocked");
    assert_eq!(blocked["blocked"], "Too much at once.");
}
