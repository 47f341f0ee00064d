//! The results page, and its filters.

use formgate_base::{ErrorKind, Result, counted};
use formgate_guard_web::console::{Shown, ui};
use formgate_model::{App, Field};
use formgate_service::responses::{Counts, List, Summary, SummaryView};
use maud::{Markup, html};
use serde_json::json;

use super::cards::{self, Cards};
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, this_app};
use crate::console::common::editing::condition_suggestions;
use crate::console::common::links::{app_link, transfer_buttons};
use crate::console::common::wordings;

/// Only choices are counted as they arrive, so numbers and dates are charted from this many of the
/// newest responses.
const SAMPLE_SIZE: u64 = 500;

pub fn show(console: &Console) -> Shown {
    let stored = this_app(console)?;
    let app = &stored.app;
    let args =
        json!({ "app": app.id, "by": console.filter("by"), "where": console.filter("where") });
    let summary = match console.query::<Summary>(args) {
        // A filter that cannot be read is shown beside the filters. An app that is not found is in
        // the trash, which the page's frame says.
        Err(error) if ![ErrorKind::Invalid, ErrorKind::NotFound].contains(&error.kind) => {
            return Err(error);
        }
        summary => summary,
    };
    let items = app
        .live_fields()
        .into_iter()
        .filter(|field| field.kind.has_options())
        .flat_map(Field::items);
    let items = Vec::from_iter(items.map(|item| (item.name(app), item.title(app))));
    let groupings = [("", "Nothing")]
        .into_iter()
        .chain(items.iter().map(|(name, title)| (name.as_str(), *title)));
    let problem = summary.as_ref().err();
    let body = html! {
        @if stored.tally.responses == 0 {
            div.card {
                (ui::empty(if app.settings.anonymous { "No results yet" } else { "No responses yet" }, html! {
                    a href=(app_link(&app.id, Tab::SHARE.path)) { "Share the form" } ", and its results will show here."
                    @if app.settings.anonymous { " It is anonymous, so they start with the fifth response." }
                }))
            }
        } @else {
            form.card.filters action=(console.path()) {
                (console.input("by", "Compare by").among(groupings).problem(problem))
                (console.input("where", "Count only if").suggesting(condition_suggestions(app, app.live_fields()))
                    .problem(problem))
                button { "Show" }
            }
            @match &summary {
                Ok(summary) => (results(console, app, summary)?),
                Err(error) => p.problem role="alert" { (console.alert(error)) },
            }
        }
    };
    app_page(console, &stored, Tab::RESULTS, body)
}

fn results(console: &Console, app: &App, summary: &SummaryView) -> Result<Markup> {
    // Only an anonymous form withholds counts from an owner.
    let Some(whole) = summary.whole.shown() else {
        return Ok(html! { p.note {
            "Withheld. This form is anonymous, so it counts only a group of five or more that one answer makes, \
             and not if that would give a smaller group away."
        } });
    };
    let is_anonymous = app.settings.anonymous;
    let withheld = summary.groups.iter().filter(|group| group.counts.shown().is_none());
    let withheld = Vec::from_iter(withheld.map(|group| group.label.as_str()));
    let groups = summary
        .groups
        .iter()
        .filter_map(|group| Some((group.label.as_str(), group.counts.shown()?)));
    let is_filtered = console.filter("by").or(console.filter("where")).is_some();
    let needs_sample = app.ordered_fields().into_iter().any(cards::is_charted_from_a_sample);
    let sample = if needs_sample && !is_filtered && !is_anonymous && whole.responses > 0 {
        console.query::<List>(json!({ "app": app.id, "size": SAMPLE_SIZE }))?
    } else {
        Vec::new()
    };
    Ok(html! {
        div.heading { p.total { (counted(whole.responses, "response")) } @if !is_anonymous { (transfer_buttons(&app.id)) } }
        @if is_anonymous { p.hint.above { "This form is anonymous. Its results advance five responses at a time, so up to four more may be waiting." } }
        @if !withheld.is_empty() {
            p.note { "Withheld, since each has under five responses or would give such a group away: " bdi { (withheld.join(", ")) } "." }
        }
        @if whole.flagged > 0 { (flags(app, whole)) }
        (wordings::note(&app.id, whole.reworded))
        (Cards { app, whole, groups: groups.collect(), sample })
    })
}

fn flags(app: &App, counts: &Counts) -> Markup {
    html! {
        p.note {
            b { (counts.flagged) " flagged. " }
            @for rule in &counts.rules { code { (rule.when) } ": " (rule.count) ". " }
            @if !app.settings.anonymous { a href=(app_link(&app.id, "/responses?flagged=1")) { "See the flagged responses" } }
        }
    }
}
