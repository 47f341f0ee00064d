//! An owner's removal of responses, and what is final.

use serde_json::json;

use crate::support::{Bench, column};

#[test]
fn responses_are_removed_and_restored_singly_or_by_time() {
    let mut bench = Bench::new();
    let form = bench.agent.publish("a", ["--id n --type number"]);
    for n in [1, 2, 6] {
        form.answer(json!({ "n": n }));
        bench.wait_hours(2);
    }
    let owner = &bench.owner;
    let state = || {
        (
            column(&owner.ok("response list --app a"), "id").join(" "),
            owner.summary("a")["fields"][0]["mean"].as_f64(),
        )
    };
    owner.ok("response remove --app a --id 3");
    assert_eq!(state(), ("2 1".into(), Some(1.5)));
    owner.exec("response remove --app a --id 3").refused(404, "no response \"3\"");
    assert_eq!(owner.ok("response remove --app a --since 5h --until 3h")["responses"], 1);
    assert_eq!((state(), owner.export("a").len()), (("1".into(), Some(1.0)), 2));
    assert_eq!(column(&owner.ok("response list --app a --removed"), "id"), ["3", "2"]);
    bench
        .token("--name n --role analyst")
        .exec("response list --app a --removed")
        .refused(403, "owner");
    assert_eq!(owner.ok("response restore --app a --since 1d")["responses"], 2);
    assert_eq!(state(), ("3 2 1".into(), Some(3.0)));
}

#[test]
fn erasing_leaves_no_copy_of_the_answers_in_the_files() {
    let Bench { agent, owner, store, .. } = &Bench::new();
    let form = agent.publish("a", ["--id said --type textarea"]);
    // Random, so that no database can compress it out of sight.
    let word =
        |n| format!("private-{n}-{:032x}{:032x} ", rand::random::<u128>(), rand::random::<u128>());
    let said = |n: usize| (0..=n * n % 100).map(|_| word(n)).collect::<String>();
    (1..=40).for_each(|n| drop(form.answer(json!({ "said": said(n) }))));
    owner.ok("response list --app a");
    owner.ok("response remove --app a --id 7");
    for erased in [7, 19, 40] {
        assert!(store.holds(&format!("private-{erased}-")));
        owner.ok(&format!("response erase --app a --id {erased}"));
        assert!(!store.holds(&format!("private-{erased}-")));
    }
    assert_eq!(owner.summary("a")["fields"][0]["answered"], 37);
    assert_eq!(form.answer(json!({})), "41");

    owner.exec("app purge --app a").refused(409, "not in the trash");
    owner.ok("app remove --app a");
    owner.ok("app purge --app a");
    assert!(!store.holds("private-"));
    owner.exec("app restore --app a").refused(404, "No app");
    owner.exec("app create --id a --name Again").refused(409, "never reused");
    assert_eq!((form.page().status, owner.ok("app list --trashed")), (404, json!([])));
    owner.ok("audit verify");
}

#[test]
fn removing_erasing_and_purging_are_measured_in_responses() {
    let Bench { owner, agent, .. } = &Bench::new();
    let form = agent.publish("a", ["--id q1"]);
    for answer in ["one", "two", "three"] {
        form.answer(json!({ "q1": answer }));
    }
    let measured = |command, args| owner.call(command, args).data()["impact"]["responses"].take();
    assert_eq!(measured("response remove", json!({ "app": "a", "id": "1" })), 1);
    assert_eq!(measured("response restore", json!({ "app": "a", "id": "1" })), 0);
    assert_eq!(measured("response erase", json!({ "app": "a", "id": "2" })), 1);
    owner.ok("app remove --app a");
    assert_eq!(measured("app purge", json!({ "app": "a" })), 2);
}

#[test]
fn the_audit_log_keeps_no_answer_that_an_imports_refusal_quotes() {
    let bench = Bench::new();
    bench.agent.publish("a", ["--id age --type number"]);
    bench.owner.import("a", "", "age\n30\nzoe@example.com\n").refused(400, "zoe@example.com");
    let entries = bench.audit("invalid").to_string();
    assert!(entries.contains("Row 3") && !entries.contains("zoe"), "{entries}");
}
