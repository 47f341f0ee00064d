//! Removing, restoring and erasing one response, or those of a range of time.

use formgate_base::{Error, Result, counted};
use formgate_guard::command::Command;
use formgate_guard::{RawCall, Reply};
use formgate_guard_web::console::Shown;
use formgate_service::responses::{Erase, Moved, Remove, Restore};
use maud::{Markup, html};
use serde_json::json;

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
    let id = console.params.get("id");
    // The boxes give minutes, and the last one counts whole.
    let since = console.given("since").map(|minute| format!("{minute}:00Z"));
    let until = console.given("until").map(|minute| format!("{minute}:59.999Z"));
    if id.is_none() && since.is_none() && until.is_none() {
        return Err(Error::invalid("Give the range a start, an end, or both").on("since"));
    }
    let args = json!({ "app": app.id, "id": id, "since": since, "until": until });
    let list = app_link(&app.id, Tab::RESPONSES.path);
    match console.sent("do") {
        "remove" if id.is_some() => console
            .action("Remove", [RawCall::to::<Remove>(args)])
            .then("Removed. You can restore it.", &list),
        "remove" => console
            .action("Remove these responses", [RawCall::to::<Remove>(args)])
            .warn("They leave the results and exports. You can restore them.")
            .with_details(responses_at_stake::<Remove>)
            .type_to_confirm(&app.settings.name)
            .then("Removed.", &list),
        "restore" => {
            console.action("Restore", [RawCall::to::<Restore>(args)]).then("Restored.", &list)
        }
        "erase" => console
            .action("Erase for good", [RawCall::to::<Erase>(args)])
            .warn("The answers are deleted from the database. This cannot be undone.")
            .with_details(responses_at_stake::<Erase>)
            .type_to_confirm(&app.settings.name)
            .then("Erased.", &list),
        _ => Err(console.unknown_button()),
    }
}

fn responses_at_stake<C: Command<Output = Moved>>(preview: &Reply) -> Result<Markup> {
    let responses = preview.output::<C>()?.responses;
    Ok(html! { p.stake { "This touches " (counted(responses, "response")) "." } })
}
