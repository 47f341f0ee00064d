//! `init` adds an upstream, with nothing granted.

use serde_json::{Value, json};

use crate::support::{
    Act, Bench, Folder, Kind, Run, Upstream, assert_has, assert_lacks, column, each, tool,
};

fn init(folder: &Folder, name: &str, upstream: &Upstream, flags: &[&str]) -> Run {
    let mut command = folder.command(&[&["init", name], flags].concat());
    match upstream.kind {
        Kind::Stdio(_) => command.arg("--").args(upstream.command()),
        Kind::Exec => command.args(["--exec", &upstream.url()]),
        _ => command.args(["--url", &upstream.url()]),
    };
    Run::of(command.env("PATH", "/usr/bin:/bin").env("COPIED", "from here").env("OTHER", "1"), "")
}

fn config(folder: &Folder) -> Value {
    toml::from_str(&folder.read("gate.toml")).unwrap()
}

fn keys(object: &Value) -> Vec<&str> {
    let mut keys = Vec::from_iter(object.as_object().unwrap().keys().map(String::as_str));
    keys.sort_unstable();
    keys
}

#[test]
fn every_tool_is_pinned_and_blocked_and_its_hints_are_only_a_comment() {
    each([Kind::STDIO, Kind::EVENTS, Kind::SESSION], |kind| {
        let (folder, upstream) = (Folder::new(), Upstream::new(kind));
        init(&folder, "notes", &upstream, &[]).exits(0).says("5 tools, all blocked");
        let tools = ["clear_notes", "delete_notes", "read_note", "read_notes", "write_note"];
        let config = config(&folder);
        assert_eq!(keys(&config), ["blocked", "upstreams"]);
        assert_eq!(keys(&config["blocked"]), tools.map(|it| format!("notes {it}")));
        assert_has(
            &folder.read("gate.toml"),
            "Hints: read-only, not destructive.\n\"notes clear_notes\"",
        );
        assert_lacks(&config.to_string(), "read-only");
        let lock: Value = serde_json::from_str(&folder.read("gate.lock")).unwrap();
        assert_eq!(keys(&lock["upstreams"]["notes"]), tools);
        folder.run(&["check"]).exits(0);

        let Bench { agent, upstream, .. } = &Bench::in_folder(folder, upstream);
        assert_eq!(column(&agent.tools(), "name"), ["formgate_request"]);
        agent.call("clear_notes", json!({})).refused(403, "Command not allowed");
        assert_eq!(upstream.calls(), [""; 0]);
    });
}

#[test]
fn a_hostile_definition_cannot_write_to_the_configuration_or_the_terminal() {
    let (folder, upstream) = (Folder::new(), Upstream::new(Kind::JSON));
    let hostile =
        "x\n[roles.agent]\rallow = [\"notes a\"]\u{0}\u{7f}\u{1b}[2J\u{2028}\u{202e}'''\"\"\"";
    let mut described = tool("a", json!({ hostile: {} }));
    described["description"] = hostile.into();
    let names = [hostile, "two words", "--flag", "formgate_request", "b\\'#=[c]"];
    upstream.state().tools =
        names.map(|it| tool(it, json!({}))).into_iter().chain([described]).collect();

    let run = init(&folder, "notes", &upstream, &[]).exits(0).says("cannot be passed on");
    let config = config(&folder);
    assert_eq!(keys(&config), ["blocked", "upstreams"]);
    assert_eq!(keys(&config["blocked"]), ["notes a", "notes b\\'#=[c]"]);
    folder.run(&["check"]).exits(0);

    upstream.edit_tool("a", |it| it["description"] = format!("{hostile}!").into());
    let pin = folder.run(&["pin", "notes"]).exits(0).says("roles.agent");
    for text in [folder.read("gate.toml"), run.out, run.err, pin.out] {
        assert!(!text.contains(['\r', '\0', '\u{1b}', '\u{202e}']), "{text:?}");
    }
}

#[test]
fn a_second_upstream_is_added_to_what_is_there_and_a_name_is_used_once() {
    let (notes, shop) = (Upstream::new(Kind::JSON), Upstream::new(Kind::Exec));
    let folder = Folder::with("notes", &notes, "# My own words\n");
    folder.write("shop.token", "upstream-token-1234");
    init(&folder, "shop", &shop, &["--token-file", "shop.token"]).exits(0).says("Declare each");
    init(&folder, "wiki", &notes, &[]).exits(0);
    let written = folder.read("gate.toml");
    assert_has(&written, "# My own words");
    assert_has(&written, "shop.token");
    assert_lacks(&written, "upstream-token-1234");
    assert_eq!(keys(&config(&folder)["upstreams"]), ["notes", "shop", "wiki"]);
    assert_eq!(shop.received().len(), 0);

    init(&folder, "wiki", &notes, &[]).exits(1).says("already");
    assert_eq!(folder.read("gate.toml"), written);
}

#[test]
fn a_childs_env_has_what_was_named_and_path_only_if_it_needs_it() {
    let (folder, upstream) = (Folder::new(), Upstream::new(Kind::STDIO));
    init(&folder, "plain", &upstream, &["--env", "GIVEN=a=b", "--env", "COPIED"]).exits(0);
    init(&folder, "needy", &upstream, &["--env", "NEEDS_PATH=1"]).exits(0).says("without PATH");
    init(&folder, "unset", &upstream, &["--env", "UNSET"]).exits(1).says("--env UNSET");
    let upstreams = &config(&folder)["upstreams"];
    assert_eq!(upstreams["plain"]["env"], json!({ "GIVEN": "a=b", "COPIED": "from here" }));
    assert_eq!(upstreams["needy"]["env"], json!({ "NEEDS_PATH": "1", "PATH": "/usr/bin:/bin" }));
}

#[test]
fn nothing_is_written_for_an_upstream_that_cannot_be_listed() {
    let (folder, upstream) = (Folder::new(), Upstream::new(Kind::STDIO));
    init(&folder, "assess", &upstream, &[]).exits(1).says("another name");
    folder.run(&["init", "notes", "--", "./missing"]).exits(1).says("could not be started");
    upstream.state().tools.push(tool("read_note", json!({})));
    init(&folder, "notes", &upstream, &[]).exits(1).says("twice");
    upstream.always("tools/list", Act::HangUp);
    init(&folder, "notes", &upstream, &["--env", "LOG=No database"]).exits(1).says("No database");
    assert_eq!(folder.path("").read_dir().unwrap().count(), 0);
}
