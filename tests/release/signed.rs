//! Links, pages and cookies that a release signed, which people still hold after an upgrade.
//!
//! They were signed with the server key of the format-1 fixture. Each test also sends a forgery,
//! to show that it is the signature that gets the real one accepted.

use std::collections::BTreeMap;
use std::fs;
use std::sync::LazyLock;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::recording::{is_recording, path};
use crate::formats::fixture::{Fixture, texts};
use crate::formats::make::FORM_PASSWORD;
use crate::support::{Api, Bench, Browser, OWNER, PASSWORD, Receiver, Reply, Server, assert_has};

/// What one release signed.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Signed {
    preview_link: String,
    /// The survey's first page, which carries a ticket.
    survey_page: HiddenInputs,
    /// The quiz's page once its password is typed, which also carries a pass.
    unlocked_quiz_page: HiddenInputs,
    console_cookie: String,
    /// The SQL that stores the cookie's session, which the fixture lacks.
    console_session: String,
    /// The `_csrf` input of the pages drawn for that cookie.
    console_proof: String,
    setup_link: String,
    setup_link_printed_at: Timestamp,
}

type HiddenInputs = BTreeMap<String, String>;

/// By version. Recording adds this version, and never replaces one.
static RELEASES: LazyLock<BTreeMap<String, Signed>> = LazyLock::new(|| {
    let file = path("signed.json");
    let text = fs::read_to_string(&file).unwrap();
    let mut releases: BTreeMap<_, _> = serde_json::from_str(&text).unwrap();
    if is_recording() {
        releases.entry(env!("CARGO_PKG_VERSION").to_owned()).or_insert_with(record);
        fs::write(file, serde_json::to_string_pretty(&releases).unwrap() + "\n").unwrap();
    }
    assert!(!releases.is_empty(), "signed.json records nothing");
    releases
});

#[test]
fn a_preview_link_from_a_release_opens_its_form() {
    for signed in RELEASES.values() {
        let (bench, _receiver) = open_fixture();
        let visitor = Api::new(&bench.owner.url, "");
        assert_eq!(visitor.get(&forge(&signed.preview_link)).status, 404);
        assert_has(&visitor.get(&signed.preview_link).body, "Full name");
    }
}

#[test]
fn a_page_from_a_release_is_read_against_the_form_that_it_showed() {
    for signed in RELEASES.values() {
        let (bench, _receiver) = open_fixture();
        bench.owner.ok("form add --app survey --id added_since --required");
        bench.owner.ok("form move --app survey --id added_since --pos 1");
        let send = |page: &HiddenInputs| responses_added(&bench, "survey", page, ("name", "Kim"));
        // Without a valid ticket, it is read against today's form, which requires more.
        assert_eq!(send(&forge_input(&signed.survey_page, "_ticket")), 0);
        assert_eq!(send(&signed.survey_page), 1);
        assert_eq!(send(&signed.survey_page), 0, "the same page is stored once");
    }
}

#[test]
fn a_page_that_a_release_unlocked_needs_no_password_again() {
    for signed in RELEASES.values() {
        let (bench, _receiver) = open_fixture();
        let send = |page: &HiddenInputs| responses_added(&bench, "quiz", page, ("city", "Paris"));
        assert_eq!(send(&forge_input(&signed.unlocked_quiz_page, "_pass")), 0);
        assert_eq!(send(&signed.unlocked_quiz_page), 1);
    }
}

#[test]
fn a_console_session_from_a_release_stays_signed_in_and_can_post() {
    for signed in RELEASES.values() {
        let (bench, _receiver) = open_fixture();
        bench.store.tamper(&signed.console_session);
        let mut stranger = Browser::new(&bench.owner.url, &forge(&signed.console_cookie));
        assert_eq!(stranger.get("/console").status, 303);

        let mut browser = Browser::new(&bench.owner.url, &signed.console_cookie);
        for (proof, status_afterwards) in
            [(&forge(&signed.console_proof), 200), (&signed.console_proof, 303)]
        {
            browser.send("POST", "/console/account", &[("_csrf", proof), ("do", "signout")]);
            assert_eq!(browser.get("/console").status, status_afterwards);
        }
    }
}

