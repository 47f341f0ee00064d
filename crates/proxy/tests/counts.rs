//! Counting a call's damage, and holding it past a limit.

use serde_json::json;

use crate::support::{Act, Bench, Folder, Kind, NOTES, Upstream, each, text_result};

/// `write_note` is declared with `lines`, and the role may have 3 of the measure `lost` in a request.
fn counted_by(lines: &str) -> Bench {
    let config = format!(
        r#"
        [commands."notes read_note"]
        effect = "read"
        [commands."notes write_note"]
        effect = "remove"
        {lines}
        [roles.agent]
        allow = ["notes write_note"]
        limits = [{{ measure = "lost", per = "request", max = 3 }}]"#
    );
    Bench::with(Upstream::new(Kind::JSON), &config)
}

#[test]
fn a_read_counts_what_the_arguments_understate() {
    let Bench { agent, upstream, .. } = &Bench::new();
    agent.delete(&["hub"]).held("links_lost would be 20");
    assert_eq!(upstream.calls(), ["read_notes"]);
    assert_eq!(upstream.args("read_notes"), [json!({ "ids": ["hub"] })]);
    // Notes that are not there cost nothing.
    agent.delete(&["a", "b", "c", "d", "e", "n1"]).ok();
}

#[test]
fn a_window_is_shared_by_tokens_and_outlasts_a_restart() {
    let bench = Bench::new();
    bench.agent.delete(&["n1", "n2", "n3"]).ok();
    let Bench { other, upstream, .. } = &bench.restart();
    other.delete(&["n4", "n5", "n6"]).held("notes_lost would be 6");
    other.delete(&["n4", "n5"]).ok();
    assert!(upstream.has("n6"));
}

#[test]
fn a_count_from_the_arguments_flattens_arrays_and_a_missing_key_holds_the_call() {
    let Bench { agent, upstream, .. } = &counted_by(r#"count.lost = { arg = ["edits", "lines"] }"#);
    let edit = |edits| agent.call("write_note", json!({ "id": "n1", "edits": edits }));
    edit(json!([{ "lines": ["a", "b"] }, { "lines": ["c"] }])).ok();
    edit(json!([{ "lines": ["a", "b"] }, { "lines": ["c", "d"] }])).held("lost would be 4");
    edit(json!([{ "lines": ["a"] }, {}])).held("could not be counted");
    agent.write("n1").held("could not be counted");
    assert_eq!(upstream.calls(), ["write_note"]);
}

#[test]
fn a_fixed_count_is_that_number() {
    counted_by("count.lost = 4").agent.write("n1").held("lost would be 4");
}

#[test]
fn a_read_in_text_is_read_as_json_and_can_have_a_fixed_argument() {
    let lines = r#"before = { call = "read_note", args.id = "n9" }
        count.lost = { before = ["rows"] }"#;
    let Bench { agent, upstream, .. } = &counted_by(lines);
    upstream.state().items.insert("n9".into(), r#"{"rows":[1,2,3,4,5]}"#.into());
    agent.write("n1").held("lost would be 5");
    assert_eq!(upstream.args("read_note"), [json!({ "id": "n9" })]);
}

#[test]
fn only_an_error_that_starts_with_not_found_counts_as_nothing() {
    let lines = r#"before = { call = "read_note", args.id = { arg = ["id"] }, not_found = "ENOENT" }
        count.lost = { before = [] }"#;
    let Bench { agent, upstream, .. } = &counted_by(lines);
    let counts = || {
        let mut reply = agent.command("notes write_note", json!({ "id": "new" })).ok();
        reply.json["data"]["changes"][0]["counts"].take()
    };
    assert_eq!([counts(), counts()], [json!({ "lost": 0 }), json!({ "lost": 1 })]);
    upstream.once("read_note", Act::Reply(text_result("EACCES: cannot open ENOENT.txt", true)));
    agent.write("n1").held("could not be counted");
    assert_eq!(upstream.count("write_note"), 2);
}

#[test]
fn a_call_whose_read_fails_or_lacks_a_key_is_held() {
    let no_links = json!({ "content": [], "structuredContent": { "notes": [] } });
    let cases =
        [Act::Error, Act::HangUp, Act::Reply(text_result("Busy", true)), Act::Reply(no_links)];
    each(cases, |act| {
        let Bench { agent, upstream, .. } = &Bench::of(Kind::JSON);
        upstream.once("read_notes", act);
        agent.delete(&["n1"]).held("could not be counted");
        assert_eq!(upstream.calls(), ["read_notes"]);
    });
}

#[test]
fn a_remove_with_no_limit_gets_five_a_day() {
    let upstream = Upstream::new(Kind::JSON);
    let config = r#"
        [commands]
        "notes clear_notes".effect = "remove"
        "wiki clear_notes".effect = "remove"
        "notes delete_notes" = { effect = "remove", count.gone = { arg = ["ids"] } }
        [roles.agent]
        allow = ["notes clear_notes", "wiki clear_notes", "notes delete_notes"]"#;
    let folder = Folder::with("notes", &upstream, &(upstream.entry("wiki") + config));
    folder.pin(&["notes", "wiki"], &upstream);
    let Bench { agent, upstream, .. } = &Bench::in_folder(folder, upstream);
    for _ in 0..5 {
        agent.call("clear_notes", json!({})).ok();
    }
    agent.call("clear_notes", json!({})).says("24h").held("removals would be 6");
    agent.at("wiki").call("clear_notes", json!({})).held("removals would be 6");
    agent.delete(&["a", "b", "c", "d", "e", "f"]).held("gone would be 6");
    assert_eq!(upstream.calls(), ["clear_notes"; 5]);
}

#[test]
fn a_tool_with_no_entry_can_be_asked_for() {
    let config = NOTES.replace("ask = [", "ask = [\"notes clear_notes\", ");
    let config = config.replace("\"notes clear_notes\" = ", "# ");
    let Bench { asker, upstream, .. } = &Bench::with(Upstream::new(Kind::JSON), &config);
    asker.call("clear_notes", json!({})).held("approval");
    assert_eq!(upstream.calls(), [""; 0]);
}

#[test]
fn a_dry_run_makes_the_read_and_neither_sends_holds_nor_spends() {
    let bench = Bench::new();
    let dry_run = |ids| bench.cli(&["run", "notes delete_notes", ids, "--dry-run"]).exits(0);
    dry_run(r#"{"ids":["n1","n2","n3"]}"#).says("notes lost: 3");
    dry_run(r#"{"ids":["hub"]}"#).says("would wait for an owner");
    assert_eq!(bench.upstream.calls(), ["read_notes"; 2]);
    assert_eq!(bench.owner.assess("approval list", json!({})), json!([]));
    assert_eq!(bench.owner.calls(), json!([]));
    bench.agent.delete(&["n1", "n2", "n3", "n4", "n5"]).ok();
}
