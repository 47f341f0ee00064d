//! Protected forms, and drafts.

mod clashes;
mod console;
mod protection;
mod publishing;
mod telling;

use serde_json::json;

use crate::support::{Api, Bench, Form, column};

const FIELDS: [&str; 5] = [
    "--id team --type radio --title Team --options Red:1,Blue:2",
    "--id mood --type scale --title Mood",
    "--id note --title Note",
    "--id junk --title Junk",
    "--id spare --title Spare",
];

/// The app `a`, with two responses to its first three fields. It is not protected.
fn answered(bench: &Bench) -> Form {
    let form = bench.owner.publish("a", FIELDS);
    for team in ["Red", "Blue"] {
        form.answer(json!({ "team": team, "mood": 3, "note": "Fine" }));
    }
    form
}

fn protected() -> (Bench, Form) {
    let bench = Bench::new();
    let form = answered(&bench);
    bench.owner.ok("app protect --app a");
    (bench, form)
}

impl Api {
    /// Sends an edit of the app `a` that must be drafted, and returns the draft's new id.
    #[track_caller]
    fn draft(&self, edit: &str) -> String {
        self.exec(&format!("{edit} --app a")).held("Drafted, and not live")
    }

    fn titles(&self, flags: &str) -> Vec<String> {
        column(&self.ok(&format!("form query --app a {flags}")), "title")
    }
}
