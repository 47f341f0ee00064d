//! The counts of some responses, as outputs show them.

use std::collections::BTreeMap;

use formgate_model::scoring::{Band, Rule, Scale, ScoreTally};
use formgate_model::{
    App, Choice, Ending, Field, FieldId, FieldKey, FieldRewordings, FieldTally, Kind, LabelCounts,
    Number, OptionId, RewordingTally, SMALLEST_GROUP, ScaleId,
};
use serde::{Deserialize, Serialize};

use super::groups::Subtotal;
use crate::output::is_default;

#[derive(Serialize, Deserialize)]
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
    /// On an anonymous form, it was put to too few people, and its figures are left at nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub withheld: bool,
}

/// What a field and a matrix's row both have.
#[derive(Serialize, Deserialize)]
pub struct Figures {
    pub answered: u64,
    pub mean: Option<f64>,
    pub options: Vec<OptionCount>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OptionCount {
    pub id: OptionId,
    pub label: String,
    pub count: u64,
    /// In a ranking, its mean place among those who ranked it, from 1. It is null until someone has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mean_rank: Option<Option<f64>>,
    pub removed: bool,
    /// The labels that it was chosen under, unless that was always today's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wordings: Vec<WordingCount>,
}

#[derive(Serialize, Deserialize)]
pub struct WordingCount {
    pub label: String,
    pub count: u64,
}

#[derive(Serialize, Deserialize)]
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

#[derive(Serialize, Deserialize)]
pub struct ScaleCounts {
    pub id: ScaleId,
    pub name: String,
    /// How many responses have a score.
    pub scored: u64,
    pub mean: Option<f64>,
    pub bands: Vec<BandCount>,
    /// On an anonymous form, too few have a score, and its figures are left at nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub withheld: bool,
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

#[derive(Serialize, Deserialize)]
pub struct EndingCount {
    pub id: ScaleId,
    pub count: u64,
    pub removed: bool,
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
    pub(super) fn new(
        app: &App,
        Subtotal { tally, scores, rewordings, endings, asked }: &Subtotal,
    ) -> Self {
        let none = FieldRewordings::default();
        let field = |field: &Field| {
            let rewordings = rewordings.fields.get(&field.key).unwrap_or(&none);
            FieldCounts::new(field, tally.field(field.key), scores, rewordings)
        };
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
        let ending = |it: &Ending| {
            let (count, removed) = (endings.of(it), it.removed.is_some());
            (count > 0 || !removed && !it.discard).then(|| EndingCount {
                id: it.id.clone(),
                count,
                removed,
            })
        };
        let mut counts = Self {
            responses: tally.responses,
            flagged: scores.flagged,
            reworded: rewordings.responses,
            fields: questions.map(field).collect(),
            scales: app.scoring.live_scales().map(|it| ScaleCounts::new(it, scores)).collect(),
            rules: app.scoring.live_rules().map(rule).collect(),
            quiz: (scores.quiz.scored > 0).then(quiz),
            endings: app.endings.iter().filter_map(ending).collect(),
        };
        if app.settings.anonymous && counts.responses > 0 {
            counts.withhold_small_parts(asked);
        }
        counts
    }

    /// The people who alone were asked a question, or have a score, are a group too. That there are none is
    /// withheld as well, since it differs from one.
    fn withhold_small_parts(&mut self, asked: &BTreeMap<FieldKey, u64>) {
        let are_few = |people: &u64| *people < SMALLEST_GROUP;
        for field in self.fields.iter_mut().filter(|it| asked.get(&it.key).is_none_or(are_few)) {
            field.withheld = true;
            field.figures = Figures { answered: 0, mean: None, options: Vec::new() };
            (field.rows, field.nps, field.right) = (None, None, None);
        }
        for scale in self.scales.iter_mut().filter(|scale| are_few(&scale.scored)) {
            scale.withheld = true;
            (scale.scored, scale.mean, scale.bands) = (0, None, Vec::new());
        }
        self.quiz.take_if(|quiz| are_few(&quiz.scored));
    }

    pub(super) fn add_earlier_words(&mut self, rewordings: &RewordingTally) {
        for field in &mut self.fields {
            let earlier = rewordings.fields.get(&field.key).cloned().unwrap_or_default();
            field.earlier_titles = Some(earlier.titles);
            field.earlier_end_labels = earlier.end_labels;
            field.earlier_consent_texts = earlier.consent_texts;
        }
    }
}

impl FieldCounts {
    /// Its earlier titles, consent texts and pairs of end labels.
    pub fn earlier_wordings(&self) -> impl Iterator<Item = String> {
        let texts = self.earlier_titles.iter().flatten().chain(&self.earlier_consent_texts);
        let ends = self.earlier_end_labels.iter().map(|[low, high]| format!("{low} … {high}"));
        texts.cloned().chain(ends)
    }

