//! Adding people to a list: pasted, or from a file.

use axum::extract::Request as HttpRequest;
use axum::response::Response;
use formgate_base::Error;
use formgate_guard::command::Command;
use formgate_guard::{RawCall, Request};
use formgate_guard_web::console::{Arrival, Shown, inputs};
use formgate_model::Kind;
use formgate_service::invitations::{Add, MAX_LIST_BYTES};
use formgate_service::transfer::{Upload, begin_list};
use maud::html;
use serde_json::json;

use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, this_app};
use crate::console::common::links::app_link;
use crate::console::transfer::choices::ENCODINGS;
use crate::console::transfer::multipart::{self, FILE_INPUT, FILE_NAME};
use crate::host::FormsHost;

pub fn show(console: &Console) -> Shown {
    let stored = this_app(console)?;
    let app = &stored.app;
    let hidden = app.live_fields().into_iter().filter(|field| field.kind == Kind::Hidden);
    let hidden = Vec::from_iter(hidden.map(|field| field.id.as_str())).join(", ");
    let body = html! {
        section.card.narrow {
            h2 { "Add people" }
            p.hint {
                "Nothing is sent yet. A table starts with its headings: " b { "email" } ", and " b { "name" } " if you like."
                @if app.settings.anonymous { " This form is anonymous, so it takes no other columns." }
                @else if hidden.is_empty() { " Further columns can fill hidden questions, once the form has some." }
                @else { " Further columns can fill these hidden questions: " b { (hidden) } "." }
            }
            form method="post" action=(console.address) enctype="multipart/form-data" {
                (inputs::post_tokens(console))
                div.tall { (console.input("emails", "Paste addresses, or a table").kind("textarea")) }
                div.field {
                    label for="file" { "Or choose a CSV or XLSX file" }
                    input #file type="file" name=(FILE_INPUT) accept=".csv,.tsv,.txt,.xlsx";
                }
                details open[console.is_at_fault("encoding") || console.is_at_fault("sheet")] {
                    summary { "How to read the file" }
                    (console.input("encoding", "Encoding").among(ENCODINGS))
                    (console.input("sheet", "Sheet").hint("Of a workbook. The first if this is empty."))
                }
                div.buttons {
                    button.primary { "Add them" }
                    a.button href=(app_link(&app.id, Tab::INVITE.path)) { "Cancel" }
                }
            }
        }
    };
    app_page(console, &stored, Tab::INVITE, body)
}

pub async fn post(arrival: Arrival<FormsHost>, request: HttpRequest) -> Response {
    let call = Request::call(Add::PATH, json!({ "app": arrival.params.get("app"), "emails": "" }));
    let begin = move |forms: &_, owner: &_| begin_list(forms, owner, &call);
    let (sent, file) =
        multipart::receive(&arrival, request, MAX_LIST_BYTES, begin, Upload::append).await;
    arrival.owner_page(sent, show, move |console| add(console, &file?)).await
}

fn add(console: &Console, file: &Upload) -> Shown {
    let option = |name| console.given(name).map(str::to_owned);
    let emails = match (console.given("emails"), console.given(FILE_NAME)) {
        (Some(_), None) => console.sent("emails").to_owned(),
        (None, Some(_)) => file.people_as_text(option("encoding"), option("sheet"))?,
        _ => return Err(Error::invalid("Either paste the people, or choose a file").on("emails")),
    };
    let app = console.param("app");
    let reply = console.run(RawCall::to::<Add>(json!({ "app": app, "emails": emails })))?;
    Ok(console.done(&console.labels.word(&reply.message), &app_link(app, Tab::INVITE.path)))
}
