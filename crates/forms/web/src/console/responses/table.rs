//! The table of an app's responses.

use formgate_guard::command::layout::cell;
use formgate_guard_web::console::{Shown, Visit, inputs, ui};
use formgate_model::Field;
use formgate_service::StoredApp;
use formgate_service::responses::{List, ResponseView};
use maud::{Markup, html};
use serde_json::json;

use super::answers::{is_asked, score, scores, title};
use super::{removal, unsent};
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, this_app};
use crate::console::common::links::{app_link, transfer_buttons};
use crate::console::common::wordings::mixed_wordings;

/// The table's columns and cells stop here. A response's own page has everything.
const MAX_COLUMNS: usize = 30;
const MAX_CELL_CHARS: usize = 80;

pub fn list(console: &Console) -> Shown {
    let stored = this_app(console)?;
    let app = &stored.app;
    if app.settings.removed.is_some() {
        return app_page(console, &stored, Tab::RESPONSES, Markup::default());
    }
    if app.settings.anonymous {
        let advice = html! {
            "Nobody can see, export or remove a single response. "
            a href=(app_link(&app.id, Tab::RESULTS.path)) { "The results" } " have the counts, and what people wrote."
        };
        let body = html! { div.card { (ui::empty("This form is anonymous", advice)) } };
        return app_page(console, &stored, Tab::RESPONSES, body);
    }
    let removed = console.filter("removed").is_some();
    let flagged = console.filter("flagged").is_some();
    let listing = console
        .list::<List, _>(json!({ "app": app.id, "removed": removed, "flagged": flagged }))?;
    let path = console.path();
    let which = match (removed, flagged) {
        (true, _) => "removed responses",
        (false, true) => "flagged responses",
        (false, false) => "responses in view",
    };
    let range = html! {
        p.hint { "This takes only the " (which) "." }
        div.pair {
            (console.input("since", "From (UTC)").kind("datetime-local"))
            (console.input("until", "To (UTC)").kind("datetime-local"))
        }
        (removal::buttons(removed))
    };
    let body = html! {
        div.heading {
            @if removed {
                p.total { "Removed responses" } a href=(path) { "Back to those in view" }
            } @else if flagged {
                p.total { "Flagged responses" } a href=(path) { "Show them all" }
            } @else {
                (transfer_buttons(&app.id))
                @if app.scoring.live_rules().next().is_some() { a href={ (path) "?flagged=1" } { "Flagged responses" } }
                a href={ (path) "?removed=1" } { "Removed responses" }
            }
        }
        @if !removed && !flagged { (mixed_wordings(console, &app.id)?) }
        section.card {
            @if listing.items.is_empty() {
                (ui::empty("No responses here", html! {
                    @if removed { "Responses that you remove wait here, and can be restored." }
                    @else { "Each one will show here as it arrives." }
                }))
            } @else {
                (ui::wide_table("Responses", table(console, &stored, &listing.items, removed)))
            }
            (ui::pager(console, &listing))
        }
        details.card open[console.problem.is_some()] {
            summary { "Act on a range of time" }
            (inputs::form(console, range))
        }
        @if !removed && !flagged { (unsent::draw(console, app)?) }
    };
    app_page(console, &stored, Tab::RESPONSES, body)
}

fn table(visit: &Visit, stored: &StoredApp, responses: &[ResponseView], removed: bool) -> Markup {
    let is_shown = |field: &&Field| is_asked(field) || stored.tally.field(field.key).answered > 0;
    let fields =
        Vec::from_iter(stored.app.ordered_fields().into_iter().filter(is_shown).take(MAX_COLUMNS));
    html! {
        thead { tr {
            th { "Response" }
            th { "When" }
            @for scale in stored.app.scoring.live_scales() { th { bdi { (scale.name) } } }
            @for field in &fields { th { (title(field)) } }
        } }
        tbody {
            @for response in responses {
                tr {
                    th scope="row" {
                        a href={ (visit.path()) "/" (response.id) @if removed { "?removed=1" } } { "No. " (response.id) }
                        @if response.assessment.as_ref().is_some_and(|it| it.flagged) { " " (ui::pill("flagged")) }
                    }
                    td { (ui::when(visit, response.submitted_at)) }
                    @for scale in scores(response) { td { (score(scale)) } }
                    @for field in &fields { td dir="auto" { (answer(response, &field.heading())) } }
                }
            }
        }
    }
}

fn answer(response: &ResponseView, heading: &str) -> Markup {
    let as_given = response.asked_as.get(heading).and_then(|it| it.answer.as_ref());
    html! {
        (shortened(cell(&response.answers.get(heading))))
        @if let Some(as_given) = as_given { " " span.hint { "given as " q { bdi { (shortened(cell(as_given))) } } } }
    }
}

fn shortened(text: String) -> String {
    match text.char_indices().nth(MAX_CELL_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
