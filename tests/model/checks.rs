//! The promises, checked from what an owner can see. Damage is worked out here by comparing
//! successive views of the form, and owes nothing to the server's own measures.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::Ordering;

use formgate_guard::Request;
use formgate_service::transfer::begin_export;
use serde_json::{Map, Value, json};

use super::World;
use crate::support::{column, text};

const DAY: i64 = 24 * 60;

pub type Check = Result<(), String>;
type Row = BTreeMap<String, Vec<String>>;

pub struct Observer {
    /// Each acknowledged response's answers, by field key.
    acknowledged: Vec<(u64, BTreeMap<String, Value>)>,
    /// The live fields after the last step.
    fields: Vec<Value>,
    /// The rules that were in force when the last response arrived.
    rules: Vec<String>,
    /// The minute at which each answered field was last harmed.
    harmed: BTreeMap<String, i64>,
}

pub fn ensure(holds: bool, problem: impl FnOnce() -> String) -> Check {
    if holds { Ok(()) } else { Err(problem()) }
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(std::slice::from_ref(list), Vec::as_slice)
}

/// The texts in an answer, with the names of a matrix's rows.
pub fn texts_in(answer: &Value) -> Vec<String> {
    match answer.as_object() {
        Some(cells) => cells.iter().flat_map(|(row, cell)| [row.clone(), text(cell)]).collect(),
        None => items(answer).iter().map(text).collect(),
    }
}

pub fn options_and_rows(field: &Value) -> Vec<&Value> {
    ["options", "rows"].iter().filter_map(|list| field[list].as_array()).flatten().collect()
}

/// The fields that have a condition, or are on a page that has.
fn conditional(fields: &[Value]) -> BTreeSet<String> {
    let pages = fields.chunk_by(|_, next| next["type"] != "page");
    let of_page = |page: &[Value]| {
        let is_whole = page[0]["type"] == "page" && page[0]["showIf"].is_string();
        Vec::from_iter(
            page.iter()
                .filter(|it| is_whole || it["showIf"].is_string())
                .map(|it| text(&it["key"])),
        )
    };
    pages.flat_map(of_page).collect()
}

/// What an export and a list of responses call a field.
pub fn heading(field: &Value) -> String {
    let id = text(&field["id"]);
    if field["removed"] == true { format!("{id}#{}", text(&field["key"])) } else { id }
}

fn rules(world: &World) -> Vec<String> {
    column(&world.ask("scale rule list --app a"), "id")
}

impl Observer {
    pub fn new(world: &World) -> Self {
        let fields = items(&world.ask("form query --app a")).to_vec();
        Self { acknowledged: Vec::new(), fields, rules: Vec::new(), harmed: BTreeMap::new() }
    }

    pub fn acknowledge(
        &mut self,
        world: &World,
        id: u64,
        answers: &Map<String, Value>,
        shown: &Value,
    ) {
        let keyed = self
            .fields
            .iter()
            .filter(|it| items(shown).contains(&it["id"]))
            .filter_map(|it| Some((text(&it["key"]), answers.get(&text(&it["id"]))?.clone())));
        self.acknowledged.push((id, keyed.collect()));
        self.rules = rules(world);
    }

    pub fn check(&mut self, world: &World) -> Check {
        let fields = items(&world.ask("form query --app a")).to_vec();
        let is_published = world.ask("share query --app a")["published"] == true;
        ensure(!(is_published && fields.is_empty()), || "the published form is empty".into())?;
        world.ask("audit verify");
        self.check_limits(&fields, world.minutes.load(Ordering::SeqCst))?;
        self.fields = fields;
        let in_force = rules(world);
        ensure(self.rules.iter().all(|it| in_force.contains(it)), || "a rule has gone".into())?;
        self.check_answers(world)
    }

    fn check_limits(&mut self, fields: &[Value], now: i64) -> Check {
        let (mut removed, hidden) = (0, &conditional(fields) - &conditional(&self.fields));
        for old in &self.fields {
            let key = text(&old["key"]);
            let new = fields.iter().find(|field| field["key"] == old["key"]);
            let answers: Vec<_> =
                self.acknowledged.iter().filter_map(|(_, it)| it.get(&key)).collect();
            let harms = |option: &Value| {
                let kept = new.and_then(|it| {
                    options_and_rows(it).into_iter().find(|it| it["id"] == option["id"])
                });
                let takes_a_label = |kept: &Value| {
                    items(&old["options"])
                        .iter()
                        .any(|it| it["id"] != kept["id"] && it["label"] == kept["label"])
                };
                answers.iter().any(|answer| texts_in(answer).contains(&text(&option["id"])))
                    && kept
                        .is_none_or(|kept| kept["score"] != option["score"] || takes_a_label(kept))
            };
            let gone_or_retyped = new.is_none_or(|new| {
                let are_ratings =
                    [old, new].iter().all(|it| it["type"] == "scale" || it["type"] == "nps");
                new["type"] != old["type"] && !are_ratings
            });
            if !answers.is_empty()
                && (gone_or_retyped
                    || hidden.contains(&key)
                    || options_and_rows(old).into_iter().any(harms))
            {
                self.harmed.insert(key, now);
            }
            removed += u32::from(new.is_none());
        }
        let today = self.harmed.values().filter(|&&minute| minute > now - DAY).count();
        ensure(removed <= 1, || format!("one request removed {removed} fields"))?;
        ensure(today <= 3, || format!("{today} answered fields were harmed in a day"))
    }

