//! A grant's life as a token.

use serde_json::{Value, json};

use super::{assert_error, granted};
use crate::formats::fixture::dump;
use crate::support::oauth::{OAuthClient, oauth_json};
use crate::support::{Bench, assert_has, at_once, column};

fn start() -> (Bench, OAuthClient) {
    let bench = Bench::new();
    let client = OAuthClient::register(&bench.agent.url);
    (bench, client)
}

/// The HTTP status that these tokens get from `/mcp`.
fn status(client: &OAuthClient, tokens: &Value) -> u16 {
    client.using(tokens).mcp("/mcp", "ping", json!({})).status
}

#[test]
fn a_grant_has_the_role_and_apps_that_the_owner_picked_and_is_brief() {
    let (bench, client) = start();
    for app in ["a", "b", "c"] {
        bench.owner.answered(app, 1);
    }
    let agent = client.using(&client.connect(&[
        ("role", "reader"),
        ("app", "a"),
        ("app", "b"),
        ("expires", "30d"),
    ]));
    let [token] = &granted(&bench)[..] else { panic!("one token") };
    assert_eq!(
        [&token["role"], &token["apps"], &token["client"]],
        [&json!("reader"), &json!(["a", "b"]), &json!("Chat at 127.0.0.1:9")]
    );
    assert!(token["expiresAt"].is_string());

    let query = |path, app| agent.tool(path, "field_query", json!({ "app": app }));
    assert_eq!(
        query("/mcp", "a")["data"],
        json!([{ "id": "q1", "type": "input", "title": "q1", "answers": 1 }])
    );
    assert_eq!(query("/mcp?brief=false", "a")["data"][0]["key"], "X1");
    assert_eq!(query("/mcp", "c")["code"], 403);
    assert_eq!(agent.tool("/mcp", "field_remove", json!({ "app": "a", "id": "q1" }))["code"], 403);
    assert_eq!(bench.audit("blocked")[0]["actor"]["id"], token["id"]);
}

#[test]
fn an_access_token_lasts_an_hour_and_a_refresh_keeps_the_tokens_id_and_its_work() {
    let (mut bench, client) = start();
    let first = client.connect(&[]);
    assert_eq!((&first["token_type"], &first["expires_in"]), (&json!("Bearer"), &json!(3_600)));
    let made = client.using(&first).tool("/mcp", "app_create", json!({ "id": "a", "name": "A" }));

    bench.wait_hours(1);
    let expired = client.using(&first).mcp("/mcp", "ping", json!({}));
    assert_has(expired.header("www-authenticate"), "error=\"invalid_token\"");
    let second = oauth_json(&client.refresh(&first, &[]), 200);
    assert_ne!(second["refresh_token"], first["refresh_token"]);
    assert_eq!([&first, &second].map(|tokens| status(&client, tokens)), [401, 200]);

    // A token can undo only its own work.
    let undone = client.using(&second).tool(
        "/mcp",
        "history_undo",
        json!({ "app": "a", "id": made["operation"] }),
    );
    assert_eq!(undone["ok"], true, "{undone}");
    assert_eq!(granted(&bench).len(), 1);
    assert_eq!(bench.audit("blocked"), json!([]));
}

#[test]
fn a_code_needs_its_own_client_verifier_redirect_and_resource_and_is_not_spent_by_a_wrong_one() {
    let (_bench, client) = start();
    let code = client.code(&[]);
    for (changed, error, cause) in [
        (("code_verifier", &*"x".repeat(43)), "invalid_grant", "does not match"),
        (("code_verifier", ""), "invalid_request", "no code_verifier"),
        (("client_id", "other"), "invalid_grant", "no such code"),
        (("redirect_uri", "http://127.0.0.1:10/callback"), "invalid_grant", "another redirect_uri"),
        (("resource", "https://other.example/mcp"), "invalid_target", "The only resource"),
        (("grant_type", "password"), "unsupported_grant_type", "authorization_code"),
    ] {
        assert_error(&client.exchange(&code, &[changed]), error, cause);
    }
    let tokens = oauth_json(&client.exchange(&code, &[]), 200);
    assert_error(
        &client.refresh(&tokens, &[("client_id", "other")]),
        "invalid_grant",
        "no such refresh token",
    );
    assert_error(
        &client.refresh(&tokens, &[("resource", "https://other.example/mcp")]),
        "invalid_target",
        "only",
    );
    assert_eq!(status(&client, &tokens), 200);
}

