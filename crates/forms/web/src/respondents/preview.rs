//! `/preview/{code}`: the respondent's own pages, with no way to store a response.

use axum::body::Body;
use axum::extract::{Path, RawQuery, State};
use axum::response::{IntoResponse, Response};
use formgate_guard_web::http::{Envelope, Posted, body};
use formgate_guard_web::workload::Lane;
use formgate_service::respondents::{Form, Previewed, open_preview};
use maud::html;

use super::draw::{FormPage, thanks};
use super::journey::{Journey, Step};
use super::{inputs, json};
use crate::host::Shared;
use crate::page::Page;

pub async fn serve(
    State(server): Shared,
    Path(code): Path<String>,
    RawQuery(query): RawQuery,
    body: Body,
) -> Result<Response, Page> {
    // A draft is replayed for each page, so a preview takes its turns among the commands.
    let mut share = server.share(Lane::Commands, &code);
    let body = body::read(&mut share, body).await;
    let response = share.respond(move || {
        let (form, previewed) = open_preview(server.service(), &code)?;
        let body = body?;
        if json::looks_like_json(&body) {
            return Ok(json::preview(&form, &body).map_err(Envelope::from).into_response());
        }
        let is_start = body.is_empty();
        let posted = if is_start {
            inputs::prefill(&form.app, &Posted::parse(query.unwrap_or_default().as_bytes()))
        } else {
            Posted::parse(&body)
        };
        Ok(draw(&form, previewed, &code, &posted, is_start))
    });
    response.await.map_err(Page::failure)
}

fn draw(
    form: &Form,
    previewed: Previewed,
    code: &str,
    posted: &Posted,
    is_start: bool,
) -> Response {
    let Form { app, tally, .. } = form;
    let journey = Journey::new(app, posted);
    let reading = &journey.reading;
    let form_page = FormPage { journey: &journey, action: code, ticket: None, pass: None, tally };
    let page = match journey.step() {
        _ if is_start => form_page.draw(&journey.here()),
        Step::Show(state) => form_page.draw(&state),
        Step::Peek(visibility) => return visibility.into_response(),
        Step::Submit if reading.problems.is_empty() => {
            thanks::page(app, &reading.answers, &form.assess(form, &reading.answers), code)
        }
        Step::Submit => form_page.draw(&journey.back_to(reading.problems.clone())),
    };
    let about = match previewed {
        Previewed::Live => "This is what people will see.",
        Previewed::Draft => "This is a draft: people will see it once it is published.",
        Previewed::PartOfADraft => {
            "This is a draft, without its edits that clash with the live form."
        }
    };
    let body = html! {
        p.card.preview lang="en" dir="ltr" { b { "Preview." } " " (about) " Nothing is stored." }
        (page.body)
    };
    Page { body, ..page }.into_response()
}
