//! Tags and notes.

use serde_json::json;

use super::{applications, listed};
use crate::support::{Bench, column};

fn notes(bench: &Bench, id: u64) -> Vec<String> {
    column(&bench.owner.ok(&format!("response list --app a --id {id}"))[0]["notes"], "text")
}

#[test]
fn a_tag_is_one_whatever_its_case_and_picks_its_responses() {
    let bench = applications();
    let analyst = bench.token("--name analyst --role analyst");
    analyst.ok("response tag --app a --id 1 --add \"shortlisted, Call  back\"");
    let again = analyst.ok("response tag --app a --id 1 --add Shortlisted");
    assert_eq!(again["tags"], json!(["Call back", "shortlisted"]));
    analyst.ok("response tag --app a --id 4 --add shortlisted");
    assert_eq!(listed(&analyst, "--tag SHORTLISTED"), "41");
    assert_eq!(listed(&analyst, "--search back"), "1");

    analyst.ok("response tag --app a --id 1 --remove SHORTLISTED");
    assert_eq!(listed(&analyst, "--tag shortlisted"), "4");
    analyst.exec("response tag --app a --id 9 --add x").refused(404, "9");
    analyst
        .exec(&format!("response tag --app a --id 1 --add {}", "x".repeat(51)))
        .refused(400, "over 50 characters");
}

#[test]
fn a_note_is_added_beside_the_others_and_only_an_owner_deletes_one() {
    let bench = applications();
    let analyst = bench.token("--name analyst --role analyst");
    let first = bench.owner.ok("response note --app a --id 2 --text \"Rang on Monday\"");
    analyst.ok("response note --app a --id 2 --text \"No reply\"");
    assert_eq!(notes(&bench, 2), ["Rang on Monday", "No reply"]);
    assert_eq!(listed(&analyst, "--search monday"), "2");

    let delete =
        format!("response note --app a --id 2 --delete {}", first["note"].as_str().unwrap());
    analyst.exec(&delete).refused(403, "Only an owner");
    bench.owner.ok(&delete);
    assert_eq!(notes(&bench, 2), ["No reply"]);
    analyst.exec("response note --app a --id 2 --text \" \"").refused(400, "blank");
}

#[test]
fn a_role_that_may_not_list_responses_can_neither_set_nor_test_tags_and_notes() {
    let policy = "[roles.agent]\nallow = [\"assess response tag\", \"assess response note\", \"assess response export\"]";
    let bench = Bench::with_policy(policy);
    bench.owner.answered("a", 1);
    bench.owner.ok("response tag --app a --id 1 --add shortlisted");
    for command in [
        "tag --id 1 --add x",
        "note --id 1 --text x",
        "export --tag shortlisted",
        "export --search short",
    ] {
        bench.agent.exec(&format!("response {command} --app a")).refused(403, "may list responses");
    }
    assert!(!bench.agent.download("a", "format=csv").body.contains("shortlisted"));
}

#[test]
fn tags_and_notes_outlast_a_removal_and_go_with_an_erasure() {
    let bench = applications();
    bench.owner.ok("response tag --app a --id 1 --add unmistakable-tag");
    bench.owner.ok("response note --app a --id 1 --text unmistakable-note");
    bench.owner.ok("response remove --app a --id 1");
    assert_eq!(listed(&bench.owner, "--search unmistakable"), "");
    bench.owner.ok("response restore --app a --id 1");
    assert_eq!(notes(&bench, 1), ["unmistakable-note"]);

    assert!(bench.store.holds("unmistakable-note"));
    bench.owner.ok("response erase --app a --id 1");
    assert!(!bench.store.holds("unmistakable-note"));
    assert_eq!(listed(&bench.owner, "--tag unmistakable-tag"), "");
}

#[test]
fn a_protected_form_takes_tags_and_notes_at_once_and_an_export_with_tags_can_be_imported() {
    let bench = applications();
    bench.owner.ok("app protect --app a");
    let analyst = bench.token("--name analyst --role analyst");
    analyst.ok("response tag --app a --id 1 --add =shortlisted");
    analyst.ok("response note --app a --id 1 --text private");
    let file = analyst.download("a", "format=csv").body;
    assert!(file.contains("'=shortlisted") && !file.contains("private"), "{file}");

    let definition = bench.owner.ok("app show --app a");
    bench.owner.create("b", definition);
    assert_eq!(bench.owner.import("b", "", file).data()["responses"], 4);
}
