//! What a form holds beside its responses: answers that wait to be finished, and the room that files take.

use formgate_base::{Result, counted};
use formgate_guard::RawCall;
use formgate_guard_web::console::{Shown, inputs};
use formgate_model::App;
use formgate_service::{files, unfinished};
use maud::{Markup, html};
use serde_json::json;

use crate::console::common::Console;

/// The value of its button.
pub const ERASE: &str = "erase-unfinished";

pub fn draw(console: &Console, app: &App) -> Result<Markup> {
    let store = console.guard.store();
    let count = store.read(|tx| unfinished::count(tx, &app.id, console.guard.now()))?;
    let bytes = store.read(|tx| files::storage_used(tx, &app.id))?;
    Ok(html! {
        @if count > 0 || bytes > 0 {
            section.card {
                div.line.wraps {
                    h2 { "Not sent yet" }
                    (inputs::form(console, html! { button.risky name="do" value=(ERASE) { "Erase what was not sent" } }))
                }
                p.hint {
                    (counted(count, "response")) " saved to finish later. Only its own link shows one, and it is in no result."
                    @if bytes > 0 { " Files, sent or not, take " (bytes.div_ceil(1 << 20)) " of " (app.settings.storage_bytes() >> 20) " MiB." }
                }
            }
        }
    })
}

pub fn erase(console: &Console, app: &App) -> Shown {
    console
        .action("Erase what was not sent", &app.settings.name, [RawCall::to::<unfinished::Erase>(json!({ "app": app.id }))])
        .warn("People's links to finish later stop working, and files that are in no response are deleted. This cannot be undone.")
        .offer_later_rewrite()
        .type_to_confirm(&app.settings.name)
        .then("Erased what was not sent.", console.path())
}
