//! Finding out which era a server speaks, and keeping to it.

use serde_json::json;

use crate::support::{Act, Bench, Era, Kind, NOTES, Upstream, each};

#[test]
fn any_failure_of_discovery_leads_to_initialize() {
    let http = Kind::Json(Era::Legacy);
    let other_versions = Act::Reply(json!({ "supportedVersions": ["2099-01-01"] }));
    let cases = [
        (Kind::STDIO, Act::Error),
        (Kind::STDIO, Act::Silence),
        (Kind::STDIO, Act::HangUp),
        (Kind::STDIO, Act::Reply(json!({}))),
        (http, other_versions),
        (http, Act::Error),
        (http, Act::Silence),
        (http, Act::HangUp),
        (http, Act::status("400 Bad Request")),
        (http, Act::status("404 Not Found")),
        (http, Act::status("500 Internal Server Error")),
    ];
    each(cases, |(kind, act)| {
        let upstream = Upstream::new(kind);
        upstream.always("server/discover", act);
        let Bench { agent, upstream, .. } = &Bench::with(upstream, NOTES);
        agent.read("n1").ok();
        let names = upstream.received().into_iter().map(|it| it.name);
        let mut names = Vec::from_iter(names.filter(|it| it != "start"));
        names.dedup();
        let expected = [
            "server/discover",
            "initialize",
            "notifications/initialized",
            "tools/list",
            "read_note",
        ];
        assert_eq!(names, expected);
    });
}

#[test]
fn a_modern_server_gets_no_initialize_and_each_call_says_what_it_is() {
    let Bench { agent, upstream, .. } = &Bench::of(Kind::JSON);
    agent.write("n1").ok();
    agent.write("caf\u{e9}\r\nX-Other: 1").ok();
    assert_eq!(upstream.count("initialize"), 0);
    let calls = upstream.named("write_note");
    let names = ["mcp-protocol-version", "mcp-method", "mcp-name", "mcp-param-note"];
    assert_eq!(
        names.map(|it| &calls[0].headers[it]),
        ["2026-07-28", "tools/call", "write_note", "n1"]
    );
    let meta = &calls[0].body["params"]["_meta"];
    assert_eq!(meta["io.modelcontextprotocol/clientCapabilities"], json!({}));
    assert_eq!(calls[1].headers["mcp-param-note"], "=?base64?Y2Fmw6kNClgtT3RoZXI6IDE=?=");
}

#[test]
fn a_legacy_server_gets_its_own_version_and_session_id_back() {
    let Bench { agent, upstream, .. } = &Bench::of(Kind::SESSION);
    agent.in_era(Era::Modern).with("Mcp-Session-Id", "the-agents-own").read("n1").ok();
    let call = &upstream.named("read_note")[0];
    assert_eq!(call.headers["mcp-protocol-version"], "2025-06-18");
    assert_eq!(call.headers["mcp-session-id"], "session-0");
    assert_eq!(call.body["params"].get("_meta"), None);
}

#[test]
fn a_session_that_the_server_has_ended_is_opened_again() {
    let Bench { agent, upstream, .. } = &Bench::of(Kind::SESSION);
    agent.read("n1").ok();
    upstream.state().session = 1;
    agent.read("n1").ok();
    agent.write("n1").ok();
    assert_eq!(upstream.named("write_note")[0].headers["mcp-session-id"], "session-1");
}

#[test]
fn an_approval_is_not_spent_on_a_session_that_has_ended() {
    let Bench { asker, owner, upstream, .. } = &Bench::of(Kind::SESSION);
    let request = asker.write("n1").held("");
    upstream.state().session = 1;
    owner.approve(&request).ok();
    assert_eq!(upstream.named("write_note")[0].headers["mcp-session-id"], "session-1");
}

#[test]
fn a_line_that_is_no_message_does_not_disturb_a_child() {
    let Bench { agent, upstream, .. } = &Bench::new();
    upstream.once("read_note", Act::SayFirst(json!("Server running on stdio")));
    agent.read("n1").ok().says("The text of n1");
    assert_eq!(upstream.count("start"), 1);
}
