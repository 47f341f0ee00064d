//! One page of the form itself, blank or as it was last sent.

use std::collections::HashSet;

use axum::http::StatusCode;
use formgate_guard_web::http::page::Reserve;
use formgate_model::wording::pages as say;
use formgate_model::{AnswerError, Field, FieldKey, Kind, Message, Phrase};
use jiff::Timestamp;
use maud::{Markup, html};

use super::device;
use super::question::Question;
use super::words::Words;
use crate::page::{Page, logo};
use crate::respondents::inputs::{GO, HONEYPOT, PAGE, PASS, TICKET, UNSEEN, hidden};
use crate::respondents::journey::{Journey, PageState};
use crate::respondents::order::Order;

pub struct FormPage<'a> {
    pub journey: &'a Journey<'a>,
    /// That of the form's link.
    pub path: String,
    /// Whether that is an invitee's own.
    pub is_personal: bool,
    pub ticket: &'a str,
    pub pass: Option<&'a str>,
    /// Whether the browser keeps its answers after the tab is closed.
    pub keeps_on_device: bool,
    pub offers_saving: bool,
    /// When its answers were saved, if they come from a link to finish later.
    pub saved_at: Option<Timestamp>,
    /// A visit whose answers the browser must now delete.
    pub forgotten: Option<&'a str>,
    pub notice: Option<Phrase>,
}

/// What the parts of one page are drawn from.
struct Drawing<'a> {
    form: &'a FormPage<'a>,
    state: &'a PageState<'a>,
    problems: Vec<AnswerError>,
    watched: HashSet<FieldKey>,
    words: Words<'a>,
    order: Order<'a>,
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
        let mut problems = journey.losses(state.page);
        let lost = Vec::from_iter(problems.iter().map(|it| it.field.clone()));
        problems.extend(state.problems.iter().filter(|it| !lost.contains(&it.field)).cloned());
        journey.with_piping(|piping| {
            let live = journey.live_names(state.page);
            let (watched, words) = (journey.watched(&live), Words::with_live(piping, live));
            Drawing { form: self, state, problems, watched, words, order: Order::of(self.ticket) }
                .page(status, failure)
        })
    }
}

