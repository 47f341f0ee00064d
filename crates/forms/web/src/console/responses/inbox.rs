//! The list of an app's responses, with its search and its filters.

use axum::response::{IntoResponse, Redirect};
use formgate_base::{Error, Result, counted};
use formgate_guard_web::console::{Listing, Shown, inputs, ui};
use formgate_model::App;
use formgate_service::StoredApp;
use formgate_service::responses::{List, ResponseView, tags_in_use};
use maud::{Markup, html};
use serde_json::json;

use super::view::{View, row_id};
use super::{columns, removal, table, unsent};
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, this_app};
use crate::console::common::links::app_link;
use crate::console::common::wordings::mixed_wordings;
use crate::console::filters::{self, Filters};

pub fn show(console: &Console) -> Shown {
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
    if let Some(link) = console.unless_reported(numbered(console, app))?.flatten() {
        return Ok(Redirect::to(&link).into_response());
    }
    let view = if console.is_redraw() {
        None
    } else {
        console.unless_reported(View::read(console, app))?
    };
    if let Some(view) = view.as_ref().filter(|_| filters::was_sent(console, app)) {
        return Ok(Redirect::to(&format!("{}#i-search", view.list_link())).into_response());
    }
    let listing = view
        .as_ref()
        .map(|view| console.unless_reported(console.list::<List, _>(view.args(console))));
    let listing = listing.transpose()?.flatten();
    let body = html! {
        (search_form(console, app, view.as_ref())?)
        @if let Some((view, listing)) = view.as_ref().zip(listing) { (list(console, &stored, view, &listing)?) }
    };
    app_page(console, &stored, Tab::RESPONSES, body)
}

pub fn act(console: &Console) -> Shown {
    let stored = this_app(console)?;
    let view = View::read(console, &stored.app)?;
    match console.sent("do") {
        columns::CHOOSE => columns::choose(console, &stored, &view),
        unsent::ERASE => unsent::erase(console, &stored.app),
        _ => removal::act_on_a_range(console, &view),
    }
}

/// The page of the response that "Go to" asks for, in view or not.
fn numbered(console: &Console, app: &App) -> Result<Option<String>> {
    let Some(typed) = console.filter("number") else { return Ok(None) };
    let number = typed.trim_start_matches(|c: char| !c.is_ascii_digit());
    for (removed, query) in [(false, ""), (true, "?removed=1")] {
        let found =
            console.query::<List>(json!({ "app": app.id, "id": number, "removed": removed }))?;
        if let Some(response) = found.first() {
            return Ok(Some(app_link(&app.id, &format!("/responses/{}{query}", response.id))));
        }
    }
    Err(Error::invalid("No response has that number")
        .hint("Search for its words instead")
        .on("number"))
}

/// `view` is `None` if the address cannot be read, or the form is only being redrawn.
fn search_form(console: &Console, app: &App, view: Option<&View<'_>>) -> Result<Markup> {
    let tags = tags_in_use(console.service(), &console.owner, &app.id)?;
    let mut tags = Vec::from_iter(tags.iter().map(|it| it.tag.as_str()));
    tags.extend(console.filter("tag").filter(|tag| !tags.contains(tag)));
    let filters = view.map(|view| &view.filters);
    let is_narrowed = filters.is_none_or(|it| !Filters { search: None, ..it.clone() }.is_empty());
    let kept = ["removed", "sort", "ascending", "ending"].into_iter();
    let controls = html! {
        (inputs::hidden(kept.filter_map(|name| Some((name, console.filter(name)?)))))
        div.inline {
            (console.input("search", "Search answers, tags and notes").called("The search").kind("search"))
            button.primary { "Search" }
        }
        details #d-filter open[is_narrowed] {
            summary { "Filter" }
            (filters::condition_menus(console, app, "Only if", filters))
            div.pair {
                (console.input("from", "Sent from").kind("date"))
                (console.input("to", "Sent up to").kind("date"))
                @if !tags.is_empty() {
                    (console.input("tag", "Tagged").among([("", "Any tag, or none")].into_iter().chain(tags.iter().map(|it| (*it, *it)))))
                }
                @if app.scoring.live_rules().next().is_some() || console.filter("flagged").is_some() {
                    (console.input("flagged", "Flags").among([("", "Flagged or not"), ("1", "Only flagged")]))
                }
            }
            div.buttons { button { "Apply the filter" } }
        }
    };
    Ok(filters::form(console, controls))
}

fn list(
    console: &Console,
    stored: &StoredApp,
    view: &View<'_>,
    listing: &Listing<ResponseView>,
) -> Result<Markup> {
    let View { filters, removed, .. } = view;
    let app = filters.app;
    let total = listing.total.unwrap_or_default();
    let unfiltered = View { filters: Filters::none(app), ..view.clone() };
    let is_everything = !removed && filters.is_empty();
    Ok(html! {
        @if let Some(first) = listing.items.first() { a.skip href={ "#" (row_id(&first.id)) } { "Skip to the responses" } }
        div.heading {
            div {
                p.total role="status" {
                    (counted(total, if *removed { "removed response" } else { "response" }))
                    @if !removed && !filters.is_empty() { span.hint { " of " (stored.tally.responses) } }
                }
                @if !filters.is_empty() {
                    p.hint { "Those " bdi { (filters.in_words().join(", and ")) } ". " a href=(unfiltered.list_link()) { "Show them all" } }
                }
            }
            @if *removed { a href=(console.path()) { "Back to those in view" } } @else { (filters.transfer_buttons()) }
        }
        @if is_everything { (mixed_wordings(console, &app.id)?) }
        section.card #inbox data-stays {
            h2.unseen { "Responses" }
            div.tools {
                (columns::chooser(console, stored))
                form.inline action=(console.path()) {
                    (console.input("number", "Go to No.").required())
                    button { "Go" }
                }
            }
            @if listing.items.is_empty() {
                (ui::empty("No responses here", html! {
                    @if total > 0 { a href=(view.list_link()) { "Go to the first page" } }
                    @else if !filters.is_empty() { "None matches. Try fewer words, or a wider filter." }
                    @else if *removed { "Responses that you remove wait here, and can be restored." }
                    @else { "Each one will show here as it arrives." }
                }))
            } @else {
                (table::draw(console, view, &columns::chosen(console, stored), &listing.items))
            }
            (ui::pager_with(console, listing, ["Previous", "Next"]))
        }
        @if !removed {
            p.links {
                @if app.scoring.live_rules().next().is_some() && !filters.flagged { a href={ (console.path()) "?flagged=1" } { "Flagged responses" } }
                a href={ (console.path()) "?removed=1" } { "Removed responses" }
            }
        }
        (removal::range_form(console, view))
        @if is_everything { (unsent::draw(console, app)?) }
    })
}
