//! Describing the types that a field can have.

use formgate_base::{Result, flag_key};
use formgate_gate::Effect;
use formgate_guard::Query;
use formgate_guard::command::{Command, Flag, Outcome, in_tool_words};
use formgate_model::{Feature, Kind};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::write::Add;
use crate::flags::edit_spec;
use crate::state::{Context, Forms};

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct TypeView {
    #[serde(rename = "type")]
    pub kind: Kind,
    pub description: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct TypeDetails {
    #[serde(flatten)]
    pub about: TypeView,
    pub properties: Vec<PropertyView>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct PropertyView {
    pub property: String,
    pub description: String,
}

impl From<Kind> for TypeView {
    fn from(kind: Kind) -> Self {
        Self { kind, description: kind.about().into() }
    }
}

/// List the field types.
#[derive(Deserialize, JsonSchema)]
pub struct Types {}

impl Command for Types {
    const PATH: &str = "assess form types";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "";
    type Output = Vec<TypeView>;

    fn brief(types: &Self::Output) -> Value {
        types.iter().map(|it| (it.kind.to_string(), in_tool_words(&it.description))).collect()
    }
}

impl Query<Forms> for Types {
    const AUDITED: bool = false;

    fn run(&self, _: &Context<'_>) -> Result<Outcome<Self::Output>> {
        Ok(Outcome::new(Kind::ALL.iter().copied().map(TypeView::from).collect()))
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
    type Output = TypeDetails;

    fn brief(details: &Self::Output) -> Value {
        details
            .properties
            .iter()
            .map(|it| (flag_key(&it.property), in_tool_words(&it.description)))
            .collect()
    }
}

impl Query<Forms> for Config {
    const AUDITED: bool = false;

    fn run(&self, _: &Context<'_>) -> Result<Outcome<TypeDetails>> {
        let spec = edit_spec::<Add>();
        let properties = spec.flags.iter().filter_map(|flag| describe(self.kind, flag)).collect();
        Ok(Outcome::new(TypeDetails { about: self.kind.into(), properties }))
    }
}

/// `None` if the type does not take the flag.
fn describe(kind: Kind, flag: &Flag) -> Option<PropertyView> {
    let description = match flag.name.as_str() {
        "app" | "type" | "pos" => return None,
        "required" if !kind.is_question() => return None,
        "show-if" | "content" if kind == Kind::Hidden => return None,
        name if Feature::for_flag(name).is_some_and(|feature| !kind.takes(feature)) => return None,
        "min" => format!("The lowest {}", kind.bounds()?.about()),
        "max" => format!("The highest {}", kind.bounds()?.about()),
        _ => flag.about.clone(),
    };
    Some(PropertyView { property: flag.name.clone(), description })
}
