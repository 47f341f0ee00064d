//! A browser's visit: which page follows from each state of the form and each post.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse, Response};
use formgate_base::{Error, ErrorKind, Result};
use formgate_guard_web::http::Posted;
use formgate_guard_web::http::errors::status;
use formgate_model::wording::pages::{FORM_CHANGED, NO_LONGER_COUNTS, SEND_AGAIN};
use formgate_model::{Answers, Kind, Phrase};
use formgate_service::Forms;
use formgate_service::files::{IncomingFile, UploadError};
use formgate_service::respondents::{Fate, Form, Key, Receipt, Refusal, ResponseId, check_open_to};
use jiff::Timestamp;

use super::cross_site::{self, ANY_SITE};
use super::draw::{FormPage, ending_visit, notices, unsaved};
use super::inputs::{self, EMAIL, GO, HONEYPOT, PASS, PASSWORD, TICKET, UNLOCK};
use super::journey::{Journey, Step};
use super::request::{FormRequest, Progress};
use super::sent::{Earlier, Sent};
use super::uploads::{self, Receiver};
use super::{json, later};
use crate::page::Page;

pub struct BrowserVisit {
    request: Arc<FormRequest>,
    /// The form as it stands, which may be newer than the page that is posted.
    current: Form,
    earlier: Earlier,
    /// When the answers were saved, if they come from a link to finish later.
    saved_at: Option<Timestamp>,
}

/// What a post was found to hold.
pub struct Attempt {
    /// The form as its page drew it or, if it has no good ticket, as it stands.
    pub form: Form,
    has_seen_it: bool,
    ticket: String,
    pass: Option<String>,
    /// What to say above the page that follows.
    notice: Option<Phrase>,
}

impl BrowserVisit {
    pub fn new(request: Arc<FormRequest>) -> Result<Self> {
        let current = request.open_form()?;
        let earlier = Earlier::find(&request, &current)?;
        Ok(Self { request, current, earlier, saved_at: None })
    }

    /// The same, with no read of the store. `None` if it would need one.
    pub fn of(request: Arc<FormRequest>, current: Form) -> Option<Self> {
        let is_new = Earlier::cookie(&request, &current).is_none();
        is_new.then_some(Self { request, current, earlier: Earlier::None, saved_at: None })
    }

    pub fn show(&self) -> Result<Response> {
        self.in_turn(|| {
            let settings = &self.current.app.settings;
            let page = match (&self.earlier, self.check_open_to(None)) {
                (Earlier::InView(response), _) => {
                    return self.sent().answered_before(response, None);
                }
                (_, Err(Refusal::Closed(intake))) => notices::closed(settings, intake, None),
                (Earlier::Unknown, _) | (_, Err(Refusal::AnsweredBefore)) => {
                    notices::answered_before(settings, None)
                }
                (_, Err(Refusal::NotInvited)) => notices::not_invited(settings, None),
                (_, Err(_)) => notices::lock(settings, "", &Posted::default(), None),
                (_, Ok(())) => self.first_page(&self.request.query, None, None),
            };
            Ok(page.into_response())
        })
    }

    /// The page that was saved to finish later.
    pub fn resume(mut self) -> Result<Response> {
        let Some((saved_at, posted)) = later::find(&self.request, &self.current)? else {
            let is_sent =
                self.current.on_visit(&self.request.code).has_response(self.request.forms())?;
            let notice = if is_sent { notices::finished } else { notices::link_ended };
            return Ok(notice(&self.current.app.settings).into_response());
        };
        self.saved_at = Some(saved_at);
        match self.submit(&posted)? {
            Progress::Done(response) => Ok(response),
            Progress::Storing(..) => Err(Error::internal("restoring a page sent its answers")),
        }
    }

