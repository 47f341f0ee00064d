//! A browser's visit: which page follows from each state of the form and each post.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use formgate_base::{Error, ErrorKind, Result};
use formgate_guard_web::http::errors::status;
use formgate_guard_web::http::{Posted, cookies};
use formgate_model::wording::pages::SEND_AGAIN;
use formgate_service::respondents::{Form, Key, Receipt, Refusal, check_open_to};
use formgate_service::sharing::share_path;
use maud::Markup;

use super::cross_site;
use super::draw::{FormPage, notices, thanks};
use super::inputs::{self, EMAIL, HONEYPOT, PASS, PASSWORD, TICKET, UNLOCK};
use super::journey::{Journey, Step};
use super::request::{FormRequest, Progress};
use crate::page::Page;

/// Set, for one form's path, on a browser that has answered a form that takes one response each.
const ANSWERED_COOKIE: &str = "formgate_answered";

pub struct BrowserVisit {
    request: Arc<FormRequest>,
    /// The form as it stands, which may be newer than the page that is posted.
    current: Form,
    has_answered: bool,
}

/// What a post was found to hold.
pub struct Attempt {
    /// The form as its page drew it or, if it has no good ticket, as it stands.
    pub form: Form,
    has_seen_it: bool,
    ticket: String,
    pass: Option<String>,
}

impl BrowserVisit {
    pub fn new(request: Arc<FormRequest>) -> Result<Self> {
        let current = request.open_form()?;
        Ok(Self::of(request, current))
    }

    pub fn of(request: Arc<FormRequest>, current: Form) -> Self {
        let has_answered =
            current.app.settings.once && cookies::get(&request.headers, ANSWERED_COOKIE).is_some();
        Self { request, current, has_answered }
    }

    pub fn show(&self) -> Result<Response> {
        self.in_turn(|| Ok(self.draw_first_page()))
    }

    fn draw_first_page(&self) -> Response {
        let settings = &self.current.app.settings;
        let page = match self.check_open_to(None) {
            Err(Refusal::Closed(intake)) => notices::closed(settings, intake, None),
            _ if self.has_answered => notices::answered_before(settings, StatusCode::OK),
            Err(_) => notices::lock(settings, &Posted::default(), None),
            Ok(()) => self.first_page(None),
        };
        page.into_response()
    }

    /// Whatever goes wrong, short of the form having closed, the next page holds what was typed.
    pub fn submit(&self, posted: &Posted) -> Result<Progress<Attempt>> {
        if self.has_answered {
            return Ok(done(notices::answered_before(
                &self.current.app.settings,
                StatusCode::CONFLICT,
            )));
        }
        let as_drawn = match posted.get(TICKET) {
            Some(ticket) => {
                self.request.as_drawn(&self.current, ticket)?.map(|form| (form, ticket.to_owned()))
            }
            None => None,
        };
        let has_seen_it = as_drawn.is_some();
        if !has_seen_it && posted.get(UNLOCK).is_none() {
            cross_site::check(&self.request, &self.current)?;
        }
        let pass = match self.pass(posted) {
            Ok(pass) => pass,
            Err(error) => return Ok(done(self.ask_to_unlock(posted, error))),
        };
        let (form, ticket) = as_drawn
            .unwrap_or_else(|| (self.current.clone(), self.current.ticket(self.request.forms())));
        self.in_turn(|| Ok(self.go_on(Attempt { form, has_seen_it, ticket, pass }, posted)))
    }

    /// The page for a response that was not stored after all.
    pub fn refuse(
        mut self,
        attempt: &Attempt,
        posted: &Posted,
        refusal: Refusal,
    ) -> Result<Response> {
        // The page should show the seats as they are now.
        if let Ok(latest) = self.request.open_form() {
            self.current = latest;
        }
        self.in_turn(|| {
            let journey = Journey::new(&attempt.form.app, posted);
            Ok(self.explain(refusal, attempt, &journey).into_response())
        })
    }

    fn go_on(&self, attempt: Attempt, posted: &Posted) -> Progress<Attempt> {
        let pass = attempt.pass.as_deref();
        let journey = Journey::new(&attempt.form.app, posted);
        let form_page = self.form_page(&journey, &attempt.ticket, pass);
        let explain = |refusal| self.explain(refusal, &attempt, &journey);
        let only_unlocks = posted.get(UNLOCK).is_some();
        let filled_honeypot = posted.all(HONEYPOT).any(|text| !text.is_empty());

        done(match (journey.step(), self.check_open_to(pass)) {
            // It is sent even to a form that looks closed: the service decides again, and knows
            // the repeat of a response that took the last place.
            (Step::Submit, is_open) if !only_unlocks && !filled_honeypot => {
                match self.request.check_rate() {
                    Ok(()) => {
                        match self.request.begin_storing(&attempt.form, journey.reading, pass) {
                            Ok(storing) => return Progress::Storing(storing, attempt.into()),
                            Err(refusal) => {
                                let journey = Journey::new(&attempt.form.app, posted);
                                self.explain(refusal, &attempt, &journey)
                            }
                        }
                    }
                    Err(too_many) => explain(is_open.err().unwrap_or(too_many.into())),
                }
            }
            (_, Err(refusal)) => explain(refusal),
            _ if only_unlocks && inputs::ids(posted).is_empty() => self.first_page(pass),
            _ if only_unlocks => form_page.draw(&journey.here()),
            (Step::Peek(visibility), _) => return done(visibility),
            (Step::Show(state), _) => form_page.draw(&state),
            // If a person's browser filled the honeypot, they lose one click.
            (Step::Submit, _) => {
                let advice = self.current.app.settings.language.say(SEND_AGAIN);
                form_page.draw_as(StatusCode::BAD_REQUEST, &journey.here(), Some(&advice))
            }
        })
    }

