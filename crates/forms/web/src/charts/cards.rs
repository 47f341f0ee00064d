//! A card for the trend, for each scale, for the quiz, and for each question.

use formgate_base::counted;
use formgate_guard_web::console::ui;
use formgate_model::{App, Condition, Field, Item, Kind, Test};
use formgate_service::responses::{
    Counts, Detail, FieldCounts, QuizCounts, RowCounts, ScaleCounts, Trend, WordingCount,
};
use maud::{Markup, Render, html};

use super::bars::{self, figure};
use super::breakdown::{Bar, Breakdown};
use super::comparison::{self, Group};
use super::{Linker, Part, plots, reliability};

/// A distribution with more bins than this is drawn in columns.
const MAX_BARS: usize = 12;

pub struct Cards<'a> {
    pub app: &'a App,
    pub whole: &'a Counts,
    pub link: Linker<'a>,
    /// Those that are compared, if any are.
    pub groups: Vec<Group<'a>>,
    /// The item whose answers make the groups. Its own chart is not split by them.
    pub grouped_by: Option<Item>,
    pub trend: Option<&'a Trend>,
}

impl Render for Cards<'_> {
    fn render(&self) -> Markup {
        let whole = self.whole;
        html! {
            div.cards {
                @if let Some(trend) = self.trend.filter(|trend| trend.periods.len() > 1) {
                    section.card.wide { h2 { "Responses over time" } (plots::arrivals(trend, whole.responses, &self.link)) }
                }
                @for (index, scale) in whole.scales.iter().enumerate() { (self.scale(index, scale)) }
                @if let Some(quiz) = &whole.quiz { (self.quiz(quiz)) }
                @if !whole.endings.is_empty() { (self.endings()) }
                @for (index, counts) in whole.fields.iter().enumerate() {
                    @if let Ok(field) = self.app.field(counts.key) {
                        @if !counts.removed || counts.figures.answered > 0 { (self.question(index, field, counts)) }
                    }
                }
            }
        }
    }
}

