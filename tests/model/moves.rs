//! What a careless agent and its respondents might send.

use formgate_guard::Request;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Map, Value, json};

use crate::support::{call, column};

const TYPES: [&str; 17] = [
    "input", "textarea", "number", "radio", "select", "checkbox", "matrix", "nps", "consent",
    "phone", "url", "time", "page", "text", "scale", "ranking", "hidden",
];
const LABELS: [&str; 5] = ["Yes", "No", "Maybe", "Often", "Never"];

pub fn line(command: &str) -> Request {
    Request::Line(format!("assess {command}"))
}

pub fn batch(calls: Vec<Value>) -> Request {
    Request::Batch(serde_json::from_value(json!({ "calls": calls })).unwrap())
}

fn typed(id: &str, kind: &str, labels: &[&str]) -> Value {
    let has_options = matches!(kind, "radio" | "select" | "checkbox" | "matrix" | "ranking");
    let options = Vec::from_iter(labels.iter().zip(0..).map(
        |(label, score)| json!({ "label": label, "score": (kind != "ranking").then_some(score) }),
    ));
    json!({
        "app": "a",
        "id": id,
        "type": kind,
        "content": "Help",
        "options": has_options.then_some(options),
        "rows": (kind == "matrix").then_some(["Pay", "Hours"]),
    })
}

pub fn first_form() -> Request {
    let fields = TYPES.iter().cycle().take(18).enumerate();
    let fields =
        fields.map(|(n, kind)| call("form add", typed(&format!("f{n}"), kind, &LABELS[..3])));
    let create = call("app create", json!({ "id": "a", "name": "Start" }));
    let publish = call("share set", json!({ "app": "a", "formType": "visitor" }));
    let scoring = [
        call("scale add", json!({ "app": "a", "id": "s0", "minAnswered": 1 })),
        call(
            "scale keys add",
            json!({ "app": "a", "scale": "s0", "fields": "f3,f5,f6,f14", "polarities": "f14:negative" }),
        ),
        call(
            "scale data add",
            json!({ "app": "a", "scale": "s0", "ranges": "6-9:Mid,10-99:High" }),
        ),
        call("scale rule add", json!({ "app": "a", "when": "f4 > 0", "message": "Help" })),
    ];
    batch([create].into_iter().chain(fields).chain(scoring).chain([publish]).collect())
}

pub fn request(fields: &Value, operations: &[String], random: &mut StdRng) -> Request {
    match random.random_range(0..100) {
        0..20 if !operations.is_empty() => {
            let recent = &operations[operations.len().saturating_sub(6)..];
            line(&format!("history undo --app a --id {}", recent.choose(random).unwrap()))
        }
        0..24 => {
            let bulk = [
                "form clear --app a",
                "form reset --app a",
                "app clear",
                "scale clear --app a",
                "response erase --app a --id 1",
            ];
            line(bulk.choose(random).unwrap())
        }
        24..34 => batch((0..3).map(|_| edit(fields, random)).collect()),
        _ => batch(vec![edit(fields, random)]),
    }
}

