//! `/preview/{code}`: the respondent's own pages, with no way to store a response.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, RawQuery, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use formgate_guard::crypto::random;
use formgate_guard_web::http::{Envelope, Posted, body};
use formgate_guard_web::workload::Lane;
use formgate_model::{App, Field, Kind};
use formgate_service::Forms;
use formgate_service::files::{IncomingFile, UploadError};
use formgate_service::respondents::{Form, Previewed, open_preview};
use maud::html;

use super::draw::{FormPage, Outcome, overview};
use super::journey::{Journey, Step};
use super::uploads::{self, Receiver};
use super::{inputs, json};
use crate::host::{FormsServer, Shared};
use crate::page::Page;

/// The query that asks for the [`overview`].
pub const OVERVIEW: &str = "_overview";

pub async fn serve(
    State(server): Shared,
    Path(code): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Page> {
    // A draft is replayed for each page, so a preview takes its turns among the commands.
    let mut share = server.share(Lane::Commands, &code);
    let body = if uploads::is_multipart(&headers) {
        let receiver = Arc::new(Discarder { server: server.clone(), code: code.clone() });
        uploads::read(receiver, &mut share, &headers, body).await
    } else {
        body::read(&mut share, body).await
    };
    let response = share.respond(move || {
        let (form, previewed) = open_preview(server.service(), &code)?;
        let body = body?;
        if query.as_deref() == Some(OVERVIEW) {
            return Ok(overview(&form.app, &form.tally, None).into_response());
        }
        if json::looks_like_json(&body) {
            return Ok(json::preview(&form, &body).map_err(Envelope::from).into_response());
        }
        let is_start = body.is_empty();
        let posted = if is_start {
            first_inputs(&form.app, &Posted::parse(query.unwrap_or_default().as_bytes()))
        } else {
            Posted::parse(&body)
        };
        Ok(draw(&form, previewed, &code, &posted, is_start))
    });
    response.await.map_err(Page::failure)
}

/// What the link fills in. A required hidden field that it leaves out gets a stand-in, so that the form
/// can be tried.
fn first_inputs(app: &App, query: &Posted) -> Posted {
    let filled = inputs::prefill(app, query);
    let is_missing = |it: &&Field| {
        it.kind == Kind::Hidden && it.required && filled.get(it.id.as_str()).is_none()
    };
    let stand_ins =
        app.live_fields().into_iter().filter(is_missing).map(|it| (it.id.as_str(), "preview"));
    filled.pairs().chain(stand_ins).collect()
}

fn draw(
    form: &Form,
    previewed: Previewed,
    code: &str,
    posted: &Posted,
    is_start: bool,
) -> Response {
    let Form { app, tally, .. } = form;
    let journey = Journey::new(app, tally, posted);
    let reading = &journey.reading;
    // Nothing checks it. It only keeps a shuffled order from page to page.
    let ticket =
        posted.get(inputs::TICKET).map_or_else(|| format!("0.{}", random(16)), str::to_owned);
    let path = format!("/preview/{code}");
    let form_page = FormPage {
        journey: &journey,
        path: path.clone(),
        ticket: &ticket,
        pass: None,
        is_personal: false,
        keeps_on_device: false,
        offers_saving: false,
        saved_at: None,
        forgotten: None,
        notice: None,
    };
    let page = match journey.step() {
        _ if is_start => form_page.draw(&journey.here()),
        Step::Show(state) => form_page.draw(&state),
        Step::Peek(page) => return journey.visibility(page),
        Step::Upload => return uploads::reply(app, posted).into_response(),
        Step::SaveForLater => form_page.draw(&journey.here()),
        Step::StartAgain => {
            return draw(form, previewed, code, &first_inputs(app, &Posted::default()), true);
        }
        Step::Submit if reading.problems.is_empty() => {
            Outcome::new(form, form, &reading.answers, path).previewed()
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

/// Checks a preview's files as the form would, and keeps none.
struct Discarder {
    server: Arc<FormsServer>,
    code: String,
}

impl Receiver for Discarder {
    fn forms(&self) -> &Forms {
        self.server.service()
    }

    fn begin(
        &self,
        _: &Posted,
        id: &str,
        name: &str,
    ) -> Result<(IncomingFile, usize), UploadError> {
        let (form, _) = open_preview(self.forms(), &self.code)?;
        let field = uploads::file_field(&form.app, id)?;
        Ok((
            IncomingFile::for_preview(field, name).map_err(UploadError::Rejected)?,
            field.max_files(),
        ))
    }
}
