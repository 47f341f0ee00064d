//! The rewrite of the database's files, when an owner leaves it for later.

use formgate_guard::Guarded;
use serde_json::json;

use crate::support::{Bench, Browser, assert_has};

const DUE: &str = "A rewrite is due";

#[test]
fn an_erasure_is_done_at_once_and_its_rewrite_only_when_an_owner_asks() {
    let Bench { owner, agent, store, forms, .. } = &Bench::new();
    agent.publish("a", ["--id q"]).answer(json!({ "q": "private words" }));
    let mut browser = Browser::signed_in(&owner.url);
    assert_has(&owner.exec("store rewrite").message(), "No rewrite was due");

    let erased = owner.exec("response erase --app a --id 1 --rewrite-later");
    assert_has(&erased.message(), "until you run `store rewrite`");
    assert_eq!(store.count_rows("responses"), 0);
    formgate_guard::tidy(&**forms).unwrap();
    assert_has(&browser.get("/console").body, DUE);

    agent.exec("store rewrite").refused(403, "not allowed");
    assert_has(&owner.exec("store rewrite").message(), "now hold nothing that was erased");
    assert!(!store.holds("private words") && !browser.get("/console").body.contains(DUE));
}

#[test]
fn the_console_can_leave_the_rewrite_for_later_and_then_do_it() {
    let Bench { owner, store, .. } = &Bench::new();
    owner.publish("a", ["--id q"]).answer(json!({ "q": "private words" }));
    let name = owner.ok("app use --app a")["name"].as_str().unwrap().to_owned();
    let mut browser = Browser::signed_in(&owner.url);
    let path = "/console/apps/a/responses/1";
    let confirmation = browser.submit(path, &[("do", "erase")]);
    let answers = [("_name", name.as_str()), ("rewriteLater", "on")];
    browser.post(path, &confirmation, &answers);
    assert_eq!(store.count_rows("responses"), 0);
    assert_has(&browser.get("/console/tokens").body, DUE);

    browser.submit("/console/rewrite", &[]);
    assert_has(&browser.get("/console/rewrite").body, "No rewrite is due");
    assert!(!store.holds("private words"));
}

#[test]
fn sqlite_is_rewritten_once_however_long_a_read_stays_open() {
    let Bench { owner, store, forms, .. } = &Bench::on_sqlite();
    let form = owner.publish("a", ["--id q"]);
    form.answer(json!({ "q": "private words" }));
    let log_size = || std::fs::metadata(store.folder().join("formgate.db-wal")).unwrap().len();

    let held_open = forms.guard().store().read(|tx| {
        tx.meta("server_key")?;
        assert_has(&owner.exec("response erase --app a --id 1").message(), "not yet scrubbed");
        let before = log_size();
        formgate_guard::tidy(&**forms)?;
        // A rewrite would add a page for each table and each index.
        assert!(log_size() - before < 10 * 4_096);
        Ok::<_, formgate_base::Error>(())
    });
    held_open.unwrap();
    formgate_guard::tidy(&**forms).unwrap();
    assert!(!store.holds("private words"));
}
