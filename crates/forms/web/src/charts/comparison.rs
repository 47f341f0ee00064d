//! Groups side by side: a chart of bars for each, on the same rows.

use formgate_guard_web::console::ui;
use formgate_service::responses::Counts;
use maud::{Markup, html};

use super::Linker;
use super::bars::{self, figure, percentage};
use super::breakdown::Breakdown;

pub struct Group<'a> {
    pub label: String,
    pub counts: &'a Counts,
    pub link: Linker<'a>,
}

/// `name` tells it from the page's other charts.
pub fn chart(name: &str, whole: &Breakdown, groups: &[(&Group<'_>, Breakdown)]) -> Markup {
    let means = Vec::from_iter(groups.iter().map(|(_, it)| it.mean));
    let net_promoter_scores = Vec::from_iter(groups.iter().map(|(_, it)| it.net_promoter_score));
    let table = html! {
        thead { tr {
            th { span.unseen { "Group" } }
            @for (group, counts) in groups {
                th scope="col" {
                    bdi { (group.label) }
                    span.hint { @if counts.is_withheld { "withheld" } @else { (counts.total) " answered" } }
                }
            }
        } }
        tbody {
            @if whole.mean.is_some() { (figures("Mean", &means, figure)) }
            @if whole.net_promoter_score.is_some() {
                (figures("Net promoter score", &net_promoter_scores, |it| it.map_or("–".into(), |it| format!("{it:.0}"))))
            }
            @for row in &whole.bars {
                tr {
                    th scope="row" { (bars::label(row)) }
                    @for (group, counts) in groups {
                        // A removed option is listed only in the groups that chose it.
                        @let bar = counts.bars.iter().find(|bar| bar.id == row.id);
                        @let count = bar.and_then(|bar| bar.count).unwrap_or(0);
                        @let share = bars::share(count, counts.total);
                        td {
                            @if counts.total == 0 || counts.is_withheld {
                                "–"
                            } @else {
                                (bars::linked(bar.unwrap_or(row), &group.link, html! { (percentage(share)) " " span.hint { "(" (count) ")" } (bars::length(share)) }))
                            }
                        }
                    }
                }
            }
        }
    };
    html! { div.compared { (ui::wide_table(&format!("{name}, by group"), table)) } }
}

/// A row with a figure for each group. Its bars start at zero, or at the lowest figure if that is below zero.
fn figures(name: &str, values: &[Option<f64>], show: fn(Option<f64>) -> String) -> Markup {
    let lowest = values.iter().flatten().copied().fold(0.0, f64::min);
    let highest = values.iter().flatten().copied().fold(0.0, f64::max);
    let share = |value: f64| {
        if highest > lowest { 100.0 * (value - lowest) / (highest - lowest) } else { 0.0 }
    };
    html! {
        tr.figures {
            th scope="row" { (name) }
            @for value in values { td { b { (show(*value)) } @if let Some(value) = value { (bars::length(share(*value))) } } }
        }
    }
}
