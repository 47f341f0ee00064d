//! A range counts as moved from its commit on, however much of it has been tidied.

use serde_json::{Value, json};

use crate::support::{Api, Bench, column};

const ROWS: u64 = 2_300;

/// Response 1 is a respondent's, and the rest are imported. Returns the import's operation.
fn fill(owner: &Api) -> String {
    owner
        .publish("a", ["--id n --type number", "--id mail --type email --unique"])
        .answer(json!({ "n": 1 }));
    let rows = String::from_iter((2..=ROWS).map(|n| format!("{n},p{n}@example.com\n")));
    owner.import("a", "", format!("n,mail\n{rows}")).data();
    owner.last_operation("a")
}

/// All the ways of reading which responses are in view.
fn seen(owner: &Api) -> Value {
    json!({
        "count": owner.summary("a")["responses"],
        "counted": owner.ok("response summary --app a --where \"n > 0\"")["responses"],
        "exported": owner.export("a").len() - 1,
        "listed": column(&owner.ok("response list --app a --size 2"), "id"),
        "removed": column(&owner.ok("response list --app a --size 2 --removed"), "id"),
    })
}

/// Runs a command with no tidying, and checks that tidying then changes nothing that can be seen.
fn run_and_tidy(Bench { owner, store, forms, .. }: &Bench, command: &str) -> Value {
    let mut untidied = Value::Null;
    store.without_tidying(|| {
        owner.ok(command);
        assert!(store.count_rows("moves") > 0);
        untidied = seen(owner);
        store.admin(&["check"], "").exits(0);
    });
    formgate_guard::tidy(&**forms).unwrap();
    assert_eq!((store.count_rows("moves"), &seen(owner)), (0, &untidied));
    store.admin(&["check"], "").exits(0);
    untidied
}

fn expected(count: u64, listed: &[&str], removed: &[&str]) -> Value {
    json!({ "count": count, "counted": count, "exported": count, "listed": listed, "removed": removed })
}

#[test]
fn each_move_shows_the_same_before_and_after_its_tidying() {
    let bench = &Bench::new();
    let import = fill(&bench.owner);
    let run = |command: &str| run_and_tidy(bench, &format!("{command} --app a"));

    assert_eq!(run("response remove --id 2300"), expected(ROWS - 1, &["2299", "2298"], &["2300"]));
    assert_eq!(run(&format!("history undo --id {import}")), expected(1, &["1"], &["2300", "2299"]));
    let undo = bench.owner.last_operation("a");
    assert_eq!(
        run(&format!("history undo --id {undo}")),
        expected(ROWS - 1, &["2299", "2298"], &["2300"])
    );
    assert_eq!(run("response remove --since 1d"), expected(0, &[], &["2300", "2299"]));
    assert_eq!(run("response restore --since 1d"), expected(ROWS, &["2300", "2299"], &[]));
    assert_eq!(run("response erase --since 1d"), expected(0, &[], &[]));
    assert_eq!(["responses", "uniques"].map(|table| bench.store.count_rows(table)), [0, 0]);
}

#[test]
fn a_respondent_and_a_second_move_both_see_a_move_that_is_not_yet_tidied() {
    let Bench { owner, store, .. } = &Bench::new();
    fill(owner);
    let form = owner.form("a");
    let twin = || form.submit(json!({ "n": 5, "mail": "p5@example.com" }));
    assert_eq!(twin().status, 409);
    store.without_tidying(|| {
        owner.ok("response remove --app a --since 1d");
        assert_eq!(twin().data()["id"], "2301");
    });
    owner.ok("response restore --app a --id 7");
    assert_eq!(seen(owner), expected(2, &["2301", "7"], &["2300", "2299"]));
    store.admin(&["check"], "").exits(0);
}

#[test]
fn a_purge_that_was_cut_short_shows_nothing_and_is_finished_by_housekeeping() {
    let Bench { owner, agent, store, forms, .. } = &Bench::new();
    fill(owner);
    agent.ok("form update --app a --id n --title Unseen");
    owner.ok("app remove --app a");
    store.without_tidying(|| {
        assert!(owner.exec("app purge --app a").message().contains("not yet scrubbed"));
        assert_eq!(store.count_rows("responses"), ROWS);
        owner.exec("response list --app a").refused(404, "No app");
        assert!(!owner.ok("history unseen").to_string().contains("Unseen"));
    });
    formgate_guard::tidy(&**forms).unwrap();
    for table in ["responses", "uniques", "revisions", "purges"] {
        assert_eq!(store.count_rows(table), 0, "{table}");
    }
    assert!(!store.holds("p5@example.com"));
}

#[test]
fn an_index_is_built_by_the_edit_that_needs_it_and_only_if_that_is_applied() {
    let Bench { owner, store, .. } = &Bench::new();
    let form = owner.publish("a", ["--id name"]);
    owner
        .import(
            "a",
            "",
            format!("name\n{}", String::from_iter((0..1_200).map(|n| format!("p{n}\n")))),
        )
        .data();
    let edit = "form update --app a --id name --unique";
    owner.ok(&format!("{edit} --dry-run"));
    let draft = owner.exec(&format!("{edit} --draft")).held("Drafted");
    assert_eq!(store.count_rows("uniques"), 0);

    owner.approve(&draft);
    assert_eq!(store.count_rows("uniques"), 1_200);
    assert_eq!(
        ["p1199", "new", "new"].map(|name| form.submit(json!({ "name": name })).status),
        [409, 200, 409]
    );
}