    fn new(
        field: &Field,
        tally: &FieldTally,
        scores: &ScoreTally,
        rewordings: &FieldRewordings,
    ) -> Self {
        let none = LabelCounts::default();
        let row = |row: &Choice| RowCounts {
            id: row.id,
            label: row.label.clone(),
            removed: !row.is_live(),
            wordings: wordings(row, tally, &rewordings.labels),
            figures: Figures::new(
                field,
                tally.row(row.id),
                rewordings.rows.get(&row.id).unwrap_or(&none),
            ),
        };
        let rows = || live_or_chosen(field.ordered_rows(), tally).map(row).collect();
        let right = scores.right.get(&field.key).copied().unwrap_or(0);
        Self {
            id: field.id.clone(),
            key: field.key,
            kind: field.kind,
            title: field.title.clone(),
            removed: !field.is_live(),
            figures: Figures::new(field, tally, &rewordings.labels),
            rows: field.kind.shape().has_rows().then(rows),
            nps: (field.kind == Kind::Nps).then(|| net_promoter_score(field, tally, rewordings)),
            right: (field.is_quiz() && field.is_live()).then_some(right),
            reworded: rewordings.answers,
            earlier_titles: None,
            earlier_end_labels: Vec::new(),
            earlier_consent_texts: Vec::new(),
            on_other_scales: rewordings.among_other_points.values().sum(),
            recent: None,
            comments: None,
            withheld: false,
        }
    }
}

impl Figures {
    fn new(field: &Field, tally: &FieldTally, earlier: &LabelCounts) -> Self {
        let option = |option: &Choice| OptionCount {
            id: option.id,
            label: option.label.clone(),
            count: tally.chosen(option.id),
            mean_rank: (field.kind == Kind::Ranking).then(|| tally.mean_rank(option.id)),
            removed: !option.is_live(),
            wordings: wordings(option, tally, earlier),
        };
        let options = live_or_chosen(field.ordered_options(), tally).map(option).collect();
        Self { answered: tally.answered, mean: tally.mean(field), options }
    }

    /// A ranking's options that anyone has ranked, best first, each with its mean place.
    pub fn by_mean_rank(&self) -> Vec<(&OptionCount, f64)> {
        let mut ranked =
            Vec::from_iter(self.options.iter().filter_map(|it| Some((it, it.mean_rank??))));
        ranked.sort_by(|one, next| one.1.total_cmp(&next.1));
        ranked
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
            withheld: false,
        }
    }
}

/// The earlier labels, and then today's if anyone chose that. Empty if there are no earlier ones.
fn wordings(option: &Choice, tally: &FieldTally, earlier: &LabelCounts) -> Vec<WordingCount> {
    let mut counts = earlier.of(option.id).to_vec();
    let under_earlier: u64 = counts.iter().map(|(_, count)| count).sum();
    let under_todays = tally.chosen(option.id).saturating_sub(under_earlier);
    if under_earlier > 0 && under_todays > 0 {
        counts.push((option.label.clone(), under_todays));
    }
    counts.into_iter().map(|(label, count)| WordingCount { label, count }).collect()
}

fn live_or_chosen<'a>(
    choices: Vec<&'a Choice>,
    tally: &FieldTally,
) -> impl Iterator<Item = &'a Choice> {
    choices.into_iter().filter(|choice| choice.is_live() || tally.chosen(choice.id) > 0)
}

/// The percentage who gave 9 or 10, less the percentage who gave 6 or under.
fn net_promoter_score(
    field: &Field,
    tally: &FieldTally,
    rewordings: &FieldRewordings,
) -> Option<f64> {
    let mut net = 0.0;
    let mut all = 0.0;
    for option in field.live_options() {
        let on_other_scales = rewordings.among_other_points.get(&option.id).copied().unwrap_or(0);
        let count = tally.chosen(option.id).saturating_sub(on_other_scales) as f64;
        all += count;
        net += match option.score?.get() {
            9.0.. => count,
            ..=6.0 => -count,
            _ => 0.0,
        };
    }
    (all > 0.0).then(|| 100.0 * net / all)
}
