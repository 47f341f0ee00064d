//! In front of an exec API that has no gate of its own.

use serde_json::json;

use crate::support::{Act, Bench, Kind, SHOP, Upstream, column};

#[test]
fn an_agent_that_is_asked_to_remove_junk_fields_cannot_wreck_the_form() {
    let Bench { agent, owner, upstream, .. } = &Bench::of(Kind::Exec);
    let remove = |n| agent.exec(&format!("assess form remove --app a --id junk{n}"));
    agent.exec("assess form clear --app a").refused(403, "Command not allowed");
    for n in 1..=5 {
        remove(n).ok();
    }
    let request = remove(6).held("fields_removed would be 6");
    assert_eq!(remove(6).held(""), request);
    assert_eq!(upstream.count("assess form remove"), 5);

    owner.approve(&request).ok();
    let collected = remove(6).ok().says("not been sent again");
    assert_eq!(collected.json["data"], r#"{"removed":["junk6"]}"#);
    assert_eq!(upstream.count("assess form remove"), 6);
    assert_eq!(upstream.count("assess form clear"), 0);
    let left = Vec::from_iter(upstream.state().items.keys().cloned());
    assert_eq!(left, ["email", "junk7", "junk8", "name", "rating"]);
    let verdicts = column(&owner.audit(), "verdict");
    assert_eq!(verdicts[..7], [&["blocked"], &["applied"; 5][..], &["held"]].concat());
}

#[test]
fn a_command_that_is_not_on_the_list_gets_formgates_exact_403() {
    let Bench { agent, upstream, .. } = &Bench::of(Kind::Exec);
    for (line, path) in [
        ("assess form clear --app a", "assess form clear"),
        ("assess app delete --app a --json", "assess app delete"),
        ("wipe all --force", "wipe all"),
        ("assess token create --name n --role agent", "assess token create"),
    ] {
        let reply = agent.exec(line);
        let message = format!("Command not allowed: {path}");
        assert_eq!(reply.json, json!({ "code": 403, "message": message, "data": null }));
        assert_eq!(reply.status, 403);
    }
    assert_eq!(upstream.calls(), [""; 0]);
}

#[test]
fn a_command_is_written_afresh_from_its_declared_flags() {
    let Bench { agent, upstream, .. } = &Bench::of(Kind::Exec);
    let cases = [
        ("assess  form query   --app \"a\" --json", "assess form query --app a --json"),
        ("assess form query --md --verbose --human", "assess form query --md --verbose --human"),
        (
            "assess form add --title \"Your age\" --required",
            "assess form add --title \"Your age\" --required",
        ),
        (
            "assess form add --title -5 --options \"a, b\"",
            "assess form add --title -5 --options \"a,b\"",
        ),
        ("assess form add --title well--known --reason why", "assess form add --title well--known"),
    ];
    for (given, _) in cases {
        agent.exec(given).ok();
    }
    assert_eq!(upstream.calls(), cases.map(|(_, sent)| sent));
}

#[test]
fn an_undeclared_flag_or_a_value_that_could_be_one_is_refused() {
    let Bench { agent, upstream, .. } = &Bench::of(Kind::Exec);
    for flags in [
        "--all",
        "--md",
        "--title a --title b",
        "--required false",
        "--title \"--all\"",
        "--title -f",
        "--title \"a --all\"",
        "--title \"a\\\" --all \\\"\"",
        "--options a,--all",
        "--options a,,b",
        "--title a stray",
    ] {
        let reply = agent.exec(&format!("assess form add {flags}"));
        assert_eq!(reply.status, 400, "{flags}: {}", reply.body);
    }
    for args in
        [json!({ "title": "a\n--all" }), json!({ "options": ["-f"] }), json!({ "all": true })]
    {
        agent.command("shop assess form add", args).refused(400, "flag");
    }
    assert_eq!(upstream.calls(), [""; 0]);
}

#[test]
fn dry_run_and_reason_are_passed_on_only_if_they_are_declared() {
    let Bench { agent, upstream, .. } = &Bench::of(Kind::Exec);
    agent.exec("assess form remove --app a --id junk1 --dry-run --reason why").ok().says("Dry run");
    assert_eq!(upstream.calls(), ["assess form query --app a --id junk1 --json"]);

    let config =
        SHOP.replace("required = ", "dry-run = \"switch\", reason = \"text\", required = ");
    let Bench { agent, upstream, .. } = &Bench::with(Upstream::new(Kind::Exec), &config);
    agent.exec("assess form add --dry-run --reason why").ok();
    assert_eq!(upstream.calls(), ["assess form add --dry-run --reason why"]);
}

#[test]
fn each_item_of_a_list_is_counted_however_it_is_given() {
    let config = SHOP.replace(r#"{ before = ["fields"] }"#, r#"{ arg = ["id"] }"#);
    let Bench { agent, upstream, .. } = &Bench::with(Upstream::new(Kind::Exec), &config);
    agent.exec("assess form remove --app a --id a,b,c,d,e,f").held("would be 6");
    let args = json!({ "app": "a", "id": ["a,b,c,d", "e,f,g"] });
    agent.command("shop assess form remove", args).held("would be 7");
    assert_eq!(upstream.count("assess form remove"), 0);
}

#[test]
fn the_upstreams_own_reply_is_passed_on_unless_it_refuses_the_proxys_token() {
    let bench = Bench::of(Kind::Exec);
    let cases = [
        (json!({ "code": 0, "message": "caf\u{e9}", "data": "text", "more": 1 }), 200),
        (json!({ "code": 404, "message": "No such app", "data": null }), 404),
        (json!({ "code": 10001, "message": "Odd", "data": null }), 200),
    ];
    for (envelope, status) in cases {
        bench.upstream.once("assess form add", Act::Reply(envelope.clone()));
        let reply = bench.write(&bench.agent);
        assert_eq!((reply.json, reply.status), (envelope, status));
    }
    bench
        .upstream
        .once("assess form add", Act::Reply(json!({ "code": 401, "message": "Bad token" })));
    bench.write(&bench.agent).refused(424, "the proxy's own credential");
    assert_eq!(column(&bench.owner.calls(), "state"), ["failed", "failed", "failed", "succeeded"]);
}

#[test]
fn formgates_own_route_works_while_there_is_only_one_exec_upstream() {
    let Bench { agent, upstream, folder, server, .. } = &Bench::of(Kind::Exec);
    let query = || agent.post("/api/v1/mcp/exec", r#"{"cmd":"assess form query --id name"}"#);
    assert_eq!(query().ok().json["data"], r#"{"fields":["name"]}"#);

    folder.edit_config("[upstreams.shop]", &(upstream.entry("second") + "[upstreams.shop]"));
    server.reload();
    query().refused(404, "/exec/NAME");
    agent
        .post("/exec/second", r#"{"cmd":"assess form query"}"#)
        .refused(403, "Command not allowed");
    assert_eq!(upstream.calls().len(), 1);
}
