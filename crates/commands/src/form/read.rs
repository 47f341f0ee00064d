//! Reading a form's fields, and the types that a field can have.

use formgate_forms::{App, AppId, Error, Field, Kind, Result, Setting, Tally};
use formgate_gate::Effect;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::selector::Selector;
use crate::present::{self, Block};
use crate::{Command, Outcome, view};

const COLUMNS: [&str; 8] =
    ["id", "key", "type", "required", "answers", "title", "options", "showIf"];

/// List a form's fields in order, with how many answers each has.
#[derive(Deserialize, JsonSchema)]
pub struct Query {
    pub app: AppId,
    /// List the removed fields instead
    #[serde(default)]
    pub removed: bool,
}

impl Command for Query {
    const PATH: &str = "assess form query";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";

    fn layout(result: &Value) -> Vec<Block> {
        present::table(result, &COLUMNS)
    }
}

impl Query {
    pub fn run(&self, app: &App, tally: &Tally) -> Outcome {
        let fields = app.ordered_fields().into_iter().filter(|it| it.is_live() != self.removed);
        Outcome::new(
            fields.zip(1..).map(|(field, at)| show(app, field, at, tally)).collect::<Value>(),
        )
    }
}

/// Show one field, or list those that match some text.
#[derive(Deserialize, JsonSchema)]
pub struct Find {
    #[serde(flatten)]
    pub field: Selector,
    /// Text to look for in ids, titles and names, instead of naming one field
    filter: Option<String>,
}

impl Command for Find {
    const PATH: &str = "assess form find";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123 --filter test_";

    fn layout(result: &Value) -> Vec<Block> {
        if result.is_array() { present::table(result, &COLUMNS) } else { present::details(result) }
    }
}

impl Find {
    pub fn run(&self, app: &App, tally: &Tally) -> Result<Outcome> {
        let filter = match (&self.filter, self.field.is_given()) {
            (Some(filter), false) => filter.to_lowercase(),
            (None, true) => {
                let field = app.field(self.field.live(app)?)?;
                return Ok(Outcome::new(show(app, field, app.position(field), tally)));
            }
            _ => return Err(Error::Invalid("Give one of --id, --key and --filter".into())),
        };
        let matches = |field: &Field| {
            let texts = [field.id.as_str(), &field.title, &field.name];
            texts.iter().any(|text| text.to_lowercase().contains(&filter))
        };
        let found = app.live_fields().into_iter().zip(1..).filter(|(field, _)| matches(field));
        Ok(Outcome::new(found.map(|(field, at)| show(app, field, at, tally)).collect::<Value>()))
    }
}

fn show(app: &App, field: &Field, position: usize, tally: &Tally) -> Value {
    let mut shown = view::field(app, field, position);
    shown["answers"] = tally.field(field.key).answered.into();
    shown
}

/// List the field types.
#[derive(Deserialize, JsonSchema)]
pub struct Types {}

impl Command for Types {
    const PATH: &str = "assess form types";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "";

    fn layout(result: &Value) -> Vec<Block> {
        present::table(result, &["type", "description"])
    }
}

impl Types {
    pub fn run(&self) -> Outcome {
        let describe = |kind: &Kind| json!({ "type": kind, "description": kind.about() });
        Outcome::new(Kind::ALL.iter().map(describe).collect::<Value>())
    }
}

/// List the properties that one field type takes.
#[derive(Deserialize, JsonSchema)]
pub struct Config {
    /// The field type
    #[serde(rename = "type")]
    kind: Kind,
}

impl Command for Config {
    const PATH: &str = "assess form config";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--type scale";
}

impl Config {
    pub fn run(&self) -> Outcome {
        let kind = self.kind;
        let flags = crate::find(super::Add::PATH).into_iter().flat_map(|spec| &spec.flags);
        let properties = flags.filter_map(|flag| {
            let about = match flag.name.as_str() {
                "app" | "type" => return None,
                "required" if !kind.is_question() => return None,
                name if setting(name).is_some_and(|it| !kind.takes(it)) => return None,
                "min" => format!("The lowest {}", kind.bounds()?.about()),
                "max" => format!("The highest {}", kind.bounds()?.about()),
                _ => flag.about.clone(),
            };
            Some(json!({ "property": flag.name, "description": about }))
        });
        let properties: Value = properties.collect();
        Outcome::new(json!({ "type": kind, "description": kind.about(), "properties": properties }))
    }
}

/// What a type must take for a flag to apply.
fn setting(flag: &str) -> Option<Setting> {
    Some(match flag {
        "placeholder" => Setting::Placeholder,
        "unique" => Setting::Unique,
        "answer" | "score" | "explanation" => Setting::Key,
        "options" | "option" => Setting::Options,
        "rows" | "row" => Setting::Rows,
        "other" => Setting::Other,
        "seats" => Setting::Seats,
        "min-label" | "max-label" => Setting::EndLabels,
        _ => return None,
    })
}
