//! The page that imports responses from a file.

use axum::extract::Request as HttpRequest;
use axum::response::{IntoResponse, Response};
use formgate_base::escape::printable;
use formgate_base::{Error, Result};
use formgate_guard::command::Command;
use formgate_guard::{Batch, RawCall, Request, Status};
use formgate_guard_web::console::{Arrival, Shown, Visit, inputs};
use formgate_guard_web::http::body::MAX_REQUEST;
use formgate_guard_web::http::errors::{make_public, status};
use formgate_guard_web::http::streaming;
use formgate_service::transfer::{self, Import, KeptFile, OnProgress, Upload};
use maud::{Markup, html};
use serde_json::json;

use super::choices::{DATE_ORDERS, DECIMALS, DETECT, ENCODINGS, SEPARATORS, VALUES};
use super::import_menus::{FORM, Menus};
use super::import_outcome::{AGAIN, Outcome, card};
use super::multipart::{self, FILE_INPUT, FILE_NAME};
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, this_app};
use crate::host::FormsHost;

/// The hidden inputs that name the file which the server has kept.
const KEPT_DIGEST: &str = "_kept";
const KEPT_NAME: &str = "_kept_name";

/// What a page shows after a post.
struct AfterPost {
    outcome: Result<Outcome>,
    menus: Menus,
    /// The digest and the name of the file, if the server has kept it.
    kept: Option<(String, String)>,
}

pub fn show(console: &Console) -> Shown {
    draw(console, None)
}

pub async fn post(arrival: Arrival<FormsHost>, request: HttpRequest) -> Response {
    let wants_progress = streaming::wants_progress(request.headers());
    let call = Request::call(Import::PATH, json!({ "app": arrival.params.get("app") }));
    let begin = move |forms: &_, owner: &_| transfer::begin_import(forms, owner, &call);
    let (sent, file) =
        multipart::receive(&arrival, request, MAX_REQUEST, begin, Upload::append).await;
    arrival.owner_page(sent, show, move |console| import(console, file, wants_progress)).await
}

fn import(console: &Console, file: Result<Upload>, wants_progress: bool) -> Shown {
    let file = file.and_then(|file| or_kept(console, file));
    let digest =
        file.as_ref().map_or(kept_digest(console).unwrap_or_default().to_owned(), Upload::digest);
    let menus = Menus::read(console, &digest);
    let run = prepare(console, &menus, &digest)?;
    if wants_progress {
        // The page is in the browser already. Its boxes are drawn only to learn their labels.
        controls(console, false, None);
        let labels = console.labels.clone();
        let app = console.param("app").to_owned();
        return Ok(streaming::with_progress(move |client| {
            let outcome = run(file, &|progress| client.send(progress)).map_err(make_public);
            json!({ "html": card(&labels, &app, &menus, &outcome).into_string() })
        }));
    }

    // A new page cannot have a file chosen, so the server keeps it until it is imported.
    let forms = console.server.service();
    let spare =
        file.as_ref().ok().map(|file| KeptFile::of(forms, &console.owner, file)).transpose()?;
    let outcome = run(file, &|_| {}).map_err(make_public);
    let is_imported = matches!(&outcome, Ok(Outcome::Reply(reply)) if reply.status == Status::Done);
    let mut kept = None;
    match spare {
        Some(spare) if is_imported => spare.forget(forms),
        Some(spare) => {
            spare.keep(forms);
            let name = console.given(FILE_NAME).unwrap_or(console.sent(KEPT_NAME));
            kept = Some((digest, name.to_owned()));
        }
        None => {}
    }
    let after = AfterPost { outcome, menus, kept };
    let page = draw(console, Some(&after))?;
    Ok(match &after.outcome {
        Ok(_) => page,
        Err(error) => (status(error), page).into_response(),
    })
}

/// The file that came with the post, or else the one that the page says is kept.
fn or_kept(console: &Console, mut file: Upload) -> Result<Upload> {
    let Some(digest) = kept_digest(console) else { return Ok(file) };
    if transfer::resend(console.server.service(), &console.owner, digest, &mut file)? {
        return Ok(file);
    }
    Err(Error::invalid("The file is no longer kept here").hint("Choose it again"))
}

/// `None` if a file was chosen, which replaces the one that is kept.
fn kept_digest<'v>(visit: &'v Visit) -> Option<&'v str> {
    visit.given(KEPT_DIGEST).filter(|_| visit.given(FILE_NAME).is_none())
}

