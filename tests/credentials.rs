//! Tokens, owners, and the line between them.

use serde_json::json;

use crate::support::{Api, Bench, OWNER, PASSWORD, Server, Store, assert_has, call, column};

#[test]
fn a_token_works_bare_or_as_a_bearer_until_it_expires_or_is_revoked() {
    let bench = Bench::new();
    let bearer = Api::new(&bench.agent.url, &format!("Bearer {}", bench.agent.token));
    let me = bearer.get("/api/v1/mcp/auth/me").data();
    assert_eq!((&me["userName"], &me["role"]), (&json!("claude"), &json!("agent")));

    let brief = bench.token("--name brief --role reader --expires 5m");
    brief.ok("app list");
    bench.wait_minutes(5);
    brief.exec("app list").refused(401, "expired");
    bench.revoke(&bench.agent);
    bench.agent.exec("app create --name Late").refused(401, "revoked");
    assert_eq!(bench.audit("blocked")[0]["command"], "assess app create --name Late");
    assert_eq!(column(&bench.owner.ok("token list"), "state"), ["expired", "revoked"]);
    Api::new(&bench.agent.url, "fg_guess").exec("app list").refused(401, "Unknown token");
}

#[test]
fn a_scoped_token_reaches_its_apps_and_learns_nothing_of_others() {
    let bench = Bench::new();
    bench.agent.answered("mine", 1);
    bench.agent.answered("other", 1);
    let scoped = bench.token("--name scoped --role analyst --app mine --app future");
    assert_eq!(column(&scoped.ok("app list"), "id"), ["mine"]);
    scoped.ok("form add --app mine --id more");
    scoped.ok("app create --id future --name Future");
    for app in ["other", "missing"] {
        for command in [
            "form query",
            "form add --id x",
            "app remove",
            "response summary",
            "history list",
            "history undo --id 1",
        ] {
            scoped.exec(&format!("{command} --app {app}")).refused(403, "scope");
        }
        scoped.get(&format!("/api/v1/apps/{app}/export")).refused(403, "scope");
        scoped.exec(&format!("app create --name X --id {app}")).refused(403, "scope");
    }
    scoped.exec("app create --name Anywhere").refused(403, "scope");
    let add = |app| call("form add", json!({ "app": app, "id": "x" }));
    scoped.batch([add("mine"), add("other")]).refused(400, "one app");
}

#[test]
fn no_stored_token_is_an_owner() {
    let Bench { owner, agent, store, .. } = &Bench::new();
    agent.exec("token create --name me --role analyst").refused(403, "not allowed");
    owner.exec("token create --name root --role owner").refused(400, "no token is an owner");
    owner.exec("token create --name typo --role agnet").refused(400, "agent, analyst, reader");
    store.tamper("UPDATE tokens SET role = 'owner'");
    agent.exec("audit list").refused(403, "not allowed");
}

#[test]
fn an_owners_rights_last_fifteen_minutes_or_until_signing_out() {
    let bench = Bench::new();
    let second = bench.agent.signed_in(" Owner@Example.com", PASSWORD);
    second.post("/api/v1/signout", &json!({})).data();
    second.exec("audit list").refused(401, "ended");
    bench.wait_minutes(14);
    bench.owner.ok("audit list");
    bench.wait_minutes(1);
    bench.owner.exec("audit list").refused(401, "ended");
}

#[test]
fn guessing_a_password_is_throttled_and_recorded_across_a_restart() {
    let bench = Bench::new();
    bench.agent.sign_in("nobody@example.com", "guess").refused(401, "Wrong email or password");
    (0..5)
        .for_each(|_| bench.agent.sign_in(OWNER, "guess").refused(401, "Wrong email or password"));
    let bench = bench.restart();
    bench.agent.sign_in(OWNER, PASSWORD).refused(429, "5 minutes");
    assert_eq!(column(&bench.audit("blocked"), "command"), ["signin"; 6]);
    bench.wait_minutes(5);
    bench.agent.sign_in(OWNER, PASSWORD).data();
}

#[test]
fn an_admin_verb_says_when_it_is_pointed_at_no_store() {
    let store = Store::new();
    assert_has(&store.admin(&["check"], "").exits(1).err, "does not exist");
    let create = ["token", "create", "--name", "n", "--role", "agent"];
    assert_has(&store.admin(&create, "").exits(0).err, "did not exist");
    assert_has(
        &store.admin(&[&create[..], &["--owner", OWNER]].concat(), PASSWORD).exits(1).err,
        "no owner",
    );
}

#[test]
fn admin_verbs_work_beside_the_server_and_need_a_password_once_there_is_an_owner() {
    let store = Store::new();
    let server = Server::start(&store, &[]);
    let create = ["token", "create", "--name", "first", "--role", "agent"];
    let token = store.admin(&create, "").exits(0).out;
    assert_eq!(token.lines().count(), 1);
    server.api(&token).ok("app list");

    let add = |email, input: &str| {
        store.admin(&["owner", "add", "--email", email, "--password-stdin"], input)
    };
    assert_has(&add(OWNER, "short\n").exits(1).err, "8 characters");
    assert_has(&add("not an address", PASSWORD).exits(1).err, "--email");
    add(OWNER, &format!("{PASSWORD}\r\n")).exits(0);
    assert_has(&add("agent@example.com", "my own password").exits(3).err, "--owner");
    assert_has(&store.admin(&create, "").exits(3).err, "--owner");
    let as_owner = [&create[..], &["--owner", OWNER]].concat();
    assert_eq!(store.admin(&as_owner, "wrong password").exits(1).out, "");
    server.api(&store.admin(&as_owner, PASSWORD).exits(0).out).ok("app list");
    let second = ["owner", "add", "--email", "second@example.com", "--owner", OWNER];
    store.admin(&second, &format!("{PASSWORD}\nanother password\n")).exits(0);

    let owner = server.api("").signed_in("second@example.com", "another password");
    let log = owner.ok("audit list --verdict applied");
    let made = "admin token create --name first --role agent";
    assert_eq!(
        column(&log, "command")[1..],
        [
            "admin owner add --email second@example.com",
            made,
            "admin owner add --email owner@example.com",
            made
        ]
    );
}
