//! One page of the form itself, blank or as it was last sent.

use axum::http::StatusCode;
use formgate_guard_web::http::page::Reserve;
use formgate_model::wording::pages as say;
use formgate_model::{AnswerError, Field, Kind, Message, Tally};
use maud::{Markup, html};

use super::question::Question;
use crate::page::{Page, markdown};
use crate::respondents::inputs::{GO, HONEYPOT, PAGE, PASS, TICKET, UNSEEN, hidden};
use crate::respondents::journey::{Journey, PageState};

const SCRIPT: &str = include_str!("form.js");

pub struct FormPage<'a> {
    pub journey: &'a Journey<'a>,
    /// Where it posts. Left out, that would keep a link's prefill and an error's anchor.
    pub action: &'a str,
    /// A preview has neither a ticket nor a pass.
    pub ticket: Option<&'a str>,
    pub pass: Option<&'a str>,
    pub tally: &'a Tally,
}

impl FormPage<'_> {
    pub fn draw(&self, state: &PageState<'_>) -> Page {
        let status =
            if state.problems.is_empty() { StatusCode::OK } else { StatusCode::BAD_REQUEST };
        self.draw_as(status, state, None)
    }

    /// `failure` is why valid answers were not stored.
    pub fn draw_as(
        &self,
        status: StatusCode,
        state: &PageState<'_>,
        failure: Option<&str>,
    ) -> Page {
        let journey = self.journey;
        let settings = &journey.app.settings;
        let fields = journey.fields(state.page);
        let (number, total) = journey.progress(state.page);
        let progress = (total > 1).then(|| self.say(say::PAGE.with([number, total])));
        let watched = journey.watched();
        let body = html! {
            (Reserve(1024 * fields.len()))
            header.card {
                h1 dir="auto" { (settings.name) }
                @if number == 1 {
                    @if !settings.description.is_empty() { p.prose dir="auto" { (settings.description) } }
                    @if let Some(closes) = &settings.closes { p.quiet { (self.say(say::CLOSES.with([closes.moment.to_the_minute()]))) } }
                }
                @if fields.iter().any(|field| field.required) { p.quiet { (self.say(say::MARKED_REQUIRED)) } }
                @if let Some(progress) = &progress {
                    p.quiet { (progress) }
                    progress aria-hidden="true" value=(number) max=(total) {}
                }
            }
            (self.summary(state, failure))
            form method="post" action=(self.action) novalidate {
                (hidden(self.ticket.map(|ticket| (TICKET, ticket))))
                (hidden(self.pass.map(|pass| (PASS, pass))))
                (hidden([(PAGE, state.page.to_string().as_str())]))
                (hidden(journey.carried(state.page)))
                @for field in fields { (self.field(field, state, watched.contains(&field.key))) }
                @if fields.is_empty() { p.card { (self.say(say::NO_MORE_QUESTIONS)) } }
                div.trap aria-hidden="true" {
                    label { (self.say(say::LEAVE_EMPTY)) input name=(HONEYPOT) tabindex="-1" autocomplete="off"; }
                }
                (self.buttons(state.page))
            }
        };
        let error = (!status.is_success()).then(|| self.say(say::ERROR));
        let title = [error, Some(settings.name.clone()), progress.map(|it| format!("· {it}"))];
        let title = Vec::from_iter(title.into_iter().flatten()).join(" ");
        Page { script: Some(SCRIPT), ..Page::new(status, title, body).styled_as(settings) }
    }

    fn field(&self, field: &Field, state: &PageState<'_>, is_watched: bool) -> Markup {
        let is_shown = self.journey.shows(field);
        html! {
            div data-field=[field.show_if.as_ref().map(|_| field.key)] data-watched[is_watched] hidden[!is_shown] {
                @if field.show_if.is_some() { input type="hidden" name=(UNSEEN) value=(field.key) disabled[is_shown]; }
                @if field.kind.is_question() {
                    (self.question(field, state))
                } @else if field.kind == Kind::Text || !(field.title.is_empty() && field.help.is_empty()) {
                    div.card id=(field.key) {
                        @if !field.title.is_empty() { h2 dir="auto" { (field.title) } }
                        (markdown(&field.help))
                    }
                }
            }
        }
    }

    fn question<'q>(&'q self, field: &'q Field, state: &'q PageState<'_>) -> Question<'q> {
        let problem = state.problems.iter().find(|it| it.field == field.id.as_str());
        Question {
            app: self.journey.app,
            field,
            posted: self.journey.posted,
            problem: problem.map(|it| it.message.as_str()),
            language: self.journey.app.settings.language,
            tally: self.tally,
        }
    }

    /// Enter presses the first button, so Back comes second.
    fn buttons(&self, page: usize) -> Markup {
        let next = self.say(say::NEXT);
        let submit = self.say(say::SUBMIT);
        let (go, label) =
            if self.journey.is_last(page) { ("submit", &submit) } else { ("next", &next) };
        html! {
            div.buttons {
                button name=(GO) value=(go) data-next=(next) data-submit=(submit) { (label) }
                @if self.journey.before(page).is_some() { button.back name=(GO) value="back" { (self.say(say::BACK)) } }
            }
        }
    }

    /// What went wrong, or what is new. It takes the focus, and links to each field.
    fn summary(&self, state: &PageState<'_>, failure: Option<&str>) -> Markup {
        let link = |field: &Field, text: Markup| html! { li { a href={ "#" (self.question(field, state).anchor()) } { (text) } } };
        let is_wrong = failure.is_some() || !state.problems.is_empty();
        html! {
            @if is_wrong || !state.revealed.is_empty() {
                section.card.summary.problems[is_wrong] role="alert" tabindex="-1" autofocus {
                    @if is_wrong {
                        h2 { (self.say(say::NOT_SAVED_YET)) }
                        ul {
                            @if let Some(failure) = failure { li { (failure) } }
                            @for AnswerError { field, message } in &state.problems {
                                @match self.journey.app.find(field) {
                                    Some(field) => (link(field, html! { bdi { (field.title) } " – " (message) })),
                                    None => li { bdi { (field) } ": " (message) },
                                }
                            }
                        }
                    }
                    @if !state.revealed.is_empty() {
                        h2 { (self.say(say::MORE_QUESTIONS)) }
                        ul {
                            @for field in &state.revealed {
                                (link(field, html! { @if field.title.is_empty() { (self.say(say::IMPORTANT)) } @else { bdi { (field.title) } } }))
                            }
                        }
                    }
                }
            }
        }
    }

    fn say(&self, message: impl Into<Message>) -> String {
        self.journey.app.settings.language.say(message)
    }
}