#[test]
fn a_code_that_is_not_used_in_five_minutes_leaves_an_expired_token() {
    let (bench, client) = start();
    let (late, used) = (client.code(&[("name", "Late")]), client.connect(&[]));
    bench.wait_minutes(5);
    assert_error(&client.exchange(&late, &[]), "invalid_grant", "expired");
    formgate_guard::tidy(&*bench.forms).unwrap();
    assert_eq!(column(&json!(granted(&bench)), "state"), ["active", "expired"]);
    assert_eq!(client.refresh(&used, &[]).status, 200);
}

#[test]
fn a_code_or_a_refresh_token_that_is_used_again_revokes_the_grant_and_says_so_in_the_log() {
    let (bench, client) = start();
    let code = client.code(&[]);
    let by_code = oauth_json(&client.exchange(&code, &[]), 200);
    assert_error(&client.exchange(&code, &[]), "invalid_grant", "code was used before");

    let first = client.connect(&[]);
    let second = oauth_json(&client.refresh(&first, &[]), 200);
    let third = oauth_json(&client.refresh(&second, &[]), 200);
    assert_error(&client.refresh(&first, &[]), "invalid_grant", "refresh token was used before");

    assert_has(bench.audit("applied")[0]["reason"].as_str().unwrap(), "may have been stolen");
    for tokens in [&by_code, &third] {
        assert_eq!(status(&client, tokens), 401);
        assert_error(&client.refresh(tokens, &[]), "invalid_grant", "revoked");
    }
    assert_eq!(column(&json!(granted(&bench)), "state"), ["revoked"; 2]);
}

#[test]
fn of_refreshes_at_the_same_moment_only_one_succeeds() {
    let (_bench, client) = start();
    let tokens = client.connect(&[]);
    let statuses = at_once(4, |_| client.refresh(&tokens, &[]).status);
    assert_eq!(statuses.iter().filter(|status| **status == 200).count(), 1, "{statuses:?}");
}

#[test]
fn an_access_token_works_only_at_the_address_that_it_was_granted_for() {
    let (bench, client) = start();
    let tokens = client.connect(&[]);
    client.using(&tokens).exec("app list").refused(401, "only for");
    let swapped =
        json!({ "access_token": tokens["refresh_token"], "refresh_token": tokens["access_token"] });
    assert_eq!((status(&client, &swapped), client.refresh(&swapped, &[]).status), (401, 400));

    let moved = bench.restart();
    assert_eq!(status(&OAuthClient::new(&moved.agent.url, &client.id), &tokens), 401);
}

#[test]
fn an_owner_pauses_resumes_and_revokes_a_grant_like_any_token() {
    let (mut bench, client) = start();
    let tokens = client.connect(&[]);
    let id = granted(&bench)[0]["id"].take();
    bench.owner.ok(&format!("token pause --id {id}"));
    let tokens = oauth_json(&client.refresh(&tokens, &[]), 200);
    assert_eq!(status(&client, &tokens), 401);
    bench.owner.ok(&format!("token resume --id {id}"));
    assert_eq!(status(&client, &tokens), 200);
    bench.owner.ok(&format!("token revoke --id {id}"));
    assert_eq!(status(&client, &tokens), 401);
    assert_error(&client.refresh(&tokens, &[]), "invalid_grant", "revoked");

    let tokens = client.connect(&[("expires", "1d")]);
    bench.wait_hours(24);
    assert_error(&client.refresh(&tokens, &[]), "invalid_grant", "expired");
}

#[test]
fn a_client_revokes_its_grant_with_either_token_but_not_one_that_an_owner_made() {
    let (bench, client) = start();
    let revoke =
        |token: &str| client.server.send("POST", "/oauth/revoke", &[], &format!("token={token}"));
    for kind in ["access_token", "refresh_token"] {
        let tokens = client.connect(&[]);
        for _ in 0..2 {
            assert_eq!(revoke(tokens[kind].as_str().unwrap()).status, 200);
        }
        assert_eq!((status(&client, &tokens), client.refresh(&tokens, &[]).status), (401, 400));
    }
    assert_eq!(revoke("unknown").status, 200);
    assert_error(&revoke(&bench.agent.token), "unsupported_token_type", "only an owner");
    bench.agent.ok("app list");
}

#[test]
fn no_code_or_token_is_stored() {
    let bench = Bench::on_sqlite();
    let client = OAuthClient::register(&bench.agent.url);
    let tokens = client.connect(&[]);
    let pasted = json!({ "name": "A", "reason": tokens["refresh_token"] });
    assert_eq!(client.using(&tokens).tool("/mcp", "app_create", pasted)["ok"], true);
    let stored = dump(&bench.store);
    assert_has(&stored, "INSERT INTO oauth_grants");
    assert!(!stored.contains("fg_"));
}