    /// Whatever goes wrong, the next page holds what was typed.
    pub fn submit(&self, posted: &Posted) -> Result<Progress<Attempt>> {
        let mut attempt = self.attempt(posted)?;
        let prefilled = inputs::with_prefilled(posted, &attempt.form);
        let posted = prefilled.as_ref().unwrap_or(posted);
        match self.pass(posted) {
            Ok(pass) => attempt.pass = pass,
            Err(error) if posted.get(GO) == Some("upload") => return Err(error),
            Err(error) => {
                let journey = self.journey(&attempt, posted);
                return Ok(done(self.ask_to_unlock(&attempt, &journey, error)));
            }
        }
        let must_see_it_again = !self.current.app.takes_answers_to(&attempt.form.app);
        let is_coming_back = posted.get(GO) == Some("restore") || must_see_it_again;
        if !is_coming_back || Arc::ptr_eq(&attempt.form.app, &self.current.app) {
            return self.in_turn(|| self.go_on(attempt, posted));
        }
        // Someone who comes back goes on with today's form, unless they are not let in to see it.
        let visit =
            attempt.form.visit().filter(|_| self.check_open_to(attempt.pass.as_deref()).is_ok());
        let Some(visit) = visit else { return self.in_turn(|| self.go_on(attempt, posted)) };
        let has_changed = later::has_changed(&attempt.form.app, &self.current.app);
        let posted = later::brought_up_to_date(posted, &attempt.form.app, &self.current.app);
        let ticket = self.current.ticket_for(self.request.forms(), visit);
        let attempt = Attempt {
            form: self.current.clone(),
            ticket,
            notice: has_changed.then_some(FORM_CHANGED),
            ..attempt
        };
        self.in_turn(|| self.go_on(attempt, &posted))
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
        let prefilled = inputs::with_prefilled(posted, &attempt.form);
        let posted = prefilled.as_ref().unwrap_or(posted);
        self.in_turn(|| {
            Ok(self.explain(refusal, attempt, &self.journey(attempt, posted)).into_response())
        })
    }

    /// Finds the form that a post is for. It has no pass yet.
    fn attempt(&self, posted: &Posted) -> Result<Attempt> {
        let may_rebuild = || self.request.may_rebuild();
        if let Some(ticket) = posted.get(TICKET)
            && let Some(form) = self.current.as_drawn(self.request.forms(), ticket, may_rebuild)?
        {
            let ticket = ticket.into();
            return Ok(Attempt { form, has_seen_it: true, ticket, pass: None, notice: None });
        }
        if posted.get(UNLOCK).is_none() {
            cross_site::check(&self.request, &self.current)?;
        }
        Ok(self.new_attempt())
    }

    /// Begins a visit to the form as it stands.
    fn new_attempt(&self) -> Attempt {
        let ticket = self.current.ticket(self.request.forms());
        Attempt { form: self.current.clone(), has_seen_it: false, ticket, pass: None, notice: None }
    }

