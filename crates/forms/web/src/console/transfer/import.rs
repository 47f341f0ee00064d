//! The page that imports responses from a file.

use axum::extract::Request as HttpRequest;
use axum::response::{IntoResponse, Response};
use formgate_base::{Error, Result};
use formgate_guard::command::Command;
use formgate_guard::{Batch, RawCall, Reply, Request};
use formgate_guard_web::console::{Arrival, Shown, Visit, inputs};
use formgate_guard_web::http::body::MAX_REQUEST;
use formgate_guard_web::http::errors::{make_public, status};
use formgate_guard_web::http::streaming;
use formgate_service::transfer::{self, Import, OnProgress, Upload};
use maud::{Markup, html};
use serde_json::json;

use super::choices::{DATE_ORDERS, DECIMALS, DETECT, ENCODINGS, SEPARATORS, VALUES};
use super::import_outcome as outcome;
use super::multipart::{self, FILE_INPUT};
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, this_app};
use crate::host::FormsHost;

pub fn show(console: &Console) -> Shown {
    draw(console, None)
}

pub async fn post(arrival: Arrival<FormsHost>, request: HttpRequest) -> Response {
    let wants_progress = streaming::wants_progress(request.headers());
    let call = Request::call(Import::PATH, json!({ "app": arrival.params.get("app") }));
    let begin = move |forms: &_, owner: &_| transfer::begin_import(forms, owner, &call);
    let (sent, file) = multipart::receive(&arrival, request, MAX_REQUEST, begin).await;
    arrival.owner_page(sent, show, move |console| import(console, file, wants_progress)).await
}

fn import(console: &Console, file: Result<Upload>, wants_progress: bool) -> Shown {
    let server = console.server.clone();
    let owner = console.owner.clone();
    let request = request(console);
    let render_id = console.sent(inputs::RENDER_ID).to_owned();
    let run = move |on_progress: OnProgress<'_>| {
        let file = file?;
        // A double click, or a second press after it has worked, must not import the file twice.
        let key = server.guard().key().digest(&["console import", &render_id, &file.digest()]);
        transfer::import(server.service(), &owner, &request, Some(&key), file, on_progress)
    };

    if wants_progress {
        // The page is in the browser already. Its boxes are drawn only to learn their labels.
        controls(console, false, None);
        let labels = console.labels.clone();
        let app = console.param("app").to_owned();
        return Ok(streaming::with_progress(move |client| {
            let reply = run(&|progress| client.send(progress));
            let card = reply.and_then(|reply| outcome::success(&labels, &app, &reply));
            let card = card.unwrap_or_else(|error| outcome::failure(&labels, &make_public(error)));
            json!({ "html": card.into_string() })
        }));
    }
    let result = run(&|_| {}).map_err(make_public);
    let page = draw(console, Some(&result))?;
    Ok(match &result {
        Ok(_) => page,
        Err(error) => (status(error), page).into_response(),
    })
}

fn request(visit: &Visit) -> Request {
    let skip = Vec::from_iter(visit.sent("skip").lines().filter(|line| !line.trim().is_empty()));
    let mut args = json!({ "app": visit.param("app"), "createFields": visit.ticked("createFields"), "skip": skip });
    for name in [
        "headerRow",
        "firstRow",
        "separator",
        "dateOrder",
        "decimal",
        "encoding",
        "zone",
        "values",
        "sheet",
    ] {
        args[name] = visit.given(name).into();
    }
    let dry_run = visit.sent("do") != "import";
    Request::Batch(Batch { calls: vec![RawCall::to::<Import>(args)], dry_run, ..Batch::default() })
}

/// `result` is that of the import that was just posted, if one was.
fn draw(console: &Console, result: Option<&Result<Reply>>) -> Shown {
    let stored = this_app(console)?;
    let problem = result.and_then(|result| result.as_ref().err());
    let body = html! {
        section.card {
            h2 { "Import responses" }
            p.hint {
                "From Google Forms, SurveyMonkey, Excel or Formgate: a CSV, TSV, XLSX or JSON Lines "
                "file of up to 256 MiB. Columns match questions by their id or title."
            }
            form method="post" enctype="multipart/form-data" action=(console.address) data-upload {
                (inputs::post_tokens(console))
                (controls(console, stored.app.live_fields().is_empty(), problem))
            }
        }
        div #outcome tabindex="-1" {
            @match result {
                Some(Ok(reply)) => (outcome::success(&console.labels, console.param("app"), reply)?),
                Some(Err(error)) => (outcome::failure(&console.labels, error)),
                None => {}
            }
        }
    };
    app_page(console, &stored, Tab::RESPONSES, body)
}

fn controls(visit: &Visit, has_no_questions: bool, problem: Option<&Error>) -> Markup {
    let input = |name, label| visit.input(name, label).problem(problem);
    html! {
        div.field { label for="file" { "File" } input #file type="file" name=(FILE_INPUT) required; }
        (visit.checkbox("createFields", "Make the missing questions", has_no_questions))
        details open[visit.is_post] {
            summary { "How to read the file" }
            (input("skip", "Columns to leave out").kind("textarea").hint("A heading or a number on each line."))
            (input("headerRow", "Row of the headings").kind("number"))
            (input("firstRow", "Row of the first response").kind("number"))
            (input("separator", "Between cells").among(SEPARATORS))
            (input("dateOrder", "Dates").among(DATE_ORDERS))
            (input("zone", "Time zone").hint("Of times that name none, such as Europe/Berlin. UTC if this is empty."))
            (input("decimal", "Decimal mark").among(DECIMALS))
            (input("values", "Options are written as").among([DETECT].into_iter().chain(VALUES)))
            (input("encoding", "Encoding").among(ENCODINGS))
            (input("sheet", "Sheet").hint("Of a workbook. The first if this is empty."))
        }
        div.buttons {
            button.primary name="do" value="check" { "Check the file" }
            button name="do" value="import" { "Import" }
        }
        p.progress hidden { label { span role="status" {} progress {} } }
    }
}
