//! Writing an invitation or a reminder. The owner sees it as it will arrive, with everyone who will get it.

use formgate_base::counted;
use formgate_guard::RawCall;
use formgate_guard_web::console::{Shown, inputs, mailer_note};
use formgate_service::invitations::{Remind, Send};
use maud::html;
use serde_json::json;

use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, this_app};
use crate::console::common::links::app_link;

pub fn show(console: &Console) -> Shown {
    let stored = this_app(console)?;
    let controls = html! {
        (console.input("subject", "Subject").value(&stored.app.settings.name).required())
        div.tall {
            (console.input("message", "Message").kind("textarea").required()
                .hint("Plain text. Write {{name}} for their name. Their link comes last, unless you write {{link}} elsewhere."))
        }
        div.buttons {
            button.primary { "Preview" }
            a.button href=(app_link(&stored.app.id, Tab::INVITE.path)) { "Cancel" }
        }
    };
    let body = html! {
        (mailer_note(console)?)
        section.card.narrow {
            h2 { @if is_reminder(console) { "Remind those who have not answered" } @else { "Invite those who have had no invitation" } }
            (inputs::form(console, controls))
        }
    };
    app_page(console, &stored, Tab::INVITE, body)
}

pub fn send(console: &Console) -> Shown {
    let app = console.param("app");
    let name = this_app(console)?.app.settings.name.clone();
    let args = json!({ "app": app, "subject": console.sent("subject"), "message": console.sent("message") });
    let call =
        if is_reminder(console) { RawCall::to::<Remind>(args) } else { RawCall::to::<Send>(args) };
    console.action("Send", &name, [call]).confirm().then_report(
        |reply| Ok(format!("Queued {}.", counted(reply.output::<Send>()?.mails, "mail"))),
        &app_link(app, Tab::INVITE.path),
    )
}

fn is_reminder(console: &Console) -> bool {
    console.filter("remind").is_some()
}
