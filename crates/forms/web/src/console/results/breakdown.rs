//! The counts of a question, a grid's row, a scale or a quiz, in one shape that charts can draw.

use formgate_service::responses::{Counts, FieldCounts, Figures, QuizCounts, ScaleCounts};
use maud::{Markup, html};

use super::bars::{self, Bar, percentage};

#[derive(Default)]
pub struct Breakdown {
    /// How many answered it, or have a score.
    pub total: u64,
    /// They are too few for an anonymous form to show more.
    pub is_withheld: bool,
    /// The id and the bar of each option or band.
    pub parts: Vec<(String, Bar)>,
    mean: Option<f64>,
    net_promoter_score: Option<f64>,
}

impl Breakdown {
    pub fn of_endings(counts: &Counts) -> Self {
        let parts = counts.endings.iter().map(|it| {
            (
                format!("{} {}", it.id, it.removed),
                Bar { removed: it.removed, ..Bar::new(it.id.as_str(), it.count) },
            )
        });
        Self { total: counts.responses, parts: parts.collect(), ..Self::default() }
    }

    /// Its mean and the like, to end a line of text.
    pub fn figures(&self) -> Markup {
        html! {
            @if let Some(mean) = self.mean { " · mean " b { (format!("{mean:.2}")) } }
            @if let Some(score) = self.net_promoter_score { " · net promoter score " b { (format!("{score:.0}")) } }
        }
    }

    /// `of_what` says in words what the total is.
    pub fn chart(&self, of_what: &str) -> Markup {
        bars::chart(self.parts.iter().map(|(_, bar)| bar), self.total, of_what)
    }

    fn count_of(&self, part: &str) -> u64 {
        self.parts.iter().find(|(id, _)| id == part).map_or(0, |(_, bar)| bar.count)
    }
}

/// The content of a table with a row for each group, and the columns that `whole` has.
pub fn comparison<'a>(
    whole: &Breakdown,
    groups: impl Iterator<Item = (&'a str, Breakdown)>,
) -> Markup {
    let figure = |value: Option<f64>, decimals: usize| {
        value.map_or("–".into(), |it| format!("{it:.decimals$}"))
    };
    html! {
        thead { tr {
            th { "Group" }
            th { "Responses" }
            @if whole.mean.is_some() { th { "Mean" } }
            @if whole.net_promoter_score.is_some() { th { "Net promoter" } }
            @for (_, bar) in &whole.parts { th { bdi { (bar.label) } } }
        } }
        tbody {
            @for (label, group) in groups {
                tr {
                    th scope="row" { bdi { (label) } }
                    td { (group.total) }
                    @if whole.mean.is_some() { td { (figure(group.mean, 2)) } }
                    @if whole.net_promoter_score.is_some() { td { (figure(group.net_promoter_score, 0)) } }
                    @for (id, _) in &whole.parts {
                        @let count = group.count_of(id);
                        td {
                            @if group.total == 0 || group.is_withheld {
                                "–"
                            } @else {
                                (percentage(100.0 * count as f64 / group.total as f64)) " " span.hint { "(" (count) ")" }
                            }
                        }
                    }
                }
            }
        }
    }
}

impl From<&Figures> for Breakdown {
    fn from(figures: &Figures) -> Self {
        let parts = figures.options.iter().map(|option| {
            (
                option.id.to_string(),
                Bar { removed: option.removed, ..Bar::new(&option.label, option.count) },
            )
        });
        Self {
            total: figures.answered,
            parts: parts.collect(),
            mean: figures.mean,
            ..Self::default()
        }
    }
}

impl From<&FieldCounts> for Breakdown {
    fn from(field: &FieldCounts) -> Self {
        Self {
            net_promoter_score: field.nps.flatten(),
            is_withheld: field.withheld,
            ..Self::from(&field.figures)
        }
    }
}

impl From<&ScaleCounts> for Breakdown {
    fn from(scale: &ScaleCounts) -> Self {
        let parts =
            scale.bands.iter().map(|band| (band.id.to_string(), Bar::new(&band.label, band.count)));
        Self {
            total: scale.scored,
            parts: parts.collect(),
            mean: scale.mean,
            is_withheld: scale.withheld,
            net_promoter_score: None,
        }
    }
}

impl From<&QuizCounts> for Breakdown {
    fn from(quiz: &QuizCounts) -> Self {
        Self { total: quiz.scored, mean: quiz.mean, ..Self::default() }
    }
}
