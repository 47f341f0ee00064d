//! Whatever is typed is saved, or refused beside a box. Each box of each page is set in turn, in a fresh
//! form, and looked for once the page is opened again.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::controls::{Control, Controls};
use crate::support::{Bench, Browser};

struct Trial {
    bench: Bench,
    browser: Browser,
    apps: usize,
    saved: BTreeSet<String>,
    refused: BTreeSet<String>,
}

struct Page<'a> {
    definition: &'a Value,
    /// After the app's own path.
    path: &'a str,
    reopened_at: &'a str,
    /// What must be filled in before it can be saved. The first names a box of its form.
    needs: &'a [(&'a str, &'a str)],
}

impl Trial {
    fn new() -> Self {
        let bench = Bench::new();
        let browser = bench.browser();
        Self { bench, browser, apps: 0, saved: BTreeSet::new(), refused: BTreeSet::new() }
    }

    /// Makes a fresh app, and returns its path and the page's form.
    fn open(&mut self, page: &Page<'_>) -> (String, Controls) {
        self.apps += 1;
        let id = format!("a{}", self.apps);
        self.bench.owner.create(&id, page.definition.clone());
        let app = format!("/console/apps/{id}");
        let drawn = self.browser.get(&format!("{app}{}", page.path));
        (app, Controls::around(&drawn, page.needs[0].0).with(page.needs))
    }

    fn try_each_box(&mut self, page: &Page<'_>) {
        let (_, form) = self.open(page);
        // A menu that redraws its form saves nothing by itself. Each has a test of its own.
        let redraws =
            |name: &str| name == "type" || name.ends_with(".subject") || name.ends_with(".verb");
        // No page shows a password again.
        for control in form.shown().filter(|it| !redraws(&it.name) && it.kind != "password") {
            self.try_box(page, &control.name, &another_value(control));
        }
    }

    fn try_box(&mut self, page: &Page<'_>, name: &str, value: &str) {
        let (app, form) = self.open(page);
        let reply = form.with(&[(name, value)]).save(&mut self.browser);
        let what = format!("{name} = {value:?} on {} of {}", page.path, page.definition);
        if reply.status != 303 {
            assert!(reply.body.contains("<p class=\"wrong\""), "{what}: {}", reply.text());
            assert_eq!(Controls::around(&reply, name).value(name), value, "{what}");
            self.refused.insert(name.into());
            return;
        }
        let reopened = self.browser.get(&format!("{app}{}", page.reopened_at));
        let form = Controls::around(&reopened, page.needs[0].0);
        assert!(
            holds(&form, name, value),
            "{what} was dropped: {:?}",
            Vec::from_iter(form.shown())
        );
        self.saved.insert(name.into());
    }

    /// A box that is always refused would pass too, so they are listed.
    fn never_saved(&self) -> Vec<&str> {
        self.refused.difference(&self.saved).map(String::as_str).collect()
    }
}

/// A value that suits the box, and that it does not have.
fn another_value(Control { name, kind, value, choices }: &Control) -> String {
    let values: &[&str] = match (kind.as_str(), name.as_str()) {
        ("checkbox", _) => &["on", ""],
        ("select", _) => return choices.iter().rfind(|it| *it != value).unwrap_or(value).clone(),
        ("date", _) => &["2031-03-01"],
        ("time", _) => &["09:30"],
        ("datetime-local", _) => &["2031-03-01T09:30"],
        ("url", _) | (_, "redirect") => &["https://example.com/next"],
        (_, "showIf" | "when") => &["first = No"],
        (_, "theme") => &["#123456"],
        (_, "zone") => &["Asia/Tokyo"],
        (_, "notify") => &["ann@example.com"],
        (_, "band.low.min") => &["1"],
        (_, "accept") => &["pdf"],
        (_, "answer") => &["2", "3"],
        (_, "id" | "name") => &["words"],
        ("number", _) => &["2", "1"],
        _ => &["7", "8"],
    };
    values.iter().find(|it| *it != value).unwrap().to_string()
}

