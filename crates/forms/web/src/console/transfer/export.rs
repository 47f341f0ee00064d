//! Exporting responses to a file.

use formgate_guard::Request;
use formgate_guard::command::Command;
use formgate_guard_web::console::Shown;
use formgate_model::Kind;
use formgate_service::transfer::{Export, begin_export};
use maud::html;
use serde_json::json;

use super::choices::{FORMATS, VALUES};
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, this_app};
use crate::console::common::links::app_link;
use crate::console::common::wordings::mixed_wordings;

pub fn options(console: &Console) -> Shown {
    let stored = this_app(console)?;
    let body = html! {
        section.card.narrow {
            h2 { "Export responses" }
            (mixed_wordings(console, &stored.app.id)?)
            form action=(app_link(&stored.app.id, "/export")) {
                (console.input("format", "Format").among(FORMATS))
                (console.input("values", "Write options as").among(VALUES))
                (console.input("wording", "Wording")
                    .among([("current", "As the form has it today"), ("answered", "As each person saw it")]))
                (console.input("scores", "Scores, bands and flags")
                    .among([("true", "Include them"), ("false", "Leave them out")]))
                @if stored.app.fields().iter().any(|field| field.kind == Kind::File) {
                    (console.input("files", "The files that people sent")
                        .among([("false", "Give only their names"), ("true", "Put them in a zip with it")]))
                }
                (console.input("since", "Only from this day (UTC)").kind("date"))
                (console.input("bom", "CSV is for")
                    .among([("true", "Excel"), ("false", "A program that wants no byte-order mark")]))
                div.buttons { button.primary { "Download" } }
            }
        }
    };
    app_page(console, &stored, Tab::RESPONSES, body)
}

pub fn download(console: &Console) -> Shown {
    let mut args = json!({ "app": console.param("app") });
    for name in ["format", "values", "wording", "scores", "since", "bom", "files"] {
        args[name] = console.filter(name).into();
    }
    let download =
        begin_export(console.service(), &console.owner, &Request::call(Export::PATH, args))?;
    Ok(crate::transfer::send(console.server.clone(), download))
}
