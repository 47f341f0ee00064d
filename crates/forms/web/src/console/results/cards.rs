//! A card for each scale, for the quiz, and for each question.

use formgate_base::counted;
use formgate_guard_web::console::ui;
use formgate_model::{App, Field, Kind, Shape};
use formgate_service::responses::{Counts, FieldCounts, ResponseView, RowCounts, WordingCount};
use maud::{Markup, Render, html};
use serde_json::Value;

use super::bars::{self, Bar};
use super::breakdown::{self, Breakdown};

pub struct Cards<'a> {
    pub app: &'a App,
    pub whole: &'a Counts,
    /// The label and the counts of each group that is compared, if any are.
    pub groups: Vec<(&'a str, &'a Counts)>,
    /// The newest responses, or none if the counts are filtered.
    pub sample: Vec<ResponseView>,
}

pub fn is_charted_from_a_sample(field: &Field) -> bool {
    match field.kind.shape() {
        Shape::Number | Shape::Date | Shape::Time => true,
        Shape::Text | Shape::OneOption | Shape::ManyOptions | Shape::Grid | Shape::Nothing => false,
        Shape::Ranking | Shape::Files => false,
    }
}

impl Render for Cards<'_> {
    fn render(&self) -> Markup {
        html! {
            @for (index, scale) in self.whole.scales.iter().enumerate() {
                (self.score(scale.id.as_str(), &scale.name, |counts| counts.scales.get(index).map(Breakdown::from)))
            }
            @if let Some(quiz) = &self.whole.quiz {
                (self.score(&quiz.id, &quiz.name, |counts| counts.quiz.as_ref().map(Breakdown::from)))
            }
            @if !self.whole.endings.is_empty() { (self.endings()) }
            @for (index, counts) in self.whole.fields.iter().enumerate() {
                @if let Ok(field) = self.app.field(counts.key) {
                    @if !counts.removed || counts.figures.answered > 0 { (self.question(index, field, counts)) }
                }
            }
        }
    }
}

