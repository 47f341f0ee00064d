//! The list of a form's endings: their order and their removal.

use formgate_guard::RawCall;
use formgate_guard_web::console::{Shown, Visit, inputs, ui};
use formgate_model::{App, Ending};
use formgate_service::endings::{Remove, Update};
use maud::{Markup, html};
use serde_json::json;

use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, edited_app};
use crate::console::common::editing::{move_buttons, moved_to};

pub fn show(console: &Console) -> Shown {
    let stored = edited_app(console)?;
    let endings = stored.app.live_endings();
    let body = html! {
        section.card {
            div.line { h2 { "Endings" } a.button.primary href={ (console.path()) "/new" } { "New ending" } }
            p.hint {
                "Each person gets the first ending whose condition they meet. Those that store nothing are tried \
                 first. Anyone else gets the thank-you message, which is under Share."
            }
            ol.rows #endings data-stays {
                @for (position, ending) in (1..).zip(&endings) { (row(console, &stored.app, ending, position, endings.len())) }
            }
        }
    };
    app_page(console, &stored, Tab::ENDINGS, body)
}

pub fn act(console: &Console) -> Shown {
    let app = edited_app(console)?.app;
    let ending = app.find_ending(&console.sent("id").parse()?)?;
    let mut args = json!({ "app": app.id, "id": ending.id });
    let moved = moved_to(console, &ending.key.to_string(), app.live_endings().len());
    let (verb, call, done, focused) = match (console.sent("do"), moved) {
        ("remove", _) => {
            ("Remove this ending", RawCall::to::<Remove>(args), "Removed.", "endings".into())
        }
        (_, Some((position, focused))) => {
            args["pos"] = position.into();
            ("Move this ending", RawCall::to::<Update>(args), "Moved.", focused)
        }
        _ => return Err(console.unknown_button()),
    };
    console
        .action(verb, &ending.caption(&app), [call])
        .then(done, &format!("{}#{focused}", console.path()))
}

fn row(visit: &Visit, app: &App, ending: &Ending, position: usize, last: usize) -> Markup {
    let name = ending.caption(app);
    let buttons = html! {
        (move_buttons(&ending.key.to_string(), &name, position, last))
        button.small name="do" value="remove" { "Remove" span.unseen { " " (name) } }
    };
    html! {
        li.wraps {
            div {
                a.name id=(ending.key) href={ (visit.path()) "/" (ending.key) } { bdi { (name) } }
                @if ending.discard { " " (ui::pill("stores nothing")) } @else if ending.is_early() { " " (ui::pill("early")) }
                @if !ending.message.is_empty() { p.hint dir="auto" { (ending.message) } }
                @if !ending.redirect.is_empty() { p.hint { "Goes on to " code { (ending.redirect) } } }
            }
            (inputs::buttons_for(visit, ("id", ending.id.as_str()), buttons))
        }
    }
}
