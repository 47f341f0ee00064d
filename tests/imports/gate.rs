//! An import as an operation: judged, hidden until it commits, and undone.

use std::cell::Cell;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use formgate_base::Result;
use formgate_guard::{Guarded, Reply, Request, auth};
use formgate_service::transfer;
use formgate_service::transfer::Progress;
use serde_json::json;

use super::stored;
use crate::support::{Bench, OWNER, assert_has, assert_has_all, column};

const ASKS: &str = r#"
[roles.agent]
allow = ["assess history undo"]
ask = ["assess response import"]
"#;

fn rows(count: usize) -> String {
    (0..count).fold("q1,new\n".into(), |file, n| file + &format!("answer {n},{n}\n"))
}

/// Imports into app `a`, and calls `meanwhile` once part of the file is staged.
fn import_while(bench: &Bench, meanwhile: impl Fn()) -> Result<Reply> {
    let request =
        Request::call("assess response import", json!({ "app": "a", "createFields": true }));
    let owner = auth::authenticate(bench.forms.guard(), Some(&bench.owner.token), &request)?;
    let (mut file, was_called) =
        (transfer::begin_import(&bench.forms, &owner, &request)?, Cell::new(false));
    file.append(rows(6_000).as_bytes())?;
    let reply =
        transfer::import(&bench.forms, &owner, &request, None, file, &|progress: &Progress<'_>| {
            if json!(progress) == json!({ "phase": "storing", "rows": 5_000, "of": 6_000 }) {
                was_called.set(true);
                meanwhile();
            }
        });
    assert!(was_called.get());
    reply
}

#[test]
fn an_import_is_unseen_until_it_commits_and_submissions_get_in_meanwhile() {
    let bench = Bench::new();
    let (owner, form) = (&bench.owner, bench.owner.publish("a", ["--id q1 --unique"]));
    owner.ok("scale add --app a --id s --name S --format count");
    owner.ok("scale keys add --app a --scale s --fields q1");
    import_while(&bench, || {
        form.answer(json!({ "q1": "answer 1" }));
        assert_eq!(
            (owner.summary("a")["scales"][0]["scored"].take(), owner.export("a").len()),
            (json!(1), 2)
        );
        assert_eq!(owner.ok("response list --app a --removed"), json!([]));
        owner.exec("response erase --app a --id 1").refused(404, "no response");
        bench.store.admin(&["check"], "").exits(0);
    })
    .unwrap();
    let summary = owner.summary("a");
    assert_eq!(
        json!([summary["responses"], summary["scales"][0]["scored"], summary["fields"][1]["mean"]]),
        json!([6_001, 6_001, 2_999.5])
    );
    assert_eq!(form.submit(json!({ "q1": "answer 2" })).status, 409);
    bench.store.admin(&["check"], "").exits(0);
}

#[test]
fn if_its_new_fields_key_is_taken_meanwhile_nothing_is_imported() {
    let bench = Bench::new();
    bench.owner.publish("a", ["--id q1"]);
    let reply = import_while(&bench, || drop(bench.agent.ok("form add --app a --id rival")));
    assert_has(&reply.unwrap_err().to_string(), "send the file again");
    assert_eq!(
        (bench.owner.export("a").len(), bench.owner.fields("a")),
        (1, vec!["q1".into(), "rival".into()])
    );
    bench.store.admin(&["check"], "").exits(0);
}

#[test]
fn a_dry_run_shows_the_mapping_and_undo_marks_only_the_imports_responses() {
    let bench = Bench::new();
    let (owner, form) = (&bench.owner, bench.owner.answered("a", 1));
    let tried = owner.import("a", "createFields=true&dryRun=true", rows(3)).data();
    assert_eq!(
        json!([
            tried["dryRun"],
            tried["responses"],
            column(&tried["columns"], "type"),
            column(&tried["columns"], "new")
        ]),
        json!([true, 3, ["input", "number"], ["false", "true"]])
    );
    assert_eq!((owner.fields("a").len(), owner.export("a").len()), (1, 2));

    let import = owner.import("a", "create-fields", rows(3)).data()["operation"].take();
    form.answer(json!({ "q1": "later" }));
    owner.ok("response remove --app a --id 3");
    owner.ok(&format!("history undo --app a --id {import}"));
    assert_eq!((stored(owner, "a", "id"), owner.fields("a").len()), (json!(["1", "5"]), 1));
    assert_eq!(column(&owner.ok("response list --app a --removed"), "id"), ["4", "3", "2"]);
    owner.undo_last("a");
    assert_eq!(stored(owner, "a", "id"), json!(["1", "2", "4", "5"]));
    bench.store.admin(&["check"], "").exits(0);
}