fn holds(form: &Controls, name: &str, value: &str) -> bool {
    let has = |ending: &str, value: &str| {
        form.shown().any(|it| it.name.ends_with(ending) && it.value == value)
    };
    match name {
        // What is typed in these comes back in boxes of its own.
        "new_options" | "new_rows" => has("_label", value),
        "showIf" | "when" => has(".value", "o2"),
        _ => form.shown().any(|it| it.name == name && it.value == value),
    }
}

fn form_with(field: Option<Value>) -> Value {
    let options = [json!({ "label": "Yes", "score": 1 }), json!({ "label": "No", "score": 0 })];
    let first = json!({ "id": "first", "type": "radio", "title": "First", "options": options });
    json!({ "name": "Boxes", "fields": Vec::from_iter([first].into_iter().chain(field)) })
}

/// Each kind, with the options and the rows that it needs.
fn kinds(trial: &mut Trial) -> Vec<(String, [Option<&'static str>; 2])> {
    let page = Page {
        definition: &form_with(None),
        path: "/questions/new",
        reopened_at: "",
        needs: &[("title", "")],
    };
    let (_, form) = trial.open(&page);
    let kinds = &form.shown().find(|it| it.name == "type").unwrap().choices;
    let lists = |kind: &str| {
        let has_options = ["radio", "select", "checkbox", "matrix", "ranking"].contains(&kind);
        [has_options.then_some("2\n3\n4"), (kind == "matrix").then_some("Pay\nHours")]
    };
    kinds.iter().map(|kind| (kind.clone(), lists(kind))).collect()
}

#[test]
fn every_box_of_a_new_question_is_saved_or_refused() {
    let mut trial = Trial::new();
    for (kind, [options, rows]) in kinds(&mut trial) {
        let needs = [("title", Some("Second")), ("new_options", options), ("new_rows", rows)];
        trial.try_each_box(&Page {
            definition: &form_with(None),
            path: &format!("/questions/new?type={kind}"),
            reopened_at: "/questions/X2",
            needs: &Vec::from_iter(needs.into_iter().filter_map(|(name, it)| Some((name, it?)))),
        });
    }
    // These two need a right answer.
    assert_eq!(trial.never_saved(), ["explanation", "score"]);
}

#[test]
fn every_box_of_a_saved_question_is_saved_or_refused() {
    let mut trial = Trial::new();
    for (kind, lists) in kinds(&mut trial) {
        let [options, rows] = lists.map(|list| list.map(|it| Vec::from_iter(it.lines())));
        let answer = (kind == "select").then_some("2");
        let field = json!({ "id": "second", "type": kind, "title": "Second", "options": options, "rows": rows, "answer": answer });
        let path = "/questions/X2";
        let definition = &form_with(Some(field));
        trial.try_each_box(&Page {
            definition,
            path,
            reopened_at: path,
            needs: &[("title", "Second")],
        });
    }
    assert_eq!(trial.never_saved(), [""; 0]);
}

#[test]
fn every_box_of_the_other_pages_is_saved_or_refused() {
    let mut definition = form_with(None);
    definition["scales"] = json!([{ "id": "total", "name": "Total", "fields": ["first"], "bands": [{ "id": "low", "min": 0, "max": 1, "value": "Low" }] }]);
    definition["rules"] = json!([{ "id": "call", "when": "first = Yes", "message": "Call us" }]);
    definition["endings"] = json!([{ "id": "bye", "when": "first = Yes", "message": "Bye" }]);
    let mut trial = Trial::new();
    for (path, needs) in [
        ("/scoring/S1", ("name", "Total")),
        ("/rules/call", ("message", "Call us")),
        ("/endings/E1", ("message", "Bye")),
        ("/settings", ("name", "Boxes")),
        ("/share", ("thanks", "Thanks")),
        ("/mail", ("notify", "")),
    ] {
        trial.try_each_box(&Page {
            definition: &definition,
            path,
            reopened_at: path,
            needs: &[needs],
        });
    }
    // Each of these needs another box too, as a new band's label needs its ends.
    let mut refused = trial.never_saved();
    refused.retain(|name| !name.starts_with("new."));
    assert_eq!(refused, ["notifyAnswers", "zone"]);
}