impl Cards<'_> {
    /// `index` is the scale's place among the counts' scales.
    fn scale(&self, index: usize, scale: &ScaleCounts) -> Markup {
        let whole = Breakdown::of_scale(self.app, scale);
        let pick = |counts: &Counts| Some(Breakdown::of_scale(self.app, counts.scales.get(index)?));
        let scored = format!("the {} with a score", scale.scored);
        html! {
            section.card.wide {
                h2 { bdi { (scale.name) } }
                @if scale.withheld {
                    p.note { "Withheld, since under five people have this score." }
                } @else {
                    p.hint { (scale.scored) " of " (self.whole.responses) " scored" }
                    dl.statistics {
                        @for (name, value) in [("Mean", scale.mean), ("Standard deviation", scale.sd), ("Cronbach's alpha", scale.alpha)] {
                            @if value.is_some() { div { dt { (name) } dd { (figure(value)) } } }
                        }
                    }
                    div.columns {
                        (self.chart(&format!("Score {}", scale.id), &whole, &scored, pick))
                        (self.detail(&scale.detail, scale.scored, &scored))
                    }
                    (reliability::items(scale))
                }
            }
        }
    }

    fn quiz(&self, quiz: &QuizCounts) -> Markup {
        let whole = Breakdown::of_quiz(quiz);
        let scored = format!("the {} with a score", quiz.scored);
        html! {
            section.card.wide[!self.groups.is_empty()] {
                h2 { (quiz.name) }
                p.hint { (quiz.scored) " of " (self.whole.responses) " scored" (whole.figures()) }
                (self.chart("Quiz", &whole, &scored, |counts| counts.quiz.as_ref().map(Breakdown::of_quiz)))
                (self.detail(&quiz.detail, quiz.scored, &scored))
            }
        }
    }

    fn endings(&self) -> Markup {
        let whole = Breakdown::of_endings(self.app, self.whole);
        let all = format!("all {}", counted(whole.total, "response"));
        html! {
            section.card.wide[!self.groups.is_empty()] {
                h2 { "Endings" }
                p.hint { "People whose ending stores nothing are not counted." }
                (self.chart("Endings", &whole, &all, |counts| Some(Breakdown::of_endings(self.app, counts))))
            }
        }
    }

    /// `index` is the question's place among the counts' fields.
    fn question(&self, index: usize, field: &Field, counts: &FieldCounts) -> Markup {
        let mut whole = Breakdown::of_field(self.app, counts);
        let pick = |counts: &Counts| Some(Breakdown::of_field(self.app, counts.fields.get(index)?));
        let answered = whole.total;
        let mut of_what = format!("the {answered} who answered");
        if field.kind.shape().takes_several_options() {
            of_what += ", who could each tick several";
        }
        let figures = whole.figures();
        // Everyone who answers a consent agrees. It has other options only if it was once another kind.
        let is_one_box = field.kind == Kind::Consent && whole.bars.len() == 1;
        if is_one_box && self.groups.is_empty() {
            whole.total = self.whole.responses;
            of_what = format!("all {}", counted(whole.total, "response"));
        }
        html! {
            section.card.wide[!self.groups.is_empty() || counts.rows.is_some()] {
                h2 { bdi { (field.title) } @if !field.is_live() { " " (ui::pill("removed")) } }
                @if !counts.withheld {
                    p.hint {
                        (answered) " of " (self.whole.responses) " answered" (figures)
                        @if let Some(right) = counts.right { " · right " b { (right) } }
                    }
                }
                (earlier_wordings(counts))
                @if counts.withheld {
                    p.note { "Withheld, since it would give away a group of under five people." }
                } @else if let Some(rows) = &counts.rows {
                    div.columns[self.groups.is_empty()] { @for row in rows { (self.row(index, field, row)) } }
                } @else if field.kind == Kind::Ranking {
                    @if answered > 0 { (self.ranking(index, field, counts)) }
                } @else if self.grouped_by == Some(Item { field: field.key, row: None }) {
                    (bars::chart(&whole.bars, answered, &of_what, &self.link))
                } @else {
                    (self.chart(&field.heading(), &whole, &of_what, pick))
                    (self.detail(&counts.detail, answered, &of_what))
                }
                (self.typed(field, counts))
            }
        }
    }

    /// One row of a grid.
    fn row(&self, index: usize, field: &Field, row: &RowCounts) -> Markup {
        let item = Item { field: field.key, row: Some(row.id) };
        let whole = Breakdown::of_item(self.app, item, &row.figures);
        let pick = |counts: &Counts| {
            let same =
                counts.fields.get(index)?.rows.as_ref()?.iter().find(|other| other.id == row.id)?;
            Some(Breakdown::of_item(self.app, item, &same.figures))
        };
        let of_what = format!("the {} who answered", whole.total);
        html! {
            div {
                h3 { bdi { (row.label) } @if row.removed { " " (ui::pill("removed")) } span.hint { (whole.figures()) } }
                @if self.grouped_by == Some(item) {
                    (bars::chart(&whole.bars, whole.total, &of_what, &self.link))
                } @else {
                    (self.chart(&format!("{} {}", field.heading(), row.id), &whole, &of_what, pick))
                }
            }
        }
    }

    /// Each option's mean place, best first, in all and in each group.
    fn ranking(&self, index: usize, field: &Field, counts: &FieldCounts) -> Markup {
        let mean_in = |group: &Counts, id| {
            group.fields.get(index)?.figures.options.iter().find(|it| it.id == id)?.mean_rank?
        };
        let places = counts.figures.options.len() as f64;
        let place = |mean: Option<f64>| {
            html! {
                (figure(mean)) @if let Some(mean) = mean { (bars::length((100.0 * (places + 1.0 - mean) / places).max(0.0))) }
            }
        };
        let table = html! {
            thead { tr {
                th { "Option" } th { "Mean place" } th { "Ranked by" }
                @for group in &self.groups { th { bdi { (group.label) } } }
            } }
            tbody {
                @for (option, mean) in counts.figures.by_mean_rank() {
                    tr {
                        th scope="row" { bdi { (option.label) } @if option.removed { " " (ui::pill("removed")) } }
                        td { (place(Some(mean))) }
                        td { (option.count) }
                        @for group in &self.groups { td { (place(mean_in(group.counts, option.id))) } }
                    }
                }
            }
        };
        html! { div.compared { (ui::wide_table(&format!("{}, by mean place", field.heading()), table)) } }
    }

    /// Its bars, or those of each group. `pick` finds the same thing among a group's counts.
    fn chart(
        &self,
        name: &str,
        whole: &Breakdown,
        of_what: &str,
        pick: impl Fn(&Counts) -> Option<Breakdown>,
    ) -> Markup {
        let groups =
            Vec::from_iter(self.groups.iter().map(|it| (it, pick(it.counts).unwrap_or_default())));
        html! {
            @if !groups.is_empty() && (whole.mean.is_some() || !whole.bars.is_empty()) {
                (comparison::chart(name, whole, &groups))
            } @else if whole.total > 0 && !whole.bars.is_empty() {
                div { (bars::chart(&whole.bars, whole.total, of_what, &self.link)) }
            }
        }
    }

    /// The distribution of all its values, and their mean over time.
    fn detail(&self, detail: &Detail, total: u64, of_what: &str) -> Markup {
        let bins = Bar::of_bins(self.app, detail);
        let means = self.trend.map(|trend| plots::means(trend, &detail.means)).unwrap_or_default();
        html! {
            @if !bins.is_empty() || !means.0.is_empty() {
                div {
                    @if bins.len() > MAX_BARS { (plots::columns(&bins, total, of_what, &self.link)) }
                    @else if !bins.is_empty() { (bars::chart(&bins, total, of_what, &self.link)) }
                    (means)
                }
            }
        }
    }

    /// What people wrote, and a link to the rest of it or to their files.
    fn typed(&self, field: &Field, counts: &FieldCounts) -> Markup {
        let [recent, comments] =
            [&counts.recent, &counts.comments].map(|it| it.as_deref().unwrap_or_default());
        let test = field.other().map_or(Test::Answered(true), |other| Test::Chose(other.id, true));
        let all = (self.link)(&Part::Meeting(Condition::Test(
            Item { field: field.key, row: None },
            test,
        )));
        let has_more =
            !recent.is_empty() || field.kind == Kind::File && counts.figures.answered > 0;
        html! {
            @if !recent.is_empty() {
                h3 { @if field.other().is_some() { "Recently typed beside “Other”" } @else { "Recent answers" } }
                ul.quotes { @for answer in recent { li dir="auto" { (answer) } } }
            }
            @if let Some(all) = all.filter(|_| has_more && field.is_live()) {
                p { a href=(all) { "See them all" span.unseen { ": " (field.title) } } }
            }
            @if !comments.is_empty() {
                h3 { "What people wrote, in no order" }
                ul.quotes { @for comment in comments { li dir="auto" { (comment) } } }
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
