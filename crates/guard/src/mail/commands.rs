//! The `assess mail` commands that every guarded service has. They are all an owner's.

use formgate_base::{AppId, Error, Result, command, flags, text};
use formgate_gate::{Effect, Impact};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::address::Address;
use super::letter::{Composed, Letter};
use super::mailer::{NO_MAILER, last_problem};
use super::outbox::{self, About, Mail, MailState, Record};
use super::owners::{self, AlertsView};
use crate::clock::{DAY, after};
use crate::command::layout::{self, Block};
use crate::command::{Command, Outcome, Paging, Time};
use crate::guard::Guard;
use crate::members;
use crate::seam::{Action, Context, Guarded, Permitted, Query};

pub const TEST: &str = "test";

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct MailView {
    pub id: String,
    pub kind: String,
    pub app: Option<AppId>,
    pub to: Address,
    pub state: MailState,
    /// When it was last tried or, if it is queued, when it is due.
    pub at: Time,
    /// It has none until its turn comes.
    pub subject: Option<String>,
    /// Only a demo keeps it.
    pub body: Option<String>,
    /// Why it has not been sent, or may not have been.
    pub problem: Option<String>,
}

impl From<Record> for MailView {
    fn from(Record { mail, state, subject, body, problem }: Record) -> Self {
        let Mail { id, kind, app, to, at, .. } = mail;
        Self { id, kind, app, to, state, at: Time(at), subject, body, problem }
    }
}

/// List mail, newest first, with what became of each message.
#[derive(Deserialize, JsonSchema)]
pub struct List {
    /// Only this app's mail
    app: Option<AppId>,
    /// Only mail in this state
    state: Option<MailState>,
    #[serde(flatten)]
    paging: Paging,
}

impl Command for List {
    const PATH: &str = "assess mail list";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--state failed";
    type Output = Vec<MailView>;

    fn layout(mails: &Self::Output) -> Vec<Block> {
        layout::table(mails, |it| members!(it => at, state, kind, app, to, subject, problem))
    }
}

impl<S: Guarded> Query<S> for List {
    const AUDITED: bool = true;

    fn run(&self, cx: &Context<'_, S>) -> Result<Outcome<Self::Output>> {
        let records = outbox::list(cx.tx, self.app.as_ref(), self.state, self.paging)?;
        let outcome = self.paging.outcome(records.into_iter().map(MailView::from));
        Ok(match cx.guard.mailer() {
            None => outcome.say(format!("{NO_MAILER}.")),
            Some(_) => outcome.say_each(last_problem(cx.tx)?.map(|it| format!("{it}."))),
        })
    }
}

/// Send a test message. `mail list` then says how it went.
#[derive(Deserialize, JsonSchema)]
pub struct Test {
    /// The address; yours by default
    to: Option<String>,
}

impl Command for Test {
    const PATH: &str = "assess mail test";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "";
    type Output = MailView;
}

impl<S: Guarded> Action<S> for Test {
    type Plan = Address;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(Address, Impact)> {
        cx.guard.mailer().ok_or_else(|| Error::conflict(NO_MAILER))?;
        let to = self.to.as_ref().unwrap_or(&cx.actor.identity().name);
        Ok((to.parse().map_err(|error: Error| error.in_flag("to"))?, Impact::default()))
    }

    fn apply(
        &self,
        cx: &Context<'_, S>,
        plan: Permitted<'_, Address>,
    ) -> Result<Outcome<MailView>> {
        let (to, tx) = plan.open();
        let mail = Mail::new(TEST, None, &to, cx.now, About::default());
        outbox::queue(&tx, [mail.clone()])?;
        let queued =
            Record { mail, state: MailState::Queued, subject: None, body: None, problem: None };
        Ok(Outcome::new(queued.into()).say(text![
            "A test message to {to} is queued. ",
            command("mail list"),
            " says how it went."
        ]))
    }
}

pub fn test_letter(guard: &Guard) -> Composed {
    let body =
        format!("An owner of {} asked for this message. Its mail works.\n", guard.site().url());
    Composed::Letter(Letter::new("Formgate: a test message", &body))
}

/// Choose what you are told by mail. Each owner chooses for themselves.
#[derive(Deserialize, JsonSchema)]
pub struct Alerts {
    /// Whether to hear of held requests and drafts; true at first
    requests: Option<bool>,
    /// Whether to get a daily digest of agents' changes and blocked attempts; false at first
    digest: Option<bool>,
}

impl Command for Alerts {
    const PATH: &str = "assess mail alerts";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--digest";
    type Output = AlertsView;
}

impl<S: Guarded> Action<S> for Alerts {
    type Plan = AlertsView;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(AlertsView, Impact)> {
        if self.requests.or(self.digest).is_none() {
            return Err(Error::invalid(text!["Give ", flags(&["requests", "digest"], "or")]));
        }
        Ok((owners::alerts_of(cx.tx, cx.actor)?, Impact::default()))
    }

    fn apply(
        &self,
        cx: &Context<'_, S>,
        plan: Permitted<'_, AlertsView>,
    ) -> Result<Outcome<AlertsView>> {
        let (before, tx) = plan.open();
        let owner = &cx.actor.identity().id;
        let requests = self.requests.unwrap_or(before.requests);
        let digest = self.digest.unwrap_or(before.digest);
        owners::set_hears_of_requests(&tx, owner, requests)?;
        if digest != before.digest {
            owners::set_digest(&tx, owner, digest.then(|| (tx.operation(), after(cx.now, DAY))))?;
        }
        let message = match (requests, digest) {
            (true, true) => "You chose to hear of requests and drafts, and to get a daily digest.",
            (true, false) => "You chose to hear of requests and drafts.",
            (false, true) => "You chose to get only a daily digest.",
            (false, false) => "You chose to be told nothing by mail.",
        };
        let no_mailer = cx.guard.mailer().is_none().then(|| format!("{NO_MAILER}."));
        Ok(Outcome::new(AlertsView { requests, digest }).say(message).warn(no_mailer))
    }
}
