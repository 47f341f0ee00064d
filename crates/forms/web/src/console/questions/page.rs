//! Drawing the editor.

use formgate_base::counted;
use formgate_guard_web::console::{Shown, Visit, inputs, ui};
use formgate_model::{Field, Kind};
use formgate_service::StoredApp;
use maud::{Markup, html};

use super::boxes;
use super::open::{Open, row_id};
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, preview_link};
use crate::console::common::editing::move_buttons;
use crate::console::common::icons::Icon;
use crate::console::common::links::app_link;
use crate::respondents::OVERVIEW;

/// A row shows this many of its question's options.
const OPTIONS_SHOWN: usize = 6;

pub fn draw(console: &Console, stored: &StoredApp, open: Option<Open<'_>>) -> Shown {
    let app = &stored.app;
    let (live, removed): (Vec<_>, Vec<_>) =
        app.ordered_fields().into_iter().partition(|field| field.is_live());
    let mut rows = Vec::from_iter(
        (1..).zip(&live).map(|(at, field)| row(console, stored, field, at, live.len())),
    );
    if let Some(open) = open {
        let key = open.field.map(|field| field.key);
        let boxes = html! { li.open id=[key] { (boxes::draw(console, stored, open)) } };
        let index = open.position - 1;
        rows.splice(index..index + usize::from(key.is_some()), [boxes]);
    }
    let body = html! {
        div.editor {
            div #questions data-stays {
                section.card {
                    h2.unseen { "Questions" }
                    @if rows.is_empty() { (ui::empty("No questions yet", html! { "Choose a kind of question below." })) }
                    ol.rows.questions { @for row in rows { (row) } }
                }
                section.card {
                    h2 #add tabindex="-1" { "Add a question" }
                    div.kinds {
                        @for kind in Kind::ALL {
                            a.button href={ (app_link(&app.id, "/questions/new")) "?type=" (kind) "#i-title" } { (kind.label()) }
                        }
                    }
                    p.hint.scripted {
                        "On a question, ↑ and ↓ go to the next, and with Alt they move it. While editing, Enter saves, \
                         and Ctrl+Enter saves and adds another."
                    }
                }
                @if !removed.is_empty() {
                    details.card {
                        summary { (counted(removed.len(), "removed question")) }
                        ul.rows { @for field in removed { (removed_row(console, stored, field)) } }
                    }
                }
            }
            iframe.beside title="The form as people will see it" loading="lazy" src={ (preview_link(console, &app.id)?) "?" (OVERVIEW) } {}
        }
    };
    app_page(console, stored, Tab::QUESTIONS, body)
}

fn row(visit: &Visit, stored: &StoredApp, field: &Field, position: usize, last: usize) -> Markup {
    let link = |page: &str| app_link(&stored.app.id, &format!("/questions/{page}#i-title"));
    let (name, id) = (field.caption(), row_id(&field.id));
    let label = |verb: &str| html! { span.unseen { (verb) " " (name) } };
    let buttons = html! {
        a.button.small href=(link(&format!("new?after={}", field.id))) title="Add a question below" { (Icon::ADD) (label("Add below:")) }
        (move_buttons(&id, name, position, last))
        button.small name="do" value="duplicate" title="Duplicate" { (Icon::COPY) (label("Duplicate")) }
        button.small name="do" value="remove" title="Remove" { (Icon::REMOVE) (label("Remove")) }
    };
    html! {
        li.wraps.page-break[field.kind == Kind::Page] id=(field.key) data-position=(position) {
            div {
                span.grip.scripted title="Drag to move" { (Icon::GRIP) }
                a.name id=(id) href=(link(&field.key.to_string())) { bdi { (name) } }
                @if field.required { " " (ui::pill("required")) }
                (facts(stored, field))
            }
            (row_form(visit, stored, field, buttons))
        }
    }
}

fn removed_row(visit: &Visit, stored: &StoredApp, field: &Field) -> Markup {
    let restore = html! { button.small name="do" value="restore" { "Restore" span.unseen { " " (field.caption()) } } };
    html! { li { div { bdi { (field.caption()) } (facts(stored, field)) } (row_form(visit, stored, field, restore)) } }
}

/// It posts to the list, whichever question is open.
fn row_form(visit: &Visit, stored: &StoredApp, field: &Field, buttons: Markup) -> Markup {
    let body =
        html! { input type="hidden" name="key" value=(field.key); div.buttons { (buttons) } };
    inputs::form_to(visit, &app_link(&stored.app.id, ""), body)
}

fn facts(stored: &StoredApp, field: &Field) -> Markup {
    let options = field.live_options();
    let answers = stored.shown_tally().field(field.key).answered;
    html! {
        p.hint {
            (field.kind.label())
            @if answers > 0 { " · " (counted(answers, "answer")) }
            @for (index, option) in options.iter().take(OPTIONS_SHOWN).enumerate() {
                (if index == 0 { " · " } else { ", " }) bdi { (ui::shortened(&option.label)) }
            }
            @if options.len() > OPTIONS_SHOWN { ", …" }
        }
        @if let Some(condition) = &field.show_if { p.hint { "Shown if " bdi { (condition.in_words(&stored.app)) } } }
    }
}
