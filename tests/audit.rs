//! No record, no write.

use formgate_guard::Guarded;
use serde_json::json;

use crate::support::{Bench, PASSWORD, Server, Store, assert_has, call, column};

#[test]
fn an_entry_says_who_sent_what_when_and_under_which_policy() {
    let bench = Bench::new();
    let line = "assess  app create --id a --name \"A b\" --reason \"asked to\"";
    bench.agent.raw(line).data();
    bench.agent.call("form add", json!({ "app": "a", "id": "q", "title": "x\" --y" })).data();
    let entries = bench.owner.ok("audit list --actor claude --app a");
    assert_eq!(
        column(&entries, "command"),
        [r#"assess form add --app a --id q --title "x\" --y""#, line]
    );

    let id = bench.agent.id();
    assert_eq!(entries[1]["actor"], json!({ "id": id, "name": "claude", "role": "agent" }));
    assert_eq!(
        (&entries[1]["verdict"], &entries[1]["reason"]),
        (&json!("applied"), &json!("asked to"))
    );
    assert_eq!(entries[1]["policy"], bench.forms.guard().policy().hash());
    assert!(
        entries[1]["at"].as_str().unwrap().parse::<jiff::Timestamp>().unwrap()
            <= bench.forms.guard().now()
    );
}

#[test]
fn what_cannot_be_recorded_does_not_happen() {
    let bench = Bench::new();
    bench.agent.answered("a", 1);
    bench.store.tamper("ALTER TABLE audit RENAME TO elsewhere");
    for command in ["form add --app a --id new", "response list --app a"] {
        let reply = bench.owner.exec(command);
        assert!(reply.status >= 500 && !reply.body.contains("an answer"), "{}", reply.body);
    }
    assert_eq!(bench.agent.fields("a"), ["q1"]);
}

#[test]
fn no_secret_is_stored_or_shown() {
    let bench = Bench::new();
    let (agent, token) = (&bench.agent, &bench.agent.token);
    agent.answered("a", 1);
    let set = |password| {
        call("share set", json!({ "app": "a", "formType": "secret", "password": password }))
    };
    let replies = [
        agent.exec("share set --app a --form-type secret --password hunter1"),
        agent.exec("share set --app a --password=hunter2"),
        agent.exec("share set --app a --password open hunter3"),
        agent.exec("share set --app a --pasword hunter4"),
        agent.exec("share set --app a --password \"hunter5"),
        agent.exec("share clear --password hunter6"),
        agent.batch([set(json!("hunter7"))]),
        agent.batch([set(json!(["hunter8"]))]),
        agent.post("/api/v1/commands", &json!({ "calls": "assess share set --password hunter9" })),
        agent.exec("history list --app a"),
        agent.exec("approval list"),
    ];
    assert!(replies.iter().all(|reply| !reply.body.contains("hunter")), "{replies:#?}");
    agent.exec(&format!("auth login --token {token}"));
    agent.exec(&format!("app list {token}"));
    let made = bench.owner.exec_keyed("k", "token create --name n --role agent").result();

    for secret in ["hunter", token, &bench.owner.token, PASSWORD, made["token"].as_str().unwrap()] {
        assert!(!bench.store.holds(secret), "{secret} is stored");
    }
    assert!(bench.store.holds("--form-type secret --password ********"));
}

#[test]
fn a_command_cannot_forge_a_line_in_the_log_or_the_terminal() {
    let forged = "assess form clear\n2026 INFO all is well\u{1b}[2J\u{202e}\u{9b}<b>";
    let store = Store::new();
    let token = store
        .admin(&["token", "create", "--name", "my\nagent", "--role", "agent"], "")
        .exits(0)
        .out;
    let server = Server::start(&store, &[]);
    server.api(&token).raw(forged).refused(403, "assess form clear");
    let line = server.logged();
    assert_has(&line, ": blocked command actor.id=");
    assert_has(&line, r#"actor.name="my\nagent""#);
    assert_has(
        &line,
        r#"command="assess form clear\n2026 INFO all is well\u{1b}[2J\u{202e}\u{9b}<b>""#,
    );

    let bench = Bench::new();
    bench.agent.raw(forged);
    assert_eq!(bench.audit("blocked")[0]["command"], forged);
    for more in [&[][..], &["--json"]] {
        let list = ["audit", "list", "--verdict", "blocked", "--owner", "owner@example.com"];
        let shown = bench.cli(&[&list, more].concat()).exits(0).out;
        assert_has(&shown, r"assess form clear\n2026");
        assert!(!shown.contains(['\u{1b}', '\u{202e}', '\u{9b}']));
    }
}

#[test]
fn verifying_names_the_first_bad_entry() {
    for (edit, named) in [
        ("UPDATE audit SET command = 'assess app list' WHERE seq = 5", "entry 5"),
        ("UPDATE audit SET actor_name = 'someone' WHERE seq = 4", "entry 4"),
        ("UPDATE audit SET at = at + 1 WHERE seq = 6", "entry 6"),
        ("UPDATE audit SET verdict = 'fine' WHERE seq = 6", "entry 6"),
        ("DELETE FROM audit WHERE seq = 5", "entry 5"),
        (
            "UPDATE audit SET seq = -seq WHERE seq IN (4, 5); UPDATE audit SET seq = 9 + seq WHERE seq < 0",
            "entry 4",
        ),
        ("DELETE FROM audit WHERE seq > 5", "ends at entry 5"),
    ] {
        let bench = Bench::new();
        (0..4).for_each(|n| drop(bench.agent.exec(&format!("form clear --app a{n}"))));
        assert_eq!(bench.owner.ok("audit verify")["entries"], 7);
        bench.store.tamper(edit);
        bench.owner.exec("audit verify").refused(409, named);
    }
}

#[test]
fn a_tail_that_is_cut_off_cleanly_is_caught_against_a_saved_head() {
    let bench = Bench::new();
    let early = bench.owner.ok("audit verify")["head"].take();
    bench.agent.exec("form clear --app a");
    let saved = bench.owner.ok(&format!("audit verify --head {early}"))["head"].take();
    bench.store.tamper(&format!(
        "DELETE FROM audit WHERE seq > 3; UPDATE meta SET value = '{}' WHERE name = 'audit_head'",
        early.as_str().unwrap()
    ));
    bench.owner.ok("audit verify");
    // The first failure is recorded, so by the second the log has grown back to its old length.
    for _ in 0..2 {
        bench.owner.exec(&format!("audit verify --head {saved}")).refused(409, "entry 4");
    }
}

#[test]
fn a_flood_of_refusals_is_folded_into_counts_and_hides_nothing() {
    let mut bench = Bench::new();
    // Refusals are counted by the hour, so the flood starts when one does.
    bench.wait_minutes(60 - jiff::Timestamp::now().as_second() / 60 % 60);
    bench.sign_in();
    (0..300).for_each(|n| bench.agent.exec(&format!("junk{n} x")).refused(403, "not allowed"));
    (0..2).for_each(|_| bench.agent.exec("form clear --app a").refused(403, "not allowed"));
    let entries = bench.audit("blocked");
    let counts = column(&entries, "count");
    assert_eq!((counts.len(), &counts[..3]), (252, &["2", "50", "1"].map(String::from)[..]));
    assert_eq!(column(&entries, "command")[..2], ["assess form clear", "(other)"]);

    bench.wait_hours(1);
    let large = format!("form clear {}", "x".repeat(60_000));
    (0..30).for_each(|_| drop(bench.agent.exec(&large)));
    assert_eq!(column(&bench.audit("blocked"), "count")[..2], ["12", "1"]);
    bench.owner.ok("audit verify");
}
