//! The page after a response: its ending, any rule's message, and results if the owner shows them.

use axum::http::{StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use formgate_model::scoring::Assessment;
use formgate_model::wording::pages as say;
use formgate_model::{Answer, Answers, App, Ending, Phrase, Piping};
use formgate_service::respondents::Form;
use maud::{Markup, html};
use percent_encoding::{CONTROLS, utf8_percent_encode};

use super::device::{ending_visit, noting_sent};
use super::results;
use super::words::Words;
use crate::page::{Page, logo};
use crate::respondents::inputs::link_query;

/// What a respondent's answers led to.
pub struct Outcome<'a> {
    pub app: &'a App,
    pub answers: &'a Answers,
    pub assessment: Assessment<'a>,
    pub ending: Option<Ending>,
    /// That of the form's link.
    pub path: String,
    pub takes_another: bool,
    /// The link to their report, if they have one.
    pub report: Option<String>,
    /// What to say if the response was not simply stored.
    pub note: Option<Phrase>,
}

impl<'a> Outcome<'a> {
    /// `answers` were given to the form `shown`.
    pub fn new(current: &'a Form, shown: &Form, answers: &'a Answers, path: String) -> Self {
        Self {
            app: &current.app,
            answers,
            assessment: current.assess(shown, answers),
            ending: current.ending(shown, answers),
            path,
            takes_another: current.takes_another(),
            report: None,
            note: None,
        }
    }

    /// It ends `visit`. It goes straight on to its ending's redirect only if there is nothing to read first.
    pub fn thanks(&self, visit: Option<&str>) -> Response {
        let has_message = |message: &String| !message.trim().is_empty();
        let has_more_to_read = self.assessment.flags.iter().any(|rule| has_message(&rule.message))
            || self.ending.as_ref().is_some_and(|ending| has_message(&ending.message))
            || self.note == Some(say::EARLIER_STAYS)
            || self.shows_results();
        // The page's policy lets a form post only to this server, and browsers hold a 303 to that too.
        let address = self.address().filter(|_| !has_more_to_read);
        let refresh = address
            .map(|it| (header::REFRESH, format!("0; url={}", utf8_percent_encode(&it, CONTROLS))));
        let is_stored_anonymously = self.app.settings.anonymous && !self.is_discarded();
        let page = self.draw(StatusCode::OK, say::THANKS, self.note.as_slice(), Markup::default());
        let page = noting_sent(page, visit.filter(|_| is_stored_anonymously));
        (AppendHeaders(refresh), ending_visit(page, visit)).into_response()
    }

    /// For an owner who tries the form. It has the scores, even if respondents are not shown theirs.
    pub fn previewed(&self) -> Page {
        let unshown = self.with_words(|words| html! {
            @if self.is_scored() && !self.shows_results() {
                p.card.preview lang="en" dir="ltr" { "These answers score as follows. People who send them are not shown this." }
                (results::scores(self.app, self.answers, &self.assessment, words))
            }
        });
        self.draw(StatusCode::OK, say::THANKS, &[say::NOT_STORED], unshown)
    }

    /// For a browser that comes back to a form that takes one response each. `unsaved` is what it has just
    /// posted, if anything.
    pub fn answered_before(&self, unsaved: Option<Markup>) -> Page {
        match unsaved {
            None => self.draw(StatusCode::OK, say::ANSWERED, &[say::ONE_EACH], Markup::default()),
            Some(unsaved) => self.draw(
                StatusCode::CONFLICT,
                say::ANSWERED,
                &[say::ONE_EACH, say::CHANGES_NOT_SAVED],
                unsaved,
            ),
        }
    }

    /// Runs `draw` with what puts the answers into the form's texts.
    pub(super) fn with_words<T>(&self, draw: impl FnOnce(&Words<'_>) -> T) -> T {
        draw(&Words::new(&Piping::new(self.app, self.answers, &|key| self.assessment.score(key))))
    }

    fn draw(&self, status: StatusCode, heading: Phrase, notes: &[Phrase], more: Markup) -> Page {
        let Self { app, assessment, .. } = self;
        let settings = &app.settings;
        let language = settings.language;
        let title = language.say(heading);
        let message = self.ending.as_ref().map_or(&settings.thanks, |ending| &ending.message);
        let is_discarded = self.is_discarded();
        let address = self.address();
        let body = self.with_words(|words| html! {
            header.card {
                (logo(settings))
                h1 { (title) }
                p.quiet dir="auto" { (settings.name) }
                @for note in notes { p { b { (language.say(*note)) } } }
                (results::flags(assessment, words, language))
                (words.markdown(message))
                @if notes.is_empty() {
                    @if is_discarded { p.quiet { (language.say(say::NOT_STORED)) } }
                    @else if message.is_empty() { p { (language.say(say::SAVED)) } }
                }
                @if let Some(address) = &address { a.onward href=(address) target="_top" { (language.say(say::CONTINUE)) } }
            }
            (more)
            @if self.shows_results() {
                (results::scores(self.app, self.answers, &self.assessment, words))
                @if let Some(link) = &self.report {
                    section.card { h2 { a href=(link) { (language.say(say::REPORT)) } } p.quiet { (language.say(say::REPORT_LASTS)) } }
                }
            }
            @if self.takes_another && !is_discarded && address.is_none() {
                p.quiet.again { a href={ (self.path) (self.hidden_values()) } { (language.say(say::ANOTHER)) } }
            }
        });
        Page::new(status, title, body).styled_as(settings)
    }

    fn is_discarded(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.discard)
    }

    fn is_scored(&self) -> bool {
        !self.assessment.scores.is_empty() || !self.assessment.marks.is_empty()
    }

    /// Someone who was screened out has none.
    fn shows_results(&self) -> bool {
        let is_screened_out =
            self.ending.as_ref().is_some_and(|it| it.discard && it.when.is_some());
        self.app.settings.shows_results && self.is_scored() && !is_screened_out
    }

    fn address(&self) -> Option<String> {
        self.ending.as_ref()?.address(self.app, self.answers)
    }

    fn hidden_values(&self) -> String {
        link_query(self.app, |field| match self.answers.get(&field.key) {
            Some(Answer::Text(text)) => Some(text),
            _ => None,
        })
    }
}
