//! One response's own page.

use formgate_base::{Error, quoted};
use formgate_guard::Request;
use formgate_guard::command::Command;
use formgate_guard::command::layout::cell;
use formgate_guard_web::console::{Shown, inputs, ui};
use formgate_model::{App, FileRef, Kind};
use formgate_service::responses::{AskedAs, List};
use formgate_service::scales::FlagView;
use formgate_service::transfer::begin_file_download;
use maud::{Markup, html};
use serde_json::{Value, json};

use super::answers::{is_asked, score, scores, title};
use super::removal;
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, this_app};

pub fn show(console: &Console) -> Shown {
    let stored = this_app(console)?;
    let app = &stored.app;
    let id = console.param("id");
    let removed = console.filter("removed").is_some();
    let response =
        console.query::<List>(json!({ "app": app.id, "id": id, "removed": removed }))?.pop();
    let response = response
        .ok_or_else(|| Error::not_found(format!("There is no response {} here", quoted(id))))?;
    let assessment = response.assessment.as_ref();
    let body = html! {
        section.card.narrow {
            h2 { "Response " (id) @if removed { " " (ui::pill("removed")) } }
            p.hint { (ui::exactly(response.submitted_at)) " · revision " (response.revision) }
            @for flag in assessment.into_iter().flat_map(|it| &it.flags) { (flag_note(app, flag)) }
            dl.answers {
                @for scale in scores(&response) { dt { bdi { (scale.name) } } dd { (score(scale)) } }
                @if let Some(quiz) = assessment.and_then(|it| it.quiz.as_ref()) {
                    dt { "Quiz" } dd { (quiz.score) " out of " (quiz.out_of) }
                }
                @if let Some(ending) = &response.ending { dt { "Ending" } dd { (ending) } }
                @for field in app.ordered_fields() {
                    @let given = response.answers.get(&field.heading());
                    @if is_asked(field) || given.is_some() {
                        dt { (title(field)) }
                        dd dir="auto" {
                            @if field.kind == Kind::File && given.is_some() {
                                @for sent in response.files.iter().filter(|it| it.field == field.heading()) { (file_link(console, &sent.file)) }
                            } @else if let Some(Value::Array(labels)) = given.filter(|_| field.kind == Kind::Ranking) {
                                @for (place, label) in (1..).zip(labels) { div { (place) ". " (cell(label)) } }
                            } @else {
                                (answer(given))
                            }
                        }
                        @if let Some(words) = response.asked_as.get(&field.heading()) { dd.then { (asked_as(words)) } }
                    }
                }
            }
            (inputs::form(console, removal::buttons(removed)))
        }
    };
    app_page(console, &stored, Tab::RESPONSES, body)
}

/// One of the response's files.
pub fn download(console: &Console) -> Shown {
    let removed = console.filter("removed").is_some();
    let args =
        json!({ "app": console.param("app"), "id": console.param("id"), "removed": removed });
    let listing = Request::call(List::PATH, args);
    let sent =
        begin_file_download(console.service(), &console.owner, &listing, console.param("file"))?;
    Ok(crate::transfer::send_file(console.server.clone(), sent))
}

fn file_link(console: &Console, file: &FileRef) -> Markup {
    let query = if console.filter("removed").is_some() { "?removed=1" } else { "" };
    html! {
        div {
            a href={ (console.path()) "/files/" (file.id) (query) } { bdi { (file.name) } }
            " " span.hint { (file.size.div_ceil(1 << 10)) " KiB" }
        }
    }
}

fn flag_note(app: &App, flag: &FlagView) -> Markup {
    let rule = app.scoring.live_rules().find(|rule| rule.id == flag.id);
    html! { p.note { b { "Flagged" } @if let Some(rule) = rule { " because " code { (rule.when.text(app)) } } } }
}

/// The words that this respondent saw, where they are not today's.
fn asked_as(words: &AskedAs) -> Markup {
    let list = |labels: &Option<Vec<String>>| labels.as_ref().map(|it| it.join(" · "));
    let texts = [
        ("The question", words.title.clone()),
        ("Its text", words.content.clone()),
        ("Its ends", words.end_labels.as_ref().map(|[low, high]| format!("{low} … {high}"))),
        ("Its rows", list(&words.rows)),
        ("Its options", list(&words.options)),
        ("They answered", words.answer.as_ref().map(cell)),
    ];
    html! {
        b { "This person saw other words" }
        @for (what, text) in texts {
            @if let Some(text) = text {
                div { (what) ": " @if text.trim_matches([' ', '…']).is_empty() { "(none)" } @else { q { bdi { (text) } } } }
            }
        }
    }
}

fn answer(given: Option<&Value>) -> Markup {
    html! {
        @match given {
            None => span.hint { "No answer" },
            Some(Value::Object(rows)) => @for (row, chosen) in rows { div { (row) ": " b { (cell(chosen)) } } },
            Some(answer) => (cell(answer)),
        }
    }
}