    fn in_turn<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.current.in_turn(self.request.forms(), work)
    }

    fn check_open_to(&self, pass: Option<&str>) -> Result<(), Refusal> {
        check_open_to(self.request.forms(), &self.current, pass)
    }

    /// It is blank, but for what the link fills in.
    fn first_page(&self, pass: Option<&str>) -> Page {
        let filled = inputs::prefill(&self.current.app, &self.request.query);
        let ticket = self.current.ticket(self.request.forms());
        let journey = Journey::new(&self.current.app, &filled);
        self.form_page(&journey, &ticket, pass).draw(&journey.here())
    }

    fn form_page<'p>(
        &'p self,
        journey: &'p Journey<'p>,
        ticket: &'p str,
        pass: Option<&'p str>,
    ) -> FormPage<'p> {
        let Form { app, tally, .. } = &self.current;
        FormPage { journey, action: &app.share_token, ticket: Some(ticket), pass, tally }
    }

    /// The pass that the page holds, or a new one for the password that was typed.
    fn pass(&self, posted: &Posted) -> Result<Option<String>> {
        let key = match (posted.get(EMAIL), posted.get(PASSWORD)) {
            (Some(email), Some(password)) => Key::Login { email, password },
            (None, Some(password)) => Key::Password(password),
            (_, None) => return Ok(posted.get(PASS).map(str::to_owned)),
        };
        self.request.unlock(&self.current, &key).map(Some)
    }

    pub fn thank(&self, shown: &Form, Receipt { answers, .. }: &Receipt) -> Response {
        let app = &self.current.app;
        let assessment = self.current.assess(shown, answers);
        let mut response =
            thanks::page(app, answers, &assessment, &app.share_token).into_response();
        if app.settings.once {
            let cookie =
                Cookie::build((ANSWERED_COOKIE, "1")).max_age(Duration::days(365)).http_only(true);
            // Only over https can a cookie be kept in a frame on another site.
            let cookie = if self.request.server.guard().site().is_https() {
                cookie.same_site(SameSite::None).secure(true).partitioned(true)
            } else {
                cookie.same_site(SameSite::Lax)
            };
            cookies::set(response.headers_mut(), &share_path(&app.share_token), &cookie.build());
        }
        response
    }

    /// A rule's message is part of the form, and so only for someone who has seen that.
    fn explain(&self, refusal: Refusal, attempt: &Attempt, journey: &Journey<'_>) -> Page {
        let form_page = &self.form_page(journey, &attempt.ticket, attempt.pass.as_deref());
        let seen = attempt.has_seen_it.then_some(&attempt.form);
        let settings = &self.current.app.settings;
        match refusal {
            Refusal::Closed(intake) => {
                let assessment = seen.map(|form| form.assess(form, &journey.reading.answers));
                let help = assessment.map(|it| thanks::flags(&it, settings.language));
                notices::closed(settings, intake, Some(help.unwrap_or_default()))
            }
            Refusal::Answers(problems) => form_page.draw(&journey.back_to(problems)),
            Refusal::Taken(problems) => {
                form_page.draw_as(StatusCode::CONFLICT, &journey.back_to(problems), None)
            }
            Refusal::Other(error) if error.kind == ErrorKind::Unauthenticated => {
                self.ask_to_unlock(journey.posted, error)
            }
            Refusal::Other(error) => {
                let status = status(&error);
                let failure = notices::in_language(error, settings.language);
                form_page.draw_as(status, &journey.here(), Some(&failure))
            }
        }
    }

    /// Asks for the password again, unless the form has closed meanwhile.
    fn ask_to_unlock(&self, posted: &Posted, error: Error) -> Page {
        let settings = &self.current.app.settings;
        if let Err(Refusal::Closed(intake)) = self.check_open_to(None) {
            return notices::closed(settings, intake, Some(Markup::default()));
        }
        notices::lock(settings, posted, Some(error))
    }
}

fn done(page: impl IntoResponse) -> Progress<Attempt> {
    Progress::Done(page.into_response())
}
