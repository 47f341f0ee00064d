//! The tags and notes on a response's own page.

use formgate_base::{Error, Result};
use formgate_guard::RawCall;
use formgate_guard_web::console::{Shown, inputs, ui};
use formgate_model::{App, fold};
use formgate_service::responses::{Note, ResponseView, Tag, tags_in_use};
use maud::{Markup, html};
use serde_json::json;

use crate::console::common::Console;

/// This many of the app's other tags get a button.
const OFFERED: usize = 8;

pub fn draw(console: &Console, app: &App, response: &ResponseView) -> Result<Markup> {
    let mut others = tags_in_use(console.service(), &console.owner, &app.id)?;
    others.retain(|other| response.tags.iter().all(|own| fold(own) != fold(&other.tag)));
    // It is one form, so that no button leaves behind what was typed beside another.
    let controls = html! {
        (inputs::default_button())
        (inputs::hidden([("do", "annotate")]))
        div.tags {
            @for tag in &response.tags {
                button.tag name="remove" value=(tag) { span.unseen { "Take off the tag " } bdi { (tag) } span aria-hidden="true" { "\u{a0}×" } }
            }
            @for other in others.iter().take(OFFERED) {
                button.tag.offered name="offered" value=(other.tag) { span aria-hidden="true" { "+\u{a0}" } span.unseen { "Tag it " } bdi { (other.tag) } }
            }
        }
        div.inline {
            (console.input("add", "New tag").suggesting(others.iter().map(|it| (it.tag.clone(), String::new()))))
            button { "Add the tag" }
        }
        (console.input("text", "New note").kind("textarea"))
        div.buttons { button { "Add the note" } }
    };
    Ok(html! {
        section.card #annotations data-stays {
            h2 { "Tags and notes" }
            p.hint { "The sender never sees them. Owners do, and so do agents that may read responses." }
            (inputs::form(console, controls))
            ul.rows.notes-list {
                @for note in &response.notes {
                    li {
                        div { p.prose dir="auto" { (note.text) } p.hint { bdi { (note.by) } " · " (ui::when(console, note.at)) } }
                        (inputs::buttons_for(console, ("delete", &note.id), html! {
                            button.small name="do" value="delete-note" { "Delete" span.unseen { " the note " (ui::shortened(&note.text)) } }
                        }))
                    }
                }
            }
        }
    })
}

pub fn annotate(console: &Console, app: &App, id: &str) -> Shown {
    let added =
        Vec::from_iter(["add", "offered"].into_iter().filter_map(|name| console.given(name)));
    let (removed, note) = (console.given("remove"), console.given("text"));
    let mut calls = Vec::new();
    if removed.is_some() || !added.is_empty() {
        calls.push(RawCall::to::<Tag>(
            json!({ "app": app.id, "id": id, "add": added, "remove": removed }),
        ));
    }
    calls.extend(
        note.map(|text| RawCall::to::<Note>(json!({ "app": app.id, "id": id, "text": text }))),
    );
    if calls.is_empty() {
        return Err(Error::invalid("Type a tag or a note first").on("add"));
    }
    let mut said = Vec::new();
    for call in calls {
        said.push(console.labels.word(&console.run(call)?.message));
    }
    let focused = if note.is_some() { "i-text" } else { "i-add" };
    Ok(console.done(&said.join(" "), &format!("{}#{focused}", console.address)))
}

pub fn delete_note(console: &Console, app: &App, response: &ResponseView) -> Shown {
    let id = console.sent("delete");
    let text = response.notes.iter().find(|note| note.id == id).map_or("", |note| &note.text);
    console
        .action(
            "Delete this note",
            text,
            [RawCall::to::<Note>(json!({ "app": app.id, "id": response.id, "delete": id }))],
        )
        .warn("This cannot be undone.")
        .then("Deleted the note.", &format!("{}#i-text", console.address))
}
