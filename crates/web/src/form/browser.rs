//! A browser's visit: which page follows from each state of the form and each post.

use axum::http::{StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use formgate_commands::view::share_path;
use formgate_engine::{Engine, Error, Form, Key, Receipt, Refusal, Result, Submission};
use formgate_forms::scoring::Scorer;
use formgate_forms::wording::pages::SEND_AGAIN;
use maud::Markup;

use super::inputs::{self, EMAIL, PASS, PASSWORD, TICKET, TRAP, UNLOCK};
use super::journey::{Journey, Step};
use super::sheet::Sheet;
use super::{Arrival, cross_site, pages, thanks};
use crate::envelope::status;
use crate::headers;
use crate::posted::Posted;

/// Set, for one form's path, on a browser that has answered a form that takes one response each.
const ANSWERED: &str = "formgate_answered";

pub struct Visit<'a> {
    arrival: &'a Arrival,
    engine: &'a Engine,
    head: Form,
    answered_before: bool,
}

impl<'a> Visit<'a> {
    pub fn new(arrival: &'a Arrival) -> Result<Self> {
        let engine = &arrival.service.engine;
        let head = engine.form(&arrival.token)?;
        let answered_before =
            head.app.settings.once && headers::cookie(&arrival.headers, ANSWERED).is_some();
        Ok(Self { arrival, engine, head, answered_before })
    }

    pub fn show(&self) -> Response {
        let settings = &self.head.app.settings;
        let page = match self.engine.admits(&self.head, None) {
            Err(Refusal::Closed(intake)) => pages::closed(settings, intake, None),
            _ if self.answered_before => pages::answered_before(settings, StatusCode::OK),
            Err(_) => pages::lock(settings, &Posted::default(), None),
            Ok(()) => return self.start(None),
        };
        page.into_response()
    }

    fn start(&self, pass: Option<&str>) -> Response {
        let (filled, ticket) =
            (inputs::prefill(&self.head.app, &self.arrival.link), self.engine.ticket(&self.head));
        let journey = Journey::new(&self.head.app, &filled);
        self.sheet(&journey, &ticket, pass).page(&journey.here()).into_response()
    }

    /// Whatever goes wrong, short of the form having closed, the next page holds what was typed.
    pub fn submit(&self, posted: &Posted) -> Result<Response> {
        let (engine, head, settings) = (self.engine, &self.head, &self.head.app.settings);
        if self.answered_before {
            return Ok(pages::answered_before(settings, StatusCode::CONFLICT).into_response());
        }
        let ticket = posted.get(TICKET);
        let drawn = ticket.map(|it| engine.form_as_drawn(head, it)).transpose()?.flatten();
        let ticket =
            ticket.filter(|_| drawn.is_some()).map_or_else(|| engine.ticket(head), str::to_owned);
        let (form, unlocks) = (drawn.as_ref().unwrap_or(head), posted.get(UNLOCK).is_some());
        if drawn.is_none() && !unlocks {
            cross_site::check(engine, head, &self.arrival.headers)?;
        }
        let pass = match self.pass(posted) {
            Ok(pass) => pass,
            Err(error) => return Ok(self.turn_away(posted, &error)),
        };
        let (journey, pass) = (Journey::new(&form.app, posted), pass.as_deref());
        let sheet = self.sheet(&journey, &ticket, pass);
        let is_trapped = posted.all(TRAP).iter().any(|text| !text.is_empty());

        let refusal = match (journey.step(), engine.admits(head, pass)) {
            // The engine decides again, and knows the repeat of a response that took the last place.
            (Step::Submit, admitted) if !unlocks && !is_trapped => {
                let turn = self
                    .arrival
                    .take_turn()
                    .map_err(|error| admitted.err().unwrap_or(error.into()));
                match turn.and_then(|()| self.store(form, &journey, pass)) {
                    Ok(receipt) => return Ok(self.thank(&receipt)),
                    Err(refusal) => refusal,
                }
            }
            (_, Err(refusal)) => refusal,
            _ if unlocks && journey.given.is_empty() => return Ok(self.start(pass)),
            _ if unlocks => return Ok(sheet.page(&journey.here()).into_response()),
            (Step::Peek(shown), _) => return Ok(super::peeked(&shown)),
            (Step::Show(stop), _) => return Ok(sheet.page(&stop).into_response()),
            // If a person's browser filled the trap, they lose one click.
            (Step::Submit, _) => {
                let advice = settings.language.say(SEND_AGAIN);
                return Ok(sheet
                    .draw(StatusCode::BAD_REQUEST, &journey.here(), Some(&advice))
                    .into_response());
            }
        };
        Ok(self.explain(refusal, &sheet, drawn.is_some()))
    }

