//! Sending commands from a page, with a look first at what they would touch.

use std::ops::ControlFlow;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use formgate_commands::Command;
use formgate_commands::measure::{ANSWERED_FIELDS, PROTECTIONS, RESPONSES};
use formgate_engine::{Batch, RawCall, Reply, Request, Result};
use formgate_forms::counted;
use maud::{Markup, html};
use serde_json::{Value, json};

use super::visit::{CSRF, FLASH, Visit};
use super::{Console, Shown, changes, door, inputs, shell, ui};

const CONFIRMED: &str = "_confirmed";
/// Asks for the page again, with what was typed into it.
pub const CANCELLED: &str = "_cancelled";
const TYPED_NAME: &str = "_name";
/// The revision that an edit page was drawn from.
pub const BASE: &str = "_base";

#[must_use]
pub struct Action<'a> {
    console: &'a Console,
    calls: Vec<RawCall>,
    /// What the button says, and what to tell the owner before they press it.
    verb: &'a str,
    warning: Option<&'a str>,
    name_to_type: Option<&'a str>,
}

pub fn call<C: Command>(args: Value) -> RawCall {
    RawCall::new(C::PATH, args)
}

impl Console {
    /// An action that stops for confirmation only if it harms answers.
    pub fn action<'a>(
        &'a self,
        verb: &'a str,
        calls: impl IntoIterator<Item = RawCall>,
    ) -> Action<'a> {
        Action {
            console: self,
            calls: Vec::from_iter(calls),
            verb,
            warning: None,
            name_to_type: None,
        }
    }
}

impl<'a> Action<'a> {
    /// Always stops for confirmation.
    pub fn warn(self, warning: &'a str) -> Self {
        Self { warning: Some(warning), ..self }
    }

    /// For what is bulk or final.
    pub fn type_to_confirm(self, name: &'a str) -> Self {
        Self { name_to_type: Some(name), ..self }
    }

    /// Runs it and goes to `next`, which says `done`; or else draws the confirmation.
    pub fn then(self, done: &str, next: &str) -> Shown {
        let console = self.console;
        // A double click sends one post twice. The second may by then mean other calls, or fail.
        let key = console.engine.form_proof(
            &json!([console.path(), Vec::from_iter(console.input.pairs())]).to_string(),
        );
        let reply = match self.ask_or_run(&key) {
            Ok(ControlFlow::Break(confirmation)) => return Ok(confirmation),
            Ok(ControlFlow::Continue(reply)) => reply,
            Err(error) => console.engine.reply_under(&console.owner, &key)?.ok_or(error)?,
        };
        let app = reply.changes.first().map(|change| ui::text(&change["app"]));
        Ok(console.done(done, app.zip(reply.operation.as_deref()), next))
    }

    fn ask_or_run(&self, key: &str) -> Result<ControlFlow<Response, Reply>> {
        let console = self.console;
        let confirmed = console.input.get(CONFIRMED).is_some();
        let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
        let mistyped =
            self.name_to_type.is_some_and(|name| words(name) != words(console.sent(TYPED_NAME)));
        if !confirmed || mistyped {
            let preview = self.run(true, key)?;
            let harms =
                [ANSWERED_FIELDS, RESPONSES, PROTECTIONS].iter().any(|it| preview.impact[it] != 0);
            if harms || self.warning.is_some() || self.name_to_type.is_some() {
                return Ok(ControlFlow::Break(self.confirmation(&preview, confirmed)));
            }
        }
        self.run(false, key).map(ControlFlow::Continue)
    }

    /// Runs it without asking, once for each drawing of the page.
    pub fn send(&self) -> Result<Reply> {
        let console = self.console;
        self.run(
            false,
            &console
                .engine
                .form_proof(&json!([console.sent(inputs::DRAWING), self.calls]).to_string()),
        )
    }

    fn run(&self, dry_run: bool, key: &str) -> Result<Reply> {
        let console = self.console;
        let batch = Batch {
            calls: self.calls.clone(),
            dry_run,
            reason: console.given("reason").map(str::to_owned),
            base_revision: console.sent(BASE).parse().ok(),
            tools_only: false,
        };
        console.engine.run(&console.owner, &Request::Batch(batch), Some(key))
    }

    fn confirmation(&self, preview: &Reply, mistyped: bool) -> Response {
        let console = self.console;
        let carried =
            console.input.pairs().filter(|(name, _)| ![CSRF, CONFIRMED, TYPED_NAME].contains(name));
        let body = html! {
            section.card.narrow {
                h1 { (self.verb) "?" }
                @if let Some(warning) = self.warning { p.lead { (warning) } }
                (stakes(preview))
                form method="post" action=(console.address_bar) {
                    (inputs::proof(console))
                    input type="hidden" name=(CONFIRMED) value="1";
                    @for (name, value) in carried { input type="hidden" name=(name) value=(value); }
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
        response
    }
}

fn stakes(preview: &Reply) -> Markup {
    let result = preview.first();
    let skipped = ui::items(&result["skipped"]);
    html! {
        @if !preview.changes.is_empty() {
            (changes::at_stake(&preview.changes))
            (changes::list(&preview.changes))
        } @else if let Some(count) = result["responses"].as_u64() {
            p.stake { "This touches " (counted(count, "response")) "." }
        } @else if result["revisions"].is_number() {
            p { "There is nothing to put back." }
        }
        @if !skipped.is_empty() {
            h2 { "Left as it is" }
            ul { @for what in skipped { li { (ui::text(what)) } } }
        }
    }
}

impl Visit {
    /// Goes to `next`, with a message, and a button to undo an app's operation.
    pub fn done(&self, message: &str, undo: Option<(&str, &str)>, next: &str) -> Response {
        let mut flash = form_urlencoded::Serializer::new(String::new());
        flash.append_pair("said", &String::from_iter(message.chars().take(300)));
        flash.extend_pairs(undo.into_iter().flat_map(|(app, id)| [("app", app), ("id", id)]));
        let cookie = door::cookie(&self.engine, FLASH, &flash.finish());
        ([(header::SET_COOKIE, cookie)], Redirect::to(next)).into_response()
    }
}