    /// Every acknowledged answer is in the export, and the summary counts exactly those.
    pub fn check_answers(&self, world: &World) -> Check {
        let summary = world.ask("response summary --app a");
        let request = Request::call("assess response export", json!({ "app": "a" }));
        let mut file = Vec::new();
        begin_export(&world.forms, &world.owner, &request)
            .unwrap()
            .write(&world.forms, &mut file)
            .unwrap();
        let rows = filled_cells(&file);
        let ids = Vec::from_iter(self.acknowledged.iter().map(|(id, _)| id.to_string()));
        ensure(
            summary["responses"] == ids.len() && rows.iter().map(|row| &row["_id"][0]).eq(&ids),
            || format!("the responses are not the {} that were acknowledged", ids.len()),
        )?;

        // A split reads every response afresh, where a plain summary uses the counts that are kept.
        // It is slow, so it is tried at about one step in four.
        let mut choices = items(&summary["fields"])
            .iter()
            .filter(|it| it["type"] == "radio" && it["removed"] == false);
        if let Some(by) = choices.next().filter(|_| world.minutes.load(Ordering::SeqCst) % 4 == 0) {
            let afresh = world.ask(&format!("response summary --app a --by {}", by["id"]));
            ensure(
                ["scales", "flagged", "rules"].iter().all(|it| afresh[it] == summary[it]),
                || "the kept scores are wrong".into(),
            )?;
        }

        let mut explained = BTreeSet::new();
        for field in items(&summary["fields"]) {
            let key = text(&field["key"]);
            let answers =
                Vec::from_iter(self.acknowledged.iter().map(|(_, answers)| answers.get(&key)));
            check_field(field, &answers, &rows)
                .map_err(|problem| format!("field {key}: {problem}"))?;
            explained.insert(key);
        }
        let mut keys = self.acknowledged.iter().flat_map(|(_, answers)| answers.keys());
        ensure(keys.all(|key| explained.contains(key)), || "an answered field has gone".into())
    }
}

/// Each row's answers by field heading: a cell's text, a checkbox's ticked labels, or a matrix's cells.
fn filled_cells(file: &[u8]) -> Vec<Row> {
    let mut reader = csv::Reader::from_reader(file);
    let headings = reader.headers().unwrap().clone();
    let row = |record: csv::Result<csv::StringRecord>| {
        let mut row = Row::new();
        for (heading, cell) in std::iter::zip(&headings, &record.unwrap()) {
            let (field, text) = match (heading.split_once('['), cell) {
                (_, "") | (Some(_), "0") => continue,
                (None, text) => (heading, text),
                (Some((field, label)), "1") => (field, label.trim_end_matches(']')),
                (Some((field, _)), label) => (field, label),
            };
            // A removed option's label may have its id after it.
            row.entry(field.into()).or_default().extend(text.split('#').next().map(String::from));
        }
        row
    };
    reader.records().map(row).collect()
}

fn check_field(field: &Value, answers: &[Option<&Value>], rows: &[Row]) -> Check {
    let heading = heading(field);
    let options = Vec::from_iter(
        items(&field["options"]).iter().map(|it| (&it["id"], &it["label"], &it["count"])),
    );
    let given = || answers.iter().flatten();
    ensure(field["answered"] == given().count(), || "the count of answers is wrong".into())?;
    for (id, _, count) in &options {
        let chosen = given().flat_map(|answer| texts_in(answer)).filter(|it| *id == it).count();
        ensure(**count == chosen, || format!("the count of {id} should be {chosen}"))?;
    }
    for (answer, row) in std::iter::zip(answers, rows) {
        let parts = match answer.and_then(Value::as_object) {
            Some(cells) => items(&field["rows"])
                .iter()
                .filter_map(|row| cells.get(&text(&row["id"])))
                .collect(),
            None => Vec::from_iter(answer.map_or(&[][..], items)),
        };
        let label = |part: &&Value| {
            options
                .iter()
                .find(|(id, ..)| id == part)
                .map_or(text(part), |(_, label, _)| text(label))
        };
        let mut expected = Vec::from_iter(parts.iter().map(label));
        let mut exported = row.get(&heading).cloned().unwrap_or_default();
        if field["type"] == "ranking" {
            // Each option's column has its place, and a 1 has been read as a tick.
            let cell = |(id, label, _): &(&Value, &Value, _)| match parts
                .iter()
                .position(|it| it == id)?
            {
                0 => Some(text(label)),
                index => Some((index + 1).to_string()),
            };
            expected = options.iter().filter_map(cell).collect();
        }
        if field["type"] == "checkbox" {
            expected.sort();
            exported.sort();
        }
        ensure(exported == expected, || format!("{answer:?} was exported as {exported:?}"))?;
    }
    Ok(())
}
