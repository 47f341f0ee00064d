//! The form above the results, which says what to count and what to compare.

use formgate_guard_web::console::{Visit, ui};
use formgate_model::{App, Field};
use jiff::ToSpan;
use maud::{Markup, html};

use super::compare::{self, OTHER_DAYS, OTHER_PERIOD, PERIOD_BEFORE};
use crate::console::filters::{self, Days, Filters};

/// `read` is `None` if the address cannot be read, or the form is only being redrawn.
pub fn draw(visit: &Visit, app: &App, read: Option<&Filters<'_>>) -> Markup {
    // An anonymous form's results cannot be split by time.
    let has_periods = !app.settings.anonymous;
    let items = app
        .live_fields()
        .into_iter()
        .filter(|field| field.kind.has_options())
        .flat_map(Field::items);
    let items = Vec::from_iter(items.map(|item| (item.name(app), ui::shortened(item.title(app)))));
    let periods = [
        (PERIOD_BEFORE, "Time: with the period before"),
        (OTHER_PERIOD, "Time: with another period"),
    ];
    let comparisons = [("", "Nothing")]
        .into_iter()
        .chain(periods.into_iter().filter(|_| has_periods))
        .chain(items.iter().map(|(name, title)| (name.as_str(), title.as_str())));
    let controls = html! {
        @if let Some(filters) = read.filter(|_| has_periods) { (recent_periods(visit, filters)) }
        div.pair {
            @if has_periods {
                (visit.input("from", "From").kind("date"))
                (visit.input("to", "Up to").kind("date"))
            }
            (visit.input("by", "Compare by").among(comparisons).redraws())
        }
        @if visit.filter("by") == Some(OTHER_PERIOD) {
            div.pair {
                (visit.input(OTHER_DAYS[0], "The other period's first day").kind("date"))
                (visit.input(OTHER_DAYS[1], "Its last day").kind("date"))
            }
        }
        details #d-filter open[read.is_none_or(|filters| filters.condition.is_some())] {
            summary { "Filter" }
            (filters::condition_menus(visit, app, "Count only if", read))
        }
        div.buttons { button.primary #show { "Show" } }
    };
    filters::form(visit, controls)
}

fn recent_periods(visit: &Visit, filters: &Filters<'_>) -> Markup {
    let today = compare::today(visit);
    let last =
        |days: i32| Days { from: Some(today.saturating_sub((days - 1).days())), to: Some(today) };
    let periods = [
        ("All time", Days::default()),
        ("Last 7 days", last(7)),
        ("Last 30 days", last(30)),
        ("Last 365 days", last(365)),
    ];
    let link = |days: Days| {
        let mut comparison = compare::query(visit);
        comparison.retain(|(_, value)| days.from.is_some() || *value != PERIOD_BEFORE);
        Filters { days, ..filters.clone() }.link("/results", &comparison)
    };
    html! {
        nav.chips aria-label="Periods" {
            @for (name, days) in periods { a href=(link(days)) aria-current=[ui::current(days == filters.days)] { (name) } }
        }
    }
}
