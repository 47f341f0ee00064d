//! A scale's bands, which FormLM calls its data.

use formgate_forms::scoring::{Band, Scale};
use formgate_forms::{App, Error, Number, Result, ScaleId, quoted};
use formgate_gate::Effect;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::ranges::{self, Range};
use super::{Of, report};
use crate::flag::set;
use crate::present::{self, Block};
use crate::{Command, Context, Edit, Outcome, Target, view};

#[derive(Default, PartialEq, Deserialize, JsonSchema)]
struct Properties {
    /// The band's lowest score
    #[schemars(extend("type" = ["number", "string"]))]
    min: Option<String>,
    /// Its highest. Where two bands meet, the higher wins
    #[schemars(extend("type" = ["number", "string"]))]
    max: Option<String>,
    /// Its label
    value: Option<String>,
    /// Its text for the result page, in Markdown
    desc: Option<String>,
}

impl Properties {
    fn ends(&self) -> Result<(Option<Number>, Option<Number>)> {
        let read = |flag, text: &Option<String>| {
            text.as_deref()
                .map(str::parse)
                .transpose()
                .map_err(|it| Error::Invalid(format!("{flag}: {it}")))
        };
        Ok((read("--min", &self.min)?, read("--max", &self.max)?))
    }
}

/// Add bands to a scale: with --ranges, with --bands, or one with --min, --max and --value.
#[derive(Deserialize, JsonSchema)]
pub struct Add {
    #[serde(flatten)]
    of: Of,
    /// Such as "0-4:Minimal,5-9:Mild:some text"
    ranges: Option<String>,
    /// Such as "Low:text||High:text", to split the scale's range evenly
    bands: Option<String>,
    /// A name for the one band
    id: Option<ScaleId>,
    #[serde(flatten)]
    one: Properties,
}

impl Command for Add {
    const PATH: &str = "assess scale data add";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --scale total --ranges \"0-4:Minimal,5-9:Mild\"";
}

impl Edit for Add {
    fn target(&self) -> Target<'_> {
        Target::Live(&self.of.app)
    }

    fn apply(&self, app: &mut App, _: &Context<'_>) -> Result<Outcome> {
        let is_one = self.id.is_some() || self.one != Properties::default();
        let ranges = match (&self.ranges, &self.bands, self.one.ends()?, &self.one.value) {
            (Some(text), None, ..) if !is_one => ranges::listed(text)?,
            (None, Some(text), ..) if !is_one => ranges::even(text, self.of.find(app)?.range(app))?,
            (None, None, (Some(min), Some(max)), Some(label)) => {
                vec![Range {
                    min,
                    max,
                    label: label.clone(),
                    text: self.one.desc.clone().unwrap_or_default(),
                }]
            }
            _ => {
                return Err(Error::Invalid(
                    "Give --ranges, or --bands, or --min, --max and --value".into(),
                ));
            }
        };
        let scale = self.of.find_mut(app)?;
        for Range { min, max, label, text } in ranges {
            let unused = || ScaleId::unused("b", scale.bands.iter().map(|band| &band.id));
            let id = self.id.clone().map_or_else(unused, Ok)?;
            scale.bands.push(Band { id, min, max, label, text });
        }
        scale.sort_bands();
        report(app, &self.of.scale, "Updated")
    }
}

/// Change one band.
#[derive(Deserialize, JsonSchema)]
pub struct Update {
    #[serde(flatten)]
    of: Of,
    /// The band's id
    id: ScaleId,
    #[serde(flatten)]
    properties: Properties,
}

impl Command for Update {
    const PATH: &str = "assess scale data update";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --scale total --id b1 --desc \"No action is needed\"";
}

impl Edit for Update {
    fn target(&self) -> Target<'_> {
        Target::Live(&self.of.app)
    }

    fn apply(&self, app: &mut App, _: &Context<'_>) -> Result<Outcome> {
        if self.properties == Properties::default() {
            return Err(Error::Invalid("Give --min, --max, --value or --desc".into()));
        }
        let (scale, (min, max)) = (self.of.find_mut(app)?, self.properties.ends()?);
        let at = place(scale, &self.id)?;
        let band = &mut scale.bands[at];
        set(&mut band.min, &min);
        set(&mut band.max, &max);
        set(&mut band.label, &self.properties.value);
        set(&mut band.text, &self.properties.desc);
        scale.sort_bands();
        report(app, &self.of.scale, "Updated")
    }
}

/// Remove one band.
#[derive(Deserialize, JsonSchema)]
pub struct Remove {
    #[serde(flatten)]
    of: Of,
    /// The band's id
    id: ScaleId,
}

impl Command for Remove {
    const PATH: &str = "assess scale data remove";
    const EFFECT: Effect = Effect::Remove;
    const EXAMPLE: &str = "--app abc123 --scale total --id b1";
}

impl Edit for Remove {
    fn target(&self) -> Target<'_> {
        Target::Live(&self.of.app)
    }

    fn apply(&self, app: &mut App, _: &Context<'_>) -> Result<Outcome> {
        let scale = self.of.find_mut(app)?;
        scale.bands.remove(place(scale, &self.id)?);
        report(app, &self.of.scale, "Updated")
    }
}

/// Remove every band of a scale.
#[derive(Deserialize, JsonSchema)]
pub struct Clear(Of);

impl Command for Clear {
    const PATH: &str = "assess scale data clear";
    const EFFECT: Effect = Effect::Bulk;
    const EXAMPLE: &str = "--app abc123 --scale total";
}

impl Edit for Clear {
    fn target(&self) -> Target<'_> {
        Target::Live(&self.0.app)
    }

    fn apply(&self, app: &mut App, _: &Context<'_>) -> Result<Outcome> {
        self.0.find_mut(app)?.bands.clear();
        report(app, &self.0.scale, "Updated")
    }
}

/// List a scale's bands.
#[derive(Deserialize, JsonSchema)]
pub struct List(pub Of);

impl Command for List {
    const PATH: &str = "assess scale data list";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123 --scale total";

    fn layout(result: &Value) -> Vec<Block> {
        present::table(result, &["id", "min", "max", "value", "desc"])
    }
}

impl List {
    pub fn run(&self, app: &App) -> Result<Outcome> {
        Ok(Outcome::new(view::scale(app, self.0.find(app)?)["bands"].take()))
    }
}

fn place(scale: &Scale, id: &ScaleId) -> Result<usize> {
    scale.bands.iter().position(|band| band.id == *id).ok_or_else(|| {
        Error::NotFound(format!(
            "Scale {} has no band {}; `scale data list` lists them",
            scale.id,
            quoted(id.as_str())
        ))
    })
}
