//! A scale's bands, which FormLM calls its data.

use formgate_base::{Error, Result, Text, command, flag, flags, given, quoted, text};
use formgate_gate::Effect;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Outcome, layout};
use formgate_guard::{Query, members};
use formgate_model::scoring::{Band, Scale};
use formgate_model::{App, Number, ScaleId};
use schemars::JsonSchema;
use serde::Deserialize;

use super::ranges::{self, Range};
use super::selector::ScaleRef;
use super::view::{BandView, ScaleView, report};
use crate::drafts;
use crate::edit::{Edit, EditContext};
use crate::flags::{parse_plain, set};
use crate::state::{Context, Forms};
use crate::stored::StoredApp;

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
    /// Also takes any higher score
    open: Option<bool>,
}

impl Properties {
    fn ends(&self) -> Result<(Option<Number>, Option<Number>)> {
        let read = |name, text: &Option<String>| {
            let Some(text) = text else { return Ok(None) };
            let place = text![flag(name), " ", given(text)];
            parse_plain(text).map(Some).map_err(|error| error.within(place).on(name))
        };
        Ok((read("min", &self.min)?, read("max", &self.max)?))
    }
}

/// Add bands to a scale: with --ranges, with --bands, or one with --min, --max and --value.
#[derive(Deserialize, JsonSchema)]
pub struct Add {
    #[serde(flatten)]
    scale: ScaleRef,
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
    type Output = ScaleView;
}

impl Edit for Add {
    fn apply(&self, app: &mut App, _: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let is_one = self.id.is_some() || self.one != Properties::default();
        let ranges = match (&self.ranges, &self.bands, self.one.ends()?, &self.one.value) {
            (Some(text), None, ..) if !is_one => ranges::listed(text)?,
            (None, Some(text), ..) if !is_one => {
                ranges::even(text, self.scale.find(app)?.range(app))?
            }
            (None, None, (Some(min), Some(max)), Some(label)) => {
                vec![Range {
                    min,
                    max,
                    label: label.clone(),
                    text: self.one.desc.clone().unwrap_or_default(),
                    open: self.one.open.unwrap_or(false),
                }]
            }
            _ => {
                return Err(Error::invalid(text![
                    "Give ",
                    flag("ranges"),
                    ", or ",
                    flag("bands"),
                    ", or ",
                    flags(&["min", "max", "value"], "and")
                ]));
            }
        };
        let scale = self.scale.find_mut(app)?;
        let was_open = scale.bands.last().filter(|top| top.open).map(|top| top.id.clone());
        for Range { min, max, label, text, open } in ranges {
            let unused = || ScaleId::unused("b", scale.bands.iter().map(|band| &band.id));
            let id = self.id.clone().map_or_else(unused, Ok)?;
            scale.bands.push(Band { id, min, max, label, text, open });
        }
        scale.sort_bands();
        let closed = was_open.and_then(|id| close_unless_highest(scale, &id));
        Ok(report(app, &self.scale.id, "Updated")?.notable_if(closed.is_some()).say_each(closed))
    }
}

/// Closes an open band that now has another above it, and returns a sentence that says so.
fn close_unless_highest(scale: &mut Scale, id: &ScaleId) -> Option<String> {
    let (_, lower) = scale.bands.split_last_mut()?;
    let band = lower.iter_mut().find(|band| band.id == *id)?;
    band.open = false;
    Some(format!("Band {id} is no longer the highest, so it now ends at {}.", band.max))
}

/// Change one band.
#[derive(Deserialize, JsonSchema)]
pub struct Update {
    #[serde(flatten)]
    scale: ScaleRef,
    /// The band's id
    id: ScaleId,
    #[serde(flatten)]
    properties: Properties,
}

impl Command for Update {
    const PATH: &str = "assess scale data update";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --scale total --id b1 --desc \"No action is needed\"";
    type Output = ScaleView;
}

impl Edit for Update {
    fn apply(&self, app: &mut App, _: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        if self.properties == Properties::default() {
            return Err(Error::invalid(text![
                "Give ",
                flags(&["min", "max", "value", "desc", "open"], "or")
            ]));
        }
        let scale = self.scale.find_mut(app)?;
        let (min, max) = self.properties.ends()?;
        let at = index_of(scale, &self.id)?;
        let band = &mut scale.bands[at];
        set(&mut band.min, &min);
        set(&mut band.max, &max);
        set(&mut band.label, &self.properties.value);
        set(&mut band.text, &self.properties.desc);
        set(&mut band.open, &self.properties.open);
        let may_mean_to_close = band.open && max.is_some() && self.properties.open.is_none();
        let reminder = may_mean_to_close.then(|| still_open(band));
        scale.sort_bands();
        Ok(report(app, &self.scale.id, "Updated")?.say_each(reminder))
    }
}

fn still_open(Band { id, max, .. }: &Band) -> Text {
    text!["Band {id} still takes scores above {max}: ", flag("open"), " false closes it."]
}

/// Remove one band.
#[derive(Deserialize, JsonSchema)]
pub struct Remove {
    #[serde(flatten)]
    scale: ScaleRef,
    /// The band's id
    id: ScaleId,
}

impl Command for Remove {
    const PATH: &str = "assess scale data remove";
    const EFFECT: Effect = Effect::Remove;
    const EXAMPLE: &str = "--app abc123 --scale total --id b1";
    type Output = ScaleView;
}

impl Edit for Remove {
    fn apply(&self, app: &mut App, _: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let scale = self.scale.find_mut(app)?;
        scale.bands.remove(index_of(scale, &self.id)?);
        report(app, &self.scale.id, "Updated")
    }
}

/// Remove every band of a scale.
#[derive(Deserialize, JsonSchema)]
pub struct Clear(ScaleRef);

impl Command for Clear {
    const PATH: &str = "assess scale data clear";
    const EFFECT: Effect = Effect::Bulk;
    const EXAMPLE: &str = "--app abc123 --scale total";
    type Output = ScaleView;
}

impl Edit for Clear {
    fn apply(&self, app: &mut App, _: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        self.0.find_mut(app)?.bands.clear();
        report(app, &self.0.id, "Updated")
    }
}

/// List a scale's bands.
#[derive(Deserialize, JsonSchema)]
pub struct List(ScaleRef);

impl Command for List {
    const PATH: &str = "assess scale data list";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123 --scale total";
    type Output = Vec<BandView>;

    fn layout(bands: &Self::Output) -> Vec<Block> {
        layout::table(bands, |it| members!(it => id, min, max, value, desc, open))
    }
}

impl Query<Forms> for List {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<Self::Output>> {
        drafts::read(cx, &self.0.app, |StoredApp { app, .. }| {
            Ok(Outcome::new(ScaleView::new(&app, self.0.find(&app)?).bands))
        })
    }
}

fn index_of(scale: &Scale, id: &ScaleId) -> Result<usize> {
    scale.bands.iter().position(|band| band.id == *id).ok_or_else(|| {
        Error::not_found(format!("Scale {} has no band {}", scale.id, quoted(id.as_str())))
            .hint(text![command("scale data list"), " lists them"])
    })
}
