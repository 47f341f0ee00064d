//! Any text as a condition, on an app with a field of every type.

#![no_main]

use std::sync::LazyLock;

use formgate_model::{Answers, App, Condition, Feature, Kind, NewOption, Party, Settings, Test};
use libfuzzer_sys::fuzz_target;
use serde_json::json;

/// Ids that are also the language's own words, or another field's key.
const AWKWARD_IDS: [&str; 7] = ["and", "or", "not", "is", "includes", "answered", "X1"];

/// Labels that need quotes, or that could be taken for an option's id or for a score.
const LABELS: [&str; 9] =
    ["Yes", "yes", "R and D", "Don't \"know\"", "<= (a\\b)", "o1", "1", "2.5", "&&"];

static APP: LazyLock<App> = LazyLock::new(|| {
    let mut app = App::new("a".parse().unwrap(), String::new(), Settings::default());
    for &kind in Kind::ALL {
        add(&mut app, kind.name(), kind);
    }
    for id in AWKWARD_IDS {
        add(&mut app, id, Kind::Radio);
    }
    app
});

static ANSWERS: LazyLock<Answers> = LazyLock::new(|| {
    let given = json!({
        "input": "Zoë", "number": 30, "date": "2026-03-01", "time": "14:30", "radio": "Yes",
        "checkbox": ["1", "R and D"], "nps": 7, "matrix": { "Pay": "2.5" }, "consent": true,
    });
    let answers = APP.read(given.as_object().unwrap()).answers;
    assert_eq!(answers.len(), given.as_object().unwrap().len());
    answers
});

fuzz_target!(|text: &str| {
    let Ok(condition) = Condition::parse(text, &APP) else { return };

    let printed = condition.text(&APP);
    assert_eq!(Condition::parse(&printed, &APP).as_ref(), Ok(&condition), "{printed}");

    let stored = serde_json::to_string(&condition).unwrap();
    assert_eq!(serde_json::from_str::<Condition>(&stored).unwrap(), condition);

    let tests = condition.tests();
    assert!(tests.iter().all(|(item, _)| item.is_live(&APP)));
    if condition.holds(&APP, &ANSWERS, &|_| None, &Default::default()) {
        let mut app = APP.clone();
        let key = app.add_field("last".parse().unwrap(), Kind::Input).unwrap();
        app.field_mut(key).unwrap().show_if = Some(condition.clone());
        assert!(app.warnings().iter().all(|it| !it.to_string().contains("no answer meets")));
    }
    if condition.holds(&APP, &Answers::new(), &|_| None, &Default::default()) {
        assert!(tests.iter().any(|(_, test)| **test == Test::Answered(false)));
    }
});

fn add(app: &mut App, id: &str, kind: Kind) {
    let option = |(label, score): (&str, i32)| NewOption {
        score: (kind != Kind::Select).then_some(score.into()),
        ..NewOption::labelled(label)
    };
    let key = app.add_field(id.parse().unwrap(), kind).unwrap();
    let field = app.field_mut(key).unwrap();
    if let Some(options) = kind.fixed_options() {
        field.set_options(&options, Party::Owner).unwrap();
    } else if kind.has_options() {
        let options = Vec::from_iter(LABELS.into_iter().zip(-2..).map(option));
        field.set_options(&options, Party::Owner).unwrap();
    }
    if kind.takes(Feature::Rows) {
        // The first row is then removed, so that a row's place differs from its id.
        let rows = ["Gone", "Pay", "Hours"].map(NewOption::labelled);
        field.set_rows(&rows, Party::Owner).unwrap();
        field.set_rows(&rows[1..], Party::Owner).unwrap();
    }
}
