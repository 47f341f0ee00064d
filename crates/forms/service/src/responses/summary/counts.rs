//! The counts of some responses, as outputs show them.

use formgate_model::scoring::{Band, Rule, Scale, ScoreTally};
use formgate_model::{
    App, Choice, Field, FieldId, FieldKey, FieldTally, Kind, Number, OptionId, ScaleId, Tally,
};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Counts {
    pub responses: u64,
    pub flagged: u64,
    pub fields: Vec<FieldCounts>,
    pub scales: Vec<ScaleCounts>,
    pub rules: Vec<RuleCount>,
    pub quiz: Option<QuizCounts>,
}

#[derive(Serialize, Deserialize)]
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
    /// Titles that it had while it held answers. A group's counts leave this out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier_titles: Option<Vec<String>>,
    /// Some of what was lately typed into it, if the caller may read that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recent: Option<Vec<String>>,
}

/// What a field and a matrix's row both have.
#[derive(Serialize, Deserialize)]
pub struct Figures {
    pub answered: u64,
    pub mean: Option<f64>,
    pub options: Vec<OptionCount>,
}

#[derive(Serialize, Deserialize)]
pub struct OptionCount {
    pub id: OptionId,
    pub label: String,
    pub count: u64,
    pub removed: bool,
}

#[derive(Serialize, Deserialize)]
pub struct RowCounts {
    pub id: OptionId,
    pub label: String,
    pub removed: bool,
    #[serde(flatten)]
    pub figures: Figures,
}

#[derive(Serialize, Deserialize)]
pub struct ScaleCounts {
    pub id: ScaleId,
    pub name: String,
    /// How many responses have a score.
    pub scored: u64,
    pub mean: Option<f64>,
    pub bands: Vec<BandCount>,
}

#[derive(Serialize, Deserialize)]
pub struct BandCount {
    pub id: ScaleId,
    pub label: String,
    pub min: Number,
    pub max: Number,
    pub count: u64,
}

#[derive(Serialize, Deserialize)]
pub struct RuleCount {
    pub id: ScaleId,
    pub when: String,
    pub count: u64,
}

/// A quiz's points, in the shape of a scale with no bands.
#[derive(Serialize, Deserialize)]
pub struct QuizCounts {
    pub id: String,
    pub name: String,
    pub scored: u64,
    pub mean: Option<f64>,
}

impl Counts {
    pub(super) fn new(app: &App, tally: &Tally, scores: &ScoreTally) -> Self {
        let questions = app.ordered_fields().into_iter().filter(|field| field.kind.is_question());
        let rule = |rule: &Rule| RuleCount {
            id: rule.id.clone(),
            when: rule.when.text(app),
            count: scores.rules.get(&rule.key).copied().unwrap_or(0),
        };
        let quiz = || QuizCounts {
            id: "quiz".into(),
            name: "Points".into(),
            scored: scores.quiz.scored,
            mean: scores.quiz.mean(),
        };
        Self {
            responses: tally.responses,
            flagged: scores.flagged,
            fields: questions.map(|it| FieldCounts::new(it, tally.field(it.key), scores)).collect(),
            scales: app.scoring.live_scales().map(|it| ScaleCounts::new(it, scores)).collect(),
            rules: app.scoring.live_rules().map(rule).collect(),
            quiz: (scores.quiz.scored > 0).then(quiz),
        }
    }
}

impl FieldCounts {
    fn new(field: &Field, tally: &FieldTally, scores: &ScoreTally) -> Self {
        let row = |row: &Choice| RowCounts {
            id: row.id,
            label: row.label.clone(),
            removed: !row.is_live(),
            figures: Figures::new(field, tally.row(row.id)),
        };
        let rows = || live_or_chosen(field.ordered_rows(), tally).map(row).collect();
        let right = scores.right.get(&field.key).copied().unwrap_or(0);
        Self {
            id: field.id.clone(),
            key: field.key,
            kind: field.kind,
            title: field.title.clone(),
            removed: !field.is_live(),
            figures: Figures::new(field, tally),
            rows: field.kind.shape().has_rows().then(rows),
            nps: (field.kind == Kind::Nps).then(|| net_promoter_score(field, tally)),
            right: (field.is_quiz() && field.is_live()).then_some(right),
            earlier_titles: None,
            recent: None,
        }
    }
}

impl Figures {
    fn new(field: &Field, tally: &FieldTally) -> Self {
        let option = |option: &Choice| OptionCount {
            id: option.id,
            label: option.label.clone(),
            count: tally.chosen(option.id),
            removed: !option.is_live(),
        };
        let options = live_or_chosen(field.ordered_options(), tally).map(option).collect();
        Self { answered: tally.answered, mean: tally.mean(field), options }
    }
}

impl ScaleCounts {
    fn new(scale: &Scale, scores: &ScoreTally) -> Self {
        let totals = scores.scales.get(&scale.key).cloned().unwrap_or_default();
        let band = |band: &Band| BandCount {
            id: band.id.clone(),
            label: band.label.clone(),
            min: band.min,
            max: band.max,
            count: totals.bands.get(&band.id).copied().unwrap_or(0),
        };
        Self {
            id: scale.id.clone(),
            name: scale.name.clone(),
            scored: totals.scored,
            mean: totals.mean(),
            bands: scale.bands.iter().map(band).collect(),
        }
    }
}

fn live_or_chosen<'a>(
    choices: Vec<&'a Choice>,
    tally: &FieldTally,
) -> impl Iterator<Item = &'a Choice> {
    choices.into_iter().filter(|choice| choice.is_live() || tally.chosen(choice.id) > 0)
}

/// The percentage who gave 9 or 10, less the percentage who gave 6 or under.
fn net_promoter_score(field: &Field, tally: &FieldTally) -> Option<f64> {
    let mut net = 0.0;
    let mut all = 0.0;
    for option in field.live_options() {
        let count = tally.chosen(option.id) as f64;
        all += count;
        net += match option.score?.get() {
            9.0.. => count,
            ..=6.0 => -count,
            _ => 0.0,
        };
    }
    (all > 0.0).then(|| 100.0 * net / all)
}