#[test]
fn a_setup_link_from_a_release_makes_the_first_owner() {
    for signed in RELEASES.values() {
        let (bench, _receiver) = open_fixture();
        remove_owners(&bench);
        let made_at = Fixture::all()[0].notes.made_at;
        bench.wait_minutes(signed.setup_link_printed_at.duration_since(made_at).as_mins());

        let mut browser = Browser::new(&bench.owner.url, "");
        assert_eq!(browser.get(&forge(&signed.setup_link)).status, 403);
        let account = [("email", OWNER), ("password", PASSWORD), ("again", PASSWORD)];
        browser.submit(&signed.setup_link, &account);
        assert_eq!(bench.owner.sign_in(OWNER, PASSWORD).status, 200);
    }
}

/// Has this version sign one of each. It reads the store's file, so it needs SQLite.
fn record() -> Signed {
    let (bench, _receiver) = open_fixture();
    let Bench { owner, store, .. } = &bench;
    let preview_link = owner.preview("survey").path;
    let survey_page = owner.form("survey").page();
    let quiz = owner.form("quiz");
    let unlocked_quiz_page = quiz.press(&quiz.page(), "", &[("_password", FORM_PASSWORD)]);

    store.tamper("DELETE FROM sessions");
    let mut browser = Browser::signed_in(&owner.url);
    let console_proof = browser.get("/console/account").hidden("_csrf");
    let database = store.connect();
    let as_sql = "SELECT format('INSERT INTO sessions VALUES (%Q, %Q, %d, %d)', \
                  digest, owner, expires_at, ends_at) FROM sessions";
    let console_session = texts(&database, as_sql).remove(0);

    // Only the real binary prints a set-up link, and it goes by the real clock.
    remove_owners(&bench);
    let mut server = Server::start(store, &[]);
    let printed = server.printed("/console/setup");
    let setup_url = printed.split_whitespace().last().unwrap();

    Signed {
        preview_link,
        survey_page: hidden_inputs(&survey_page),
        unlocked_quiz_page: hidden_inputs(&unlocked_quiz_page),
        console_cookie: browser.cookie,
        console_session,
        console_proof,
        setup_link: setup_url.replace(&server.url, ""),
        setup_link_printed_at: Timestamp::now(),
    }
}

/// Serves the format-1 fixture, with the clock just after the time when it was made.
fn open_fixture() -> (Bench, Receiver) {
    Fixture::all()[0].open()
}

/// A set-up link works only while a store has no owner.
fn remove_owners(bench: &Bench) {
    bench.store.tamper("DELETE FROM sessions; DELETE FROM owners");
}

/// Posts a page with one answer, and returns how many responses that stored.
fn responses_added(bench: &Bench, app: &str, page: &HiddenInputs, answer: (&str, &str)) -> u64 {
    let count = || bench.owner.summary(app)["responses"].as_u64().unwrap();
    let before = count();
    let mut inputs: Vec<_> = page.iter().map(|(name, value)| (&**name, &**value)).collect();
    inputs.push(answer);
    bench.owner.form(app).post(&inputs);
    count() - before
}

fn hidden_inputs(page: &Reply) -> HiddenInputs {
    page.hidden_inputs().into_iter().map(|(name, value)| (name.into(), value.into())).collect()
}

/// Changes the last character.
fn forge(signed: &str) -> String {
    let (start, last) = signed.split_at(signed.len() - 1);
    format!("{start}{}", if last == "0" { "1" } else { "0" })
}

fn forge_input(page: &HiddenInputs, name: &str) -> HiddenInputs {
    let mut forged = page.clone();
    forged.insert(name.to_owned(), forge(&page[name]));
    forged
}