    fn go_on(&self, attempt: Attempt, posted: &Posted) -> Result<Progress<Attempt>> {
        let (pass, settings) = (attempt.pass.as_deref(), &self.current.app.settings);
        let journey = self.journey(&attempt, posted);
        let form_page = self.form_page(&journey, &attempt);
        let explain = |refusal| self.explain(refusal, &attempt, &journey);
        let only_unlocks = posted.get(UNLOCK).is_some();
        let filled_honeypot = posted.all(HONEYPOT).any(|text| !text.is_empty());
        let step = journey.step();
        if let Some(page) = self.if_answered_before(&attempt, &journey, &step)? {
            return Ok(done(page));
        }
        if matches!(step, Step::StartAgain) {
            let files = inputs::all_files(&attempt.form.app, posted);
            attempt.form.forget_unsent(self.request.forms(), &files)?;
        }

        Ok(done(match (step, self.check_open_to(pass)) {
            // It is sent even to a form that looks closed: the service decides again, and knows
            // the repeat of a response that took the last place.
            (Step::Submit, is_open) if !only_unlocks && !filled_honeypot => match self
                .request
                .check_rate()
            {
                Ok(()) => match self.request.begin_storing(&attempt.form, journey.reading, pass) {
                    Ok(storing) => return Ok(Progress::Storing(storing, attempt.into())),
                    // Storing has taken the journey's answers, so they are read again. To copy them first
                    // would slow every response.
                    Err(refusal) => {
                        self.explain(refusal, &attempt, &self.journey(&attempt, posted))
                    }
                },
                Err(too_many) => explain(is_open.err().unwrap_or(too_many.into())),
            },
            (Step::Upload, is_open) => {
                let reply = match is_open {
                    Ok(()) => uploads::reply(journey.app, posted),
                    Err(refusal) => json::refusal(refusal, settings),
                };
                return Ok(done((AppendHeaders(settings.cross_site.then_some(ANY_SITE)), reply)));
            }
            (Step::StartAgain, Err(Refusal::Closed(intake))) => {
                ending_visit(notices::closed(settings, intake, None), attempt.form.visit())
            }
            (Step::StartAgain, Err(Refusal::NotInvited)) => {
                ending_visit(notices::not_invited(settings, None), attempt.form.visit())
            }
            (_, Err(refusal)) => explain(refusal),
            _ if only_unlocks && inputs::ids(posted).is_empty() => {
                self.first_page(&self.request.query, pass, None)
            }
            (Step::Show(state), _) if state.is_restored => form_page.draw(&state),
            _ if only_unlocks => form_page.draw(&journey.here()),
            (Step::Peek(page), _) => return Ok(done(journey.visibility(page))),
            (Step::Show(state), _) => form_page.draw(&state),
            (Step::StartAgain, _) => {
                let is_hidden = |(id, _): &(&str, &str)| {
                    journey.app.find(id).is_some_and(|it| it.kind == Kind::Hidden)
                };
                self.first_page(
                    &posted.pairs().filter(is_hidden).collect(),
                    pass,
                    attempt.form.visit(),
                )
            }
            (Step::SaveForLater, _) => {
                later::save(&self.request, &self.current, &attempt.form, posted)
                    .unwrap_or_else(|error| explain(error.into()))
            }
            // If a person's browser filled the honeypot, they lose one click.
            (Step::Submit, _) => {
                let advice = settings.language.say(SEND_AGAIN);
                form_page.draw_as(StatusCode::BAD_REQUEST, &journey.here(), Some(&advice))
            }
        }))
    }

    /// The page for a browser that has sent its one response to this form.
    fn if_answered_before(
        &self,
        attempt: &Attempt,
        journey: &Journey<'_>,
        step: &Step<'_>,
    ) -> Result<Option<Response>> {
        let unsaved = || Some(unsaved::draw(journey, attempt.has_seen_it.then_some(&attempt.form)));
        let answers = &journey.reading.answers;
        let thank_again = |fate, answers: &Answers| {
            self.sent().thank(&attempt.form, &Receipt { fate, answers: answers.clone() })
        };
        Ok(Some(match &self.earlier {
            Earlier::None | Earlier::Removed => return Ok(None),
            Earlier::Unknown
                if attempt.form.has_sent_anonymously(self.request.forms(), answers)? =>
            {
                thank_again(Fate::Anonymous { is_repeat: true }, answers)
            }
            Earlier::Unknown => {
                notices::answered_before(&self.current.app.settings, unsaved()).into_response()
            }
            Earlier::InView(response) => {
                let is_repeat = attempt.has_seen_it
                    && answers
                        .iter()
                        .all(|(key, answer)| response.answers.get(key) == Some(answer))
                    && (!matches!(step, Step::Submit) || answers.len() == response.answers.len());
                if is_repeat {
                    thank_again(Fate::Repeated(ResponseId::of(response)), &response.answers)
                } else {
                    self.sent().answered_before(response, unsaved())?
                }
            }
        }))
    }

