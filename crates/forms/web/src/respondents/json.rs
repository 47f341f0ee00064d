//! A response from a program.

use axum::body::Bytes;
use axum::response::{AppendHeaders, IntoResponse, Response};
use formgate_base::{Error, Result};
use formgate_guard::{Guarded, Request, auth};
use formgate_guard_web::http::{Envelope, headers, strict_json};
use formgate_guard_web::workload::Share;
use formgate_model::wording::pages::{ALREADY_IN, ANSWERED, INVITED_ONLY, NO_LONGER_COUNTS};
use formgate_model::{Access, AnswerError, Answers, Piping, Settings};
use formgate_service::Forms;
use formgate_service::endings::ReachedEnding;
use formgate_service::respondents::{Fate, Form, Key, Receipt, Refusal};
use formgate_service::scales::{AssessmentView, FlagView, QuizView, ScoreView};
use schemars::JsonSchema;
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
        return Ok(reply(request.forms(), &form, stored));
    }
    let server = request.server.clone();
    let begun = share.run(move || {
        let form = request.open_form()?;
        Ok(match form.in_turn(request.forms(), || Ok(begin_storing(&request, &form, body)))? {
            Ok(storing) => Progress::Storing(storing, form.into()),
            Err(refusal) => Progress::Done(reply(request.forms(), &form, Err(refusal))),
        })
    });
    match begun.await? {
        Progress::Done(response) => Ok(response),
        Progress::Storing(storing, form) => {
            let stored = storing.finish().await;
            confirm(*form, move |form| reply(server.service(), form, stored)).await
        }
    }
}

fn reply(forms: &Forms, form: &Form, stored: Result<Receipt, Refusal>) -> Response {
    let settings = &form.app.settings;
    let envelope = match stored {
        Ok(Receipt { fate: Fate::Removed(number), .. }) => {
            let removed = json!({ "id": number.to_string(), "removed": true });
            Envelope::ok(removed).saying(settings.language.say(NO_LONGER_COUNTS))
        }
        Ok(Receipt { fate, answers }) => {
            let report_url = fate.in_view().and_then(|id| id.report_url(forms.guard(), &form.app));
            let id = fate.in_view().map(|id| id.number.to_string());
            let anonymous = matches!(fate, Fate::Anonymous { .. });
            let accepted = Envelope::ok(json!(Accepted {
                id,
                anonymous,
                report_url,
                ..Accepted::new(form, &answers)
            }));
            if fate == (Fate::Anonymous { is_repeat: true }) {
                accepted.saying(settings.language.say(ALREADY_IN))
            } else {
                accepted
            }
        }
        Err(refused) => refusal(refused, settings),
    };
    (AppendHeaders(settings.cross_site.then_some(ANY_SITE)), envelope).into_response()
}

pub fn refusal(refusal: Refusal, settings: &Settings) -> Envelope {
    if let Refusal::Answers(problems) | Refusal::Taken(problems) = &refusal {
        let data = json!({ "problems": problems });
        return Envelope { data, ..as_error(refusal, settings).into() };
    }
    as_error(refusal, settings).into()
}

pub fn as_error(refusal: Refusal, settings: &Settings) -> Error {
    let list = |problems: Vec<AnswerError>| {
        Vec::from_iter(problems.iter().map(|it| format!("{}: {}", it.field, it.message))).join("; ")
    };
    match refusal {
        Refusal::Closed(intake) => Error::conflict(settings.language.say(closed_heading(intake))),
        Refusal::NotInvited => Error::forbidden(settings.language.say(INVITED_ONLY)),
        Refusal::AnsweredBefore => Error::conflict(settings.language.say(ANSWERED)),
        Refusal::Answers(problems) => Error::invalid(list(problems)),
        Refusal::Taken(problems) => Error::conflict(list(problems)),
        Refusal::Other(error) => error,
    }
}

/// The reply that a submission would get, but with no id.
pub fn preview(form: &Form, body: &[u8]) -> Result<Envelope> {
    let reading = form.app.read(&strict_json::<JsonBody>(body)?.answers);
    if !reading.problems.is_empty() {
        return Ok(refusal(Refusal::Answers(reading.problems), &form.app.settings));
    }
    Ok(Envelope::ok(json!(Accepted::new(form, &reading.answers)))
        .saying("Preview: nothing is stored."))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct JsonBody {
    answers: Map<String, Value>,
    password: Option<String>,
}

/// All that a browser would be shown, and no more.
#[derive(Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Accepted {
    /// `None` if nothing was stored, or it was stored anonymously.
    id: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    anonymous: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    flagged: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    flags: Vec<FlagView>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    scales: Vec<ScoreView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quiz: Option<QuizView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<ReachedEnding>,
    #[serde(skip_serializing_if = "Option::is_none")]
    report_url: Option<String>,
}

fn begin_storing(
    request: &FormRequest,
    form: &Form,
    body: Result<Bytes>,
) -> Result<Storing, Refusal> {
    request.check_rate()?;
    let body = body?;
    cross_site::check(request, form)?;
    let JsonBody { mut answers, password } = strict_json(&body)?;
    answers.extend(form.prefilled().map(|(id, value)| (id.into(), value.into())));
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

impl Accepted {
    fn new(form: &Form, answers: &Answers) -> Self {
        let assessment = form.assess(form, answers);
        let scores = |key| assessment.score(key);
        let ending = form
            .ending(form, answers)
            .map(|it| ReachedEnding::new(&form.app, &it, answers, &scores));
        let AssessmentView { mut flags, scales, quiz, .. } = AssessmentView::new(&assessment);
        // A rule without a message is only for the form's owner.
        flags.retain(|flag| !flag.message.trim().is_empty());
        let piping = Piping::new(&form.app, answers, &scores);
        flags.iter_mut().for_each(|flag| flag.message = piping.plain(&flag.message));
        let accepted = Self { flagged: !flags.is_empty(), flags, ending, ..Self::default() };
        if form.app.settings.shows_results { Self { scales, quiz, ..accepted } } else { accepted }
    }
}
