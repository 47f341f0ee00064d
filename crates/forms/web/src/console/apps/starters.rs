//! Starting a form from one of the examples, or as a copy of another.

use formgate_base::Error;
use formgate_guard::RawCall;
use formgate_guard_web::console::{Shown, Visit, inputs};
use formgate_model::AppId;
use formgate_service::apps::{Create, ListedApp, Show};
use maud::{Markup, html};
use serde_json::{Value, json};

use crate::console::common::Console;
use crate::console::common::links::app_link;

struct Example {
    name: &'static str,
    about: &'static str,
    definition: &'static str,
}

macro_rules! examples {
    ($($file:literal: $name:literal, $about:literal;)*) => {
        &[$(Example {
            name: $name,
            about: $about,
            definition: include_str!(concat!("../../../../../../examples/", $file, ".json")),
        }),*]
    };
}

const EXAMPLES: &[Example] = examples! {
    "event-sign-up": "Event sign-up", "Workshops with a few places each";
    "job-application": "Job application", "Uploads, and finishing later";
    "staff-survey": "Staff survey", "Several pages, grids and branching";
    "work-check-in": "Work check-in", "Scores, and a report for each person";
    "phq-9": "PHQ-9", "A scored screening, with a flag";
    "panel-study": "Panel study", "Consent, screening out and redirects";
};

/// `apps` are those that are offered for copying.
pub fn offer(visit: &Visit, apps: &[ListedApp]) -> Markup {
    let examples = html! {
        (inputs::hidden([("do", "example")]))
        div.starters {
            @for Example { name, about, .. } in EXAMPLES {
                button name="example" value=(name) { b { (name) } " " span.hint { (about) } }
            }
        }
    };
    let copy = html! {
        div.inline {
            (visit.input("original", "Or copy a form").among(apps.iter().map(|it| (it.id.as_str(), it.name.as_str()))))
            button name="do" value="copy" { "Copy it" }
        }
    };
    html! {
        section.card {
            h2 { "Start from an example" }
            (inputs::form(visit, examples))
            @if !apps.is_empty() { (inputs::form(visit, copy)) }
        }
    }
}

pub fn from_example(console: &Console) -> Shown {
    let example = EXAMPLES.iter().find(|it| it.name == console.sent("example"));
    let definition = example.ok_or_else(|| console.unknown_button())?.definition;
    let definition: Value = serde_json::from_str(definition).map_err(Error::internal)?;
    create(
        console,
        json!({ "from": definition }),
        "Here is your own copy. Change it, and publish it under Share.",
    )
}

pub fn copy(console: &Console, original: &AppId) -> Shown {
    let definition = console.query::<Show>(json!({ "app": original }))?;
    let name = definition.get("name").and_then(Value::as_str).unwrap_or_default();
    // A name has at most 200 characters.
    let name = format!("Copy of {}", String::from_iter(name.chars().take(190)));
    create(
        console,
        json!({ "from": definition, "name": name }),
        "Copied. The copy is not published yet.",
    )
}

/// Creates an app, and goes on to its editor.
pub fn create(console: &Console, args: Value, done: &str) -> Shown {
    let app = console.run(RawCall::to::<Create>(args))?.output::<Create>()?;
    Ok(console.done(done, &app_link(app.id, "")))
}
