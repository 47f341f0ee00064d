//! Bar charts, as tables that a screen reader can read too, and sorting values into their bars.

use std::collections::BTreeMap;

use formgate_guard_web::console::ui;
use maud::{Markup, html};

/// A histogram has at most about this many bars.
const MAX_BARS: usize = 12;

pub struct Bar {
    pub label: String,
    pub count: u64,
    pub removed: bool,
}

impl Bar {
    pub fn new(label: impl Into<String>, count: u64) -> Self {
        Self { label: label.into(), count, removed: false }
    }
}

/// `base` is what the percentages are of, and `of_what` says so in words.
pub fn chart<'a>(bars: impl IntoIterator<Item = &'a Bar>, base: u64, of_what: &str) -> Markup {
    html! {
        table.chart {
            caption { "Percentages are of " (of_what) "." }
            thead.unseen { tr { th { "Answer" } th { "Count" } th { "Share" } } }
            tbody {
                @for Bar { label, count, removed } in bars {
                    @let share = 100.0 * *count as f64 / base.max(1) as f64;
                    tr {
                        th scope="row" {
                            bdi { (label) } @if *removed { " " (ui::pill("removed")) }
                            svg aria-hidden="true" { rect width=(format!("{share:.2}%")) height="100%" rx="3" {} }
                        }
                        td { (count) }
                        td { (percentage(share)) }
                    }
                }
            }
        }
    }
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

/// A bar for each value if they are few, and otherwise for each range of a round width.
pub fn histogram(mut values: Vec<f64>) -> Vec<Bar> {
    values.sort_by(f64::total_cmp);
    let (Some(&lowest), Some(&highest)) = (values.first(), values.last()) else {
        return Vec::new();
    };
    let runs = values.chunk_by(|one, next| one == next);
    if runs.clone().count() <= MAX_BARS {
        return runs.map(|run| Bar::new(run[0].to_string(), run.len() as u64)).collect();
    }
    let rough = (highest - lowest) / MAX_BARS as f64;
    let exponent = rough.log10().floor();
    let width = [1.0, 2.0, 5.0, 10.0]
        .map(|it| it * 10_f64.powf(exponent))
        .into_iter()
        .find(|it| *it >= rough);
    let width = width.unwrap_or(rough);
    let decimals = -exponent.min(0.0) as usize;
    // Without the nudge, 0.3 would fall short of the range that starts at 3 × 0.1.
    let range_of = |value: f64| (value / width + 1e-9).floor() as i64;
    let bar = |range: i64| {
        let count = values.iter().filter(|value| range_of(**value) == range).count();
        let from = range as f64 * width;
        let to = (range + 1) as f64 * width;
        Bar::new(format!("{from:.decimals$} to under {to:.decimals$}"), count as u64)
    };
    (range_of(lowest)..=range_of(highest)).map(bar).collect()
}

/// A bar for each day, month or year: the finest of them that gives few enough.
pub fn calendar(dates: &[&str]) -> Vec<Bar> {
    let by = |pattern: &str| by_prefix(dates, pattern.len(), "");
    let mut finer = ["YYYY-MM-DD", "YYYY-MM"].into_iter().map(by);
    finer.find(|bars| bars.len() <= MAX_BARS).unwrap_or_else(|| by("YYYY"))
}

/// A bar for each time of day if they are few, and otherwise for each hour.
pub fn clock(times: &[&str]) -> Vec<Bar> {
    let by_minute = by_prefix(times, "HH:MM".len(), "");
    if by_minute.len() <= MAX_BARS { by_minute } else { by_prefix(times, "HH".len(), ":00 to :59") }
}

/// A bar for each different start of `length` bytes, labelled with that and `suffix`.
fn by_prefix(texts: &[&str], length: usize, suffix: &str) -> Vec<Bar> {
    let mut counts = BTreeMap::<_, u64>::new();
    for text in texts {
        *counts.entry(text.get(..length).unwrap_or(text)).or_default() += 1;
    }
    counts.into_iter().map(|(start, count)| Bar::new(format!("{start}{suffix}"), count)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(bars: Vec<Bar>) -> Vec<String> {
        bars.iter().map(|bar| format!("{}: {}", bar.label, bar.count)).collect()
    }

    #[test]
    fn a_histogram_counts_each_value_once_in_round_ranges() {
        assert_eq!(shown(histogram(vec![2.0, -1.5, 2.0])), ["-1.5: 1", "2: 2"]);
        let wide = shown(histogram((-5..45).map(f64::from).collect()));
        assert_eq!(
            (wide.len(), wide[0].as_str(), wide[9].as_str()),
            (10, "-5 to under 0: 5", "40 to under 45: 5")
        );
        let fine = histogram((0..100).map(|it| f64::from(it) / 100.0).collect());
        assert!(fine.len() == 10 && fine.iter().all(|bar| bar.count == 10));
    }

    #[test]
    fn dates_are_grouped_as_finely_as_fits() {
        assert_eq!(
            shown(calendar(&["2026-03-02", "2026-03-01"])),
            ["2026-03-01: 1", "2026-03-02: 1"]
        );
        let days: Vec<_> = (10..=25).map(|day| format!("2026-03-{day}")).collect();
        assert_eq!(
            shown(calendar(&Vec::from_iter(days.iter().map(String::as_str)))),
            ["2026-03: 16"]
        );
    }
}
