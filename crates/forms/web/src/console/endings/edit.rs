//! The page that adds or edits one ending.

use formgate_base::{Error, Result};
use formgate_guard::RawCall;
use formgate_guard_web::console::{Shown, Visit, inputs};
use formgate_model::{App, Ending};
use formgate_service::endings::{Add, Update};
use maud::html;
use serde_json::json;

use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, edited_app};
use crate::console::common::editing::{MARKDOWN_HINT, base_revision};
use crate::console::common::links::app_link;
use crate::console::conditions::Builder;

pub fn show(console: &Console) -> Shown {
    let stored = edited_app(console)?;
    let app = &stored.app;
    let ending = this_ending(console, app)?;
    let when = ending.and_then(|it| it.when.as_ref());
    let controls = html! {
        (base_revision(console, stored.revision))
        (Builder::new(app, "when").draw(console, &console.posted, "Give this ending if", "No other ending fits", when))
        (console.input("message", "Message").kind("textarea").optional_value(ending.map(|it| &it.message)).hint(MARKDOWN_HINT))
        (console.input("redirect", "Send people on to").called("This").optional_value(ending.map(|it| &it.redirect))
            .hint("A web address, which may hold a hidden value: https://example.com/done?id={{pid}}"))
        (console.checkbox("early", "Skip the later pages", ending.is_some_and(|it| it.early)))
        (console.checkbox("discard", "Store nothing, and skip the later pages", ending.is_some_and(|it| it.discard)))
        div.buttons { button.primary { "Save" } a.button href=(app_link(&app.id, Tab::ENDINGS.path)) { "Cancel" } }
    };
    let body = html! {
        section.card.narrow {
            h2 { @if ending.is_some() { "Edit an ending" } @else { "New ending" } }
            (inputs::redrawn_form(console, "ending", controls))
        }
    };
    app_page(console, &stored, Tab::ENDINGS, body)
}

pub fn save(console: &Console) -> Shown {
    let app = edited_app(console)?.app;
    let ending = this_ending(console, &app)?;
    let args = json!({
        "app": app.id,
        "id": ending.map(|it| &it.id),
        "when": Builder::new(&app, "when").edited(&console.posted, ending.and_then(|it| it.when.as_ref()))?,
        "message": console.sent("message"),
        "redirect": console.sent("redirect"),
        "early": console.ticked("early"),
        "discard": console.ticked("discard"),
    });
    let call =
        if ending.is_some() { RawCall::to::<Update>(args) } else { RawCall::to::<Add>(args) };
    let name = ending.map_or("A new ending".into(), |ending| ending.caption(&app));
    console
        .action("Save the ending", &name, [call])
        .then("Saved.", &app_link(&app.id, Tab::ENDINGS.path))
}

/// `None` for a new one.
fn this_ending<'a>(visit: &Visit, app: &'a App) -> Result<Option<&'a Ending>> {
    let find = |key: &String| {
        app.ending(key.parse()?).ok_or_else(|| Error::not_found("That ending has been removed"))
    };
    visit.params.get("key").map(find).transpose()
}
