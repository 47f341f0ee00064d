//! Requests that wait for the owner.

use formgate_commands::approval::{Approve, List, Reject, Show};
use formgate_commands::escape::printable;
use formgate_commands::measure::MEASURES;
use formgate_engine::{Error, Result};
use formgate_forms::counted;
use maud::{Markup, html};
use serde_json::{Value, json};

use super::action::call;
use super::ui::{self, items, text};
use super::{Console, Shown, changes, inputs, shell};

const LIST: &str = "/console/approvals";

/// A request with more changes than this must be opened, so that none is approved unseen.
const CHANGES_IN_A_LIST: usize = 15;

struct Request {
    shown: Value,
    /// Why it would be stale, if it were approved now.
    obstacle: String,
    app_name: Option<String>,
}

impl Request {
    fn load(console: &Console, id: &str) -> Result<Self> {
        let reply = console.query::<Show>(json!({ "id": id }))?;
        let shown = reply.result();
        let app = console.app_named(text(&shown["app"])).ok();
        Ok(Self {
            shown,
            obstacle: reply.message,
            app_name: app.map(|head| head.app.settings.name.clone()),
        })
    }

    fn id(&self) -> &str {
        text(&self.shown["id"])
    }

    fn changes(&self) -> &[Value] {
        items(&self.shown["changes"])
    }

    fn asks(&self) -> Markup {
        html! {
            (ui::actor(&self.shown["actor"])) " asks for " (counted(self.changes().len() as u64, "change"))
            @if let Some(name) = &self.app_name { " to " a href=(ui::app_link(text(&self.shown["app"]))) { bdi { (name) } } }
        }
    }

    fn why(&self, console: &Console) -> Markup {
        let held = MEASURES
            .iter()
            .fold(text(&self.shown["heldBecause"]).to_owned(), |it, (name, unit)| {
                it.replace(&format!("{name} would be"), &format!("{unit} would be"))
            });
        html! {
            p.hint { "Request " (self.id()) " · " (ui::when(console, &self.shown["at"])) " · held because " (held) }
            @if let Some(reason) = self.shown["reason"].as_str() {
                figure.quote {
                    figcaption { "In the agent's own words, which Formgate has not checked" }
                    blockquote dir="auto" { (printable(reason)) }
                }
            }
            @if !self.obstacle.is_empty() { p.note { (self.obstacle) } }
        }
    }
}

pub fn row(console: &Console, request: &Value) -> Markup {
    html! {
        li {
            div {
                a.entry href={ (LIST) "/" (text(&request["id"])) } { (printable(text(&request["summary"]))) }
                p.hint { (ui::actor(&request["actor"])) " · " @if let Ok(head) = console.app_named(text(&request["app"])) { bdi { (head.app.settings.name) } " · " } (ui::when(console, &request["at"])) }
            }
            (ui::pill(text(&request["state"])))
        }
    }
}

pub fn list(console: &Console) -> Shown {
    let waiting = console.filter("all").is_none();
    let listing = console.list::<List>(json!({ "state": waiting.then_some("pending") }))?;
    let content = match listing.items.as_slice() {
        [] => html! {
            div.card { (ui::empty("Nothing here", html! { "When an agent asks for more than its limits allow, the request waits here for you." })) }
        },
        requests if waiting => {
            let requests = requests.iter().map(|it| Request::load(console, text(&it["id"])));
            let cards =
                requests.map(|request| Ok(card(console, &request?))).collect::<Result<Vec<_>>>()?;
            inputs::form(
                console,
                html! { @for card in cards { (card) } div.card.decision { (decision(console, " selected")) } },
            )
        }
        requests => {
            html! { div.card { ul.rows { @for request in requests { (row(console, request)) } } } }
        }
    };
    let body = html! {
        div.heading { h1 { "Approvals" } }
        nav.tabs aria-label="Approvals" {
            a href=(LIST) aria-current=[waiting.then_some("page")] { "Waiting" }
            a href={ (LIST) "?all=1" } aria-current=[(!waiting).then_some("page")] { "All requests" }
        }
        (content)
        (ui::pager(console, &listing))
    };
    Ok(shell::owner_page(console, "Approvals", body))
}

