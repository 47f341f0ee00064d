//! Running commands that write, after a dry run that decides whether the owner must confirm them.

use axum::http::StatusCode;
use axum::response::Response;
use formgate_base::Result;
use formgate_guard::{Batch, RawCall, Reply, Request, idempotency};
use maud::{Markup, html};
use serde_json::{Value, json};

use super::inputs::{self, RENDER_ID};
use super::owner::Console;
use super::session::{CSRF_INPUT, Flash, Undo};
use super::shell;
use super::visit::Shown;
use crate::console::host::{Change, ConsoleHost};

/// The hidden input for the revision that an edit page was drawn from. The post is refused if what
/// it changes has changed since.
pub const BASE_REVISION: &str = "_base";

/// The confirmation's Cancel button, which asks for the page again with what was typed into it.
pub(super) const CANCELLED: &str = "_cancelled";
const CONFIRMED: &str = "_confirmed";
const TYPED_NAME: &str = "_name";

/// Calls that run together, for one press of a button.
#[must_use]
pub struct Action<'a, H> {
    console: &'a Console<'a, H>,
    calls: Vec<RawCall>,
    /// What the confirmation's button says.
    verb: &'a str,
    warning: Option<&'a str>,
    name_to_type: Option<&'a str>,
    details: fn(&Reply) -> Result<Markup>,
}

impl<H: ConsoleHost> Console<'_, H> {
    /// An action that stops for confirmation only if it makes changes that do harm.
    pub fn action<'a>(
        &'a self,
        verb: &'a str,
        calls: impl IntoIterator<Item = RawCall>,
    ) -> Action<'a, H> {
        Action {
            console: self,
            calls: Vec::from_iter(calls),
            verb,
            warning: None,
            name_to_type: None,
            details: |_| Ok(Markup::default()),
        }
    }

    /// Runs one call without asking, and only once however often this page is posted.
    pub fn run(&self, call: RawCall) -> Result<Reply> {
        let key = self.idempotency_key(&json!([self.sent(RENDER_ID), call]));
        self.run_batch(vec![call], false, &key)
    }

    /// A key that is equal for equal posts. It is a keyed digest, since a post may hold a password.
    fn idempotency_key(&self, post: &Value) -> String {
        self.guard.key().digest(&["console post", &post.to_string()])
    }

    fn run_batch(&self, calls: Vec<RawCall>, dry_run: bool, key: &str) -> Result<Reply> {
        let batch = Batch {
            calls,
            dry_run,
            reason: self.given("reason").map(str::to_owned),
            base_revision: self.sent(BASE_REVISION).parse().ok(),
            tools_only: false,
        };
        formgate_guard::run(self.service(), &self.owner, &Request::Batch(batch), Some(key))
    }
}

impl<'a, H: ConsoleHost> Action<'a, H> {
    /// Makes it always stop for confirmation, with this warning.
    pub fn warn(self, warning: &'a str) -> Self {
        Self { warning: Some(warning), ..self }
    }

    /// Makes the owner type `name` to confirm. It is for what is bulk or final.
    pub fn type_to_confirm(self, name: &'a str) -> Self {
        Self { name_to_type: Some(name), ..self }
    }

    /// Adds to the confirmation what `details` draws from the reply to the dry run.
    pub fn with_details(self, details: fn(&Reply) -> Result<Markup>) -> Self {
        Self { details, ..self }
    }

    /// Draws the confirmation if one is needed. Otherwise it runs the calls and redirects to
    /// `next`, which says `done`.
    pub fn then(self, done: &str, next: &str) -> Shown {
        let console = self.console;
        let post = json!([console.path(), Vec::from_iter(console.posted.pairs())]);
        let key = console.idempotency_key(&post);
        let result = match self.confirmation_if_needed(&key) {
            Ok(Some(confirmation)) => return Ok(confirmation),
            Ok(None) => console.run_batch(self.calls, false, &key),
            Err(error) => Err(error),
        };
        // A double click sends one post twice. By then the second may mean other calls, or fail.
        let reply = result.or_else(|error| {
            idempotency::reply_under(console.guard, &console.owner, &key)?.ok_or(error)
        })?;
        let changes = reply.changes_as::<Change<H>>()?;
        let undo = changes.first().zip(reply.operation);
        let undo =
            undo.map(|(change, operation)| Undo { app: H::app_of(change).into(), operation });
        Ok(console.redirect_with(&Flash { message: done.into(), undo }, next))
    }

    fn confirmation_if_needed(&self, key: &str) -> Result<Option<Response>> {
        let console = self.console;
        let was_asked = console.posted.get(CONFIRMED).is_some();
        let is_typed =
            |name: &str| name.split_whitespace().eq(console.sent(TYPED_NAME).split_whitespace());
        if was_asked && self.name_to_type.is_none_or(is_typed) {
            return Ok(None);
        }
        let preview = console.run_batch(self.calls.clone(), true, key)?;
        let does_harm =
            !preview.changes.is_empty() && H::HARMS.iter().any(|harm| preview.impact.of(harm) > 0);
        if does_harm || self.warning.is_some() || self.name_to_type.is_some() {
            return self.confirmation(&preview, was_asked).map(Some);
        }
        Ok(None)
    }

    /// It posts everything again, with the owner's answer.
    fn confirmation(&self, preview: &Reply, mistyped: bool) -> Result<Response> {
        let console = self.console;
        let changes = preview.changes_as::<Change<H>>()?;
        let is_carried =
            |(name, _): &(&str, &str)| ![CSRF_INPUT, CONFIRMED, TYPED_NAME].contains(name);
        let body = html! {
            section.card.narrow {
                h1 { (self.verb) "?" }
                @if let Some(warning) = self.warning { p.lead { (warning) } }
                @if !changes.is_empty() { (H::at_stake(&changes)) (H::changes(&changes)) }
                ((self.details)(preview)?)
                form method="post" action=(console.address) {
                    (inputs::csrf_input(console))
                    input type="hidden" name=(CONFIRMED) value="1";
                    @for (name, value) in console.posted.pairs().filter(is_carried) {
                        input type="hidden" name=(name) value=(value);
                    }
                    @if let Some(name) = self.name_to_type {
                        div.field {
                            label for="name" { "Type " b { bdi { (name) } } " to confirm" }
                            @if mistyped { p.wrong role="alert" { "That does not match." } }
                            input #name name=(TYPED_NAME) autocomplete="off" required;
                        }
                    }
                    div.buttons {
                        button.danger { (self.verb) }
                        button name=(CANCELLED) value="1" formnovalidate { "Cancel" }
                    }
                }
            }
        };
        let mut response = shell::owner_page(console, self.verb, body);
        if mistyped {
            *response.status_mut() = StatusCode::BAD_REQUEST;
        }
        Ok(response)
    }
}
