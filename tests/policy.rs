//! The policy file, its reload, and its review.

use formgate_service::DEFAULT_POLICY;
use serde_json::json;

use crate::support::{Bench, Server, Store, assert_has, column, formgate};

#[test]
fn a_policy_with_a_mistake_does_not_load() {
    let store = Store::new();
    for (text, cause) in [
        ("[roles.agent]\nalow = []", "alow"),
        ("[role.agent]\nallow = []", "role"),
        ("roles.agent.allow = [\"assess form *\"]", "assess form *"),
        ("roles.agent.allow = [\"assess form\"]", "assess form"),
        ("roles.agent.allow = [\"assess form wipe\"]", "assess form wipe"),
        ("roles.agent.allow = [\"assess form clear\"]", "ask"),
        ("roles.agent.allow = [\"assess approval approve\"]", "owner"),
        ("roles.agent.ask = [\"assess approval approve\"]", "owner"),
        ("roles.owner.allow = []", "owner"),
        ("roles.agent.limits = [{ measure = \"field\", per = \"request\", max = 1 }]", "field"),
    ] {
        let file = store.file("policy.toml", text);
        for verb in [&["serve", "--listen", "127.0.0.1:0", "--policy"][..], &["policy", "check"]] {
            let run = formgate(&[verb, &[&file]].concat(), &[store.variable()], "").exits(1);
            assert_has(&run.err, "policy.toml does not load");
            assert_has(&run.err, cause);
        }
    }
}

#[test]
fn an_empty_policy_allows_nothing_and_a_bad_reload_keeps_the_last_good_one() {
    let store = Store::new();
    let token = store.token("agent");
    let server = Server::start(&store, &["--policy", &store.file("policy.toml", "")]);
    let agent = server.api(&token);
    let reload = |text, said| {
        store.file("policy.toml", text);
        server.signal("HUP");
        while !server.logged().contains(said) {}
    };
    agent.exec("app list").refused(403, "not allowed");
    reload("roles.agent.allow = [\"assess app list\"]", "reloaded the policy");
    agent.ok("app list");
    reload(
        "roles.agent.allow = [\"assess app create\", \"assess app *\"]",
        "kept the last good policy",
    );
    agent.ok("app list");
    agent.exec("app create --name A").refused(403, "not allowed");
}

#[test]
fn checking_passes_the_default_and_fails_on_an_unreviewed_command() {
    let store = Store::new();
    let check =
        |text: &str| formgate(&["policy", "check", &store.file("policy.toml", text)], &[], "");
    let default = formgate(&["policy", "default"], &[], "").exits(0).out;
    assert_has(&check(&default).exits(0).out, "agent: at most 3 answered fields an app in 24h");
    check(&format!("\u{feff}{}", default.replace('\n', "\r\n"))).exits(0);
    let unreviewed = default.replace("\"assess form reset\" =", "# ");
    assert_has(&check(&unreviewed).exits(1).err, "assess form reset");
}

#[test]
fn explaining_gives_the_verdict_and_the_rule() {
    let asks = Store::new();
    let file = asks.file(
        "policy.toml",
        &DEFAULT_POLICY.replacen("allow = [", "ask = [\"assess form clear\"]\nallow = [", 1),
    );
    for (role, command, more, verdict, rule) in [
        ("agent", "assess form remove --app a", &[][..], "allow", "roles.agent.allow"),
        ("agent", "assess form clear --app a", &[], "blocked", "not on the role's allowlist"),
        ("agent", "assess form clear-all", &[], "blocked", "no such command"),
        ("nobody", "assess app list", &[], "blocked", "does not define the role"),
        ("agent", "assess form clear", &["--policy", &file], "ask", "roles.agent.ask"),
    ] {
        let run = formgate(
            &[&["policy", "explain", "--json", "--role", role, command], more].concat(),
            &[],
            "",
        );
        let explained = run.exits(0).json()["data"].take();
        assert_eq!(explained["verdict"], verdict);
        assert_has(explained["rule"].as_str().unwrap(), rule);
    }
}

#[test]
fn the_review_shows_thirty_days_of_attempts_and_the_grants_never_used() {
    let mut bench = Bench::with_policy(
        "roles.agent.allow = [\"assess app create\", \"assess app remove\", \"assess app list\"]",
    );
    bench.agent.exec("app clear");
    bench.wait_hours(30 * 24 + 1);
    bench.agent.ok("app create --name Used");
    for command in ["form clear --app a", "form clear --app b", "form clear-all"] {
        bench.agent.exec(command);
    }
    let review = bench.owner.ok("policy review");
    let refused = ["command", "exists", "count"].map(|key| column(&review["refused"], key));
    assert_eq!(
        refused,
        [["assess form clear", "assess form clear-all"], ["true", "false"], ["2", "1"]]
    );
    assert_eq!(
        review["unusedGrants"],
        json!([{ "role": "agent", "commands": ["assess app remove"] }])
    );
    assert!(review["unreviewed"].as_array().unwrap().contains(&json!("assess form clear")));
    assert_has(review["roles"][0]["worstCase"].as_str().unwrap(), "0 responses");
    assert_has(
        &bench.cli_line("policy review --owner owner@example.com").exits(0).out,
        "assess form clear-all",
    );
}
