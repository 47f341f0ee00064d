//! A form's notices and receipts, and what became of its mail.

use formgate_base::{Error, Result, flag, text};
use formgate_guard::RawCall;
use formgate_guard::mail::Address;
use formgate_guard_web::console::{Shown, inputs, mail_list, mailer_note};
use formgate_model::{App, Kind};
use formgate_service::mail::{MailSettingsView, Set, Show};
use maud::{Markup, html};
use serde_json::json;

use super::common::Console;
use super::common::app_page::{Tab, app_page, this_app};

pub fn show(console: &Console) -> Shown {
    let stored = this_app(console)?;
    let app = &stored.app;
    if app.settings.removed.is_some() {
        return app_page(console, &stored, Tab::MAIL, Markup::default());
    }
    let settings = console.query::<Show>(json!({ "app": app.id }))?;
    let controls = html! {
        div.columns {
            section.card { (notices(console, app, &settings)) }
            section.card { (receipts(console, app, &settings)) }
        }
        div.buttons { button.primary { "Save" } }
    };
    let body = html! {
        (mailer_note(console)?)
        (inputs::form(console, controls))
        (mail_list(console, Some(&app.id))?)
    };
    app_page(console, &stored, Tab::MAIL, body)
}

pub fn save(console: &Console) -> Shown {
    let app = this_app(console)?.app;
    refuse_idle_choices(console, &console.query::<Show>(json!({ "app": app.id }))?)?;
    let args = json!({
        "app": app.id,
        "notify": console.sent("notify"),
        "notifyAnswers": console.ticked("notifyAnswers").filter(|_| console.given("notify").is_some()),
        "receipt": console.sent("receipt"),
        "receiptAnswers": console.ticked("receiptAnswers").filter(|_| console.given("receipt").is_some()),
        "receiptLimit": console.given("receipt").and(console.given("receiptLimit")),
    });
    console.action("Save", &app.settings.name, [RawCall::to::<Set>(args)]).then_report(
        |reply| Ok(format!("Saved. {}", reply.output::<Set>()?.in_words.join(" "))),
        console.path(),
    )
}

/// A choice about mail that is not sent would not be kept.
fn refuse_idle_choices(console: &Console, saved: &MailSettingsView) -> Result<()> {
    let is_ticked = |name, was: bool| console.ticked(name) == Some(true) && !was;
    let limit = console.given("receiptLimit");
    for (name, is_changed, needed) in [
        ("notifyAnswers", is_ticked("notifyAnswers", saved.notify_answers), "notify"),
        ("receiptAnswers", is_ticked("receiptAnswers", saved.receipt_answers), "receipt"),
        ("receiptLimit", limit.is_some_and(|it| it != saved.receipt_limit.to_string()), "receipt"),
    ] {
        if is_changed && console.given(needed).is_none() {
            return Err(
                Error::invalid(text![flag(name), " needs ", flag(needed)]).hint("Fill that in too")
            );
        }
    }
    Ok(())
}

fn notices(console: &Console, app: &App, settings: &MailSettingsView) -> Markup {
    let addresses = Vec::from_iter(settings.notify.iter().flatten().map(Address::as_str));
    html! {
        h2 { "Notices" }
        (console.input("notify", "Tell these addresses of responses").kind("textarea").value(addresses.join("\n"))
            .hint("One on each line. A notice links to the console."))
        @if !app.settings.anonymous {
            (console.checkbox("notifyAnswers", "Put the answers in each notice", settings.notify_answers))
            p.hint { "Erasing a response does not reach mail that has gone." }
        }
    }
}

fn receipts(console: &Console, app: &App, settings: &MailSettingsView) -> Markup {
    let fields = app.live_fields().into_iter().filter(|field| field.kind == Kind::Email);
    let fields = Vec::from_iter(fields.map(|field| (field.id.as_str(), field.title.as_str())));
    let former_name = settings.receipt_title.as_ref().filter(|title| **title != app.settings.name);
    html! {
        h2 { "Receipts" }
        @if app.settings.anonymous {
            p.hint { "An anonymous form sends none." }
        } @else if fields.is_empty() {
            p.hint { "A receipt goes to the address that someone gives, so the form needs an email question." }
        } @else {
            (console.input("receipt", "Send a receipt to the address in")
                .among([("", "No question: send none")].into_iter().chain(fields)).optional_value(settings.receipt.as_ref()))
            (console.input("receiptLimit", "The most in a day").kind("number").value(settings.receipt_limit).required())
            (console.checkbox("receiptAnswers", "Put their answers in each receipt", settings.receipt_answers))
            p.hint { "A stranger could then have their own words mailed to any address." }
            @if let Some(name) = former_name { p.note { "Receipts still call the form " q { bdi { (name) } } ". Save to use its new name." } }
        }
    }
}
