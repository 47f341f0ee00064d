//! Who is invited, who has answered, and what they were sent.

use std::io::Write;

use formgate_guard::mail::{Address, MailState};
use formgate_guard::{RawCall, Reply};
use formgate_guard_web::console::{Listing, Shown, inputs, mailer_note, ui};
use formgate_guard_web::http::streaming;
use formgate_model::{Access, App};
use formgate_service::invitations::{
    Cancel, Export, InviteeView, List, ListView, MailingView, Remove, people_counted,
};
use maud::{Markup, html};
use serde_json::json;

use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, this_app};
use crate::console::common::links::app_link;

const PAGE_SIZE: usize = 50;
const STATUSES: [(&str, &str); 8] = [
    ("", "Everyone"),
    ("listed", "Not invited yet"),
    ("queued", "Invitation queued"),
    ("invited", "Invited"),
    ("answered", "Answered"),
    ("failed", "Invitation failed"),
    ("unknown", "Invitation may have gone"),
    ("unsubscribed", "Unsubscribed"),
];

pub fn show(console: &Console) -> Shown {
    let stored = this_app(console)?;
    let app = &stored.app;
    if app.settings.removed.is_some() {
        return app_page(console, &stored, Tab::INVITE, Markup::default());
    }
    let page = console.page_number();
    let sought = console.filter("emails");
    let is_mistyped = sought.is_some_and(|it| it.parse::<Address>().is_err());
    let args = json!({
        "app": app.id, "status": console.filter("status"), "size": PAGE_SIZE, "page": page,
        "emails": sought.filter(|_| !is_mistyped),
    });
    let reply = console.reply_to::<List>(args)?;
    let mut list = reply.output::<List>()?;
    let items = list.people.take().filter(|_| !is_mistyped).unwrap_or_default();
    let people = Listing { total: None, items, page, has_more: reply.has_more && !is_mistyped };
    let add = app_link(&app.id, "/invite/add");
    let body = html! {
        (mailer_note(console)?)
        @if list.invited == 0 {
            div.card {
                (ui::empty("Nobody is on the list", html! { "Each person gets a link of their own, which answers once. You can see who has answered, and remind the rest." }))
                div.buttons.centred { a.button.primary href=(add) { "Add people" } }
            }
        } @else {
            (progress(console, app, &list))
            @if !list.mailings.is_empty() { (mailings(console, app, &list.mailings)) }
            section.card {
                div.line.wraps { h2 { "People" } a.button href=(add) { "Add people" } }
                form.filters.field action=(console.path()) {
                    (console.input("status", "Show").among(STATUSES))
                    (console.input("emails", "Find a whole address"))
                    button { "Show" }
                }
                @if people.items.is_empty() { (ui::empty("Nobody here", html! { "Nobody on the list matches." })) }
                ul.rows { @for person in &people.items { (row(console, app, person)) } }
                (ui::pager_with(console, &people, ["Previous", "Next"]))
            }
            (inputs::form(console, html! { button.risky name="do" value="erase-all" { "Erase the whole list" } }))
        }
    };
    app_page(console, &stored, Tab::INVITE, body)
}

pub fn act(console: &Console) -> Shown {
    let app = this_app(console)?.app;
    let erase = |verb, subject, args| {
        console
            .action(verb, subject, [RawCall::to::<Remove>(args)])
            .warn("This cannot be undone.")
            .offer_later_rewrite()
    };
    let erased = |reply: &Reply| {
        Ok(format!("Erased {} from the list.", people_counted(reply.output::<Remove>()?.removed)))
    };
    match console.sent("do") {
        "erase" => erase(
            "Erase from the list",
            console.sent("email"),
            json!({ "app": app.id, "emails": console.sent("email") }),
        )
        .then_report(erased, console.path()),
        "erase-all" => {
            erase("Erase the whole list", &app.settings.name, json!({ "app": app.id, "all": true }))
                .type_to_confirm(&app.settings.name)
                .then_report(erased, console.path())
        }
        "stop" => console
            .action(
                "Stop sending",
                &app.settings.name,
                [RawCall::to::<Cancel>(json!({ "app": app.id }))],
            )
            .then_report(|reply| Ok(console.labels.word(&reply.message)), console.path()),
        _ => Err(console.unknown_button()),
    }
}

