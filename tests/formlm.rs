//! FormLM's exec channel, command by command and flag by flag. The cases are in `formlm.txt`.

use std::collections::BTreeSet;

use formgate_service::commands;
use serde_json::{Value, json};

use crate::support::{Api, Bench, Form, assert_has, column, has_shape};

const TABLE: &str = include_str!("formlm.txt");

/// What each case starts with, in an app of its own.
const FIELDS: [&str; 3] = [
    "--id a --type radio --title Sleep --options Never:0,Some:1,Often:2",
    "--id b --type scale --title Mood --min 1 --max 5",
    "--id c --title Notes",
];
const SCALE: [&str; 3] = [
    "add --id s --name Total",
    "keys add --scale s --fields a,b",
    "data add --scale s --ranges 1-4:Low",
];

/// One case, part of the way through.
struct Case<'a> {
    bench: &'a Bench,
    app: String,
    form: Form,
}

impl<'a> Case<'a> {
    fn new(bench: &'a Bench, number: usize) -> Self {
        let app = format!("case{number}");
        let form = bench.agent.publish(&app, FIELDS);
        SCALE.iter().for_each(|step| drop(bench.agent.ok(&format!("scale {step} --app {app}"))));
        Self { bench, app, form }
    }

    /// Returns the code, and what the client sees with it: the result, or else the message.
    fn send(&self, step: &str) -> (u16, Value) {
        let step = step.replace("$A", &self.app).replace('⏎', "\n");
        let reply = match step.split_once(' ').unwrap_or((&step, "")) {
            ("POST", body) => self.form.send("POST", &[], body),
            ("PAGE", _) => return (200, self.form.page().body.into()),
            ("OWNER", command) => self.bench.owner.exec(command),
            _ => self.bench.agent.exec(&step),
        };
        assert!(reply.body.is_ascii(), "{step}: {}", reply.body);
        let seen = match (reply.status, reply.json()["data"].take()) {
            (200, Value::String(text)) => serde_json::from_str(&text).unwrap_or(text.into()),
            (200, data) => data,
            _ => reply.message().into(),
        };
        (reply.status, seen)
    }

