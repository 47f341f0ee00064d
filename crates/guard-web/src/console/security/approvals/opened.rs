//! A request with its changes, and the pieces that every page about one shows.

use formgate_base::escape::printable;
use formgate_base::{Result, Text, counted};
use formgate_guard::approvals::{RequestDetails, Show, State};
use maud::{Markup, html};
use serde_json::json;

use crate::console::host::{Change, ConsoleHost};
use crate::console::kit::owner::Console;
use crate::console::kit::ui;

pub struct OpenedRequest<'a, H: ConsoleHost> {
    pub console: &'a Console<'a, H>,
    pub details: RequestDetails<Change<H>>,
    /// Why it cannot be approved, or nothing.
    obstacle: Text,
}

impl<'a, H: ConsoleHost> OpenedRequest<'a, H> {
    pub fn load(console: &'a Console<'a, H>, id: &str) -> Result<Self> {
        let reply = console.reply_to::<Show<Change<H>>>(json!({ "id": id }))?;
        Ok(Self { console, details: reply.output::<Show<Change<H>>>()?, obstacle: reply.message })
    }

    pub fn is_owners_own(&self) -> bool {
        self.details.request.actor == *self.console.owner.identity()
    }

    pub fn is_open_draft(&self) -> bool {
        let request = &self.details.request;
        request.draft && matches!(request.state, State::Pending | State::Returned)
    }

    pub fn title(&self) -> Markup {
        let RequestDetails { request, changes, clashes, details, .. } = &self.details;
        let app = request.app.as_ref().and_then(|id| {
            Some(html! { a href=(H::app_link(id)) { bdi { (self.console.app_name(id)?) } } })
        });
        if let Some(details) = details {
            return html! {
                (ui::actor(&request.actor)) " asks"
                @if let Some(app) = app { ", for " (app) }
                ": " (details.headline)
            };
        }
        html! {
            @if self.is_owners_own() { "You" } @else { (ui::actor(&request.actor)) }
            @if let Some(what) = H::what_is_asked(changes) {
                " asks " (what)
            } @else {
                (if request.draft { " drafted " } else { " asks for " })
                (counted(changes.len() + clashes.len(), "change"))
            }
            @if let Some(app) = app { " to " (app) }
        }
    }

    /// Why it waits, and why the agent says that it is needed.
    pub fn why(&self) -> Markup {
        let RequestDetails { request, reason, hold_reasons, impact, clashes, .. } = &self.details;
        let measures = self.console.guard.description().measures;
        html! {
            p.hint { "Request " (request.id) " · " (ui::when(self.console, request.at)) }
            @if !request.draft {
                @for reason in hold_reasons { p { (reason.in_words(measures, impact)) } }
                @if hold_reasons.is_empty() { p { "It is more than an agent may do without you." } }
            }
            @if let Some(reason) = reason {
                (ui::quote("In the agent's own words, which Formgate has not checked", reason))
            }
            @if !clashes.is_empty() {
                div.note {
                    b { "It cannot be published as it is, because part of it clashes with the live version:" }
                    ul { @for clash in clashes { li { "Drafted: " (printable(&clash.drafted)) "." br; (printable(&clash.cause)) "." } } }
                }
            } @else if !self.obstacle.is_empty() {
                p.note { (self.console.labels.word(&self.obstacle)) }
            }
        }
    }

    pub fn at_stake(&self) -> Markup {
        let RequestDetails { request, changes, impact, warnings, .. } = &self.details;
        let never_runs =
            !matches!(request.state, State::Pending | State::Returned | State::Applied);
        // A request that is not a draft has said this among its reasons.
        let harms =
            H::DRAFT_HARMS.iter().filter(|harm| self.is_open_draft() && impact.of(harm) > 0);
        let harms = harms.map(|harm| format!("This would {}.", harm.harm(impact.of(harm))));
        html! {
            div.notes {
                (ui::warnings(&Vec::from_iter(harms.chain(warnings.iter().cloned()))))
                @if !changes.is_empty() && !never_runs { (H::at_stake(changes, impact)) }
            }
        }
    }

    /// What became of a request that has been decided.
    pub fn decision(&self) -> Markup {
        let RequestDetails { request, changes, .. } = &self.details;
        if request.state == State::Stale {
            return html! { p { "It went out of date, so it was closed and did not run." } };
        }
        let Some((by, at)) = request.decided_by.as_ref().zip(request.decided_at) else {
            return html! { p { "Nobody decided in time, so it did not run." } };
        };
        let verb = match (request.state, request.draft) {
            (State::Applied, true) => "Published",
            (State::Applied, false) => "Approved",
            (State::Cancelled, true) => "Discarded",
            (State::Cancelled, false) => "Withdrawn",
            (State::Rejected, _) => "Rejected",
            _ => return html! { p { "Nobody decided in time, so it did not run." } },
        };
        html! {
            p { (verb) " by " (ui::actor(by)) ", " (ui::when(self.console, at)) "." }
            @if let Some(note) = &request.note { p.hint { bdi { (printable(note)) } } }
            @if let Some((operation, change)) = request.operation.as_ref().zip(changes.first()) {
                p {
                    a href={ (H::history_link(H::app_of(change))) "/" (operation) } {
                        "See it in history, or undo it"
                    }
                }
            }
        }
    }
}
