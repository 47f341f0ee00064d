//! A response from a program.

use axum::body::Bytes;
use axum::response::{AppendHeaders, IntoResponse, Response};
use formgate_base::{Error, ErrorKind, Result};
use formgate_guard::{Request, auth};
use formgate_guard_web::http::{Envelope, headers, strict_json};
use formgate_guard_web::workload::Share;
use formgate_model::{Access, AnswerError, Answers};
use formgate_service::respondents::{Form, Key, Receipt, Refusal};
use formgate_service::scales::{AssessmentView, FlagView, QuizView, ScoreView};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::cross_site::{self, ANY_SITE};
use super::draw::notices::closed_heading;
use super::request::{FormRequest, Progress, Storing, confirm};

/// A plain `curl -d` labels its JSON as a form. A browser would have escaped the brace.
pub fn looks_like_json(body: &[u8]) -> bool {
    body.trim_ascii_start().starts_with(b"{")
}

pub async fn submit(request: FormRequest, share: &Share, body: Result<Bytes>) -> Result<Response> {
    if let Some(form) = body.as_ref().ok().and_then(|bytes| request.remembered_form(bytes))
        && let Ok(storing) = begin_storing(&request, &form, body.clone())
        && let stored = storing.finish().await
        && !stored.as_ref().is_err_and(Refusal::is_outdated)
    {
        return Ok(reply(&form, stored));
    }
    let begun = share.run(move || {
        let form = request.open_form()?;
        Ok(match form.in_turn(request.forms(), || Ok(begin_storing(&request, &form, body)))? {
            Ok(storing) => Progress::Storing(storing, form.into()),
            Err(refusal) => Progress::Done(reply(&form, Err(refusal))),
        })
    });
    match begun.await? {
        Progress::Done(response) => Ok(response),
        Progress::Storing(storing, form) => {
            let stored = storing.finish().await;
            confirm(*form, |form| reply(form, stored)).await
        }
    }
}

fn reply(form: &Form, stored: Result<Receipt, Refusal>) -> Response {
    let settings = &form.app.settings;
    let envelope = match stored {
        Ok(Receipt { id, answers }) => accepted(form, Some(id), &answers),
        Err(Refusal::Closed(intake)) => {
            Error::conflict(closed_heading(intake, settings.language)).into()
        }
        Err(Refusal::Answers(problems)) => refused(ErrorKind::Invalid, &problems),
        Err(Refusal::Taken(problems)) => refused(ErrorKind::Conflict, &problems),
        Err(Refusal::Other(error)) => error.into(),
    };
    (AppendHeaders(settings.cross_site.then_some(ANY_SITE)), envelope).into_response()
}

/// The reply that a submission would get, but with no id.
pub fn preview(form: &Form, body: &[u8]) -> Result<Envelope> {
    let reading = form.app.read(&strict_json::<JsonBody>(body)?.answers);
    if !reading.problems.is_empty() {
        return Ok(refused(ErrorKind::Invalid, &reading.problems));
    }
    Ok(accepted(form, None, &reading.answers).saying("Preview: nothing is stored."))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct JsonBody {
    answers: Map<String, Value>,
    password: Option<String>,
}

/// All that a browser would be shown, and no more.
#[derive(Default, Serialize)]
struct Accepted {
    id: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    flagged: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    flags: Vec<FlagView>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    scales: Vec<ScoreView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quiz: Option<QuizView>,
}

fn begin_storing(
    request: &FormRequest,
    form: &Form,
    body: Result<Bytes>,
) -> Result<Storing, Refusal> {
    request.check_rate()?;
    let body = body?;
    cross_site::check(request, form)?;
    let JsonBody { answers, password } = strict_json(&body)?;
    let pass = match (form.app.settings.access, &password, headers::credential(&request.headers)) {
        (Access::Secret, Some(password), _) => {
            Some(request.unlock(form, &Key::Password(password))?)
        }
        (Access::Owner | Access::All, _, Some(credential)) => {
            let actor = auth::authenticate(
                request.server.guard(),
                Some(&credential),
                &Request::Other("/s/"),
            )?;
            Some(request.unlock(form, &Key::SignedIn(&actor))?)
        }
        _ => None,
    };
    request.begin_storing(form, form.app.read(&answers), pass.as_deref())
}

fn accepted(form: &Form, id: Option<u64>, answers: &Answers) -> Envelope {
    let AssessmentView { flagged, flags, scales, quiz, .. } =
        AssessmentView::new(&form.assess(form, answers));
    let id = id.map(|id| id.to_string());
    let mut accepted = Accepted { id, flagged, flags, ..Accepted::default() };
    if form.app.settings.shows_results {
        accepted = Accepted { scales, quiz, ..accepted };
    }
    Envelope::ok(json!(accepted))
}

fn refused(kind: ErrorKind, problems: &[AnswerError]) -> Envelope {
    let each = problems.iter().map(|AnswerError { field, message }| format!("{field}: {message}"));
    let error = Error::new(kind, Vec::from_iter(each).join("; "));
    Envelope { data: json!({ "problems": problems }), ..error.into() }
}
