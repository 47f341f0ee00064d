//! Whose credential goes where, and what a token may reach.

use serde_json::json;

use crate::support::{
    Act, Bench, Folder, Kind, Upstream, assert_has, assert_lacks, column, each, text_result,
};

const TOKEN: &str = "upstream-token-1234";

fn with_token(kind: Kind, settings: &str) -> Bench {
    let upstream = Upstream::new(kind);
    let config = format!("token_file = \"token\"\n{settings}\n{}", kind.config());
    let folder = Folder::with(kind.name(), &upstream, &config);
    folder.write("token", &format!("{TOKEN}\n"));
    Bench::in_folder(folder, upstream)
}

#[test]
fn an_upstream_gets_its_own_token_and_nothing_of_the_agents() {
    let cases = [
        (Kind::JSON, "", "Bearer "),
        (Kind::SESSION, "", "Bearer "),
        (Kind::Exec, "", "Bearer "),
        (Kind::Exec, "bare_token = true", ""),
    ];
    each(cases, |(kind, settings, scheme)| {
        let bench = with_token(kind, settings);
        let agent =
            bench.agent.with("Cookie", "a=from-the-agent").with("X-Api-Key", "from-the-agent");
        bench.write(&agent.with("Idempotency-Key", "from-the-agent")).ok();
        assert_eq!(bench.upstream.count(bench.write_name()), 1);
        for message in bench.upstream.received() {
            assert_eq!(message.headers["authorization"], format!("{scheme}{TOKEN}"));
            assert_lacks(&format!("{message:?}"), &agent.token);
            assert_lacks(&format!("{message:?}"), "from-the-agent");
        }
    });
}

#[test]
fn an_upstream_with_no_token_gets_neither_the_agents_nor_its_meta() {
    let Bench { agent, upstream, .. } = &Bench::of(Kind::JSON);
    let meta = json!({ "progressToken": "from-the-agent" });
    agent
        .rpc(
            "tools/call",
            json!({ "name": "read_note", "arguments": { "id": "n1" }, "_meta": meta }),
        )
        .ok();
    let call = &upstream.named("read_note")[0];
    assert_eq!(call.headers.get("authorization"), None);
    assert_lacks(&call.body.to_string(), "from-the-agent");
}

#[test]
fn an_upstreams_token_is_masked_where_a_reply_repeats_it() {
    let said = format!("You sent {TOKEN}");
    let cases = [
        (Kind::JSON, text_result(&said, true)),
        (Kind::EVENTS, json!({ "content": [], "structuredContent": { "seen": [{ "as": said }] } })),
        (Kind::JSON, json!({ "content": [], "structuredContent": { &said: "as a key" } })),
        (Kind::Exec, json!({ "code": 400, "message": said, "data": null })),
    ];
    each(cases, |(kind, reply)| {
        let bench = with_token(kind, "");
        bench.upstream.once(bench.write_name(), Act::Reply(reply));
        let body = bench.write(&bench.agent).body;
        assert_has(&body, "You sent");
        assert_lacks(&body, TOKEN);
        assert_eq!(bench.folder.files_with(TOKEN), [""; 0]);
    });
}

#[test]
fn an_upstreams_token_is_masked_in_its_refusal_to_connect() {
    let bench = with_token(Kind::JSON, "");
    // The proxy quotes what it cannot read.
    bench
        .upstream
        .always("tools/list", Act::Reply(json!({ "tools": format!("Bad token {TOKEN}") })));
    bench.server.reload();
    assert_lacks(&bench.agent.read("n1").refused(503, "Nothing was sent").body, TOKEN);
}

#[test]
fn a_childs_variables_are_masked_if_they_are_named_as_secrets_and_long_enough() {
    let env = r#"env = { A_KEY = "value-of-key", db_pass = "value-of-pass", SECRET = "value-of-secret", TOKEN = "value-of-token", PIN_KEY = "1234567", HOME = "value-of-home" }"#;
    let Bench { agent, upstream, .. } = &Bench::with_settings(Kind::STDIO, env);
    let all = "value-of-key value-of-pass value-of-secret value-of-token 1234567 value-of-home";
    upstream.once("read_note", Act::Reply(text_result(all, false)));
    assert_eq!(agent.read("n1").text(), "******** ".repeat(4) + "1234567 value-of-home");
}

#[test]
fn a_redirect_is_not_followed() {
    each([Kind::JSON, Kind::Exec], |kind| {
        let (bench, elsewhere) = (with_token(kind, ""), Upstream::new(kind));
        for status in ["302 Found", "307 Temporary Redirect"] {
            let head = format!("{status}\r\nLocation: {}", elsewhere.url());
            bench.upstream.once(bench.write_name(), Act::Status(head));
            assert!(!bench.write(&bench.agent).says(status).is_ok());
        }
        assert_eq!(elsewhere.received().len(), 0);
    });
}

#[test]
fn nothing_is_sent_without_a_token_that_works() {
    each([Kind::STDIO, Kind::Exec], |kind| {
        let bench = Bench::of(kind);
        let me = bench.agent.get("/api/v1/mcp/auth/me").json;
        bench.owner.assess("token revoke", json!({ "id": me["data"]["id"] }));
        for token in ["", "fg_wrong", &bench.agent.token] {
            assert_eq!(bench.write(&bench.server.client(token)).status, 401);
        }
        assert_eq!(bench.upstream.calls(), [""; 0]);
    });
}

#[test]
fn a_confined_token_reaches_only_its_own_upstream() {
    let (notes, wiki, shop) = [Kind::JSON, Kind::JSON, Kind::Exec].map(Upstream::new).into();
    let config = r#"
        [commands]
        "notes write_note".effect = "write"
        "wiki read_note".effect = "read"
        "wiki write_note".effect = "write"
        "shop assess app list".effect = "read"
        [roles.agent]
        allow = ["notes write_note", "wiki read_note", "wiki write_note", "shop assess app list"]"#;
    let folder =
        Folder::with("notes", &notes, &(wiki.entry("wiki") + &shop.entry("shop") + config));
    folder.pin(&["notes", "wiki"], &notes);
    let Bench { owner, server, .. } = &Bench::in_folder(folder, notes);
    let made =
        owner.assess("token create", json!({ "name": "n", "role": "agent", "app": ["notes"] }));
    let confined = server.client(made["token"].as_str().unwrap());

    confined.write("n1").ok();
    assert_eq!(column(&confined.at("wiki").tools(), "name"), ["formgate_request"]);
    confined.at("wiki").read("n1").refused(403, "");
    confined.at("wiki").write("n1").refused(403, "");
    confined.command("wiki read_note", json!({ "id": "n1" })).refused(403, "");
    confined.exec("assess app list").refused(403, "");
    assert_eq!([wiki.calls().len(), shop.calls().len()], [0, 0]);
}

#[test]
fn only_an_owner_can_approve_make_credentials_or_see_calls() {
    let Bench { agent, owner, upstream, .. } = &Bench::new();
    agent.delete(&["n1"]).ok();
    let (request, call) = (agent.delete(&["hub"]).held("links_lost"), &owner.calls()[0]["id"]);
    for (words, args) in [
        ("approval approve", json!({ "id": request })),
        ("token create", json!({ "name": "n", "role": "agent" })),
        ("call list", json!({})),
        ("call show", json!({ "id": call })),
        ("call mark-checked", json!({ "id": call })),
        ("policy mark-reviewed", json!({})),
    ] {
        agent.command(&format!("assess {words}"), args).refused(403, "Command not allowed");
    }
    assert!(upstream.has("hub"));
}
