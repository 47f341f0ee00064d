//! Reverting all that one token did, in every app.

use formgate_base::{Result, quoted};
use formgate_guard::auth::tokens;
use formgate_guard::command::Time;
use formgate_guard::{RawCall, Reply};
use formgate_guard_web::console::{Shown, TOKENS, inputs, shell, ui};
use formgate_service::history::Revert;
use maud::{Markup, html};
use serde_json::json;

use crate::console::common::Console;

const PERIODS: [(&str, &str); 5] = [
    ("1h", "The last hour"),
    ("24h", "The last day"),
    ("7d", "The last week"),
    ("30d", "The last 30 days"),
    ("36500d", "All that it has ever done"),
];

pub fn show(console: &Console) -> Shown {
    let tokens = console.query::<tokens::List>(json!({}))?;
    let names = Vec::from_iter(tokens.iter().map(|token| format!("{} ({})", token.name, token.id)));
    let agents = tokens.iter().zip(&names).map(|(token, name)| (token.id.as_str(), name.as_str()));
    // A link from an operation in the history gives that operation's time.
    let linked = console.filter("since").and_then(|time| {
        Some((time, format!("Since {}", ui::local(console, Time(time.parse().ok()?), ui::EXACT))))
    });
    let periods = linked.iter().map(|(time, label)| (*time, label.as_str())).chain(PERIODS);
    let controls = html! {
        (console.input("token", "Agent").among(agents))
        (console.input("since", "How far back").among(periods))
        (console.input("from", &format!("Or from exactly ({})", console.zone_name())).property("since").exact_time()
            .hint("If you give a time here, it is used instead."))
        (console.checkbox("revoke", "Also revoke its token, so that it can do no more", false))
        div.buttons { button.primary { "Preview" } }
    };
    let body = html! {
        section.card.narrow {
            h1 { "Revert an agent's work" }
            p.lead { "This reverses what one token did, in every app. What others have changed since stays, and no response is lost." }
            (inputs::form(console, controls))
        }
    };
    Ok(shell::owner_page(console, "Revert an agent's work", body))
}

pub fn act(console: &Console) -> Shown {
    let token = console.sent("token");
    let from = console.time("from").map_err(|error| error.on("since"))?;
    let since = from.map_or(console.sent("since").to_owned(), |time| time.to_string());
    let revokes = console.ticked("revoke") == Some(true);
    let tokens = console.query::<tokens::List>(json!({}))?;
    let name = tokens.iter().find(|it| it.id == token).map_or(token.into(), |it| quoted(&it.name));
    let warning = if revokes {
        format!(
            "The token {name} is revoked when you confirm, and then these changes reverse what it did."
        )
    } else {
        format!(
            "These changes reverse what the token {name} did. It keeps working unless you revoke it."
        )
    };
    let revoke = RawCall::to::<tokens::Revoke>(json!({ "id": token }));
    console
        .action(
            "Revert this agent's work",
            &name,
            [RawCall::to::<Revert>(json!({ "token": token, "since": since }))],
        )
        .first(revokes.then_some((revoke, "The token is revoked.")))
        .warn(&warning)
        .with_details(what_stays)
        .type_to_confirm("revert")
        .then_report(what_was_done, TOKENS)
}

pub fn what_was_done(reply: &Reply) -> Result<String> {
    Ok(reply.output::<Revert>()?.summary())
}

/// For the confirmation of a revert: what it would not put back.
pub fn what_stays(preview: &Reply) -> Result<Markup> {
    let skipped = preview.output::<Revert>()?.skipped;
    Ok(html! {
        @if preview.changes.is_empty() { p { "There is nothing to put back." } }
        @if !skipped.is_empty() { h2 { "Left as it is" } ul { @for change in skipped { li { (change) } } } }
    })
}
