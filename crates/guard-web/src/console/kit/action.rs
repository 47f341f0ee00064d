//! Running commands that write, after a dry run that decides whether the owner must confirm them.

use axum::http::StatusCode;
use axum::response::Response;
use formgate_base::escape::printable;
use formgate_base::{ErrorKind, Result};
use formgate_guard::command::REWRITE_LATER;
use formgate_guard::{Batch, RawCall, Reply, Request, idempotency};
use maud::{Markup, html};
use serde_json::{Value, json};

use super::inputs::{self, IN_DRAFT, RENDER_ID};
use super::owner::Console;
use super::session::{CSRF_INPUT, Flash, Undo};
use super::visit::Shown;
use super::{shell, ui};
use crate::console::host::{Change, ConsoleHost};

/// The hidden input for the revision that an edit page was drawn from. The post is refused if what
/// it changes has changed since.
pub const BASE_REVISION: &str = "_base";

/// The confirmation's Cancel button, which asks for the page again with what was typed into it.
pub(super) const CANCELLED: &str = "_cancelled";
const CONFIRMED: &str = "_confirmed";
/// The fingerprint of what the confirmation showed.
const PREVIEWED: &str = "_previewed";
const TYPED_NAME: &str = "_name";

const DRAFTED: &str = "Saved in your draft. It is not live until you publish it.";

/// Calls that run together, for one press of a button.
#[must_use]
pub struct Action<'a, H> {
    console: &'a Console<'a, H>,
    calls: Vec<RawCall>,
    /// What the confirmation's button says.
    verb: &'a str,
    /// The name of what it acts on.
    subject: &'a str,
    warning: Option<&'a str>,
    name_to_type: Option<&'a str>,
    details: fn(&Reply) -> Result<Markup>,
    confirms_warnings: bool,
    always_confirms: bool,
    offers_later_rewrite: bool,
    /// A call, and the sentence that says it was done.
    first: Option<(RawCall, &'a str)>,
}

enum Step {
    Confirm(Response),
    Done(Box<Reply>),
}

/// Why the owner is asked a second time.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Again {
    Mistyped,
    /// The calls would no longer do what the first confirmation showed.
    Changed,
}

impl<H: ConsoleHost> Console<'_, H> {
    /// An action that stops for confirmation only if it makes changes that do harm. A confirmation names
    /// its `subject`, such as the title of a question.
    pub fn action<'a>(
        &'a self,
        verb: &'a str,
        subject: &'a str,
        calls: impl IntoIterator<Item = RawCall>,
    ) -> Action<'a, H> {
        Action {
            console: self,
            calls: Vec::from_iter(calls),
            verb,
            subject,
            warning: None,
            name_to_type: None,
            details: |_| Ok(Markup::default()),
            confirms_warnings: false,
            always_confirms: false,
            offers_later_rewrite: false,
            first: None,
        }
    }

    /// Runs one call without asking, and only once however often this page is posted.
    pub fn run(&self, call: RawCall) -> Result<Reply> {
        let key = self.idempotency_key(&json!([self.sent(RENDER_ID), call]));
        self.run_batch(self.batch(vec![call]), &key)
    }

    /// Redirects to `next`, which shows `message` and offers to undo what `reply` did.
    pub fn done_with_undo(&self, message: String, reply: Reply, next: &str) -> Shown {
        let changes = reply.changes_as::<Change<H>>()?;
        let undo = changes.first().zip(reply.operation);
        let undo =
            undo.map(|(change, operation)| Undo { app: H::app_of(change).into(), operation });
        Ok(self.redirect_with(&Flash { message, undo }, next))
    }

    /// A key that is equal for equal posts. It is a keyed digest, since a post may hold a password.
    fn idempotency_key(&self, post: &Value) -> String {
        self.guard.key().digest(&["console post", &post.to_string()])
    }

    fn batch(&self, calls: Vec<RawCall>) -> Batch {
        Batch {
            calls,
            reason: self.given("reason").map(str::to_owned),
            draft: self.given(IN_DRAFT).is_some(),
            base_revision: self.sent(BASE_REVISION).parse().ok(),
            ..Batch::default()
        }
    }

    fn run_batch(&self, batch: Batch, key: &str) -> Result<Reply> {
        formgate_guard::run(self.service(), &self.owner, &Request::Batch(batch), Some(key))
    }
}

impl<'a, H: ConsoleHost> Action<'a, H> {
    /// Makes it always stop for confirmation, with this warning.
    pub fn warn(self, warning: &'a str) -> Self {
        Self { warning: Some(warning), ..self }
    }

    /// Makes it always stop for confirmation, where the command's own preview says enough.
    pub fn confirm(self) -> Self {
        Self { always_confirms: true, ..self }
    }

    /// Makes the owner type `name` to confirm. It is for what is bulk or final.
    pub fn type_to_confirm(self, name: &'a str) -> Self {
        Self { name_to_type: Some(name), ..self }
    }

    /// Adds to the confirmation what `details` draws from the reply to the dry run.
    pub fn with_details(self, details: fn(&Reply) -> Result<Markup>) -> Self {
        Self { details, ..self }
    }

    /// Makes it stop for confirmation if the dry run has a warning.
    pub fn confirm_warnings(self) -> Self {
        Self { confirms_warnings: true, ..self }
    }

    /// For calls that erase: the confirmation lets the owner leave the rewrite of the files for later.
    pub fn offer_later_rewrite(mut self) -> Self {
        let is_ticked = self.console.ticked(REWRITE_LATER) == Some(true);
        for call in self.calls.iter_mut().filter(|_| is_ticked) {
            call.args.insert(REWRITE_LATER.into(), true.into());
        }
        Self { offers_later_rewrite: true, ..self }
    }

