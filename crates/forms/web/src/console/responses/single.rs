//! One response's own page.

use formgate_base::{Error, Result, quoted};
use formgate_guard::command::Command;
use formgate_guard::command::layout::cell;
use formgate_guard::{RawCall, Request};
use formgate_guard_web::console::{Shown, inputs, ui};
use formgate_model::{App, FileRef, Kind};
use formgate_service::responses::{AskedAs, List, Neighbours, ResponseView, neighbours};
use formgate_service::scales::FlagView;
use formgate_service::transfer::begin_file_download;
use maud::{Markup, html};
use serde_json::{Value, json};

use super::answers::{is_asked, score, scores, title};
use super::view::View;
use super::{annotations, removal};
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, this_app};

pub fn show(console: &Console) -> Shown {
    let stored = this_app(console)?;
    let app = &stored.app;
    let view = View::read(console, app)?;
    let removed = view.removed;
    let response = this_response(console, &view)?;
    let assessment = response.assessment.as_ref();
    let answers = html! {
        section.card {
            h2 { "Response " (response.id) @if removed { " " (ui::pill("removed")) } }
            p.hint { (ui::exactly(console, response.submitted_at)) " · revision " (response.revision) }
            @for flag in assessment.into_iter().flat_map(|it| &it.flags) { (flag_note(app, flag)) }
            dl.answers {
                @for scale in scores(&response) { dt { bdi { (scale.name) } } dd { (score(scale)) } }
                @if let Some(quiz) = assessment.and_then(|it| it.quiz.as_ref()) {
                    dt { "Quiz" } dd { (quiz.score) " out of " (quiz.out_of) }
                }
                @if let Some(ending) = app.endings.iter().rfind(|it| Some(&it.id) == response.ending.as_ref()) {
                    dt { "Ending" } dd { bdi { (ending.caption(app)) } }
                }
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
    let body = html! {
        (steps(&view, place(console, &view)?, &response.id))
        div.with-aside { (answers) (annotations::draw(console, app, &response)?) }
    };
    app_page(console, &stored, Tab::RESPONSES, body)
}

pub fn act(console: &Console) -> Shown {
    let app = this_app(console)?.app;
    let view = View::read(console, &app)?;
    let id = console.param("id");
    match console.sent("do") {
        "annotate" => annotations::annotate(console, &app, id),
        "delete-note" => annotations::delete_note(console, &app, &this_response(console, &view)?),
        _ => {
            // It leaves the list, which opens where it was.
            let next = match place(console, &view)? {
                Some(Neighbours { index, next: Some(next), .. }) => view.link_to_row(index, next),
                Some(Neighbours { index, previous: Some(last), .. }) => {
                    view.link_to_row(index - 1, last)
                }
                _ => view.list_link(),
            };
            removal::act_on_one(console, &view, id, &next)
        }
    }
}

fn this_response(console: &Console, view: &View<'_>) -> Result<ResponseView> {
    let id = console.param("id");
    let args = json!({ "app": view.filters.app.id, "id": id, "removed": view.removed });
    let missing = || Error::not_found(format!("There is no response {} here", quoted(id)));
    console.query::<List>(args)?.pop().ok_or_else(missing)
}

fn place(console: &Console, view: &View<'_>) -> Result<Option<Neighbours>> {
    let Ok(number) = console.param("id").parse() else { return Ok(None) };
    neighbours(
        console.service(),
        &console.owner,
        RawCall::to::<List>(view.args(console)).args,
        number,
    )
}

/// The links back to the list, and to the responses on either side in it.
fn steps(view: &View<'_>, place: Option<Neighbours>, id: &str) -> Markup {
    let back = match place.as_ref().zip(id.parse().ok()) {
        Some((place, number)) => view.link_to_row(place.index, number),
        None => view.list_link(),
    };
    let step = |rel: &str, words: &str, number: Option<u64>| {
        html! {
            @match number {
                Some(number) => a.button id=(rel) rel=(rel) href={ (view.response_link(number)) "#" (rel) } { (words) },
                None => button disabled { (words) },
            }
        }
    };
    html! {
        nav.steps #steps data-stays aria-label="Other responses" {
            a href=(back) { "Back to the list" }
            @if let Some(Neighbours { index, is_listed, total, previous, next }) = place {
                span.hint { @if is_listed { (index + 1) " of " (total) } @else { "Not in this list" } }
                (step("prev", "Previous", previous))
                (step("next", "Next", next))
            }
        }
    }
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
    html! { p.note { b { "Flagged" } @if let Some(rule) = rule { " because " bdi { (rule.when.in_words(app)) } } } }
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
