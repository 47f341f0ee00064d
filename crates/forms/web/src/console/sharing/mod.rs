//! Publishing a form, and the ways to hand it out.

mod link;
mod settings;

use formgate_guard_web::console::{Shown, inputs};
use maud::html;

use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, edited_app, this_app};

pub fn show(console: &Console) -> Shown {
    let stored = edited_app(console)?;
    let body = html! {
        div.columns {
            section.card { h2 { "Who can answer" } (inputs::form(console, settings::controls(console, &stored))) }
            section.card { (link::draw(console.guard, &this_app(console)?)) }
        }
    };
    app_page(console, &stored, Tab::SHARE, body)
}

pub fn save(console: &Console) -> Shown {
    let app = edited_app(console)?.app;
    let calls = settings::calls(console, &app)?;
    let done = if console.sent("access") == "no" {
        "Saved. The form is unpublished."
    } else {
        "Saved. The form is published."
    };
    console.action("Change who can answer", &app.settings.name, calls).then(done, console.path())
}
