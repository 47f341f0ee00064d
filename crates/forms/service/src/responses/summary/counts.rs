//! The counts of some responses, as outputs show them.

use formgate_model::{FieldId, FieldKey, Kind, Number, OptionId, ScaleId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::output::is_default;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Counts {
    pub responses: u64,
    pub flagged: u64,
    /// How many of them answered other words than today's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reworded: u64,
    pub fields: Vec<FieldCounts>,
    pub scales: Vec<ScaleCounts>,
    pub rules: Vec<RuleCount>,
    pub quiz: Option<QuizCounts>,
    /// Those that store nothing are left out, since nobody who gets one is counted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub endings: Vec<EndingCount>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct FieldCounts {
    pub id: FieldId,
    pub key: FieldKey,
    #[serde(rename = "type")]
    pub kind: Kind,
    pub title: String,
    pub removed: bool,
    #[serde(flatten)]
    pub figures: Figures,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rows: Option<Vec<RowCounts>>,
    /// The net promoter score of a field of that type, which is null until it has answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nps: Option<Option<f64>>,
    /// In a quiz, how many got it right.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub right: Option<u64>,
    /// How many of its answers were given to other words than today's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reworded: u64,
    /// The other titles that it was answered under. A group's counts leave out these three lists.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier_titles: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier_end_labels: Vec<[String; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier_consent_texts: Vec<String>,
    /// How many of a net promoter question's answers were given when it did not run from 0 to 10.
    /// Its `nps` leaves them out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub on_other_scales: u64,
    /// Some of what was lately typed into it, if the caller may read that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recent: Option<Vec<String>>,
    /// On an anonymous form, all that was typed into it, in an order that has nothing to do with who or when.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub comments: Option<Vec<String>>,
    /// It is of too few people for an anonymous form or a shared page, and its figures are left at nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub withheld: bool,
    #[serde(flatten)]
    pub detail: Detail,
}

/// What `--detail` adds to a field, a scale or a quiz.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Detail {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub distribution: Vec<BinCount>,
    /// Its mean in each period of the summary's trend.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub means: Vec<Option<f64>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct BinCount {
    pub label: String,
    pub count: u64,
    /// The condition that finds these responses.
    #[serde(rename = "where", default, skip_serializing_if = "Option::is_none")]
    pub condition: Option<String>,
}

/// What a field and a matrix's row both have.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Figures {
    pub answered: u64,
    pub mean: Option<f64>,
    pub options: Vec<OptionCount>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct OptionCount {
    pub id: OptionId,
    pub label: String,
    pub count: u64,
    /// In a ranking, its mean place among those who ranked it, from 1. It is null until someone has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mean_rank: Option<Option<f64>>,
    pub removed: bool,
    /// On a shared page it is, or would give away, a count under five, and is left at nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub withheld: bool,
    /// The labels that it was chosen under, unless that was always today's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wordings: Vec<WordingCount>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct WordingCount {
    pub label: String,
    pub count: u64,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct RowCounts {
    pub id: OptionId,
    pub label: String,
    pub removed: bool,
    /// The labels that it was answered under, unless that was always today's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wordings: Vec<WordingCount>,
    #[serde(flatten)]
    pub figures: Figures,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct ScaleCounts {
    pub id: ScaleId,
    pub name: String,
    /// How many responses have a score.
    pub scored: u64,
    pub mean: Option<f64>,
    /// The sample standard deviation.
    #[serde(default)]
    pub sd: Option<f64>,
    /// Cronbach's raw alpha, over the responses that answered every item.
    #[serde(default)]
    pub alpha: Option<f64>,
    pub bands: Vec<BandCount>,
    /// Too few have a score for an anonymous form or a shared page, and its figures are left at nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub withheld: bool,
    /// How many responses answered every item. It and `items` come with `--detail`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub complete: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<ItemCounts>,
    #[serde(flatten)]
    pub detail: Detail,
}

/// One item's part in its scale, after any reversal.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ItemCounts {
    pub id: String,
    pub title: String,
    pub reversed: bool,
    pub mean: Option<f64>,
    pub sd: Option<f64>,
    /// With the sum of the other items.
    pub correlation: Option<f64>,
    pub alpha_without: Option<f64>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct BandCount {
    pub id: ScaleId,
    pub label: String,
    pub min: Number,
    pub max: Number,
    /// Whether it also counts scores above `max`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub open: bool,
    pub count: u64,
    /// As for an option.
    #[serde(default, skip_serializing_if = "is_default")]
    pub withheld: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct RuleCount {
    pub id: ScaleId,
    pub when: String,
    pub count: u64,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct EndingCount {
    pub id: ScaleId,
    pub count: u64,
    pub removed: bool,
}

/// A quiz's points, in the shape of a scale with no bands.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct QuizCounts {
    pub id: String,
    pub name: String,
    pub scored: u64,
    pub mean: Option<f64>,
    #[serde(flatten)]
    pub detail: Detail,
}
