//! Backing up, restoring and checking a store.

use formgate_service::DEFAULT_POLICY;
use serde_json::json;

use crate::support::{Api, Bench, Server, Store, assert_has, at_once, formgate_line};

fn everything(owner: &Api) -> impl PartialEq + std::fmt::Debug + use<> {
    let queries = [
        "app list --with-urls",
        "form query --app a",
        "response summary --app a",
        "history list --app a",
        "response list --app a --removed",
        "approval list",
    ];
    let shown = queries.map(|query| owner.ok(query).to_string().replace(&owner.url, ""));
    (shown, owner.get("/api/v1/apps/a/export").body)
}

/// On PostgreSQL, this moves a store from SQLite to it and back.
#[test]
fn a_store_that_is_moved_away_and_back_is_the_same() {
    let first = Bench::on_sqlite();
    let fields = [
        "--id text --type textarea",
        "--id n --type number",
        "--id c --type checkbox --options A,B",
    ];
    let form = first.agent.publish("a", fields);
    for n in 0..120 {
        form.answer(
            json!({ "text": format!("Zoë \0 \"東京\"\n{n}"), "n": 0.1 * f64::from(n), "c": ["B"] }),
        );
    }
    first.agent.ok("form remove --app a --id n");
    first.agent.exec("form clear\0 --app a");
    first.owner.ok("response remove --app a --id 7");
    let held = first.agent.exec("app remove --app a").held("responses");
    let (expected, head) =
        (everything(&first.owner), first.owner.ok("audit verify")["head"].take());
    let token = first.agent.token.clone();

    let last = [Store::new(), Store::sqlite()].into_iter().fold(first, |from, to| {
        let file = to.path("backup");
        from.store.admin(&["backup", &file], "").exits(0);
        let restored = to.admin(&["restore", &file], "").exits(0);
        assert_has(&restored.out, "1 app, 119 responses");
        assert_has(&restored.err, "tokens revoked and responses erased since the backup");
        let moved = Bench::on(to, DEFAULT_POLICY);
        assert_eq!(everything(&moved.owner), expected);
        moved.owner.ok(&format!("audit verify --head {head}"));
        moved
    });
    assert_eq!(Api::new(&last.agent.url, &token).form("a").answer(json!({})), "121");
    last.owner.approve(&held);
}

#[test]
fn a_backup_taken_while_responses_arrive_is_consistent() {
    let Bench { agent, store, .. } = &Bench::new();
    let (form, file) = (agent.answered("a", 3), store.path("backup"));
    let done = std::sync::OnceLock::new();
    at_once(3, |racer| match racer {
        0 => drop(done.set(store.admin(&["backup", &file], "").code)),
        _ => {
            while done.get().is_none() {
                form.answer(json!({ "q1": "x" }));
            }
        }
    });
    assert_eq!(done.get(), Some(&0), "the backup's exit status");
    assert_has(&Store::new().admin(&["restore", &file], "").exits(0).out, "All is in order");
}

#[test]
fn nothing_is_overwritten_and_a_bad_backup_restores_nothing() {
    let Bench { agent, store, .. } = &Bench::new();
    agent.answered("a", 1);
    let file = store.path("backup");
    store.admin(&["backup", &file], "").exits(0);
    let bytes = std::fs::read(&file).unwrap();
    assert_has(&store.admin(&["backup", &file], "").exits(1).err, "exists already");
    assert_has(&store.admin(&["restore", &file], "").exits(1).err, "not empty");

    let empty = Store::new();
    let cut = empty.path("cut");
    std::fs::write(&cut, &bytes[..bytes.len() / 2]).unwrap();
    for bad in
        [cut, empty.file("text", "not a backup"), empty.file("blank", ""), empty.path("missing")]
    {
        assert_has(&empty.admin(&["restore", &bad], "").exits(1).err, "cannot read the backup");
    }
    empty.admin(&["restore", &file], "").exits(0);
    assert_eq!(std::fs::read(&file).unwrap(), bytes);
}

#[test]
fn a_check_names_what_is_wrong() {
    for (edit, problem) in [
        ("DELETE FROM responses", "App a: its counts of answers do not match"),
        ("UPDATE responses SET answers = '{}'", "App a: its counts of answers do not match"),
        ("UPDATE responses SET answers = '{\"X9\": 1}'", "response 1 does not fit"),
        ("UPDATE fields SET body = 'rubbish'", "App a: "),
        ("DELETE FROM revisions WHERE number = 2", "its history has 2"),
        ("UPDATE audit SET reason = 'x' WHERE seq = 2", "entry 2"),
    ] {
        let Bench { agent, store, .. } = &Bench::new();
        agent.answered("a", 1);
        store.admin(&["check"], "").exits(0);
        store.tamper(edit);
        assert_has(&store.admin(&["check"], "").exits(1).err, problem);
    }
}

#[test]
fn a_store_from_a_newer_version_is_refused_untouched() {
    let store = Store::new();
    drop(Server::start(&store, &[]));
    store.tamper("INSERT INTO migrations VALUES (1000)");
    let file = || store.database.is_none().then(|| std::fs::read(store.database_file()).unwrap());
    let before = file();
    for verb in ["serve --listen 127.0.0.1:0", "admin check"] {
        let run = formgate_line(verb, &[store.variable()], "");
        assert_has(&run.exits(1).err, "format 1000, from a newer Formgate");
    }
    assert_eq!(file(), before);
}

#[test]
fn a_typed_folder_is_not_silently_outranked_by_a_database_in_the_environment() {
    let (store, url) = (Store::sqlite(), ("FORMGATE_DATABASE_URL", "not a URL".to_owned()));
    let folder = store.path("new");
    for verb in ["serve", "admin restore a.backup", "admin token create --name=n --role=agent"] {
        let run =
            formgate_line(&format!("{verb} --data {folder:?}"), std::slice::from_ref(&url), "");
        assert_has(&run.exits(2).err, "--data names one store");
    }
}
