//! The app `survey`, which uses every feature, so that each optional member of a result appears.

use serde_json::{Value, json};

use crate::support::{Api, Bench};

/// The commands that build it, after `app create`. Each needs `--app survey`.
pub const BUILD: &[&str] = &[
    "form add --id intro --type text --content Welcome",
    "form add --id name --title \"Your name\" --name Name --content Help --placeholder Hint --required",
    "form add --id story --type textarea --min 1 --max 500",
    "form add --id age --type number --min 0.5 --max 120",
    "form add --id mail --type email --unique",
    "form add --id phone --type phone",
    "form add --id site --type url",
    "form add --id day --type date --min 2020-01-01",
    "form add --id hour --type time --max 18:00",
    "form add --id team --type radio --options Red,Green,Blue --other --seats 50",
    "form add --id size --type select --options S:1,M:2.5,L:3",
    "form add --id pets --type checkbox --options Cat,Dog --other --show-if \"team != Blue\"",
    "form add --id mood --type scale --min 1 --max 5 --min-label Low --max-label High",
    "form add --id likely --type nps",
    "form add --id grid --type matrix --rows Pay,Hours --options Bad:0,Good:2",
    "form add --id city --type radio --options Paris,Lyon --answer Paris --score 2 --explanation Seine",
    "form add --id agree --type consent",
    "form add --id more --type page --show-if \"age > 17\"",
    "form add --id fax",
    "scale add --id total --name Total --format sum --direction positive --kbText About \
     --min-answered 2 --prorate",
    "scale keys add --scale total --fields size,mood,grid --polarities mood:negative",
    "scale data add --scale total --ranges \"0-6:Low:Take care,6-12:High\"",
    "scale rule add --scale total --id low --when \"mood = 1\" --message \"Talk to us\"",
    "scale rule add --id young --when \"age < 10\" --message \"Ask a parent\"",
    "scale add --id unused",
    "share set --form-type visitor --show-results",
    "share api --submit true",
];

/// The agent has a command for each outcome, and needs approval to import.
pub const POLICY: &str = r#"
[roles.agent]
allow = ["assess app list", "assess app update", "assess app remove", "assess form update"]
ask = ["assess response import"]
"#;

/// A server under [`POLICY`], with the app published and answered.
pub fn bench() -> Bench {
    let bench = Bench::with_policy(POLICY);
    bench.owner.ok("app create --id survey --name Survey");
    bench.owner.edit("survey", BUILD);
    answer(&bench.owner);
    bench
}

/// Sends twelve responses. By team, an agent is shown Green. The small groups are withheld, and so is
/// Red, which would give them away.
pub fn answer(api: &Api) {
    let form = api.form("survey");
    for _ in 0..5 {
        form.answer(full_answers());
        let mut green = full_answers();
        green["team"] = "Green".into();
        form.answer(green);
    }
    form.answer(json!({
        "name": "Al", "age": 40, "mail": "al@example.com", "team": { "other": "Teal" }, "size": "S",
        "pets": ["Cat", { "other": "Newt" }], "mood": 4, "likely": 3, "city": "Lyon",
    }));
    form.answer(fewest_answers());
}

/// They earn a score, a band, a flag and the quiz's points.
pub fn full_answers() -> Value {
    json!({
        "name": "Zoe", "story": "Two\nlines", "age": 30.5, "phone": "+44 20 7946 0000",
        "site": "https://example.com/", "day": "2026-02-28", "hour": "14:30", "team": "Red",
        "size": "M", "pets": ["Cat", "Dog"], "mood": 1, "likely": 9,
        "grid": { "Pay": "Bad", "Hours": "Good" }, "city": "Paris", "agree": true, "fax": "555 0100",
    })
}

/// They earn nothing.
pub fn fewest_answers() -> Value {
    json!({ "name": "Bo" })
}