#[test]
fn a_refusal_comes_before_any_of_the_file_is_sent() {
    let bench = Bench::new();
    let Bench { owner, agent, .. } = &bench;
    owner.answered("a", 1);
    for (api, size, status) in [(agent, 1_000, "403"), (owner, (256 << 20) + 1, "413")] {
        let mut stream = TcpStream::connect(api.url.trim_start_matches("http://")).unwrap();
        let head = format!(
            "Host: x\r\nAuthorization: {}\r\nExpect: 100-continue\r\nContent-Length: {size}",
            api.token
        );
        write!(stream, "POST /api/v1/apps/a/import HTTP/1.1\r\n{head}\r\n\r\n").unwrap();
        assert_has(&BufReader::new(stream).lines().next().unwrap().unwrap(), status);
    }
    assert_eq!(bench.audit("blocked")[0]["command"], "assess response import --app a");
    owner.exec("response import --app a").refused(400, "needs its file");
}

#[test]
fn a_held_import_waits_out_of_sight_and_its_undo_by_a_token_is_held_too() {
    let Bench { owner, agent, store, forms, .. } = &Bench::with_policy(ASKS);
    owner.publish("a", ["--id q1"]);
    let [kept, again, refused] = ["kept", "kept", "refused"]
        .map(|it| agent.import("a", "", format!("q1\n{it}\n")).held("owner"));
    assert_eq!((&kept, &owner.summary("a")["responses"]), (&again, &json!(0)));
    owner.decide("reject", &refused).result();
    agent.import("a", "", "q1\nrefused\n").refused(409, "rejected");
    formgate_guard::tidy(&**forms).unwrap();
    let operation = owner.approve(&kept)["operation"].take();
    assert_eq!(stored(owner, "a", "answers"), json!([{ "q1": "kept" }]));
    agent.exec(&format!("history undo --app a --id {operation}")).held("responses");
    // Only what is really left would keep a copy through an erasure.
    owner.ok("response erase --app a --since 1d");
    assert!(!store.holds("{\"X1\":\"refused\"}") && !store.holds("{\"X1\":\"kept\"}"));
}

#[test]
fn the_cli_says_only_that_a_held_import_is_held() {
    let bench = Bench::with_policy(ASKS);
    bench.owner.publish("a", ["--id q1"]);
    let file = bench.store.file("responses.csv", "q1\nyes\n");
    let out = bench.cli(&["response", "import", "--app", "a", &file]).exits(4).out;
    assert!(out.starts_with("Held for"), "{out}");
}

#[test]
fn a_key_imports_a_file_once_and_a_repeat_without_one_is_pointed_out() {
    let bench = Bench::new();
    bench.owner.publish("a", ["--id q1"]);
    let send =
        |file| bench.owner.send("POST", "/api/v1/apps/a/import", &[("Idempotency-Key", "k")], file);
    assert_eq!(send("q1\nx\n").data(), send("q1\nx\n").data());
    send("q1\ny\n").refused(409, "different request");
    assert_eq!(bench.owner.summary("a")["responses"], 1);
    assert_has(&bench.owner.import("a", "", "q1\nx\n").message(), "imported before");
}

#[test]
fn the_cli_shows_the_mapping_and_progress() {
    let bench = Bench::new();
    bench.owner.publish("a", ["--id q1"]);
    let file = bench.store.file("responses.csv", &rows(6_000));
    let import = ["response", "import", "--app", "a", "--create-fields", &file];
    bench.cli(&import).exits(3);
    let run = bench.cli(&[&import[..], &["--owner", OWNER]].concat()).exits(0);
    let parts =
        ["new (number, new)", "Imported 6000 responses. Made 1 field.", "formgate history undo"];
    assert_has_all(&run.out, &parts);
    assert_has(&run.err, "storing: 80%");
}
