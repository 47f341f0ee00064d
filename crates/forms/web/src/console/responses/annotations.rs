//! The tags and notes on a response's own page.

use formgate_base::Result;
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
    let tags = html! {
        (inputs::hidden([("do", "tag")]))
        div.tags {
            @for tag in &response.tags {
                button.tag name="remove" value=(tag) { span.unseen { "Take off the tag " } bdi { (tag) } span aria-hidden="true" { "\u{a0}×" } }
            }
            @for other in others.iter().take(OFFERED) {
                button.tag.offered name="add" value=(other.tag) { span aria-hidden="true" { "+\u{a0}" } span.unseen { "Tag it " } bdi { (other.tag) } }
            }
        }
    };
    let new_tag = html! {
        div.inline {
            (console.input("add", "New tag").required().suggesting(others.iter().map(|it| (it.tag.clone(), String::new()))))
            button name="do" value="tag" { "Add the tag" }
        }
    };
    let new_note = html! {
        (console.input("text", "New note").kind("textarea").required())
        div.buttons { button name="do" value="note" { "Add the note" } }
    };
    Ok(html! {
        section.card #annotations data-stays {
            h2 { "Tags and notes" }
            p.hint { "The sender never sees them. Owners do, and so do agents that may read responses." }
            (inputs::form(console, tags))
            (inputs::form(console, new_tag))
            ul.rows.notes-list {
                @for note in &response.notes {
                    li {
                        div { p.prose dir="auto" { (note.text) } p.hint { bdi { (note.by) } " · " (ui::when(console, note.at)) } }
                        (inputs::buttons_for(console, ("delete", &note.id), html! {
                            button.small name="do" value="note" { "Delete" span.unseen { " the note " (ui::shortened(&note.text)) } }
                        }))
                    }
                }
            }
            (inputs::form(console, new_note))
        }
    })
}

pub fn tag(console: &Console, app: &App, id: &str) -> Shown {
    let args = json!({ "app": app.id, "id": id, "add": console.given("add"), "remove": console.given("remove") });
    let reply = console.run(RawCall::to::<Tag>(args))?;
    Ok(console.done(&console.labels.word(&reply.message), &format!("{}#i-add", console.address)))
}

pub fn note(console: &Console, app: &App, response: &ResponseView) -> Shown {
    let back = format!("{}#i-text", console.address);
    let Some(id) = console.given("delete") else {
        console.run(RawCall::to::<Note>(
            json!({ "app": app.id, "id": response.id, "text": console.sent("text") }),
        ))?;
        return Ok(console.done("Added the note.", &back));
    };
    let text = response.notes.iter().find(|note| note.id == id).map_or("", |note| &note.text);
    console
        .action(
            "Delete this note",
            text,
            [RawCall::to::<Note>(json!({ "app": app.id, "id": response.id, "delete": id }))],
        )
        .warn("This cannot be undone.")
        .then("Deleted the note.", &back)
}
