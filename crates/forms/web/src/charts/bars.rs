//! A chart of horizontal bars.

use formgate_guard_web::console::ui;
use maud::{Markup, html};

use super::Linker;
use super::breakdown::Bar;

/// `base` is what the percentages are of, and `of_what` says so in words.
pub fn chart(bars: &[Bar], base: u64, of_what: &str, link: &Linker<'_>) -> Markup {
    html! {
        table.chart {
            caption {
                "Percentages are of " (of_what) "."
                @if bars.iter().any(|bar| bar.count.is_none()) { " A dash is a count under five, or one that would give such a count away." }
            }
            thead.unseen { tr { th { "Answer" } th { "Count" } th { "Share" } } }
            tbody {
                @for bar in bars {
                    @let share = share(bar.count.unwrap_or(0), base);
                    tr {
                        th scope="row" { (linked(bar, link, html! { (label(bar)) (length(share)) })) }
                        @match bar.count {
                            Some(count) => { td { (count) } td { (percentage(share)) } },
                            None => { td { "–" } td {} },
                        }
                    }
                }
            }
        }
    }
}

pub fn label(bar: &Bar) -> Markup {
    html! { bdi { (bar.label) } @if bar.removed { " " (ui::pill("removed")) } }
}

/// `content`, as a link to the bar's responses if it has any.
pub fn linked(bar: &Bar, link: &Linker<'_>, content: Markup) -> Markup {
    match bar.part.as_ref().filter(|_| bar.count > Some(0)).and_then(link) {
        Some(address) => html! { a href=(address) { (content) } },
        None => content,
    }
}

/// The picture of a bar that fills `share` percent of its track.
pub fn length(share: f64) -> Markup {
    html! { svg.bar aria-hidden="true" { rect width=(format!("{share:.2}%")) height="100%" rx="3" {} } }
}

pub fn share(count: u64, base: u64) -> f64 {
    100.0 * count as f64 / base.max(1) as f64
}

/// Only none is 0%, and only all is 100%.
pub fn percentage(share: f64) -> String {
    if 0.0 < share && share < 1.0 {
        "<1%".into()
    } else if 99.0 < share && share < 100.0 {
        ">99%".into()
    } else {
        format!("{:.0}%", share.round())
    }
}

/// A figure to two decimals, or a dash.
pub fn figure(value: Option<f64>) -> String {
    // Adding zero turns -0 into 0.
    value.map_or("–".into(), |value| format!("{:.2}", (value * 100.0).round() / 100.0 + 0.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_none_is_0_percent_and_only_all_is_100() {
        let shown = [0.0, 0.2, 12.5, 99.8, 100.0].map(percentage);
        assert_eq!(shown, ["0%", "<1%", "13%", ">99%", "100%"]);
    }
}
