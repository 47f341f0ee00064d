//! A response from a program.

use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse, Response};
use formgate_commands::view;
use formgate_engine::{Form, Key, Pending, Receipt, Refusal, Request, Result, Submission};
use formgate_forms::scoring::Scorer;
use formgate_forms::{Access, Answers, App, Problem};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::Arrival;
use super::cross_site::{self, ANY_SITE};
use super::pages::closed_heading;
use crate::body::Received;
use crate::envelope::Envelope;
use crate::headers;
use crate::json::strict_json;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sent {
    answers: Map<String, Value>,
    password: Option<String>,
}

pub async fn submit(arrival: Arrival, bytes: Result<Received>) -> Result<Response> {
    let _turn = arrival.service.workload.enter().await?;
    let form = arrival.service.engine.form(&arrival.token)?;
    let stored = async {
        let bytes = arrival.take_turn().and(bytes)?;
        work_on(&form, || bytes.work_on(|| send(&arrival, &form, &bytes)))?.stored().await
    };
    let reply = match stored.await {
        Ok(Receipt { id, answers }) => {
            Envelope::ok(work_on(&form, || told(&form.app, Some(id), &answers)))
        }
        Err(Refusal::Closed(intake)) => Envelope::error(
            StatusCode::CONFLICT,
            closed_heading(intake, form.app.settings.language),
        ),
        Err(Refusal::Answers(problems)) => refused(StatusCode::BAD_REQUEST, &problems),
        Err(Refusal::Taken(problems)) => refused(StatusCode::CONFLICT, &problems),
        Err(Refusal::Other(error)) => error.into(),
    };
    Ok((AppendHeaders(form.app.settings.cross_site.then_some(ANY_SITE)), reply).into_response())
}

/// Does work that grows with the form. An ordinary one's is not worth leaving the task for.
fn work_on<T>(form: &Form, work: impl FnOnce() -> T) -> T {
    const ORDINARY: usize = 300;
    let size: usize = form.app.fields().iter().map(|field| 1 + field.options().len()).sum();
    if size > ORDINARY { tokio::task::block_in_place(work) } else { work() }
}

fn send(arrival: &Arrival, form: &Form, bytes: &[u8]) -> Result<Pending, Refusal> {
    let (engine, headers) = (&arrival.service.engine, &arrival.headers);
    let unlock = |key: &Key<'_>| engine.unlock(form, key, &arrival.peer.0.to_string());
    cross_site::check(engine, form, headers)?;
    let Sent { answers, password } = strict_json(bytes)?;
    let pass = match (form.app.settings.access, &password, headers::credential(headers)) {
        (Access::Secret, Some(password), _) => Some(unlock(&Key::Password(password))?),
        (Access::Owner | Access::All, _, Some(credential)) => {
            let actor = engine.authenticate(Some(&credential), &Request::Other("/s/"))?;
            Some(unlock(&Key::SignedIn(&actor))?)
        }
        _ => None,
    };

    let key = headers::idempotency_key(headers);
    let submission = Submission {
        form,
        answers: &answers,
        pass: pass.as_deref(),
        idempotency_key: key.as_deref(),
    };
    engine.submit(&submission)
}

/// The reply that a submission would get, but with no id.
pub fn preview(app: &App, bytes: &[u8]) -> Result<Envelope> {
    let reading = app.read(&strict_json::<Sent>(bytes)?.answers);
    Ok(match reading.problems.as_slice() {
        [] => Envelope {
            message: "Preview: nothing is stored.".into(),
            ..Envelope::ok(told(app, None, &reading.answers))
        },
        problems => refused(StatusCode::BAD_REQUEST, problems),
    })
}

/// All that a browser would be shown, and no more.
fn told(app: &App, id: Option<u64>, answers: &Answers) -> Value {
    let id = json!({ "id": id.map(|it| it.to_string()) });
    let may_tell = app.settings.shows_results || app.scoring.live_rules().next().is_some();
    let Some(scorer) = may_tell.then(|| Scorer::new(app)).filter(|it| !it.is_idle()) else {
        return id;
    };
    let mut assessment = scorer.assess(answers);
    if !app.settings.shows_results {
        (assessment.scores, assessment.marks) = Default::default();
    }
    view::merged(id, view::sparse(view::assessment(&assessment)))
}

fn refused(status: StatusCode, problems: &[Problem]) -> Envelope {
    let name = |Problem { field, message }: &Problem| format!("{field}: {message}");
    let message = problems.iter().map(name).collect::<Vec<_>>().join("; ");
    Envelope { data: json!({ "problems": problems }), ..Envelope::error(status, message) }
}
