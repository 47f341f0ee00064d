//! An answer keeps its meaning. What was shown is remembered here from the form as it stood, and owes
//! nothing to the server's history.

use std::collections::BTreeMap;

use formgate_guard::Reply;
use formgate_service::measures::RESCORED;
use serde_json::{Map, Value, json};

use super::World;
use super::checks::{Check, ensure, heading, items, options_and_rows, texts_in};
use crate::support::text;

#[derive(Default)]
pub struct Witness {
    /// For each response by id, and each field that it answered by key, the words that it saw.
    seen: BTreeMap<String, BTreeMap<String, Words>>,
    /// Each response's scores, bands and flags after the last step.
    results: BTreeMap<String, Value>,
}

#[derive(Debug, PartialEq)]
struct Words {
    title: Value,
    end_labels: Value,
    consent_text: Option<Value>,
    /// The chosen labels, and a matrix's rows, sorted.
    labels: Vec<String>,
}

impl Witness {
    /// `fields` is the form as it stood, and `answers` name options by id.
    pub fn acknowledge(
        &mut self,
        id: u64,
        fields: &Value,
        answers: &Map<String, Value>,
        shown: &Value,
    ) {
        let words = |field: &Value| {
            let answer =
                answers.get(&text(&field["id"])).filter(|_| items(shown).contains(&field["id"]))?;
            let choices = options_and_rows(field);
            let label =
                |id: String| choices.iter().find(|it| it["id"] == id).map(|it| text(&it["label"]));
            let mut labels = Vec::from_iter(texts_in(answer).into_iter().filter_map(label));
            labels.sort();
            Some((
                text(&field["key"]),
                Words::new(field, &Value::Null, field["type"] == "consent", labels),
            ))
        };
        self.seen.insert(id.to_string(), items(fields).iter().filter_map(words).collect());
    }

    /// `reply` is to the step's command, if that ran. Returns how many responses it rescored.
    pub fn check(&mut self, world: &World, reply: Option<&Reply>) -> Result<u64, String> {
        let fields = [world.ask("form query --app a"), world.ask("form query --app a --removed")];
        let fields = Vec::from_iter(fields.iter().flat_map(items));
        let mut moved = 0;
        for response in items(&world.ask("response list --app a --size 500")) {
            let id = text(&response["id"]);
            for (key, seen) in &self.seen[&id] {
                let field = fields.iter().find(|field| field["key"] == *key).unwrap();
                check_words(response, field, seen)
                    .map_err(|it| format!("response {id}, {key}: {it}"))?;
            }
            let results = results_of(response);
            moved += u64::from(
                self.results.insert(id, results.clone()).is_some_and(|old| old != results),
            );
        }
        let counted = reply.map_or(0, |reply| reply.impact.of(&RESCORED));
        // An agent is told only how many a change to a rule on text may rescore.
        let is_upper_bound =
            reply.is_some_and(|reply| reply.message.to_string().contains("of up to"));
        ensure(moved == counted || is_upper_bound && moved < counted, || {
            format!("{moved} responses were rescored, and {counted} were counted")
        })?;
        Ok(moved)
    }
}

impl Words {
    /// A field's words today, but for those in `earlier`.
    fn new(field: &Value, earlier: &Value, is_consent: bool, labels: Vec<String>) -> Self {
        let either = |name: &str, today: Value| earlier.get(name).cloned().unwrap_or(today);
        let end = |name| field.get(name).cloned().unwrap_or(json!(""));
        Self {
            title: either("title", field["title"].clone()),
            end_labels: either("endLabels", json!([end("minLabel"), end("maxLabel")])),
            consent_text: is_consent.then(|| either("content", field["content"].clone())),
            labels,
        }
    }
}

fn check_words(response: &Value, field: &Value, seen: &Words) -> Check {
    let heading = heading(field);
    let earlier = &response["askedAs"][&heading];
    let answer = earlier.get("answer").unwrap_or(&response["answers"][&heading]);
    // A removed option's label may have its id after it.
    let label = |shown: String| shown.split('#').next().unwrap().to_owned();
    let mut labels =
        Vec::from_iter(texts_in(answer).into_iter().map(label).filter(|_| !seen.labels.is_empty()));
    labels.sort();
    let shown = Words::new(field, earlier, seen.consent_text.is_some(), labels);
    ensure(shown == *seen, || format!("{seen:?} is shown as {shown:?}"))
}

fn results_of(response: &Value) -> Value {
    let list = |name| response[name].as_array().into_iter().flatten();
    let scored = list("scales").filter(|scale| !scale["score"].is_null());
    let scores = Value::from_iter(scored.map(|it| json!([it["id"], it["score"], it["band"]])));
    let flags = Value::from_iter(list("flags").map(|flag| flag["id"].clone()));
    json!([scores, flags, response["quiz"]["score"], response["quiz"]["outOf"]])
}
