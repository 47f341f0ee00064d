//! The list of a form's questions: their order and their removal.

use formgate_base::counted;
use formgate_guard::RawCall;
use formgate_guard_web::console::{Shown, inputs, ui};
use formgate_model::{Field, FieldKey, Kind};
use formgate_service::StoredApp;
use formgate_service::fields::{Move, Remove, Restore};
use maud::{Markup, html};
use serde_json::json;

use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, edited_app};
use crate::console::common::editing::move_and_remove;
use crate::console::common::links::app_link;

/// The list shows this many of a question's options.
const OPTIONS_SHOWN: usize = 6;

pub fn show(console: &Console) -> Shown {
    let stored = edited_app(console)?;
    let (live, removed): (Vec<_>, Vec<_>) =
        stored.app.ordered_fields().into_iter().partition(|field| field.is_live());
    let new_question = app_link(&stored.app.id, "/questions/new");
    let body = html! {
        section.card {
            h2.unseen { "Questions" }
            @if live.is_empty() { (ui::empty("No questions yet", html! { "Choose a kind of question below." })) }
            ol.rows {
                @for (position, field) in (1..).zip(&live) { (row(console, &stored, field, position, live.len())) }
            }
        }
        section.card {
            h2 { "Add a question" }
            div.kinds {
                @for kind in Kind::ALL { a.button href={ (new_question) "?type=" (kind) } { (kind.label()) } }
            }
        }
        @if !removed.is_empty() {
            details.card {
                summary { (counted(removed.len(), "removed question")) }
                ul.rows { @for field in removed { (removed_row(console, &stored, field)) } }
            }
        }
    };
    app_page(console, &stored, Tab::QUESTIONS, body)
}

pub fn act(console: &Console) -> Shown {
    let mut args = json!({ "app": console.param("app"), "key": console.sent("key") });
    let (verb, call, done) = match (console.sent("do"), console.given("pos")) {
        ("remove", _) => {
            ("Remove this question", RawCall::to::<Remove>(args), "Removed. Its answers are kept.")
        }
        ("restore", _) => {
            ("Restore this question", RawCall::to::<Restore>(args), "Restored, with its answers.")
        }
        (_, Some(position)) => {
            args["pos"] = position.into();
            ("Move this question", RawCall::to::<Move>(args), "Moved.")
        }
        _ => return Err(console.unknown_button()),
    };
    let key: FieldKey = console.sent("key").parse()?;
    console.action(verb, [call]).then(done, &format!("{}#{key}", console.path()))
}

fn row(
    console: &Console,
    stored: &StoredApp,
    field: &Field,
    position: usize,
    last: usize,
) -> Markup {
    let key = field.key.to_string();
    let name = name(field);
    let buttons = move_and_remove(name, position, last);
    html! {
        li.wraps.page-break[field.kind == Kind::Page] id=(key) {
            div {
                a.name href={ (app_link(&stored.app.id, "/questions/")) (key) } { bdi { (name) } }
                @if field.required { " " (ui::pill("required")) }
                (facts(stored, field))
            }
            (inputs::buttons_for(console, ("key", &key), buttons))
        }
    }
}

fn removed_row(console: &Console, stored: &StoredApp, field: &Field) -> Markup {
    let restore = html! { button.small name="do" value="restore" { "Restore" span.unseen { " " (name(field)) } } };
    html! {
        li {
            div { bdi { (name(field)) } (facts(stored, field)) }
            (inputs::buttons_for(console, ("key", &field.key.to_string()), restore))
        }
    }
}

/// Text and page breaks need no title.
fn name(field: &Field) -> &str {
    if field.title.is_empty() { field.kind.label() } else { &field.title }
}

fn facts(StoredApp { app, tally, .. }: &StoredApp, field: &Field) -> Markup {
    let options = field.live_options();
    html! {
        p.hint {
            (field.kind.label()) " · " code { (field.id) }
            @if field.kind.is_question() { " · " (counted(tally.field(field.key).answered, "answer")) }
            @for (index, option) in options.iter().take(OPTIONS_SHOWN).enumerate() {
                (if index == 0 { " · " } else { ", " }) bdi { (option.label) }
            }
            @if options.len() > OPTIONS_SHOWN { ", …" }
        }
        @if let Some(condition) = &field.show_if { p.hint { "Shown if " code { (condition.text(app)) } } }
    }
}
