//! A stored fixture of each format, which every later version must open whole.

pub mod fixture;
pub mod make;

use std::collections::BTreeSet;

use formgate_model::Kind;
use formgate_model::change::{
    AppChange, Change, EndingChange, FieldChange, ImportChange, OptionChange, RuleChange,
    ScaleChange,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use self::fixture::{Fixture, ask, migrations, tables, texts};
use crate::support::oauth::OAuthClient;
use crate::support::{OWNER, PASSWORD, Store, assert_has, column, wait_until};

#[test]
fn each_format_shows_what_it_showed_when_it_was_stored() {
    for fixture in Fixture::all() {
        let (bench, _receiver) = fixture.open();
        assert_has(&bench.store.admin(&["check"], "").exits(0).out, "All is in order");
        bench.owner.ok(&format!("audit verify --head {}", fixture.notes.audit_head));
        let reasons = column(&bench.audit("blocked"), "reason");
        assert_eq!(reasons.iter().filter(|it| it.contains("folded")).count(), 2);
        for (query, expected) in &fixture.notes.results {
            let place = format!("format {}: {query}", fixture.format);
            assert_includes(&ask(&bench.owner, query), &corrected(fixture, expected), &place);
        }
    }
}

#[test]
fn each_formats_credentials_still_work() {
    for fixture in Fixture::all() {
        let (bench, _receiver) = fixture.open();
        bench.agent.ok("app list");
        assert_eq!(bench.owner.sign_in(OWNER, PASSWORD).status, 200);

        let mut other = bench.agent.clone();
        other.token.clone_from(&fixture.notes.revoked_token);
        assert_eq!(other.exec("app list").status, 401);
        // A restore signs everyone out.
        other.token.clone_from(&fixture.notes.session);
        let expected = if bench.store.database.is_some() { 401 } else { 200 };
        assert_eq!(other.exec("token list").status, expected);

        if let Some((client, tokens)) = &fixture.notes.grant {
            assert_eq!(OAuthClient::new(&bench.agent.url, client).refresh(tokens, &[]).status, 200);
        }

        let quiz = bench.agent.form("quiz");
        let shows_questions = |password| {
            quiz.press(&quiz.page(), "", &[("_password", password)]).body.contains("Capital")
        };
        assert_eq!(["wrong", make::FORM_PASSWORD].map(shows_questions), [false, true]);
    }
}

#[test]
fn each_formats_unfinished_work_can_be_finished() {
    for fixture in Fixture::all() {
        let ((bench, receiver), notes) = (fixture.open(), &fixture.notes);
        let (owner, agent) = (&bench.owner, &bench.agent);
        let responses = |app| owner.summary(app)["responses"].as_u64().unwrap();

        let before = responses("poll");
        for id in [&notes.held_import, &notes.held_edit] {
            owner.approve(id);
        }
        assert_eq!(responses("poll"), before + 1);
        assert_eq!(column(&owner.ok("form query --app poll"), "title"), ["Pending", "b", "c"]);
        agent.exec(make::REJECTED).refused(409, "rejected");

        if let Some(draft) = &notes.draft {
            owner.approve(draft);
            assert_eq!(
                column(&owner.ok("form query --app guarded"), "title"),
                ["Drafted", "q2", "q3"]
            );
            agent.exec("app update --app guarded --name Again").held("not live");
        }

        if let Some([thanks, unfinished]) = &notes.links {
            let job = agent.form("job");
            assert_has(&job.api.get(thanks).text(), "Noted");
            assert_eq!(job.api.get(unfinished).hidden("_page"), "0");
            assert_has(&job.api.get(unfinished).body, "value=\"4242\"");
            let file = owner.ok("response list --app job")[0]["files"][0]["path"].take();
            assert_eq!(owner.get(file.as_str().unwrap()).body, make::CV);
        }

        if let Some(reminder) = &notes.held_reminder {
            owner.approve(reminder);
            let reminded = || {
                let mut mails = owner.mails("--state shown");
                mails.retain(|mail| mail["kind"] == "reminder");
                mails
            };
            wait_until(|| !reminded().is_empty());
            assert_eq!(column(&json!(reminded()), "to"), ["bo@example.com"]);

            assert_eq!(responses("secret"), 5);
            owner.links("secret")[9].submit(json!({ "mood": 2 })).data();
            assert_eq!(responses("secret"), 10);
        }

        assert_eq!(make::send_keyed(agent), notes.keyed_reply);
        owner.ok(&format!("history undo --app survey --id {}", notes.removal));
        assert!(owner.fields("survey").contains(&"fax".into()));
        assert_has(&owner.download("survey", "format=csv").body, "555 0100");

        let (survey, before) = (agent.form("survey"), responses("survey"));
        assert_eq!(survey.submit(json!({ "name": "Twin", "mail": "zoe@example.com" })).status, 409);
        let id = survey.answer(json!({ "name": "New", "mail": "new@example.com" }));
        assert_eq!(receiver.accept()["data"]["id"], *id);
        assert_eq!(responses("survey"), before + 1);

        owner.ok("app restore --app trashed");
        assert_eq!(owner.exec("app create --id purged --name Again").status, 409);
        bench.store.admin(&["check"], "").exits(0);
    }
}

#[test]
fn backing_up_a_released_store_upgrades_neither_it_nor_the_backup() {
    let (released, store) = (Fixture::all()[0].load(), Store::sqlite());
    std::fs::create_dir(store.folder()).unwrap();
    released.execute("VACUUM INTO ?1", [store.database_file().display().to_string()]).unwrap();
    let file = store.path("before.backup");
    assert_has(&store.admin(&["backup", &file], "").exits(0).err, "has not been upgraded");
    for copy in [store.connect(), rusqlite::Connection::open(&file).unwrap()] {
        for sql in [
            "SELECT format || '' FROM migrations",
            "SELECT answers FROM responses ORDER BY app, number",
        ] {
            assert_eq!(texts(&copy, sql), texts(&released, sql));
        }
    }
    assert_has(&Store::new().admin(&["restore", &file], "").exits(0).out, "All is in order");
}

#[test]
fn a_request_that_an_earlier_format_holds_is_not_held_again() {
    for fixture in Fixture::all() {
        let (bench, _receiver) = fixture.open();
        assert_eq!(bench.agent.exec(make::HELD).held("approval"), fixture.notes.held_edit);
    }
}

#[test]
fn an_upgrade_from_format_1_deletes_what_purges_and_discarded_imports_left() {
    let released = &Fixture::all()[0];
    let leftovers = format!(
        "INSERT INTO uniques VALUES ('survey', 'of a discarded import', 999);
        INSERT INTO webhooks VALUES ('w_old', 'http://127.0.0.1:9/', '[]', 'purged', 0, 0, 0, NULL);
        UPDATE audit SET app = 'purged' WHERE seq = {};",
        released.notes.held_edit
    );
    let notes = serde_json::from_value(json!(released.notes)).unwrap();
    let store = Fixture { format: 1, sql: released.sql.clone() + &leftovers, notes }.load();
    let count = |sql: &str| texts(&store, &format!("SELECT '' FROM {sql}")).len();
    let uniques = count("uniques");
    store.execute_batch(&migrations()[1]).unwrap();

    assert_eq!((count("uniques"), count("webhooks")), (uniques - 1, 1));
    assert_eq!(count("approvals WHERE state = 'pending'"), 1);
    assert_eq!(count("approvals WHERE summary || terms LIKE '%\"Pending\"%'"), 0);
}

#[test]
fn an_upgrade_to_format_4_keeps_what_was_spent_on_all_apps() {
    let store = Fixture::all()[2].load();
    store.execute_batch(&migrations()[3]).unwrap();
    let totals = texts(&store, "SELECT measure || ' ' || amount FROM spending_totals");
    assert_eq!(totals, ["changes 2", "fields_removed 1", "live_edits 2"]);
}

#[test]
fn the_newest_fixture_holds_every_kind_of_record() {
    let stored = Fixture::all().last().unwrap().load();
    let blank = rusqlite::Connection::open_in_memory().unwrap();
    migrations().iter().for_each(|step| blank.execute_batch(step).unwrap());
    for table in tables(&blank) {
        assert!(!texts(&stored, &format!("SELECT '' FROM {table}")).is_empty(), "{table} is empty");
    }

    let states = texts(&stored, "SELECT DISTINCT state FROM approvals ORDER BY 1");
    assert_eq!(
        states,
        ["applied", "cancelled", "pending", "rejected", "replaced", "returned", "stale"]
    );
    let kinds = texts(&stored, "SELECT body ->> 'kind' FROM fields");
    for kind in Kind::ALL {
        assert!(kinds.contains(&kind.to_string()), "no field is a {kind}");
    }

    let changes = "SELECT it.value FROM revisions, json_each(changes) it";
    let changes: Value =
        texts(&stored, changes).iter().map(|it| it.parse::<Value>().unwrap()).collect();
    let changes = || changes.as_array().unwrap().iter();
    assert_eq!(BTreeSet::from_iter(changes().map(tag)), variants::<Change>());
    for (of, properties) in [
        ("app", variants::<AppChange>()),
        ("field", variants::<FieldChange>()),
        ("option", variants::<OptionChange>()),
        ("scale", variants::<ScaleChange>()),
        ("rule", variants::<RuleChange>()),
        ("ending", variants::<EndingChange>()),
        ("import", variants::<ImportChange>()),
    ] {
        // What changed comes last, after the keys that say where.
        let changed = changes().filter_map(|change| change.get(of));
        let changed = changed.map(|it| tag(it.as_array().and_then(|it| it.last()).unwrap_or(it)));
        assert_eq!(BTreeSet::from_iter(changed), properties, "changes to {of}");
    }
}

/// A fixture is never edited, so what its release got wrong is put right here.
fn corrected(fixture: &Fixture, expected: &Value) -> Value {
    let mut text = expected.to_string();
    if fixture.format == 1 {
        // Three people were never shown the survey's checkbox, and were exported as not ticking it.
        text = text.replace(",,,,0,0,,,,,,,,,,,,", ",,,,,,,,,,,,,,,,,");
    }
    text.parse().unwrap()
}

fn tag(variant: &Value) -> String {
    variant.as_object().unwrap().keys().next().unwrap().clone()
}

/// An enum's stored names, which serde lists when it meets one that it does not know.
fn variants<T: DeserializeOwned>() -> BTreeSet<String> {
    let error = serde_json::from_value::<T>(json!("?")).err().unwrap().to_string();
    error.split('`').skip(3).step_by(2).map(str::to_owned).collect()
}

/// Equality, except that an object may have gained members since the fixture was made.
fn assert_includes(actual: &Value, expected: &Value, place: &str) {
    match (actual, expected) {
        (Value::Object(_), Value::Object(members)) if !members.is_empty() => {
            for (key, expected) in members {
                let place = format!("{place}/{key}");
                assert_includes(actual.get(key).expect(&place), expected, &place);
            }
        }
        (Value::Array(actual), Value::Array(expected)) if actual.len() == expected.len() => {
            for (at, (actual, expected)) in actual.iter().zip(expected).enumerate() {
                assert_includes(actual, expected, &format!("{place}/{at}"));
            }
        }
        _ => assert_eq!(actual, expected, "{place}"),
    }
}
