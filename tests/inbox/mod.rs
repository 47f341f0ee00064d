//! Finding responses, marking them, and exporting those that were found.

mod annotations;
mod exports;
mod finding;

use serde_json::json;

use crate::support::{Api, Bench, column};

/// The app `a`, with four applications, sent ten minutes apart.
fn applications() -> Bench {
    let mut bench = Bench::new();
    let fields = [
        "--id name --title \"Your name\"",
        "--id city --title \"Which city?\" --type radio --options \"São Paulo,Oslo\" --other",
        "--id years --title \"Years at work\" --type number",
    ];
    let form = bench.owner.publish("a", fields);
    for answers in [
        json!({ "name": "Zoë Hart", "city": "São Paulo", "years": 10 }),
        json!({ "name": "adam 100%", "city": "Oslo", "years": 9 }),
        json!({ "name": "Hart Zoe", "city": { "other": "Lima" } }),
        json!({ "name": "Bea", "city": "Oslo", "years": 2 }),
    ] {
        form.answer(answers);
        bench.wait_minutes(10);
    }
    bench.sign_in();
    bench
}

/// The numbers of the responses that a list gives, as one string.
#[track_caller]
fn listed(api: &Api, flags: &str) -> String {
    column(&api.ok(&format!("response list --app a {flags}")), "id").concat()
}