    pub fn sent(&self) -> Sent<'_> {
        Sent { request: &self.request, current: &self.current }
    }

    fn in_turn<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.current.in_turn(self.request.forms(), work)
    }

    fn check_open_to(&self, pass: Option<&str>) -> Result<(), Refusal> {
        check_open_to(self.request.forms(), &self.current, pass)
    }

    fn journey<'j>(&'j self, attempt: &'j Attempt, posted: &'j Posted) -> Journey<'j> {
        Journey::new(&attempt.form.app, &self.current.tally, posted)
    }

    /// It is blank, but for what the link fills in. `forgotten` is a visit that has just been given up.
    fn first_page(&self, query: &Posted, pass: Option<&str>, forgotten: Option<&str>) -> Page {
        let filled = inputs::prefill(&self.current.app, query);
        let filled = inputs::with_prefilled(&filled, &self.current).unwrap_or(filled);
        let attempt = Attempt {
            pass: pass.map(str::to_owned),
            notice: matches!(self.earlier, Earlier::Removed).then_some(NO_LONGER_COUNTS),
            ..self.new_attempt()
        };
        let journey = self.journey(&attempt, &filled);
        if journey.has_broken_link() {
            return notices::broken_link(&self.current.app.settings);
        }
        FormPage { forgotten, ..self.form_page(&journey, &attempt) }.draw(&journey.here())
    }

    fn form_page<'p>(&'p self, journey: &'p Journey<'p>, attempt: &'p Attempt) -> FormPage<'p> {
        let app = &self.current.app;
        FormPage {
            journey,
            path: self.current.path(),
            is_personal: self.current.invitee.is_some(),
            ticket: &attempt.ticket,
            pass: attempt.pass.as_deref(),
            keeps_on_device: !app.settings.shared_device,
            offers_saving: app.settings.offers_saving(),
            saved_at: self.saved_at,
            forgotten: None,
            notice: attempt.notice,
        }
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

    fn explain(&self, refusal: Refusal, attempt: &Attempt, journey: &Journey<'_>) -> Page {
        let form_page = &self.form_page(journey, attempt);
        let settings = &self.current.app.settings;
        let unsaved = || {
            Some(match self.saved_at {
                Some(_) => {
                    unsaved::with_delete_button(journey, &attempt.form, &self.current.path())
                }
                None => unsaved::draw(journey, attempt.has_seen_it.then_some(&attempt.form)),
            })
        };
        match refusal {
            Refusal::Closed(intake) => notices::closed(settings, intake, unsaved()),
            Refusal::NotInvited => notices::not_invited(settings, unsaved()),
            Refusal::AnsweredBefore => notices::answered_before(settings, unsaved()),
            Refusal::Answers(problems) => form_page.draw(&journey.back_to(problems)),
            Refusal::Taken(problems) => {
                form_page.draw_as(StatusCode::CONFLICT, &journey.back_to(problems), None)
            }
            Refusal::Other(error) if error.kind == ErrorKind::Unauthenticated => {
                self.ask_to_unlock(attempt, journey, error)
            }
            Refusal::Other(error) => {
                let status = status(&error);
                let failure = notices::in_language(error, settings.language);
                form_page.draw_as(status, &journey.here(), Some(&failure))
            }
        }
    }

    /// Asks for the password again, unless the form has closed meanwhile.
    fn ask_to_unlock(&self, attempt: &Attempt, journey: &Journey<'_>, error: Error) -> Page {
        if let Err(closed @ (Refusal::Closed(_) | Refusal::NotInvited)) = self.check_open_to(None) {
            return self.explain(closed, attempt, journey);
        }
        let app = &self.current.app;
        // A link to finish later takes no posts, and opening one is no mistake.
        let (action, error) = match self.saved_at {
            Some(_) => (self.current.path(), None),
            None => (String::new(), Some(error)),
        };
        notices::lock(&app.settings, &action, journey.posted, error)
    }
}

impl Receiver for BrowserVisit {
    fn forms(&self) -> &Forms {
        self.request.forms()
    }

    fn begin(
        &self,
        so_far: &Posted,
        id: &str,
        name: &str,
    ) -> Result<(IncomingFile, usize), UploadError> {
        self.request.check_uploads()?;
        let attempt = self.attempt(so_far)?;
        let settings = &self.current.app.settings;
        self.check_open_to(self.pass(so_far)?.as_deref())
            .map_err(|it| json::as_error(it, settings))?;
        // A page from before the form became anonymous may have a file question.
        let form = if self.current.app.takes_answers_to(&attempt.form.app) {
            &attempt.form
        } else {
            &self.current
        };
        let field = uploads::file_field(&form.app, id)?;
        let file =
            self.current.begin_upload(&attempt.form, field, name).map_err(UploadError::Rejected)?;
        Ok((file, field.max_files()))
    }

    fn charge(&self, bytes: u64) {
        // A small file takes a row, and a write.
        self.request.charge_upload(bytes.max(64 << 10));
    }
}

fn done(page: impl IntoResponse) -> Progress<Attempt> {
    Progress::Done(page.into_response())
}
