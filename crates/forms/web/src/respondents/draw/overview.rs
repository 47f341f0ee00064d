//! The whole form on one page, for the frame beside the editor. It shows every question whatever its
//! condition, and cannot be sent.

use axum::http::StatusCode;
use formgate_guard_web::http::Posted;
use formgate_model::{Answers, App, FieldKey, Kind, Piping, Tally};
use maud::html;

use super::question::Question;
use super::words::Words;
use crate::page::{Page, logo};
use crate::respondents::order::Order;

/// `marked` is the field that is being edited.
pub fn overview(app: &App, tally: &Tally, marked: Option<FieldKey>) -> Page {
    let settings = &app.settings;
    let answers = Answers::new();
    let piping = Piping::new(app, &answers, &|_| None);
    let words = &Words::new(&piping);
    let posted = &Posted::default();
    let question = |field| Question {
        app,
        field,
        posted,
        problem: None,
        language: settings.language,
        tally,
        words,
        order: Order::of(""),
    };
    let body = html! {
        header.card {
            (logo(settings))
            h1 dir="auto" { (settings.name) }
            @if !settings.description.is_empty() { p.prose dir="auto" { (settings.description) } }
        }
        @for field in app.live_fields() {
            div.marked[marked == Some(field.key)] data-key=(field.key) {
                @if field.kind == Kind::Page { p.aside.rule lang="en" { "Next page" } }
                @if let Some(condition) = &field.show_if { p.aside lang="en" dir="ltr" { "Only if " bdi { (condition.in_words(app)) } } }
                @if field.kind.is_question() {
                    @if field.kind != Kind::Hidden { (question(field)) }
                } @else if !(field.title.is_empty() && field.help.is_empty()) {
                    div.card { (words.text_block(field)) }
                }
            }
        }
    };
    Page::new(StatusCode::OK, settings.name.clone(), body).styled_as(settings)
}
