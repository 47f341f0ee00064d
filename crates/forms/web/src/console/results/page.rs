//! The results page.

use axum::response::{IntoResponse, Redirect};
use formgate_base::{Result, counted};
use formgate_guard_web::console::{Shown, ui};
use formgate_model::{App, Condition, Test};
use formgate_service::responses::{Counts, GroupView, Summary, SummaryView};
use maud::{Markup, html};

use super::{compare, controls, sharing};
use crate::charts::{Cards, Group, Linker, Part};
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, this_app};
use crate::console::common::links::app_link;
use crate::console::common::wordings;
use crate::console::filters::{self, Days, Filters};

pub fn show(console: &Console) -> Shown {
    let stored = this_app(console)?;
    let app = &stored.app;
    if app.settings.removed.is_some() {
        return app_page(console, &stored, Tab::RESULTS, Markup::default());
    }
    if stored.tally.responses == 0 {
        let body = html! { div.card { (no_results(app)) } (sharing::draw(console, app)?) };
        return app_page(console, &stored, Tab::RESULTS, body);
    }
    let filters = if console.is_redraw() {
        None
    } else {
        console.unless_reported(Filters::read(console, app))?
    };
    let filters = filters.map(|filters| filters.for_results());
    if let Some(filters) = filters.as_ref().filter(|_| filters::was_sent(console, app)) {
        let address = filters.link(Tab::RESULTS.path, &compare::query(console));
        return Ok(Redirect::to(&format!("{address}#show")).into_response());
    }
    let results =
        filters.as_ref().map(|filters| console.unless_reported(results(console, filters)));
    let results = results.transpose()?.flatten().unwrap_or_default();
    let body = html! { (controls::draw(console, app, filters.as_ref())) (results) (sharing::draw(console, app)?) };
    app_page(console, &stored, Tab::RESULTS, body)
}

fn no_results(app: &App) -> Markup {
    ui::empty(
        if app.settings.anonymous { "No results yet" } else { "No responses yet" },
        html! {
            a href=(app_link(&app.id, Tab::SHARE.path)) { "Share the form" } ", and its results will show here."
            @if app.settings.anonymous { " It is anonymous, so they start with the fifth response." }
        },
    )
}

fn results(console: &Console, filters: &Filters<'_>) -> Result<Markup> {
    let app = filters.app;
    let other_days = compare::other_period(console, filters.days)?;
    let mut args = filters.args(console);
    (args["detail"], args["zone"]) = (true.into(), console.zone_name().into());
    // The name of a question, or of a grid's row.
    let by = console.filter("by").filter(|_| other_days.is_none());
    args["by"] = by.into();
    let summary = console.query::<Summary>(args)?;
    // Only an anonymous form withholds counts from an owner.
    let Some(whole) = summary.whole.shown() else {
        return Ok(html! { p.note {
            "Withheld. This form is anonymous, so it counts only a group of five or more that one answer makes, \
             and not if that would give a smaller group away."
        } });
    };

    let other_period;
    let groups = match (by, other_days) {
        (None, None) => Vec::new(),
        (Some(name), _) => groups(filters, name, &summary)?,
        (_, Some(days)) => {
            let other = Filters { days, ..filters.clone() };
            other_period = console.query::<Summary>(other.args(console))?;
            let both = [(filters.clone(), Some(whole)), (other, other_period.whole.shown())];
            both.into_iter()
                .filter_map(|(filters, counts)| Some(period(filters, counts?)))
                .collect()
        }
    };
    let grouped_by = by.and_then(|name| app.item(name).ok());
    let is_anonymous = app.settings.anonymous;
    let withheld = summary.groups.iter().filter(|group| group.counts.shown().is_none());
    let withheld = Vec::from_iter(withheld.map(|group| group.label.as_str()));
    Ok(html! {
        div.heading {
            div {
                p.total role="status" {
                    @if is_anonymous { (counted(whole.responses, "response")) }
                    @else { a href=(filters.link(Tab::RESPONSES.path, &[])) { (counted(whole.responses, "response")) } }
                }
                @if !filters.is_empty() {
                    p.hint { "Those " bdi { (filters.in_words().join(", and ")) } ". " a href=(console.path()) { "Count them all" } }
                }
            }
            @if !is_anonymous { (filters.transfer_buttons()) }
        }
        @if is_anonymous { p.hint.above { "This form is anonymous. Its results advance five responses at a time, so up to four more may be waiting." } }
        @if !withheld.is_empty() {
            p.note { "Withheld, since each has under five responses or would give such a group away: " bdi { (withheld.join(", ")) } "." }
        }
        @if whole.flagged > 0 { (flags(filters, whole)) }
        (wordings::note(&app.id, whole.reworded))
        (Cards { app, whole, link: linker(Some(filters.clone())), groups, grouped_by, trend: summary.trend.as_ref() })
    })
}

/// Those of the summary that are not withheld. `name` is that of the item which makes them.
fn groups<'a>(
    filters: &Filters<'a>,
    name: &str,
    summary: &'a SummaryView,
) -> Result<Vec<Group<'a>>> {
    let item = filters.app.item(name)?;
    let field = filters.app.field(item.field)?;
    let group = |GroupView { id, label, counts }: &'a GroupView| {
        let test = id.map_or(Test::Answered(false), |id| Test::Chose(id, true));
        let is_live = id.is_none_or(|id| field.option(id).is_some_and(|it| it.is_live()));
        let own = is_live.then(|| filters.and(Condition::Test(item, test)));
        Some(Group { label: label.clone(), counts: counts.shown()?, link: linker(own) })
    };
    Ok(summary.groups.iter().filter_map(group).collect())
}

fn period<'a>(filters: Filters<'a>, counts: &'a Counts) -> Group<'a> {
    Group {
        label: format!("Sent {}", filters.days.in_words()),
        counts,
        link: linker(Some(filters)),
    }
}

/// Links to the inbox, for the parts of what these filters pick.
fn linker(filters: Option<Filters<'_>>) -> Linker<'_> {
    let filters = filters.filter(|filters| !filters.app.settings.anonymous);
    Box::new(move |part| {
        let filters = filters.as_ref()?;
        let narrowed = match part.clone() {
            Part::Meeting(condition) => filters.and(condition),
            Part::Ending(id) => Filters { ending: Some(id), ..filters.clone() },
            Part::Days(from, to) => Filters {
                days: Days { from: Some(from), to: Some(to) }.within(filters.days),
                ..filters.clone()
            },
        };
        Some(narrowed.link(Tab::RESPONSES.path, &[]))
    })
}

fn flags(filters: &Filters<'_>, counts: &Counts) -> Markup {
    let app = filters.app;
    html! {
        div.note {
            b { (counts.flagged) " flagged. " }
            @if !app.settings.anonymous {
                a href=(Filters { flagged: true, ..filters.clone() }.link(Tab::RESPONSES.path, &[])) { "See the flagged responses" }
            }
            ul { @for (rule, counted) in app.scoring.live_rules().zip(&counts.rules) { li { (counted.count) " because " bdi { (rule.when.in_words(app)) } } } }
        }
    }
}