    /// Runs `STEP` or `STEP => EXPECTED`, and says what is wrong with the outcome.
    fn check(&self, row: &str) -> Option<String> {
        let (step, expected) = row.split_once(" => ").unwrap_or((row, r#""…""#));
        let refusal =
            expected.split_once(' ').and_then(|(code, it)| Some((code.parse().ok()?, it)));
        let (code, shape) = match refusal {
            Some((code, cause)) => (code, json!(format!("…{cause}…"))),
            None => (200, serde_json::from_str(&expected.replace("$A", &self.app)).expect(row)),
        };
        let history = || self.bench.owner.ok(&format!("history list --app {}", self.app));
        let before = refusal.map(|_| history());
        let (status, seen) = self.send(step);
        let unchanged = before.is_none_or(|before| before == history());
        (status != code || !has_shape(&seen, &shape) || !unchanged)
            .then(|| format!("{row}\n    gave {status} {seen}\n"))
    }
}

fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

#[test]
fn each_command_and_flag_has_the_effect_that_the_table_says() {
    let (bench, mut wrong) = (Bench::new(), String::new());
    for (number, text) in TABLE.split("\n\n").enumerate() {
        let case = Case::new(&bench, number);
        assert!(rows(text).last().is_none_or(|row| row.contains(" => ")), "No effect:\n{text}");
        wrong.extend(rows(text).filter_map(|row| case.check(row)));
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn each_command_that_the_manual_lists_is_in_the_table_and_is_served_or_not_as_it_says() {
    let page = include_str!("../docs/formlm.md");
    let section = |heading| {
        let text = page.split_once(heading).unwrap().1.split("\n## ").next().unwrap();
        let cells = text.lines().filter_map(|line| line.strip_prefix("| `")?.split_once(" |"));
        let names = cells.flat_map(|(cell, _)| cell.split('`').step_by(2));
        BTreeSet::from_iter(names.filter(|name| !name.is_empty()))
    };
    let (served, not_served) = (section("## Served\n"), section("## Not served\n"));
    assert!(served.len() > 30 && not_served.len() >= 5, "{served:?} {not_served:?}");
    for command in served {
        assert!(commands().find(&format!("assess {command}")).is_some(), "{command}");
        let runs = |row: &str| row.trim_start_matches("OWNER ").starts_with(command);
        assert!(rows(TABLE).any(runs), "{command} is not in the table");
    }
    let bench = Bench::new();
    for name in not_served {
        assert!(commands().specs().all(|spec| !spec.path.starts_with(&format!("assess {name}"))));
        bench.owner.exec(&format!("{name} query")).refused(403, "Command not allowed");
    }
}

#[test]
fn apps_are_listed_newest_first_and_twenty_to_a_page() {
    let Bench { agent, .. } = &Bench::new();
    (1..=22).for_each(|n| drop(agent.ok(&format!("app create --id a{n} --name A"))));
    for (flags, newest, count) in [
        ("", 22, 20),
        ("--page 2", 2, 2),
        ("--size 5 --page 2", 17, 5),
        ("--size 500", 22, 22),
        ("--all", 22, 22),
        ("--all=false", 22, 20),
    ] {
        let expected = Vec::from_iter((0..count).map(|older| format!("a{}", newest - older)));
        assert_eq!(column(&agent.ok(&format!("app list {flags}")), "id"), expected, "{flags}");
    }
}

#[test]
fn a_form_closes_after_its_days_even_past_thirty() {
    let mut bench = Bench::new();
    let form = bench.agent.publish("a", ["--id q"]);
    bench.agent.ok("share set --app a --form-day 45");
    bench.wait_hours(45 * 24 - 1);
    form.answer(json!({ "q": "in time" }));
    bench.wait_hours(2);
    form.submit(json!({ "q": "late" })).refused(409, "closed");
}

#[test]
fn the_first_permission_takes_one_response_from_a_browser() {
    let bench = Bench::new();
    let form = bench.agent.publish("a", ["--id q"]);
    for (perm, asks_again) in [(1, false), (2, true)] {
        bench.agent.ok(&format!("share set --app a --form-perm {perm}"));
        let thanks = form.press(&form.page(), "submit", &[("q", "mine")]);
        let cookie = thanks.header("set-cookie").split(';').next().unwrap();
        let again = form.send("GET", &[("Cookie", cookie)], "");
        assert_eq!(again.body.contains(r#"name="q""#), asks_again, "{}", again.body);
    }
}

#[test]
fn every_reply_is_one_that_the_client_reads_rightly() {
    let Bench { agent, .. } = &Bench::new();
    assert_eq!(agent.get("/api/v1/mcp/auth/me").data()["userName"], "claude");
    assert_eq!(agent.exec("app list").data(), "[]");
    let created = agent.exec("app create --name \"Zoë 🌱\"");
    assert_has(&created.body, r"Zo\u00eb \ud83c\udf31");
    assert_eq!(created.header("content-encoding"), "");
    let made = created.result();
    assert!(made["id"].is_string(), "{made}");

    // A body without a code would count as success, and these two beginnings would be sent again.
    for (failure, code) in [
        (Api::new(&agent.url, "").exec("app list"), 401),
        (agent.get("/api/v1/mcp/exec"), 405),
        (agent.post("/api/v1/mcp/exec/", &json!({})), 404),
        (agent.send("POST", "/api/v1/mcp/exec", &[], "{"), 400),
        (agent.raw("Request failed"), 403),
        (agent.raw("Connection closed by server"), 403),
    ] {
        let message = failure.message();
        assert_eq!(failure.json()["code"], code, "{message}");
        assert!(
            !message.starts_with("Request failed") && !message.starts_with("Connection closed")
        );
    }
}
