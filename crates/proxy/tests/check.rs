//! `check` is the review, for CI.

use serde_json::json;

use crate::support::{
    Act, Bench, Folder, Kind, NOTES, SHOP, Upstream, assert_has, each, tool, wait_until,
};

#[test]
fn a_reviewed_configuration_passes_and_shows_each_roles_worst_case() {
    let upstream = Upstream::new(Kind::STDIO);
    let folder = Folder::with("notes", &upstream, NOTES);
    let config = folder.path("gate.toml");
    let run = Folder::new().run(&["check", "--config", config.to_str().unwrap()]).exits(0);
    run.says("at most 5 notes lost").says("any number of notes write_note").says("changes nothing");
    assert_eq!(upstream.calls(), [""; 0]);
    assert!(!folder.data().exists());

    let upstream = Upstream::new(Kind::Exec);
    Folder::with("shop", &upstream, SHOP).run(&["check"]).exits(0).says("assess form clear");
    assert_eq!(upstream.received().len(), 0);
}

#[test]
fn whatever_needs_a_decision_fails_the_check() {
    type Change = fn(&Folder, &Upstream);
    let cases: [(&str, Change); 6] = [
        ("notes cannot be reached", |_, it| it.always("tools/list", Act::Error)),
        ("notes extra is new", |_, it| it.state().tools.push(tool("extra", json!({})))),
        ("notes clear_notes is no longer offered", |_, it| drop(it.state().tools.pop())),
        ("notes read_note has a changed schema", |_, it| {
            it.edit_tool("read_note", |it| it["outputSchema"] = json!({ "type": "object" }));
        }),
        ("notes read_note has changed wording", |_, it| {
            it.edit_tool("read_note", |it| it["annotations"] = json!({ "readOnlyHint": true }));
        }),
        ("[blocked]: notes clear_notes", |it, _| it.edit_config("\"notes clear_notes\" =", "#")),
    ];
    each(cases, |(finding, change)| {
        let upstream = Upstream::new(Kind::JSON);
        let folder = Folder::with("notes", &upstream, NOTES);
        change(&folder, &upstream);
        folder.run(&["check"]).exits(1).says(finding);
        folder.run(&["check", "--json"]).exits(1).says(r#""ok":false"#).says(finding);
    });
}

#[test]
fn a_child_that_is_given_the_proxys_folder_is_named_by_check_the_log_and_home() {
    let upstream = Upstream::new(Kind::STDIO);
    let folder = Folder::with("notes", &upstream, NOTES);
    folder
        .edit_config(&format!("\"{}\"]", upstream.port), &format!("\"{}\", \".\"]", upstream.port));
    let warning = "which holds the proxy";
    folder.run(&["check"]).exits(1).says(warning);
    let bench = Bench::in_folder(folder, upstream);
    wait_until("the log warns", || bench.server.log().contains(warning));
    assert_has(&bench.browser().get("/console").body, warning);
}
