//! Home: what needs the owner, and every app.

use formgate_base::{Result, counted};
use formgate_guard_web::console::{
    HOME, Listing, NEW_TOKEN, Shown, inputs, security_summary, shell, ui,
};
use formgate_guard_web::http::strict_json;
use formgate_model::Kind;
use formgate_service::app_for_owner;
use formgate_service::apps::protect::is_protection_undecided;
use formgate_service::apps::{List, ListedApp};
use formgate_service::responses::count_flagged;
use maud::{Markup, html};
use serde_json::{Value, json};

use super::{agents_work, starters};
use crate::console::common::Console;
use crate::console::common::app_page::state_pill;
use crate::console::common::links::app_link;
use crate::console::host::PROTECTION;

pub fn show(console: &Console) -> Shown {
    const NAME_LABEL: &str = "Name of a new form";
    console.labels.add("name", "The name");
    let create = html! {
        div.inline {
            input name="name" value=(console.sent("name")) aria-label=(NAME_LABEL) placeholder=(NAME_LABEL) required
                aria-invalid=[console.is_at_fault("name").then_some("true")];
            button.primary { "Create" }
        }
    };
    let build = html! {
        (console.input("from", "The definition").called("The definition").kind("textarea")
            .hint("Paste the JSON that an app's Settings page downloads.").required())
        button { "Build it" }
    };
    let apps = console.list::<List, _>(json!({ "name": console.filter("search") }))?;
    let body = html! {
        div.heading { h1 { "Home" } (inputs::form(console, create)) }
        @if is_protection_undecided(console.service(), &console.owner)? { (protection_offer(console)) }
        (security_summary(console)?)
        (agents_work::list(console)?)
        section.card { (app_list(console, &apps)?) }
        (starters::offer(console, &apps.items))
        details.card open[console.given("from").is_some()] {
            summary { "Build a form from a definition" }
            (inputs::form(console, build))
        }
    };
    Ok(shell::owner_page(console, "Home", body))
}

pub fn act(console: &Console) -> Shown {
    let (is_on, done) = match console.sent("do") {
        "" => return create(console),
        "example" => return starters::from_example(console),
        "copy" => return starters::copy(console, &console.sent("original").parse()?),
        "protect" => (true, "Every form is protected from its first response on."),
        "decline" => {
            (false, "Left as it is. You can protect forms later, under Security, Policy review.")
        }
        _ => return agents_work::act(console),
    };
    console.run((PROTECTION.call)(is_on))?;
    Ok(console.done(done, HOME))
}

fn protection_offer(console: &Console) -> Markup {
    let buttons = html! {
        div.buttons {
            button.primary name="do" value="protect" { (PROTECTION.label) }
            button name="do" value="decline" { "No, thanks" }
        }
    };
    html! {
        section.card {
            h2 { "Review agents' edits before people see them" }
            p { "As things stand, an agent can change a form while people are answering it. You can protect such forms." }
            p.hint { (PROTECTION.about) }
            (inputs::form(console, buttons))
        }
    }
}

fn create(console: &Console) -> Shown {
    let (args, done) = match console.given("from") {
        Some(text) => {
            let definition: Value =
                strict_json(text.as_bytes()).map_err(|error| error.on("from"))?;
            (json!({ "from": definition }), "Built. Publish it under Share.")
        }
        None => (json!({ "name": console.sent("name") }), "Created. Now add a question."),
    };
    starters::create(console, args, done)
}

fn app_list(console: &Console, apps: &Listing<ListedApp>) -> Result<Markup> {
    let search = console.filter("search");
    Ok(html! {
        div.line {
            h2 { "Apps" }
            @if search.is_some() || apps.has_more || apps.page > 1 {
                form.search role="search" action=(HOME) {
                    input type="search" name="search" value=[search] aria-label="Search apps by name" placeholder="Search";
                }
            }
        }
        @if apps.items.is_empty() && search.is_some() {
            (ui::empty("No app has that name", html! { a href=(HOME) { "Show them all" } }))
        } @else if apps.items.is_empty() {
            (ui::empty("No forms yet", html! {
                "Create one above, or " a href=(NEW_TOKEN) { "connect an agent" } " and ask it to."
            }))
        }
        ul.rows { @for app in &apps.items { (row(console, app)?) } }
        (ui::pager(console, apps))
    })
}

fn row(console: &Console, app: &ListedApp) -> Result<Markup> {
    let flagged = count_flagged(console.service(), &console.owner, &app.id)?;
    let form = app_for_owner(console.service(), &console.owner, &app.id)?.app;
    let is_asked = |kind: Kind| kind.is_question() && kind != Kind::Hidden;
    let questions = form.live_fields().iter().filter(|field| is_asked(field.kind)).count();
    // An import's rows can be in any order, so the response that was stored last may not be the latest.
    let has_imports = form.imports.iter().any(|import| import.removed.is_none());
    Ok(html! {
        li {
            div {
                a.name href=(app_link(&app.id, "")) { bdi { (app.name) } } " " (state_pill(app.state))
                @if app.protected { " " (ui::pill("protected")) }
                @if flagged > 0 {
                    " " a.pill data-word="flagged" href=(app_link(&app.id, "/responses?flagged=1")) { (flagged) " flagged" }
                }
                p.hint {
                    (counted(questions, "question"))
                    @if let Some(at) = app.last_response_at.filter(|_| !has_imports) { " · last answered " (ui::when(console, at)) }
                }
            }
            a.figure href=(app_link(&app.id, "/results")) { (counted(app.responses, "response")) }
        }
    })
}
