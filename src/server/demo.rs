//! The sample form of `serve --demo`. It is built with the same commands as any other.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use formgate_guard::auth::{self, Admin};
use formgate_guard::{Guarded, Request};
use formgate_service::Forms;
use formgate_service::respondents::{Submission, Submissions, open_form};
use formgate_service::sharing::SharingView;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Map, Value, json};

pub const APP: &str = "abc123";
pub const OWNER: &str = "owner@example.com";

const JUNK_FIELDS: u32 = 15;
const RESPONSES: u32 = 200;

const TEAMS: [&str; 5] = ["Engineering", "Design", "Sales", "Support", "Operations"];
const PLACES: [&str; 3] = ["Mostly in the office", "Mostly at home", "About half and half"];
const PERKS: [&str; 4] = ["Training budget", "Flexible hours", "Team lunches", "Travel pass"];
const COMMENTS: [&str; 4] = [
    "Fewer meetings on Fridays, please.",
    "The new desks are a big improvement.",
    "I would like clearer goals for the quarter.",
    "More time to learn, and less context switching.",
];

pub struct Demo {
    pub link: String,
    pub token: String,
    pub password: String,
}

pub fn fill(forms: &Arc<Forms>) -> Result<Demo> {
    let guard = forms.guard();
    let password = format!("demo-{:012x}", rand::random::<u64>() >> 16);
    let admin = Admin::new(guard, None)?;
    let token = admin.create_token(json!({ "name": "demo-agent", "role": "agent" }))?.token;
    admin.add_owner(OWNER, &password)?;

    let request = Request::Batch(serde_json::from_value(json!({ "calls": calls() }))?);
    let (session, _) = auth::sign_in(guard, OWNER, &password, "demo")?;
    let owner = auth::authenticate(guard, Some(&session), &request)?;
    let built = formgate_guard::run(&**forms, &owner, &request, None)?;
    auth::sign_out(guard, &session)?;

    let sharing = built.results.last().context("nothing was built")?.parse::<SharingView>()?;
    let form = open_form(forms, &sharing.share_token)?;
    let submissions = Submissions::start(forms.clone())?;
    let mut random = StdRng::seed_from_u64(1);
    for number in 1..=RESPONSES {
        let reading = form.app.read(&answers(number, &mut random));
        submissions
            .submit(Submission { form: &form, reading, pass: None, idempotency_key: None })
            .map_err(|refusal| anyhow!("a sample response was refused: {refusal:?}"))?;
    }
    Ok(Demo { link: sharing.share_url_absolute, token, password })
}

fn calls() -> Vec<Value> {
    let real = [
        json!({ "id": "team", "type": "select", "title": "Which team are you in?", "options": TEAMS, "required": true }),
        json!({ "id": "role", "title": "What is your job title?" }),
        json!({ "id": "started", "type": "date", "title": "When did you join?" }),
        json!({ "id": "place", "type": "radio", "title": "Where do you work?", "options": PLACES }),
        json!({ "id": "meetings", "type": "number", "title": "How many hours a week do you spend in meetings?", "min": 0, "max": 40 }),
        json!({ "id": "happy", "type": "scale", "title": "How happy are you at work?", "content": "1 is not at all, and 5 is very.", "required": true }),
        json!({ "id": "recommend", "type": "scale", "title": "How likely are you to recommend us as an employer?", "min": 0, "max": 10 }),
        json!({ "id": "perks", "type": "checkbox", "title": "Which of these do you use?", "options": PERKS }),
        json!({ "id": "comments", "type": "textarea", "title": "What should we change?" }),
        json!({ "id": "email", "type": "email", "title": "Your email address", "content": "Only if you would like a reply." }),
    ];
    let junk = (1..=JUNK_FIELDS)
        .map(|n| json!({ "id": format!("test_{n}"), "title": format!("Test field {n}") }));
    let add = |mut args: Value| {
        args["app"] = APP.into();
        json!({ "command": "assess form add", "args": args })
    };
    let create = json!({ "id": APP, "name": "Workplace survey", "description": "Ten questions about how work is going. It takes two minutes." });
    let publish = json!({ "app": APP, "formType": "visitor" });
    std::iter::once(json!({ "command": "assess app create", "args": create }))
        .chain(real.into_iter().chain(junk).map(add))
        .chain([json!({ "command": "assess share set", "args": publish })])
        .collect()
}

fn answers(number: u32, random: &mut StdRng) -> Map<String, Value> {
    let happy = *[1, 2, 3, 3, 4, 4, 4, 5, 5].choose(random).unwrap_or(&3);
    let started =
        format!("{}-{:02}-01", random.random_range(2015..=2025), random.random_range(1..=12));
    let perks: Vec<_> = PERKS.into_iter().filter(|_| random.random_bool(0.45)).collect();
    let answers = [
        ("team", json!(TEAMS.choose(random))),
        ("role", json!(["Engineer", "Manager", "Analyst", "Specialist"].choose(random))),
        ("started", json!(started)),
        ("place", json!(PLACES.choose(random))),
        ("meetings", json!(random.random_range(1..=20))),
        ("happy", json!(happy)),
        ("recommend", json!(2 * happy - random.random_range(0..=2))),
        ("perks", json!(perks)),
        ("comments", json!(COMMENTS.choose(random).filter(|_| number.is_multiple_of(3)))),
        ("email", json!(number.is_multiple_of(5).then(|| format!("sample{number}@example.com")))),
    ];
    answers.into_iter().map(|(id, answer)| (id.to_owned(), answer)).collect()
}