    /// Runs a call by itself once the owner has confirmed, before the action's own calls. Its
    /// sentence is shown whether those run or must be confirmed again.
    pub fn first(self, first: Option<(RawCall, &'a str)>) -> Self {
        Self { first, ..self }
    }

    /// Draws the confirmation if one is needed. Otherwise it runs the calls and redirects to
    /// `next`, which says `done`.
    pub fn then(self, done: &str, next: &str) -> Shown {
        self.then_report(|_| Ok(done.to_owned()), next)
    }

    /// The same, where what to say depends on the reply.
    pub fn then_report(self, done: impl FnOnce(&Reply) -> Result<String>, next: &str) -> Shown {
        let console = self.console;
        let post = json!([console.path(), Vec::from_iter(console.posted.pairs())]);
        let key = console.idempotency_key(&post);
        let reply = match self.confirm_or_run(&key) {
            Ok(Step::Confirm(page)) => return Ok(page),
            Ok(Step::Done(reply)) => *reply,
            // A double click sends one post twice. By then the second may mean other calls, or fail.
            Err(error) => {
                idempotency::reply_under(console.guard, &console.owner, &key)?.ok_or(error)?
            }
        };
        let mut sentences = vec![if reply.is_waiting() { DRAFTED.into() } else { done(&reply)? }];
        sentences.extend(self.first.map(|(_, done)| done.to_owned()));
        if reply.is_repeat && self.always_confirms {
            sentences.push("That was done before, and has not been done again.".into());
        }
        let message = [sentences, reply.warnings.clone()].concat().join(" ");
        console.done_with_undo(message, reply, next)
    }

    fn confirm_or_run(&self, key: &str) -> Result<Step> {
        let console = self.console;
        let batch = console.batch(self.calls.clone());
        let preview = || console.run_batch(Batch { dry_run: true, ..batch.clone() }, key);
        let is_typed =
            |name: &str| name.split_whitespace().eq(console.sent(TYPED_NAME).split_whitespace());
        if console.posted.get(CONFIRMED).is_none() {
            let preview = preview()?;
            // What a draft puts at stake is shown when it is published.
            if !batch.draft && self.needs_confirmation(&preview) {
                return self.confirmation(&preview, None);
            }
        } else if !self.name_to_type.is_none_or(is_typed) {
            return self.confirmation(&preview()?, Some(Again::Mistyped));
        }
        if let Some((call, _)) = &self.first {
            console.run(call.clone())?;
        }
        let as_previewed = console.given(PREVIEWED).map(str::to_owned);
        match console.run_batch(Batch { as_previewed, ..batch.clone() }, key) {
            // If it is the base revision that is outdated, the preview fails too, and says so.
            Err(error) if error.kind == ErrorKind::Outdated => {
                self.confirmation(&preview()?, Some(Again::Changed))
            }
            reply => Ok(Step::Done(Box::new(reply?))),
        }
    }

    fn needs_confirmation(&self, preview: &Reply) -> bool {
        let does_harm =
            !preview.changes.is_empty() && H::HARMS.iter().any(|harm| preview.impact.of(harm) > 0);
        let has_warning = self.always_confirms
            || self.warning.is_some()
            || self.confirms_warnings && !preview.warnings.is_empty();
        does_harm || has_warning || self.name_to_type.is_some()
    }

    /// It posts everything again, with the owner's answer.
    fn confirmation(&self, preview: &Reply, again: Option<Again>) -> Result<Step> {
        let console = self.console;
        let changes = preview.changes_as::<Change<H>>()?;
        let mistyped = again == Some(Again::Mistyped);
        let is_carried = |(name, _): &(&str, &str)| {
            ![CSRF_INPUT, CONFIRMED, PREVIEWED, TYPED_NAME, REWRITE_LATER].contains(name)
        };
        let body = html! {
            section.card.narrow {
                h1 { (self.verb) "?" }
                p.subject { bdi { (printable(self.subject)) } }
                @if again == Some(Again::Changed) {
                    p.problem role="alert" { "Things changed after you were asked, so this was not done. Here is what it would do now." }
                    @if let Some((_, done)) = &self.first { p.note { (done) " That stays so, even if you cancel." } }
                }
                @if let Some(warning) = self.warning { p.lead { (warning) } }
                (ui::warnings(&preview.warnings))
                @if !changes.is_empty() { (H::at_stake(&changes, &preview.impact)) (H::changes(&changes)) }
                @if let Some(details) = &preview.details { h2 { (details.headline) } (ui::action_details(details)) }
                ((self.details)(preview)?)
                form method="post" action=(console.address) {
                    (inputs::csrf_input(console))
                    input type="hidden" name=(CONFIRMED) value="1";
                    input type="hidden" name=(PREVIEWED) value=(preview.fingerprint);
                    (inputs::hidden(console.posted.pairs().filter(is_carried)))
                    @if self.offers_later_rewrite {
                        (console.checkbox(REWRITE_LATER, "Rewrite the database's files later", false))
                        p.hint { "Until they are rewritten, the files hold a copy. During the rewrite, nobody can send a response to any form." }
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
        *response.status_mut() = match again {
            None => StatusCode::OK,
            Some(Again::Mistyped) => StatusCode::BAD_REQUEST,
            Some(Again::Changed) => StatusCode::CONFLICT,
        };
        Ok(Step::Confirm(response))
    }
}
