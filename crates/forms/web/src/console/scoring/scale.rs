//! The page that adds or edits one scale.

use formgate_base::{Error, Result};
use formgate_guard::command::layout::cell;
use formgate_guard_web::console::{Shown, Visit, inputs};
use formgate_model::scoring::{Direction, Formula, Scale};
use formgate_model::{App, Field, Item};
use maud::{Markup, html};

use super::scale_calls::calls;
use super::scale_inputs::{BandRow, item_input_name};
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, edited_app};
use crate::console::common::editing::base_revision;
use crate::console::common::links::app_link;

const FORMULAS: [(&str, &str); 3] = [
    ("sum", Formula::Sum.label()),
    ("avg", Formula::Avg.label()),
    ("count", Formula::Count.label()),
];
const DIRECTIONS: [(&str, &str); 3] = [
    ("", "Do not say"),
    ("positive", Direction::Positive.label()),
    ("negative", Direction::Negative.label()),
];

pub fn show(console: &Console) -> Shown {
    let stored = edited_app(console)?;
    let app = &stored.app;
    let scale = this_scale(console, app)?;
    let controls = html! {
        (base_revision(console, stored.revision))
        (console.input("name", "Name").optional_value(scale.map(|scale| &scale.name)).required())
        (console.input("kbText", "Description").kind("textarea").optional_value(scale.map(|scale| &scale.description)))
        div.pair {
            (console.input("format", "The score is").called("the formula").among(FORMULAS)
                .optional_value(scale.map(|scale| cell(&scale.formula))))
            (console.input("direction", "Tell people that").among(DIRECTIONS)
                .optional_value(scale.map(|scale| cell(&scale.direction))))
        }
        (items(console, app, scale))
        (console.input("minAnswered", "Fewest answers for a score").kind("number")
            .optional_value(scale.and_then(|scale| scale.min_answered)).hint("Leave this empty to need them all."))
        (console.checkbox("prorate", "Scale a sum up for missing answers", scale.is_some_and(|scale| scale.prorate)))
        (bands(console, scale))
        div.buttons {
            button.primary { "Save" }
            a.button href=(app_link(&app.id, Tab::SCORING.path)) { "Cancel" }
        }
    };
    let body = html! {
        section.card.narrow {
            h2 { @if scale.is_some() { "Edit a scale" } @else { "New scale" } }
            (inputs::form(console, controls))
        }
    };
    app_page(console, &stored, Tab::SCORING, body)
}

pub fn save(console: &Console) -> Shown {
    let app = edited_app(console)?.app;
    let calls = calls(console, &app, this_scale(console, &app)?)?;
    console
        .action("Save this scale", console.sent("name"), calls)
        .then("Saved.", &app_link(&app.id, Tab::SCORING.path))
}

/// The scale that the path names, if it is not a new one.
fn this_scale<'a>(visit: &Visit, app: &'a App) -> Result<Option<&'a Scale>> {
    let Some(key) = visit.params.get("key") else { return Ok(None) };
    let scale = app.scoring.scale(key.parse()?).filter(|scale| scale.removed.is_none());
    scale.map(Some).ok_or_else(|| Error::not_found("There is no such scale"))
}

fn items(visit: &Visit, app: &App, scale: Option<&Scale>) -> Markup {
    let rows = html! {
        p.hint { "Each scores its number, its option's score, or its quiz points." }
        @for item in app.live_fields().into_iter().flat_map(Field::items) { (item_row(visit, app, scale, item)) }
    };
    visit.group("Items", &["fields"], rows)
}

fn item_row(visit: &Visit, app: &App, scale: Option<&Scale>, item: Item) -> Markup {
    let term = scale.and_then(|scale| scale.items.iter().find(|term| term.item == item));
    let title = item.title(app);
    let reversed_label = html! { "Reversed" span.unseen { ": " (title) } };
    html! {
        div.line.item {
            (visit.row_checkbox(&item_input_name(item, "use"), html! { bdi { (title) } }, term.is_some()))
            (visit.row_checkbox(&item_input_name(item, "reversed"), reversed_label, term.is_some_and(|term| term.reversed)))
        }
    }
}

fn bands(visit: &Visit, scale: Option<&Scale>) -> Markup {
    // A problem with an item may name its question's `min` and `max`, which are not these.
    for (property, heading) in [("min", "From"), ("max", "To")] {
        if visit.is_at_fault(property) {
            visit.labels.add_box(property, heading);
        }
    }
    let rows = html! {
        p.hint { "Empty a band's label to remove it. Save, and there will be more empty rows." }
        div.band aria-hidden="true" {
            span { "From" } span { "To" } span { "Label" } span { "Text for the result page" }
        }
        @for (number, row) in (1..).zip(BandRow::all(scale)) { (band_row(visit, &row, number)) }
    };
    visit.group("Bands", &["bands", "min", "max"], rows)
}

fn band_row(visit: &Visit, row: &BandRow<'_>, number: usize) -> Markup {
    let cell = |part, words, value| {
        visit.cell(&row.input_name(part), part, "text", value, &format!("Band {number}: {words}"))
    };
    let text_name = row.input_name("desc");
    let text = visit.posted.get(&text_name).or(row.band.map(|band| band.text.as_str()));
    html! {
        div.band {
            (cell("min", "from", row.band.map(|band| band.min.to_string())))
            (cell("max", "to", row.band.map(|band| band.max.to_string())))
            (cell("value", "label", row.band.map(|band| band.label.clone())))
            // A box of one line would drop the line breaks of a longer text.
            textarea name=(text_name) rows="1" dir="auto" aria-label={ "Band " (number) ": text" } {
                "\n" (text.unwrap_or_default())
            }
        }
        @if let Some(band) = row.band.filter(|_| row.is_highest) {
            @let label = html! { bdi { (band.label) } " also takes any higher score" };
            (visit.row_checkbox(&row.input_name("open"), label, band.open))
        }
    }
}