    /// A rule's message is part of the form, and so only for someone who `was_let_in` to see that.
    fn explain(&self, refusal: Refusal, sheet: &Sheet<'_>, was_let_in: bool) -> Response {
        let (journey, settings) = (sheet.journey, &self.head.app.settings);
        let page = match refusal {
            Refusal::Closed(intake) => {
                let assessment = Scorer::new(journey.app).assess(&journey.reading.answers);
                let help = was_let_in.then(|| thanks::flags(&assessment, settings.language));
                pages::closed(settings, intake, Some(help.unwrap_or_default()))
            }
            Refusal::Answers(problems) => sheet.page(&journey.back_to(problems)),
            Refusal::Taken(problems) => {
                // The page should show the seats as they are now.
                let tally = self
                    .engine
                    .form(&self.arrival.token)
                    .map_or(self.head.tally.clone(), |it| it.tally);
                Sheet { tally: &tally, own: sheet.own.clone(), ..*sheet }.draw(
                    StatusCode::CONFLICT,
                    &journey.back_to(problems),
                    None,
                )
            }
            Refusal::Other(error @ Error::Unauthenticated(_)) => {
                return self.turn_away(journey.posted, &error);
            }
            Refusal::Other(error) => sheet.draw(
                status(&error),
                &journey.here(),
                Some(&pages::in_words(&error, settings.language)),
            ),
        };
        page.into_response()
    }

    fn turn_away(&self, posted: &Posted, error: &Error) -> Response {
        let settings = &self.head.app.settings;
        match self.engine.admits(&self.head, None) {
            Err(Refusal::Closed(intake)) => {
                pages::closed(settings, intake, Some(Markup::default()))
            }
            _ => pages::lock(settings, posted, Some(error)),
        }
        .into_response()
    }

    fn sheet<'s>(
        &'s self,
        journey: &'s Journey<'s>,
        ticket: &'s str,
        pass: Option<&'s str>,
    ) -> Sheet<'s> {
        let own = [(TICKET, ticket)].into_iter().chain(pass.map(|pass| (PASS, pass))).collect();
        Sheet { journey, action: &self.head.app.share_token, own, tally: &self.head.tally }
    }

    /// The pass that the page holds, or a new one for the password that was typed.
    fn pass(&self, posted: &Posted) -> Result<Option<String>> {
        let key = match (posted.get(EMAIL), posted.get(PASSWORD)) {
            (Some(email), Some(password)) => Key::Login { email, password },
            (None, Some(password)) => Key::Password(password),
            (_, None) => return Ok(posted.get(PASS).map(str::to_owned)),
        };
        self.engine.unlock(&self.head, &key, &self.arrival.peer.0.to_string()).map(Some)
    }

    fn store(
        &self,
        form: &Form,
        journey: &Journey<'_>,
        pass: Option<&str>,
    ) -> Result<Receipt, Refusal> {
        let key = headers::idempotency_key(&self.arrival.headers);
        self.engine
            .submit(&Submission {
                form,
                answers: &journey.given,
                pass,
                idempotency_key: key.as_deref(),
            })?
            .wait()
    }

    fn thank(&self, receipt: &Receipt) -> Response {
        let app = &self.head.app;
        // Only over https can a cookie be kept in a frame on another site.
        let reach = if self.engine.site().is_https() { "None; Secure; Partitioned" } else { "Lax" };
        let cookie = app.settings.once.then(|| {
            let path = share_path(&app.share_token);
            (
                header::SET_COOKIE,
                format!("{ANSWERED}=1; Path={path}; Max-Age=31536000; HttpOnly; SameSite={reach}"),
            )
        });
        (AppendHeaders(cookie), thanks::page(app, &receipt.answers, &app.share_token))
            .into_response()
    }
}