pub fn edit(fields: &Value, random: &mut StdRng) -> Value {
    let any_id = format!("f{}", random.random_range(0..20));
    let id = column(fields, "id").choose(random).unwrap_or(&any_id).clone();
    let count = random.random_range(1..=4);
    let labels: Vec<_> = LABELS.sample(random, count).copied().collect();
    let kind = TYPES.choose(random).unwrap();
    let other = column(fields, "id").choose(random).unwrap_or(&any_id).clone();
    let tests = ["answered", "not answered", "> 0", "= Yes", &format!("!= {{{{{id}}}}}")];
    let condition = match random.random_range(0..8) {
        0 => format!("s0 > {}", 2 * count),
        _ => format!("{other} {}", tests.choose(random).unwrap()),
    };
    let scale = format!("s{}", random.random_range(0..2));
    let option =
        |part, random: &mut StdRng| format!("options.{}.{part}", random.random_range(0..3));
    let (command, mut args) = match random.random_range(0..52) {
        0..3 => ("form add", typed(&any_id, kind, &labels)),
        3..8 => ("form remove", json!({ "id": id })),
        8..10 => ("form restore", json!({ "key": format!("X{}", random.random_range(1..20)) })),
        10..12 => ("form update", typed(&id, kind, &labels)),
        12..15 => (
            "form update",
            json!({ "id": id, "options": labels, "replaceOptions": random.random_bool(0.5) }),
        ),
        15 => (
            "form update",
            json!({ "id": id, "title": labels[0], "required": random.random_bool(0.5) }),
        ),
        16..18 => (
            "form set-property",
            json!({ "id": id, "property": option("label", random), "value": labels[0] }),
        ),
        18 => (
            "form set-property",
            json!({ "id": id, "property": option("score", random), "value": count }),
        ),
        19 => ("form move", json!({ "id": id, "pos": count })),
        20 => ("app update", json!({ "name": labels[0] })),
        21 => ("app remove", json!({})),
        22..26 => {
            ("form update", json!({ "id": id, "showIf": if count == 1 { "" } else { &condition } }))
        }
        26 => (
            "form update",
            [
                json!({ "id": id, "unique": true }),
                json!({ "id": id, "seats": 4 }),
                json!({ "id": id, "other": true }),
                json!({ "id": id, "rows": ["Hours"] }),
            ][count - 1]
                .clone(),
        ),
        27 => (["scale add", "scale remove"][count % 2], json!({ "id": scale })),
        28 => ("scale keys add", json!({ "scale": scale, "fields": id })),
        29 => ("scale keys remove", json!({ "scale": scale, "fields": id })),
        30 => {
            ("scale data add", json!({ "scale": scale, "ranges": format!("{count}-{count}:Band") }))
        }
        31 => ("scale rule add", json!({ "when": condition, "message": "Help" })),
        32 => ("scale rule remove", json!({ "id": format!("r{count}") })),
        33 => ("share set", json!({ "maxResponses": 10 * (count - 1), "showResults": true })),
        34 => ("scale keys set", json!({ "scale": scale, "fields": id, "negScore": count > 1 })),
        35 => ("scale data remove", json!({ "scale": scale, "id": format!("b{count}") })),
        36..38 => ("form update", json!({ "id": id, "answer": [labels[0]], "score": count })),
        38 => ("form update", json!({ "id": "f14", "min": count % 2, "max": 2 + 2 * count })),
        39 => ("form update", json!({ "id": "f14", "minLabel": labels[0] })),
        40 => ("form update", json!({ "id": "f8", "content": labels[0] })),
        41 => {
            ("scale rule add", json!({ "when": format!("f0 includes {count}"), "message": "Help" }))
        }
        42 => ("scale rule update", json!({ "id": format!("r{count}"), "when": condition })),
        43 => ("form update", json!({ "id": id, "title": format!("After {{{{{other}}}}}") })),
        44..47 => (
            "ending add",
            json!({ "when": condition, "message": labels[0], "early": count == 1, "discard": count == 2 }),
        ),
        47 => ("ending update", json!({ "id": "e1", "when": condition, "pos": 1 + count % 2 })),
        48 => ("ending update", json!({ "id": "e2", "redirect": "https://example.com/" })),
        49 => ("ending remove", json!({ "id": format!("e{count}") })),
        _ => (
            "share set",
            json!({ "formType": (["visitor", "visitor", "visitor", "no"].choose(random)) }),
        ),
    };
    args["app"] = "a".into();
    call(command, args)
}

/// Valid answers to most fields, with each choice given by its id.
pub fn answers(fields: &Value, random: &mut StdRng) -> Map<String, Value> {
    let mut answers = Map::new();
    for field in fields.as_array().unwrap() {
        let options = column(&field["options"], "id");
        let answer = match field["type"].as_str().unwrap() {
            "page" | "text" => continue,
            _ if field["required"] == false && random.random_bool(0.3) => continue,
            "number" => json!(random.random_range(-50..50)),
            "radio" | "select" | "nps" | "consent" | "scale" => json!(options.choose(random)),
            "matrix" => column(&field["rows"], "id")
                .into_iter()
                .map(|row| (row, json!(options.choose(random))))
                .collect(),
            "phone" => json!(format!("555 010{}", random.random_range(0..9))),
            "url" => json!("https://example.com/a"),
            "time" => json!(format!("1{}:30", random.random_range(0..9))),
            "ranking" => json!(Vec::from_iter(options.sample(random, options.len()))),
            "checkbox" => json!(Vec::from_iter(options.sample(random, 2))),
            _ => json!(format!("said \"{}\", then", random.random::<u16>())),
        };
        answers.insert(field["id"].as_str().unwrap().into(), answer);
    }
    answers
}