/// What the pressed button does with the file, which has this digest. It can run on another thread.
fn prepare(
    console: &Console,
    menus: &Menus,
    digest: &str,
) -> Result<impl FnOnce(Result<Upload>, OnProgress<'_>) -> Result<Outcome> + use<>> {
    let is_check = console.sent("do") != "import" && console.given(AGAIN).is_none();
    let stored = this_app(console)?;
    let earlier = Vec::from_iter(stored.app.imports.iter().filter(|it| it.digest == digest));
    let in_view = Vec::from_iter(earlier.iter().filter(|it| it.removed.is_none()));
    let times = in_view.len();
    let is_agreed = is_check || console.sent(AGAIN) == times.to_string();
    let repeat = in_view.last().filter(|_| !is_agreed);
    let repeat = repeat.map(|it| Outcome::Repeat { times, responses: it.responses });
    // A double click imports once. A press after that import has been undone has another key.
    let attempt = earlier.len().to_string();
    let key = console.guard.key().digest(&[
        "console import",
        console.sent(inputs::RENDER_ID),
        digest,
        &attempt,
    ]);
    let request = request(console, menus, is_check);
    let (server, owner) = (console.server.clone(), console.owner.clone());
    Ok(move |file: Result<Upload>, on_progress: OnProgress<'_>| {
        if let Some(repeat) = repeat {
            return Ok(repeat);
        }
        let key = (!is_check).then_some(key.as_str());
        let reply = transfer::import(server.service(), &owner, &request?, key, file?, on_progress)?;
        Ok(Outcome::Reply(Box::new(reply)))
    })
}

fn request(visit: &Visit, menus: &Menus, dry_run: bool) -> Result<Request> {
    let mut args = json!({
        "app": visit.param("app"),
        "createFields": visit.ticked("createFields"),
        "skip": Vec::from_iter(visit.lines("skip").map(str::to_owned).chain(menus.skipped())),
        "type": menus.types(),
        "timeColumn": menus.time_column()?,
    });
    for name in [
        "headerRow",
        "firstRow",
        "lastRow",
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
    Ok(Request::Batch(Batch {
        calls: vec![RawCall::to::<Import>(args)],
        dry_run,
        ..Batch::default()
    }))
}

fn draw(console: &Console, after: Option<&AfterPost>) -> Shown {
    let stored = this_app(console)?;
    let body = html! {
        section.card {
            h2 { "Import responses" }
            p.hint {
                "From Google Forms, Microsoft Forms, SurveyMonkey, Qualtrics, Typeform, LimeSurvey, "
                "KoboToolbox, Excel or Formgate: a CSV, TSV, XLSX or JSON Lines file of up to 256 MiB. "
                "Columns match questions by their id or title. Check the file to see and change how each is read."
            }
            form id=(FORM) method="post" enctype="multipart/form-data" action={ (console.address) "#outcome" } data-upload {
                (inputs::post_tokens(console))
                (controls(console, stored.app.live_fields().is_empty(), after))
            }
        }
        div #outcome tabindex="-1" {
            @if let Some(AfterPost { outcome, menus, .. }) = after {
                (card(&console.labels, console.param("app"), menus, outcome))
            }
        }
    };
    app_page(console, &stored, Tab::RESPONSES, body)
}

fn controls(visit: &Visit, has_no_questions: bool, after: Option<&AfterPost>) -> Markup {
    let problem = after.and_then(|after| after.outcome.as_ref().err());
    let kept = after.and_then(|after| after.kept.as_ref());
    let input = |name, label| visit.input(name, label).problem(problem);
    visit.labels.add_box("type", "Read as");
    html! {
        div.field {
            label for="file" { "File" }
            @if let Some((digest, name)) = kept {
                p.hint #h-file { b { bdi { (printable(name)) } } " is kept for half an hour. Choose a file only to replace it." }
                (inputs::hidden([(KEPT_DIGEST, digest.as_str()), (KEPT_NAME, name)]))
            }
            input #file type="file" name=(FILE_INPUT) required[kept.is_none()] aria-describedby=[kept.map(|_| "h-file")];
        }
        (visit.checkbox("createFields", "Make the missing questions", has_no_questions))
        details open[problem.is_some()] {
            summary { "How to read the file" }
            (input("skip", "Columns to leave out").kind("textarea").hint("A heading or a number on each line."))
            (input("headerRow", "Row of the headings").kind("number"))
            (input("firstRow", "Row of the first response").kind("number"))
            (input("lastRow", "Row of the last response").kind("number"))
            (input("separator", "Between cells").among(SEPARATORS))
            (input("dateOrder", "Dates").among(DATE_ORDERS))
            (input("zone", "Time zone").hint("Of times that name none, such as Europe/Berlin. UTC if this is empty."))
            (input("decimal", "Decimal mark").among(DECIMALS))
            (input("values", "Options are written as").among([DETECT].into_iter().chain(VALUES)))
            (input("encoding", "Encoding").among(ENCODINGS))
            (input("sheet", "Sheet").hint("Of a workbook. The first with a table, if this is empty."))
        }
        div.buttons {
            button.primary name="do" value="check" { "Check the file" }
            button name="do" value="import" { "Import" }
        }
        p.progress hidden { label { span role="status" {} progress {} } }
    }
}
