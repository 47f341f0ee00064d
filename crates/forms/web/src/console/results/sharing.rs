//! Making and revoking the link to a form's results.

use formgate_base::Result;
use formgate_guard::RawCall;
use formgate_guard_web::console::{Shown, inputs, ui};
use formgate_model::App;
use formgate_service::sharing::{Results, Show};
use maud::{Markup, html};
use serde_json::json;

use crate::console::common::Console;
use crate::console::common::app_page::this_app;

pub fn draw(console: &Console, app: &App) -> Result<Markup> {
    let url = console.query::<Show>(json!({ "app": app.id }))?.results_url;
    let button = match url {
        Some(_) => {
            html! { button.risky #share-results name="do" value="revoke" { "Revoke the link" } }
        }
        None => html! { button #share-results name="do" value="share" { "Make a link" } },
    };
    Ok(html! {
        section.card.sharing #sharing data-stays {
            div.line.wraps { h2 { "Share these results" } (inputs::form(console, button)) }
            p.hint {
                "Anyone with the link sees a page of charts, of all responses, which stays up to date and prints well. \
                 It never shows what people wrote, or a count under five."
            }
            @if let Some(url) = url {
                (ui::snippet("the link to the results", &url))
                p { a href=(url) target="_blank" { "Open the shared page" } }
            }
        }
    })
}

pub fn act(console: &Console) -> Shown {
    let app = this_app(console)?.app;
    let action = |verb, off: bool| {
        console.action(
            verb,
            &app.settings.name,
            [RawCall::to::<Results>(json!({ "app": app.id, "off": off }))],
        )
    };
    let back = format!("{}#share-results", console.address);
    match console.sent("do") {
        "share" => action("Make a link", false).then("The results are shared.", &back),
        "revoke" => {
            action("Revoke the link", true).confirm().then("The link no longer works.", &back)
        }
        _ => Err(console.unknown_button()),
    }
}
