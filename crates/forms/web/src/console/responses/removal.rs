//! Removing, restoring and erasing one response, or those of a range of time.

use formgate_base::{Error, Result, counted};
use formgate_guard::command::Command;
use formgate_guard::{RawCall, Reply};
use formgate_guard_web::console::Shown;
use formgate_service::responses::{Erase, Moved, Remove, Restore};
use maud::{Markup, html};
use serde_json::json;

use super::unsent;
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, this_app};
use crate::console::common::links::app_link;

/// `removed` is whether the responses are removed already.
pub fn buttons(removed: bool) -> Markup {
    html! {
        div.buttons {
            @if removed { button name="do" value="restore" { "Restore" } }
            @else { button name="do" value="remove" { "Remove" } }
            button.risky name="do" value="erase" { "Erase for good" }
        }
    }
}

pub fn act(console: &Console) -> Shown {
    let app = this_app(console)?.app;
    if console.sent("do") == unsent::ERASE {
        return unsent::erase(console, &app);
    }
    let id = console.params.get("id");
    // The boxes give minutes, and the last one counts whole.
    let since = console.given("since").map(|minute| format!("{minute}:00Z"));
    let until = console.given("until").map(|minute| format!("{minute}:59.999Z"));
    if id.is_none() && since.is_none() && until.is_none() {
        return Err(Error::invalid("Give the range a start, an end, or both").on("since"));
    }
    // A range takes only what the screen that it was sent from lists.
    let removed = console.filter("removed").is_some();
    let flagged = id.is_none() && console.filter("flagged").is_some();
    let mut args =
        json!({ "app": app.id, "id": id, "since": since, "until": until, "flagged": flagged });
    let list =
        if id.is_some() { app_link(&app.id, Tab::RESPONSES.path) } else { console.address.clone() };
    match console.sent("do") {
        "remove" if id.is_some() => console
            .action("Remove", [RawCall::to::<Remove>(args)])
            .then("Removed. You can restore it.", &list),
        "remove" => console
            .action("Remove these responses", [RawCall::to::<Remove>(args)])
            .warn("They leave the results and exports. You can restore them.")
            .with_details(responses_at_stake::<Remove>)
            .type_to_confirm(&app.settings.name)
            .then_report(|reply| how_many::<Remove>("Removed", reply), &list),
        "restore" => console
            .action("Restore", [RawCall::to::<Restore>(args)])
            .confirm_warnings()
            .then_report(|reply| how_many::<Restore>("Restored", reply), &list),
        "erase" => {
            args["removed"] = removed.into();
            console
                .action("Erase for good", [RawCall::to::<Erase>(args)])
                .warn("The answers are deleted from the database. This cannot be undone.")
                .with_details(responses_at_stake::<Erase>)
                .offer_later_rewrite()
                .type_to_confirm(&app.settings.name)
                .then_report(|reply| how_many::<Erase>("Erased", reply), &list)
        }
        _ => Err(console.unknown_button()),
    }
}

fn how_many<C: Command<Output = Moved>>(verb: &str, reply: &Reply) -> Result<String> {
    Ok(match reply.output::<C>()?.responses {
        0 => "No response here is in that range, so nothing changed.".into(),
        responses => format!("{verb} {}.", counted(responses, "response")),
    })
}

fn responses_at_stake<C: Command<Output = Moved>>(preview: &Reply) -> Result<Markup> {
    let responses = preview.output::<C>()?.responses;
    Ok(html! { p.stake { "This touches " (counted(responses, "response")) "." } })
}
