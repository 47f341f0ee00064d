//! Charts that run from left to right: columns of counts, and a line of means. Their figures are in a table
//! that opens below them.

use formgate_model::Unit;
use formgate_service::responses::{PeriodCount, Trend};
use maud::{Markup, html};

use super::bars::{self, figure};
use super::breakdown::Bar;
use super::{Linker, Part};

/// Where a plot's marks begin and end, in percent of its height.
const TOP: f64 = 14.0;
const FOOT: f64 = 86.0;

/// `base` and `of_what` are as for [`bars::chart`].
pub fn columns(bars: &[Bar], base: u64, of_what: &str, link: &Linker<'_>) -> Markup {
    let most = bars.iter().filter_map(|bar| bar.count).max().unwrap_or(0).max(1);
    let width = 100.0 / bars.len().max(8) as f64;
    let labels = Vec::from_iter(bars.iter().map(|bar| bar.label.as_str()));
    let tallest = bars.iter().position(|bar| bar.count == Some(most));
    html! {
        svg.plot aria-hidden="true" {
            @for (index, bar) in bars.iter().enumerate() {
                @let count = bar.count.unwrap_or(0);
                @let height = (FOOT - TOP) * count as f64 / most as f64;
                // However small, a count that is not zero shows.
                @let height = if count > 0 { height.max(1.0) } else { 0.0 };
                @let left = width * index as f64;
                a href=[bar.part.as_ref().filter(|_| count > 0).and_then(link)] tabindex="-1" {
                    title { (bar.label) ": " (count) }
                    rect.track x=(percent(left)) y="0" width=(percent(width)) height=(percent(FOOT)) {}
                    rect x=(percent(left + width * 0.1)) y=(percent(FOOT - height)) width=(percent(width * 0.8)) height=(percent(height)) {}
                    @if count > 0 {
                        text.on-hover[Some(index) != tallest] x=(percent(left + width / 2.0)) y=(percent(FOOT - height - 3.0))
                            text-anchor=(anchor(left + width / 2.0)) { (count) }
                    }
                }
            }
            (axis(&labels, width))
        }
        details.minor { summary { "As a table" } (bars::chart(bars, base, of_what, link)) }
    }
}

/// How many responses came in each period.
pub fn arrivals(trend: &Trend, responses: u64, link: &Linker<'_>) -> Markup {
    let bar = |it: &PeriodCount| {
        Bar::new(&period_name(trend.unit, it), it.responses, Some(Part::Days(it.since, it.until)))
    };
    columns(
        &Vec::from_iter(trend.periods.iter().map(bar)),
        responses,
        &format!("all {responses}"),
        link,
    )
}

/// A mean for each period. It is left out unless two periods have one.
pub fn means(trend: &Trend, means: &[Option<f64>]) -> Markup {
    let points = Vec::from_iter(
        means.iter().enumerate().filter_map(|(index, mean)| Some((index, (*mean)?))),
    );
    let lowest = points.iter().map(|(_, mean)| *mean).fold(f64::INFINITY, f64::min);
    let highest = points.iter().map(|(_, mean)| *mean).fold(f64::NEG_INFINITY, f64::max);
    let width = 100.0 / means.len().max(1) as f64;
    let x = |index: usize| width * (index as f64 + 0.5);
    let y = |mean: f64| {
        let height = if highest > lowest { (mean - lowest) / (highest - lowest) } else { 0.5 };
        FOOT - 16.0 - (FOOT - TOP - 20.0) * height
    };
    let names = Vec::from_iter(trend.periods.iter().map(|period| period_name(trend.unit, period)));
    let extremes = [(lowest, 13.0), (highest, -6.0)].into_iter();
    let extremes =
        extremes.filter_map(|(end, offset)| Some((points.iter().find(|it| it.1 == end)?, offset)));
    html! {
        @if points.len() > 1 {
            details.minor {
                summary { "Its mean over time" }
                svg.plot aria-hidden="true" {
                    @for [(from, one), (to, next)] in points.array_windows() {
                        line x1=(percent(x(*from))) y1=(percent(y(*one))) x2=(percent(x(*to))) y2=(percent(y(*next))) {}
                    }
                    @for &(index, mean) in &points {
                        circle cx=(percent(x(index))) cy=(percent(y(mean))) r="3.5" { title { (names[index]) ": " (figure(Some(mean))) } }
                    }
                    @for (&(index, mean), offset) in extremes {
                        text x=(percent(x(index))) y=(percent(y(mean) + offset)) text-anchor=(anchor(x(index))) { (figure(Some(mean))) }
                    }
                    (axis(&Vec::from_iter(names.iter().map(String::as_str)), width))
                }
                details.minor {
                    summary { "As a table" }
                    table.chart {
                        thead.unseen { tr { th { "Period" } th { "Mean" } } }
                        tbody { @for &(index, mean) in &points { tr { th scope="row" { (names[index]) } td { (figure(Some(mean))) } } } }
                    }
                }
            }
        }
    }
}

fn period_name(unit: Unit, period: &PeriodCount) -> String {
    let format = match unit {
        Unit::Day => "%-d %b %Y",
        Unit::Week => "Week of %-d %b %Y",
        Unit::Month => "%b %Y",
        Unit::Year => "%Y",
    };
    period.since.strftime(format).to_string()
}

/// The baseline, and as many of the labels as fit a phone. Each label's column is `width` percent wide.
fn axis(labels: &[&str], width: f64) -> Markup {
    const CHARS_ACROSS: usize = 36;
    let longest = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let step = (labels.len().max(8) * (longest + 1)).div_ceil(CHARS_ACROSS);
    let last = labels.len().saturating_sub(1);
    let are_long = longest > 4;
    html! {
        line.axis x1="0" x2="100%" y1=(percent(FOOT)) y2=(percent(FOOT)) {}
        @if are_long {
            text x="0" y="98%" { (labels[0]) }
            @if last > 0 { text x=(percent((width * labels.len() as f64).max(80.0))) y="98%" text-anchor="end" { (labels[last]) } }
        } @else {
            @for (index, label) in labels.iter().enumerate().step_by(step.max(1)) {
                text x=(percent(width * (index as f64 + 0.5))) y="98%" text-anchor="middle" { (label) }
            }
        }
    }
}

/// Keeps a text at this distance from the left within the plot.
fn anchor(x: f64) -> &'static str {
    match x {
        ..4.0 => "start",
        96.0.. => "end",
        _ => "middle",
    }
}

fn percent(value: f64) -> String {
    format!("{value:.2}%")
}