fn card(console: &Console, request: &Request) -> Markup {
    let (id, changes) = (request.id(), request.changes());
    let fits = changes.len() <= CHANGES_IN_A_LIST;
    html! {
        section.card {
            div.line {
                h2.plain { (request.asks()) }
                @if fits {
                    label.check { input type="checkbox" name="id" value=(id); span { "Select" span.unseen { " request " (id) } } }
                }
            }
            (request.why(console))
            (changes::at_stake(changes))
            @if fits { (changes::list(changes)) }
            p { a href={ (LIST) "/" (id) } { @if fits { "Open request " (id) } @else { "See all " (changes.len()) " changes, and decide" } } }
        }
    }
}

pub fn show(console: &Console) -> Shown {
    let request = Request::load(console, console.param("id"))?;
    let (shown, state) = (&request.shown, text(&request.shown["state"]));
    let decide =
        html! { input type="hidden" name="id" value=(request.id()); (decision(console, "")) };
    let body = html! {
        div.heading { h1 { "Request " (request.id()) " " (ui::pill(state)) } }
        section.card {
            h2.plain { (request.asks()) }
            (request.why(console))
            (changes::at_stake(request.changes()))
            (changes::list(request.changes()))
            details { summary { "The command as it was sent" } (ui::command(text(&shown["command"]))) }
        }
        section.card {
            @if state == "pending" {
                (inputs::form(console, decide))
                p.hint { "If you do neither, it expires on " (ui::exactly(&shown["expiresAt"])) "." }
            } @else if shown["decidedBy"].is_null() {
                p { "Nobody decided in time, so it did not run." }
            } @else {
                p { @if state == "stale" { "It had gone out of date, so it did not run when approved by " } @else { "Marked " (state) " by " } (ui::actor(&shown["decidedBy"])) ", " (ui::when(console, &shown["decidedAt"])) "." }
                @if let Some(note) = shown["note"].as_str() { p.hint { bdi { (printable(note)) } } }
                @if let Some((id, change)) = shown["operation"].as_str().zip(request.changes().first()) {
                    p { a href={ (ui::app_link(text(&change["app"]))) "/history/" (id) } { "See it in history, or undo it" } }
                }
            }
        }
    };
    Ok(shell::owner_page(console, &format!("Request {}", request.id()), body))
}

/// The note is a textarea so that Enter in it does not approve.
fn decision(console: &Console, which: &str) -> Markup {
    html! {
        div.buttons {
            button.primary name="do" value="approve" { "Approve" (which) }
            button name="do" value="reject" { "Reject" (which) }
        }
        details { summary { "Add a note for the agent" } (console.input("reason", "Note").kind("textarea")) }
    }
}

/// Each request stands alone, so one that is stale does not hold up the others.
pub fn decide(console: &Console) -> Shown {
    let (call, did): (fn(Value) -> _, _) = match console.sent("do") {
        "approve" => (call::<Approve>, "Approved"),
        "reject" => (call::<Reject>, "Rejected"),
        _ => return Err(console.unknown_button()),
    };
    let mut ids = console.input.all("id").to_vec();
    // In the order that they were asked.
    ids.sort_by_key(|id| id.parse::<u64>().ok());
    let results = ids.iter().map(|id| console.action(did, [call(json!({ "id": id }))]).send());
    let (done, failed): (Vec<_>, Vec<_>) = results.partition(Result::is_ok);
    let said = format!("{did} {}.", counted(done.len() as u64, "request"));
    let failed: Vec<_> = failed.into_iter().filter_map(Result::err).collect();
    match (done.len(), failed.as_slice()) {
        (0, []) => Err(Error::Invalid("Select a request first".into())),
        (_, []) => Ok(console.done(&said, None, console.path())),
        (0, [only]) => Err(only.clone()),
        (_, failed) => {
            let causes: Vec<_> = failed.iter().map(crate::envelope::public_message).collect();
            Err(Error::Conflict(format!("{said} {}", causes.join(". "))))
        }
    }
}