impl Drawing<'_> {
    fn page(&self, status: StatusCode, failure: Option<&str>) -> Page {
        let Self { form, state, .. } = *self;
        let journey = form.journey;
        let settings = &journey.app.settings;
        let fields = self.order.fields(journey.app, journey.fields(state.page));
        let (number, total) = journey.progress(state.page);
        let progress = (total > 1).then(|| self.say(say::PAGE.with([number, total])));
        let has = |kind| fields.iter().any(|field| field.kind == kind);
        let body = html! {
            (Reserve(1024 * fields.len()))
            header.card {
                (logo(settings))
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
            @if settings.anonymous && number == 1 {
                section.card.note {
                    p { b { (self.say(say::ANONYMOUS)) } }
                    p { (self.say(say::ANONYMITY)) @if form.is_personal { " " (self.say(say::TAKING_PART_IS_KNOWN)) } }
                }
            }
            @if let Some(notice) = form.notice { p.card.note role="status" { (self.say(notice)) } }
            (form.device_notices(state))
            (self.summary(failure))
            form method="post" action=(form.action()) enctype=[has(Kind::File).then_some("multipart/form-data")] novalidate {
                (hidden([(TICKET, form.ticket)]))
                (hidden(form.pass.map(|pass| (PASS, pass))))
                (hidden([(PAGE, state.page.to_string().as_str())]))
                (hidden(journey.carried(state.page)))
                @for field in &fields { (self.field(field, self.watched.contains(&field.key))) }
                @if fields.is_empty() { p.card { (self.say(say::NO_MORE_QUESTIONS)) } }
                div.trap aria-hidden="true" {
                    label { (self.say(say::LEAVE_EMPTY)) input name=(HONEYPOT) tabindex="-1" autocomplete="off"; }
                }
                template #not-sent { p.card.wrong.problem role="alert" { (self.say(say::NOT_SENT)) } }
                (self.buttons())
            }
        };
        let is_wrong = !status.is_success() || !self.problems.is_empty();
        let title = [
            is_wrong.then(|| self.say(say::ERROR)),
            Some(settings.name.clone()),
            progress.map(|it| format!("· {it}")),
        ];
        let title = Vec::from_iter(title.into_iter().flatten()).join(" ");
        // Each script's listeners run before those of the next.
        let scripts = [
            (true, device::SCRIPT),
            (!self.watched.is_empty(), include_str!("scripts/conditions.js")),
            (has(Kind::Ranking), include_str!("scripts/ranking.js")),
            (has(Kind::File), include_str!("scripts/files.js")),
            (true, include_str!("scripts/send.js")),
        ];
        let scripts =
            scripts.into_iter().filter_map(|(is_needed, it)| is_needed.then_some(it)).collect();
        Page { scripts, ..Page::new(status, title, body).styled_as(settings) }
    }

    fn field(&self, field: &Field, is_watched: bool) -> Markup {
        let is_shown = self.form.journey.shows(field);
        html! {
            div data-field=[field.show_if.as_ref().map(|_| field.key)] data-watched[is_watched] hidden[!is_shown] {
                @if field.show_if.is_some() { input type="hidden" name=(UNSEEN) value=(field.key) disabled[is_shown]; }
                @if field.kind.is_question() {
                    (self.question(field))
                } @else if field.kind == Kind::Text || !(field.title.is_empty() && field.help.is_empty()) {
                    div.card id=(field.key) { (self.words.text_block(field)) }
                }
            }
        }
    }

    fn question<'q>(&'q self, field: &'q Field) -> Question<'q> {
        let Journey { app, posted, tally, .. } = *self.form.journey;
        let problem = self.problems.iter().find(|it| it.field == field.id.as_str());
        Question {
            app,
            field,
            posted,
            problem: problem.map(|it| it.message.as_str()),
            language: app.settings.language,
            tally,
            words: &self.words,
            order: self.order,
        }
    }

    /// Enter presses the first button, so the others come after it.
    fn buttons(&self) -> Markup {
        let (form, page) = (self.form, self.state.page);
        let next = self.say(say::NEXT);
        let submit = self.say(say::SUBMIT);
        let (go, label) =
            if form.journey.is_last(page) { ("submit", &submit) } else { ("next", &next) };
        html! {
            div.buttons {
                button name=(GO) value=(go) data-next=(next) data-submit=(submit) { (label) }
                @if form.journey.before(page).is_some() { button.back name=(GO) value="back" { (self.say(say::BACK)) } }
                @if form.offers_saving { button.plain name=(GO) value="save" { (self.say(say::FINISH_LATER)) } }
                @if form.saved_at.is_some() { button.plain name=(GO) value="restart" { (self.say(say::DELETE_KEPT)) } }
            }
        }
    }

    /// What went wrong, or what is new. It takes the focus, and links to each field.
    fn summary(&self, failure: Option<&str>) -> Markup {
        let link = |field: &Field, text: Markup| html! { li { a href={ "#" (self.question(field).anchor()) } { (text) } } };
        let title = |field: &Field| html! { bdi { (self.words.plain(&field.title)) } };
        let is_wrong = failure.is_some() || !self.problems.is_empty();
        let revealed = &self.state.revealed;
        html! {
            @if is_wrong || !revealed.is_empty() {
                section.card.summary.problems[is_wrong] role="alert" tabindex="-1" autofocus {
                    @if is_wrong {
                        h2 { (self.say(say::NOT_SAVED_YET)) }
                        ul {
                            @if let Some(failure) = failure { li { (failure) } }
                            @for AnswerError { field, message } in &self.problems {
                                @match self.form.journey.app.find(field) {
                                    Some(field) if field.kind == Kind::Hidden => li { (message) },
                                    Some(field) => (link(field, html! { (title(field)) " – " (message) })),
                                    None => li { bdi { (field) } ": " (message) },
                                }
                            }
                        }
                    }
                    @if !revealed.is_empty() {
                        h2 { (self.say(say::MORE_QUESTIONS)) }
                        ul {
                            @for field in revealed {
                                (link(field, html! { @if field.title.is_empty() { (self.say(say::IMPORTANT)) } @else { (title(field)) } }))
                            }
                        }
                    }
                }
            }
        }
    }

    fn say(&self, message: impl Into<Message>) -> String {
        self.form.journey.app.settings.language.say(message)
    }
}