impl Cards<'_> {
    /// `pick` finds the scale or the quiz among some responses' counts.
    fn score(&self, id: &str, name: &str, pick: impl Fn(&Counts) -> Option<Breakdown>) -> Markup {
        let whole = pick(self.whole).unwrap_or_default();
        html! {
            section.card {
                h2 { bdi { (name) } }
                @if !whole.is_withheld { p.hint { (whole.total) " of " (self.whole.responses) " scored" (whole.figures()) } }
                @if whole.is_withheld {
                    p.note { "Withheld, since under five people have this score." }
                } @else if !self.groups.is_empty() {
                    (self.by_group(&format!("Score {id}"), &whole, pick))
                } @else if whole.total > 0 && !whole.parts.is_empty() {
                    (whole.chart(&format!("the {} with a score", whole.total)))
                }
            }
        }
    }

    fn endings(&self) -> Markup {
        let whole = Breakdown::of_endings(self.whole);
        html! {
            section.card {
                h2 { "Endings" }
                p.hint { "People whose ending stores nothing are not counted." }
                @if self.groups.is_empty() {
                    (whole.chart(&format!("all {}", counted(whole.total, "response"))))
                } @else {
                    (self.by_group("Endings", &whole, |counts| Some(Breakdown::of_endings(counts))))
                }
            }
        }
    }

    /// `index` is the question's place among the counts' fields.
    fn question(&self, index: usize, field: &Field, counts: &FieldCounts) -> Markup {
        let whole = Breakdown::from(counts);
        let [recent, comments] =
            [&counts.recent, &counts.comments].map(|it| it.as_deref().unwrap_or_default());
        html! {
            section.card {
                h2 { bdi { (field.title) } @if !field.is_live() { " " (ui::pill("removed")) } }
                @if !counts.withheld {
                    p.hint {
                        (whole.total) " of " (self.whole.responses) " answered" (whole.figures())
                        @if let Some(right) = counts.right { " · right " b { (right) } }
                    }
                }
                (earlier_wordings(counts))
                @if counts.withheld {
                    p.note { "Withheld, since under five people were asked this." }
                } @else if let Some(rows) = &counts.rows {
                    @for row in rows { (self.row(index, field, row)) }
                } @else if field.kind == Kind::Ranking {
                    @if whole.total > 0 { (self.ranking(index, field, counts)) }
                } @else if self.groups.is_empty() {
                    (self.chart(field, &whole))
                } @else {
                    (self.by_group(&field.heading(), &whole, |counts| counts.fields.get(index).map(Breakdown::from)))
                }
                @if !recent.is_empty() {
                    h3 { @if field.other().is_some() { "Recently typed beside “Other”" } @else { "Recent answers" } }
                    ul.quotes { @for answer in recent { li dir="auto" { (answer) } } }
                }
                @if !comments.is_empty() {
                    h3 { "What people wrote, in no order" }
                    ul.quotes { @for comment in comments { li dir="auto" { (comment) } } }
                }
            }
        }
    }

    /// Each option's mean place, best first, in all and in each group.
    fn ranking(&self, index: usize, field: &Field, counts: &FieldCounts) -> Markup {
        let mean_in = |group: &Counts, id| {
            group.fields.get(index)?.figures.options.iter().find(|it| it.id == id)?.mean_rank?
        };
        let table = html! {
            thead { tr {
                th { "Option" } th { "Mean place" } th { "Ranked by" }
                @for (label, _) in &self.groups { th { bdi { (label) } } }
            } }
            tbody {
                @for (option, mean) in counts.figures.by_mean_rank() {
                    tr {
                        th scope="row" { bdi { (option.label) } @if option.removed { " " (ui::pill("removed")) } }
                        td { (format!("{mean:.2}")) }
                        td { (option.count) }
                        @for (_, group) in &self.groups { td { (mean_in(group, option.id).map_or("–".into(), |it| format!("{it:.2}"))) } }
                    }
                }
            }
        };
        ui::wide_table(&format!("{}, by mean place", field.heading()), table)
    }

    /// One row of a grid.
    fn row(&self, index: usize, field: &Field, row: &RowCounts) -> Markup {
        let whole = Breakdown::from(&row.figures);
        let pick = |counts: &Counts| {
            let rows = counts.fields.get(index)?.rows.as_ref()?;
            rows.iter().find(|other| other.id == row.id).map(|row| Breakdown::from(&row.figures))
        };
        html! {
            h3 { bdi { (row.label) } @if row.removed { " " (ui::pill("removed")) } span.hint { (whole.figures()) } }
            @if self.groups.is_empty() {
                (whole.chart(&format!("the {} who answered", whole.total)))
            } @else {
                (self.by_group(&format!("{} {}", field.heading(), row.label), &whole, pick))
            }
        }
    }

    fn by_group(
        &self,
        name: &str,
        whole: &Breakdown,
        pick: impl Fn(&Counts) -> Option<Breakdown>,
    ) -> Markup {
        let groups =
            self.groups.iter().map(|(label, counts)| (*label, pick(counts).unwrap_or_default()));
        ui::wide_table(&format!("{name}, by group"), breakdown::comparison(whole, groups))
    }

    fn chart(&self, field: &Field, counts: &Breakdown) -> Markup {
        let answered = counts.total;
        let heading = field.heading();
        let sampled = || self.sample.iter().filter_map(|response| response.answers.get(&heading));
        let sampled_texts = || Vec::from_iter(sampled().filter_map(Value::as_str));
        let of_sample = |bars: Vec<Bar>| {
            let total = bars.iter().map(|bar| bar.count).sum();
            let which = if total < answered { "the newest" } else { "the" };
            bars::chart(&bars, total, &format!("{which} {}", counted(total, "answer")))
        };
        let how_many_answered = || {
            let responses = self.whole.responses;
            let of_what = format!("all {}", counted(responses, "response"));
            bars::chart(&[Bar::new("Answered", answered)], responses, &of_what)
        };
        if answered == 0 {
            return Markup::default();
        }
        // A consent has other options only if it was once another kind of question.
        let is_one_box = field.kind == Kind::Consent && counts.parts.len() == 1;
        if is_one_box || is_charted_from_a_sample(field) && self.sample.is_empty() {
            return how_many_answered();
        }
        match field.kind.shape() {
            Shape::OneOption => counts.chart(&format!("the {answered} who answered")),
            Shape::ManyOptions => {
                counts.chart(&format!("the {answered} who answered, who could each tick several"))
            }
            Shape::Number => {
                of_sample(bars::histogram(sampled().filter_map(Value::as_f64).collect()))
            }
            Shape::Date => of_sample(bars::calendar(&sampled_texts())),
            Shape::Time => of_sample(bars::clock(&sampled_texts())),
            Shape::Text | Shape::Grid | Shape::Ranking | Shape::Files | Shape::Nothing => {
                how_many_answered()
            }
        }
    }
}

/// The words that some of a question's answers were given to, where they are not today's.
fn earlier_wordings(counts: &FieldCounts) -> Markup {
    let options = counts.figures.options.iter().map(|it| (&it.label, &it.wordings));
    let rows = counts.rows.iter().flatten().map(|it| (&it.label, &it.wordings));
    html! {
        @for text in counts.earlier_wordings() {
            p.hint { "Some answered an earlier wording: " q { bdi { (text) } } }
        }
        @for (label, wordings) in rows.chain(options).filter(|(_, wordings)| !wordings.is_empty()) {
            p.note {
                q { bdi { (label) } } " counts "
                @for (index, WordingCount { label, count }) in wordings.iter().enumerate() {
                    @if index > 0 { ", and " }
                    (count) " given as " q { bdi { (label) } }
                }
                "."
            }
        }
        @if counts.on_other_scales > 0 {
            p.note { "The net promoter score leaves out " (counted(counts.on_other_scales, "answer")) " given on another scale." }
        }
    }
}
