//! Removing, restoring and erasing one response, or those of a range of time.

use formgate_base::{Error, Result, counted};
use formgate_guard::command::{Command, Time};
use formgate_guard::{RawCall, Reply};
use formgate_guard_web::console::{Shown, Visit, inputs};
use formgate_service::responses::{Erase, Moved, Remove, Restore};
use jiff::SignedDuration;
use maud::{Markup, html};
use serde_json::{Value, json};

use super::view::View;
use crate::console::common::Console;
use crate::console::filters::Filters;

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

/// It is left out where a range would take responses that the screen does not list.
pub fn range_form(visit: &Visit, view: &View<'_>) -> Markup {
    let zone = visit.zone_name();
    let controls = html! {
        p.hint { "This takes only the " (which(view)) "." }
        div.pair {
            (visit.input("since", &format!("From ({zone})")).kind("datetime-local"))
            (visit.input("until", &format!("To ({zone})")).kind("datetime-local"))
        }
        (buttons(view.removed))
    };
    html! {
        @if takes_ranges(view) {
            details.card open[visit.is_post && visit.problem.is_some()] {
                summary { "Act on a range of time" }
                (inputs::form(visit, controls))
            }
        }
    }
}

pub fn act_on_a_range(console: &Console, view: &View<'_>) -> Shown {
    let app = view.filters.app;
    // The boxes give minutes, and the last one counts whole.
    let since = console.time("since")?.map(Time);
    let until = console
        .time("until")?
        .and_then(|it| it.checked_add(SignedDuration::from_millis(59_999)).ok());
    if since.is_none() && until.is_none() {
        return Err(Error::invalid("Give the range a start, an end, or both").on("since"));
    }
    if !takes_ranges(view) {
        return Err(console.unknown_button());
    }
    let args = json!({ "app": app.id, "since": since, "until": until.map(Time), "flagged": view.filters.flagged });
    let ends = [("from", "since"), ("to", "until")].into_iter();
    let ends = ends.filter_map(|(word, name)| {
        Some(format!("{word} {}", console.given(name)?.replace('T', " ")))
    });
    let subject =
        format!("{}: the {} {}", app.settings.name, which(view), Vec::from_iter(ends).join(" "));
    if console.sent("do") != "remove" {
        return restore_or_erase(console, view, &subject, args, &console.address);
    }
    console
        .action("Remove these responses", &subject, [RawCall::to::<Remove>(args)])
        .warn("They leave the results and exports. You can restore them.")
        .with_details(responses_at_stake::<Remove>)
        .type_to_confirm(&app.settings.name)
        .then_report(|reply| how_many::<Remove>("Removed", reply), &console.address)
}

/// `next` is the page that follows.
pub fn act_on_one(console: &Console, view: &View<'_>, id: &str, next: &str) -> Shown {
    let app = view.filters.app;
    let args = json!({ "app": app.id, "id": id });
    let subject = format!("{}: response {id}", app.settings.name);
    if console.sent("do") != "remove" {
        return restore_or_erase(console, view, &subject, args, next);
    }
    console
        .action("Remove", &subject, [RawCall::to::<Remove>(args)])
        .then(&format!("Removed response {id}. You can restore it."), next)
}

fn restore_or_erase(
    console: &Console,
    view: &View<'_>,
    subject: &str,
    mut args: Value,
    next: &str,
) -> Shown {
    match console.sent("do") {
        "restore" => console
            .action("Restore", subject, [RawCall::to::<Restore>(args)])
            .confirm_warnings()
            .then_report(|reply| how_many::<Restore>("Restored", reply), next),
        "erase" => {
            args["removed"] = view.removed.into();
            console
                .action("Erase for good", subject, [RawCall::to::<Erase>(args)])
                .warn("The answers are deleted from the database. This cannot be undone.")
                .with_details(responses_at_stake::<Erase>)
                .offer_later_rewrite()
                .type_to_confirm(&view.filters.app.settings.name)
                .then_report(|reply| how_many::<Erase>("Erased", reply), next)
        }
        _ => Err(console.unknown_button()),
    }
}

fn takes_ranges(view: &View<'_>) -> bool {
    Filters { flagged: false, ..view.filters.clone() }.is_empty()
}

fn which(view: &View<'_>) -> &'static str {
    match (view.removed, view.filters.flagged) {
        (true, true) => "flagged responses that are removed",
        (true, false) => "removed responses",
        (false, true) => "flagged responses",
        (false, false) => "responses in view",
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
