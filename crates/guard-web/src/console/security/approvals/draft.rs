//! The page on which a draft is reviewed, and then published, handed back or refused.

use formgate_guard::RawCall;
use formgate_guard::approvals::{
    Approve, Cancel, Reject, RequestDetails, Return, State, parts_to_drop,
};
use maud::{Markup, html};
use serde_json::json;

use super::opened::OpenedRequest;
use crate::console::host::ConsoleHost;
use crate::console::kit::owner::Console;
use crate::console::kit::visit::Shown;
use crate::console::kit::{inputs, shell, ui};
use crate::console::paths::APPROVALS;

/// `opened` is a draft that can still be decided.
pub fn show<H: ConsoleHost>(opened: &OpenedRequest<'_, H>) -> Shown {
    let console = opened.console;
    let RequestDetails { request, changes, clashes, earlier_note, .. } = &opened.details;
    let id = request.id.parse().unwrap_or_default();
    let comparison = console.server.host().compare_draft(&console.owner, id)?;
    let title = if opened.is_owners_own() { "Your draft" } else { "Review a draft" };
    let drop_clashes = html! {
        @for part in parts_to_drop(clashes) { input type="hidden" name="part" value=(part); }
        button name="do" value="drop" { "Drop what clashes from the draft" }
    };
    let body = html! {
        div.heading {
            h1 { (title) }
            @if let Some(url) = &request.preview_url { a.button href=(url) target="_blank" { "Try the draft" } }
        }
        section.card {
            h2.plain { (opened.title()) }
            (opened.why())
            @if !clashes.is_empty() { (inputs::buttons_for(console, ("id", &request.id), drop_clashes)) }
            @if let Some((by, note)) = request.decided_by.as_ref().zip(request.note.as_ref()) {
                (ui::quote(html! { (ui::actor(by)) " asked for changes, and the agent has not made any yet" }, note))
            }
            @if let Some(note) = earlier_note.as_ref().filter(|_| request.note.is_none()) {
                (ui::quote("It was handed back with this note, and has been edited since", note))
            }
            (opened.at_stake())
            p.hint { "Read the changes below, and then " a href="#decide" { "decide" } "." }
        }
        @if let Some(comparison) = &comparison { (comparison) }
        @if !changes.is_empty() {
            details.card open[comparison.is_none()] {
                summary { "Every change, as a list" }
                (H::changes(changes))
                details { summary { "The commands as they were sent" } (ui::command(&request.command)) }
            }
        }
        section.card #decide { h2 { "Decide" } (inputs::form(console, decision(opened))) }
    };
    Ok(shell::owner_page(console, title, body))
}

/// `None` if the post is not from a draft's page. Its `id` is the version that the page showed.
pub fn act<H: ConsoleHost>(console: &Console<H>) -> Option<Shown> {
    let id = console.sent("id");
    let args = json!({ "id": id });
    let (call, done) = match console.sent("do") {
        "publish" => (RawCall::to::<Approve>(args), "Published."),
        "return" => (RawCall::to::<Return>(args), "Handed back, with your note."),
        "refuse" => (
            RawCall::to::<Reject>(args),
            "Rejected. For a day, no agent can ask for these changes.",
        ),
        "discard" => (RawCall::to::<Cancel>(args), "Discarded."),
        "drop" => {
            let args = json!({ "id": id, "part": Vec::from_iter(console.posted.all("part")) });
            (RawCall::to::<Cancel>(args), "Dropped what clashed.")
        }
        _ => return None,
    };
    let next = format!("{APPROVALS}/{id}");
    Some(console.run(call).and_then(|reply| console.done_with_undo(done.into(), reply, &next)))
}

/// The note is a textarea so that Enter in it does not publish.
fn decision<H: ConsoleHost>(opened: &OpenedRequest<'_, H>) -> Markup {
    let console = opened.console;
    let RequestDetails { request, changes, clashes, .. } = &opened.details;
    let can_publish = clashes.is_empty() && !changes.is_empty();
    html! {
        input type="hidden" name="id" value=(request.id);
        p.hint {
            "Nobody sees any of this until it is published. Publishing is one step, which you can undo. "
            "The draft is kept until " (ui::when(console, request.expires_at)) "."
        }
        div.buttons {
            button.primary name="do" value="publish" disabled[!can_publish] { "Publish" }
            @if opened.is_owners_own() {
                @if let Some(app) = &request.app { a.button href=(H::app_link(app)) { "Go on editing" } }
                button.risky name="do" value="discard" { "Discard the draft" }
            }
        }
        @if !opened.is_owners_own() {
            (console.input("reason", "Or write a note for the agent").called("the note").kind("textarea"))
            div.buttons {
                button name="do" value="return" {
                    @if request.state == State::Returned { "Ask again" } @else { "Ask for changes" }
                }
                button.risky name="do" value="refuse" { "Reject" }
            }
            p.hint { "Asking for changes hands the draft back. Rejecting discards it, and bars its changes for a day." }
        }
    }
}
