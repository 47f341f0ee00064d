//! The counts of a question, a grid's row, a scale, a quiz or the endings, in one shape that charts can draw.

use formgate_model::{App, Condition, Item, Test};
use formgate_service::responses::{Counts, Detail, FieldCounts, Figures, QuizCounts, ScaleCounts};
use maud::{Markup, html};

use super::Part;

#[derive(Default)]
pub struct Breakdown {
    /// How many answered it, or have a score.
    pub total: u64,
    /// They are too few to show more.
    pub is_withheld: bool,
    /// One for each option, band or ending.
    pub bars: Vec<Bar>,
    pub mean: Option<f64>,
    pub net_promoter_score: Option<f64>,
}

pub struct Bar {
    /// The same in each group's breakdown.
    pub id: String,
    pub label: String,
    /// `None` if it is withheld.
    pub count: Option<u64>,
    pub removed: bool,
    pub part: Option<Part>,
}

impl Bar {
    pub fn new(label: &str, count: u64, part: Option<Part>) -> Self {
        Self { id: label.into(), label: label.into(), count: Some(count), removed: false, part }
    }

    /// One for each bin of a distribution.
    pub fn of_bins(app: &App, detail: &Detail) -> Vec<Self> {
        let part = |text: &str| Condition::parse(text, app).ok().map(Part::Meeting);
        let bins = detail.distribution.iter();
        bins.map(|bin| Self::new(&bin.label, bin.count, bin.condition.as_deref().and_then(part)))
            .collect()
    }
}

impl Breakdown {
    pub fn of_item(app: &App, item: Item, figures: &Figures) -> Self {
        let bars = figures.options.iter().map(|option| Bar {
            id: option.id.to_string(),
            label: option.label.clone(),
            count: (!option.withheld).then_some(option.count),
            removed: option.removed,
            // No condition can name what has been removed.
            part: (item.is_live(app) && !option.removed)
                .then_some(Part::Meeting(Condition::Test(item, Test::Chose(option.id, true)))),
        });
        Self {
            total: figures.answered,
            bars: bars.collect(),
            mean: figures.mean,
            ..Self::default()
        }
    }

    pub fn of_field(app: &App, field: &FieldCounts) -> Self {
        Self {
            net_promoter_score: field.nps.flatten(),
            is_withheld: field.withheld,
            ..Self::of_item(app, Item { field: field.key, row: None }, &field.figures)
        }
    }

    pub fn of_scale(app: &App, counts: &ScaleCounts) -> Self {
        let scale = app.scoring.find(&counts.id).ok();
        let bars = counts.bands.iter().enumerate().map(|(index, band)| Bar {
            id: band.id.to_string(),
            label: band.label.clone(),
            count: (!band.withheld).then_some(band.count),
            removed: false,
            part: scale.and_then(|scale| scale.in_band(index)).map(Part::Meeting),
        });
        Self {
            total: counts.scored,
            is_withheld: counts.withheld,
            bars: bars.collect(),
            mean: counts.mean,
            net_promoter_score: None,
        }
    }

    pub fn of_quiz(quiz: &QuizCounts) -> Self {
        Self { total: quiz.scored, mean: quiz.mean, ..Self::default() }
    }

    pub fn of_endings(app: &App, counts: &Counts) -> Self {
        let bars = counts.endings.iter().map(|it| {
            let ending = app
                .endings
                .iter()
                .rfind(|own| own.id == it.id && own.removed.is_some() == it.removed);
            // A filter goes by the id, which a later ending may have taken.
            let has_own_id = counts.endings.iter().filter(|other| other.id == it.id).count() == 1;
            Bar {
                id: format!("{} {}", it.id, it.removed),
                label: ending.map_or(it.id.to_string(), |ending| ending.caption(app)),
                count: Some(it.count),
                removed: it.removed,
                part: has_own_id.then(|| Part::Ending(it.id.to_string())),
            }
        });
        Self { total: counts.responses, bars: bars.collect(), ..Self::default() }
    }

    /// Its mean and the like, to end a line of text.
    pub fn figures(&self) -> Markup {
        html! {
            @if let Some(mean) = self.mean { " · mean " b { (format!("{mean:.2}")) } }
            @if let Some(score) = self.net_promoter_score { " · net promoter score " b { (format!("{score:.0}")) } }
        }
    }
}
