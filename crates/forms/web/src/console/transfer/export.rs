//! Exporting the responses that a page's filters pick.

use formgate_guard::Request;
use formgate_guard::command::Command;
use formgate_guard_web::console::{Shown, Visit, inputs};
use formgate_model::{App, Kind};
use formgate_service::transfer::{Export, begin_export};
use maud::html;

use super::choices::{FORMATS, HEADINGS, VALUES};
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, this_app};
use crate::console::common::links::app_link;
use crate::console::common::wordings::mixed_wordings;
use crate::console::filters::{Days, Filters};

/// The parameters that are flags of the command. `since` is a time, where a filter has days.
const FLAGS: [&str; 9] =
    ["format", "headings", "values", "wording", "scores", "bom", "files", "codebook", "since"];
const MAX_NAME_CHARS: usize = 80;

pub fn options(console: &Console) -> Shown {
    let stored = this_app(console)?;
    let app = &stored.app;
    let filters = console.unless_reported(Filters::read(console, app))?;
    // The days have boxes here.
    let filters =
        Filters { days: Days::default(), ..filters.unwrap_or_else(|| Filters::none(app)) };
    let query = filters.query();
    let body = html! {
        section.card.narrow {
            h2 { "Export responses" }
            @if !filters.is_empty() {
                p { "Only those " bdi { (filters.in_words().join(", and ")) } ". " a href=(app_link(&app.id, "/export/options")) { "Export them all" } }
            }
            (mixed_wordings(console, &app.id)?)
            form action=(app_link(&app.id, "/export")) {
                (inputs::hidden(query.iter().map(|(name, value)| (*name, value.as_str()))))
                (console.input("format", "Format").among(FORMATS))
                (console.input("headings", "Head the columns with").among(HEADINGS))
                (console.input("values", "Write options as").among(VALUES))
                (console.input("wording", "Wording")
                    .among([("current", "As the form has it today"), ("answered", "As each person saw it")]))
                (console.input("scores", "Scores, bands and flags")
                    .among([("true", "Include them"), ("false", "Leave them out")]))
                @if app.fields().iter().any(|field| field.kind == Kind::File) {
                    (console.input("files", "The files that people sent")
                        .among([("false", "Give only their names"), ("true", "Put them in a zip with it")]))
                }
                div.pair {
                    (console.input("from", "Only from this day").kind("date"))
                    (console.input("to", "Only up to this day").kind("date"))
                }
                (console.input("bom", "CSV is for")
                    .among([("true", "Excel"), ("false", "A program that wants no byte-order mark")]))
                div.buttons {
                    button.primary { "Download" }
                    button name="codebook" value="true" { "Get its codebook, as CSV" }
                }
                p.hint { "The codebook explains each column and value, and lists each scale's items and reversals." }
            }
        }
    };
    app_page(console, &stored, Tab::RESPONSES, body)
}

pub fn download(console: &Console) -> Shown {
    if console.problem.is_some() {
        return options(console);
    }
    let app = this_app(console)?.app;
    let mut args = Filters::read(console, &app)?.args(console);
    for name in FLAGS {
        if let Some(value) = console.filter(name) {
            args[name] = value.into();
        }
    }
    if console.filter("codebook").is_some() {
        (args["format"], args["files"]) = ("csv".into(), false.into());
    }
    let download =
        begin_export(console.service(), &console.owner, &Request::call(Export::PATH, args))?;
    Ok(crate::transfer::send(console.server.clone(), download, &file_stem(&app)))
}

/// Where to go after signing in, in place of the download.
pub fn options_page(visit: &Visit) -> String {
    visit.address.replacen(visit.path(), &format!("{}/options", visit.path()), 1)
}

/// The form's name, without what a file's name cannot hold.
fn file_stem(app: &App) -> String {
    let name =
        app.settings.name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), " ");
    let name = Vec::from_iter(name.split_whitespace()).join(" ");
    let name = String::from_iter(name.chars().take(MAX_NAME_CHARS));
    match name.trim_matches(['.', ' ']) {
        "" => app.id.to_string(),
        name => name.to_owned(),
    }
}