pub fn download(console: &Console) -> Shown {
    let app = this_app(console)?.app;
    let csv = console.query::<Export>(json!({ "app": app.id }))?;
    let name = format!("{}-links.csv", app.id);
    Ok(streaming::download("text/csv; charset=utf-8", &name, move |out| {
        out.write_all(csv.as_bytes())
    }))
}

fn progress(console: &Console, app: &App, list: &ListView) -> Markup {
    let ListView { invited, answered, unsubscribed, to_invite, to_remind, .. } = *list;
    let write = |query: &str| app_link(&app.id, &format!("/invite/write{query}"));
    let can_mail = console.guard.mailer().is_some();
    let share =
        html! { a href=(app_link(&app.id, Tab::SHARE.path)) { "Choose who can answer" } "." };
    html! {
        section.card {
            p.total { (answered) " of " (invited) " answered (" (format!("{:.0}%", 100.0 * list.response_rate.unwrap_or(0.0))) ")" }
            progress aria-hidden="true" value=(answered) max=(invited) {}
            @if unsubscribed > 0 { p.hint { (people_counted(unsubscribed)) " unsubscribed." } }
            @if app.settings.anonymous { p.hint { "This form is anonymous, so who has answered advances five at a time." } }
            @match app.settings.access {
                Access::No | Access::Owner | Access::All => p.note { "Their links do not open yet. " (share) },
                Access::Visitor => p.hint { "Anyone with the form's plain link can answer too. " (share) },
                Access::Invited | Access::Secret => {},
            }
            div.buttons {
                @if can_mail && to_invite > 0 { a.button.primary href=(write("")) { "Invite " (people_counted(to_invite)) } }
                @if can_mail && to_remind > 0 { a.button href=(write("?remind=1")) { "Remind " (people_counted(to_remind)) } }
                a.button href=(app_link(&app.id, "/invite/links")) { "Export their links" }
            }
        }
    }
}

fn mailings(console: &Console, app: &App, mailings: &[MailingView]) -> Markup {
    let is_sending = mailings.iter().any(|it| it.mails.contains_key(&MailState::Queued));
    let mail_in = |state: &MailState| {
        ui::link(&app_link(&app.id, Tab::MAIL.path), [("state", state.to_string().as_str())])
    };
    html! {
        section.card {
            div.line.wraps {
                h2 { "Mailings" }
                @if is_sending { (inputs::form(console, html! { button.risky name="do" value="stop" { "Stop sending" } })) }
            }
            ul.rows {
                @for MailingView { kind, at, subject, mails, body, .. } in mailings {
                    li { div {
                        span.name { bdi { (subject) } }
                        p.hint {
                            (kind.to_string()) " · " (ui::when(console, *at))
                            @for (state, count) in mails { " · " a href=(mail_in(state)) { (count) " " (state.to_string()) } }
                        }
                        details { summary { "Read it" span.unseen { ": " (subject) } } (ui::mail_text(body.as_deref().unwrap_or_default(), "")) }
                    } }
                }
            }
        }
    }
}

fn row(
    console: &Console,
    app: &App,
    InviteeView { email, name, status, response, columns }: &InviteeView,
) -> Markup {
    let erase = html! { button.small.risky name="do" value="erase" { "Erase" span.unseen { " " (email.as_str()) } } };
    html! {
        li {
            div {
                @if !name.is_empty() { span.name { bdi { (name) } } " " }
                bdi { (email.as_str()) } " " (ui::pill(status.to_string()))
                @if let Some(id) = response { " " a href=(app_link(&app.id, &format!("/responses/{id}"))) { "Response " (id) } }
                @if !columns.is_empty() {
                    p.hint { @for (index, (id, value)) in columns.iter().enumerate() { @if index > 0 { " · " } (id) ": " bdi { (value) } } }
                }
            }
            (inputs::buttons_for(console, ("email", email.as_str()), erase))
        }
    }
}
