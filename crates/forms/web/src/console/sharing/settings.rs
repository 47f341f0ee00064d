//! The controls for who may answer and until when, and the commands that they send.
//!
//! A box that is named after a flag of `share set` is sent as that flag, so a plain setting needs
//! nothing here but its box.

use formgate_base::{Error, Result, flag, text};
use formgate_guard::RawCall;
use formgate_guard::command::{Args, Command, Takes};
use formgate_guard_web::console::Visit;
use formgate_model::{Access, App, Kind, Moment, Settings};
use formgate_service::StoredApp;
use formgate_service::sharing::{Api, Set};
use maud::{Markup, html};
use serde_json::json;

use crate::console::common::editing::{MARKDOWN_HINT, base_revision};

const WITH_PASSWORD: &str = "Anyone with the password";

pub fn controls(visit: &Visit, stored: &StoredApp) -> Markup {
    let settings = &stored.app.settings;
    html! {
        (base_revision(visit, stored.revision))
        (audience(visit, settings))
        (anonymity(visit, stored))
        (visit.checkbox("once", "One response from each browser", settings.once))
        (visit.checkbox("showResults", "Show people their scores", settings.shows_results))
        (visit.checkbox("sharedDevice", "For shared computers: keep no unsent answers in the browser", settings.shared_device))
        (visit.checkbox("oneSitting", "Leave out “Save and finish later”", settings.one_sitting))
        @if stored.app.live_fields().iter().any(|field| field.kind == Kind::File) {
            (visit.input("maxStorage", "Room for files, in MiB").kind("number").optional_value(settings.max_storage)
                .hint("1024, if this is empty."))
        }
        (visit.input("maxResponses", "Close after this many responses").kind("number").optional_value(settings.cap))
        (schedule(visit, settings))
        (visit.input("thanks", "Thank-you message").kind("textarea").value(&settings.thanks).hint(MARKDOWN_HINT))
        (visit.input("closedMessage", "Message when it is closed").kind("textarea").value(&settings.closed_message))
        (visit.checkbox("submit", "Let other sites' own pages post responses", settings.cross_site))
        div.buttons { button.primary { "Save" } }
    }
}

pub fn calls(visit: &Visit, app: &App) -> Result<[RawCall; 2]> {
    let access = visit.sent("access");
    let shown = ShownTimes::of(visit, &app.settings);
    let has_times = ["opens", "closes"].iter().any(|name| visit.given(name).is_some());
    if !has_times && visit.given("zone").is_some_and(|zone| zone != shown.zone) {
        let problem =
            text![flag("zone"), " is for the opening and closing times, and there are none"];
        return Err(Error::invalid(problem).hint("Give one of them too"));
    }
    let mut args = json!({
        "app": app.id,
        "formType": access,
        "formPerm": if visit.ticked("once") == Some(true) { 1 } else { 2 },
        "opensAt": edited_time(visit, "opens", &shown.opens, &shown.zone),
        "closesAt": edited_time(visit, "closes", &shown.closes, &shown.zone),
        "password": visit.posted.get("password").filter(|text| access == "secret" && !text.is_empty()),
    });
    for (key, value) in posted_flags(visit)? {
        if args.get(&key).is_none() {
            args[key] = value;
        }
    }
    let cross_site = json!({ "app": app.id, "submit": visit.ticked("submit") == Some(true) });
    Ok([RawCall::to::<Api>(cross_site), RawCall::to::<Set>(args)])
}

/// The value of each box that is named after a flag of `share set`.
fn posted_flags(visit: &Visit) -> Result<Args> {
    let flags =
        formgate_service::commands().find(Set::PATH).into_iter().flat_map(|spec| &spec.flags);
    let mut args = Args::new();
    for flag in flags {
        let Some(text) = visit.posted.get(&flag.key) else { continue };
        let value = match flag.takes {
            Takes::Switch => visit.ticked(&flag.key).into(),
            // An empty box lifts a limit, as 0 does in a command.
            Takes::Integer { .. } => visit.limit(&flag.key)?.unwrap_or(0).into(),
            Takes::OneOf(_) | Takes::Text | Takes::Texts | Takes::Structure => text.into(),
        };
        args.insert(flag.key.clone(), value);
    }
    Ok(args)
}

fn audience(visit: &Visit, settings: &Settings) -> Markup {
    // The two mean the same, so whichever the form has is kept.
    let accounts = if settings.access == Access::All { "all" } else { "owner" };
    let audiences = [
        ("no", "Nobody: unpublished"),
        ("visitor", "Anyone with the link"),
        ("secret", WITH_PASSWORD),
        ("invited", "Only invited people, each at their own link"),
        (accounts, "Signed-in owners"),
    ];
    let chosen = visit.given("access").map_or(settings.access.to_string(), str::to_owned);
    let password_hint =
        if settings.password.is_some() { "Leave this empty to keep the current one." } else { "" };
    // As in: “Anyone with the password” needs a password.
    visit.labels.add_box("formType", WITH_PASSWORD);
    html! {
        fieldset.audiences {
            legend.unseen { "Who can answer" }
            @for (value, label) in audiences {
                label.check { input type="radio" name="access" value=(value) checked[value == chosen]; span { (label) } }
            }
        }
        div.for-secret {
            (visit.input("password", "The form's password").called("password").kind("password")
                .autocomplete("new-password").hint(password_hint))
        }
    }
}

fn anonymity(visit: &Visit, stored: &StoredApp) -> Markup {
    let is_anonymous = stored.app.settings.anonymous;
    html! {
        @if stored.last_number == 0 {
            (visit.checkbox("anonymous", "Anonymous", is_anonymous))
            p.hint { "Nobody, not even you, can see, export or remove a single response. Results come five at a time. After the first response, neither this nor the questions can change." }
        } @else if is_anonymous {
            p.hint { "This form is anonymous. It has responses, so it stays so." }
        }
    }
}

fn schedule(visit: &Visit, settings: &Settings) -> Markup {
    let ShownTimes { zone, opens, closes } = ShownTimes::of(visit, settings);
    let zones = jiff::tz::db().available().map(|name| (name.to_string(), String::new()));
    html! {
        (visit.input("opens", "Opens at").property("opensAt").kind("datetime-local").value(opens))
        (visit.input("closes", "Closes at").property("closesAt").kind("datetime-local").value(closes))
        (visit.input("zone", "Time zone").value(zone).suggesting(zones))
    }
}

/// The opening and closing times as their boxes show them: in one zone, and to the minute.
struct ShownTimes {
    zone: String,
    opens: String,
    closes: String,
}

impl ShownTimes {
    fn of(visit: &Visit, settings: &Settings) -> Self {
        let opens = settings.opens.as_ref();
        let closes = settings.closes.as_ref().map(|deadline| &deadline.moment);
        let zone = opens.or(closes).map_or(visit.zone_name(), |moment| &moment.zone);
        let local = |moment: &Moment| {
            Moment { at: moment.at, zone: zone.into() }.zoned().strftime("%FT%R").to_string()
        };
        Self {
            zone: zone.into(),
            opens: opens.map(local).unwrap_or_default(),
            closes: closes.map(local).unwrap_or_default(),
        }
    }
}

/// `None` for a box that was left alone, so that it keeps its time to the second.
fn edited_time(visit: &Visit, name: &str, shown_time: &str, shown_zone: &str) -> Option<String> {
    let time = visit.posted.get(name)?;
    let zone = visit.sent("zone").trim();
    if time == shown_time && zone == shown_zone {
        return None;
    }
    Some(if time.is_empty() { String::new() } else { format!("{time} {zone}") })
}
