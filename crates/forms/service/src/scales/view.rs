//! Scales and rules as outputs show them, under FormLM's names.

use formgate_base::{Result, counted};
use formgate_guard::command::{Outcome, brief};
use formgate_model::scoring::{Band, Direction, Formula, Rule, Scale, Term};
use formgate_model::{App, FieldKey, Number, ScaleId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::output::is_default;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ScaleView {
    pub id: ScaleId,
    pub name: String,
    /// The description.
    pub kb_text: String,
    pub format: Formula,
    pub direction: Option<Direction>,
    pub min_answered: Option<u32>,
    pub prorate: bool,
    /// The lowest and the highest score, if every item has two ends.
    pub min: Option<Number>,
    pub max: Option<Number>,
    pub keys: Vec<ItemView>,
    pub bands: Vec<BandView>,
    pub rules: Vec<RuleView>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ItemView {
    pub id: String,
    pub key: FieldKey,
    pub title: String,
    /// Whether it is reversed.
    pub neg_score: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct BandView {
    pub id: ScaleId,
    pub min: Number,
    pub max: Number,
    /// The label.
    pub value: String,
    /// The text for the result page.
    pub desc: String,
    /// Whether it also takes every score above `max`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub open: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct RuleView {
    pub id: ScaleId,
    pub scale: Option<ScaleId>,
    pub when: String,
    pub message: String,
}

impl ScaleView {
    pub fn new(app: &App, scale: &Scale) -> Self {
        let item = |Term { item, reversed }: &Term| ItemView {
            id: item.name(app),
            key: item.field,
            title: item.title(app).into(),
            neg_score: *reversed,
        };
        let band = |it: &Band| BandView {
            id: it.id.clone(),
            min: it.min,
            max: it.max,
            value: it.label.clone(),
            desc: it.text.clone(),
            open: it.open,
        };
        let rules = app.scoring.live_rules().filter(|rule| rule.scale == Some(scale.key));
        let (min, max) = scale.range(app).unzip();
        Self {
            id: scale.id.clone(),
            name: scale.name.clone(),
            kb_text: scale.description.clone(),
            format: scale.formula,
            direction: scale.direction,
            min_answered: scale.min_answered,
            prorate: scale.prorate,
            min,
            max,
            keys: scale.items.iter().map(item).collect(),
            bands: scale.bands.iter().map(band).collect(),
            rules: rules.map(|rule| RuleView::new(app, rule)).collect(),
        }
    }

    /// Its items are their ids, and its texts are left to `app show`.
    pub(super) fn brief(&self) -> Value {
        let ids = |is_kept: fn(&ItemView) -> bool| {
            Vec::from_iter(self.keys.iter().filter(|it| is_kept(it)).map(|it| &it.id))
        };
        let mut short = brief::without(self, &["kbText"]);
        short["keys"] = json!(ids(|_| true));
        short["reversed"] = json!(ids(|item| item.neg_score));
        short["bands"] = brief::without(&self.bands, &["desc"]);
        short["rules"] = brief::without(&self.rules, &["scale", "message"]);
        brief::compact(&short)
    }
}

impl RuleView {
    pub fn new(app: &App, rule: &Rule) -> Self {
        Self {
            id: rule.id.clone(),
            scale: rule.scale.and_then(|key| app.scoring.scale(key)).map(|scale| scale.id.clone()),
            when: rule.when.text(app),
            message: rule.message.clone(),
        }
    }
}

/// The outcome of an edit of one scale. `verb` is such as "Added".
pub(super) fn report(app: &App, id: &ScaleId, verb: &str) -> Result<Outcome<ScaleView>> {
    let scale = app.scoring.find(id)?;
    let items = counted(scale.items.len(), "item");
    let bands = counted(scale.bands.len(), "band");
    let message = format!("{verb} scale {id}. It has {items} and {bands}.");
    Ok(Outcome::new(ScaleView::new(app, scale)).say(message))
}
