//! The commands that decide a request.

use formgate_base::{Error, Result, command, flag, text};
use formgate_gate::{Effect, Impact};
use schemars::JsonSchema;
use serde::Deserialize;

use super::decide::{self, Decided};
use super::drafts::Reduced;
use super::store::{self, Approval, State};
use crate::clock::{DAY, after};
use crate::command::{Command, Outcome};
use crate::seam::{Action, Context, Guarded, Permitted};

/// Withdraw a request, or discard a draft.
#[derive(Deserialize, JsonSchema)]
pub struct Cancel {
    /// The request's id
    id: String,
    /// Drop only a draft's edits of this part, such as a field's id
    #[serde(default)]
    part: Vec<String>,
}

pub enum Cancellation {
    Whole(Box<Approval>),
    Parts(Box<Reduced>),
}

impl Command for Cancel {
    const PATH: &str = "assess approval cancel";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--id 57";
    type Output = Decided;
}

impl<S: Guarded> Action<S> for Cancel {
    type Plan = Cancellation;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(Cancellation, Impact)> {
        let approval = decide::find_open(cx, cx.tx, &self.id)?;
        let plan = if self.part.is_empty() {
            Cancellation::Whole(approval.into())
        } else {
            Cancellation::Parts(Reduced::plan(cx, approval, &self.part)?.into())
        };
        Ok((plan, Impact::default()))
    }

    fn apply(
        &self,
        cx: &Context<'_, S>,
        plan: Permitted<'_, Cancellation>,
    ) -> Result<Outcome<Decided>> {
        match plan.open() {
            (Cancellation::Whole(approval), tx) => {
                decide::close(cx, &tx, &approval, State::Cancelled, None)
            }
            (Cancellation::Parts(reduced), tx) => reduced.apply(cx, &tx),
        }
    }
}

/// Run a pending request or publish a draft, once, if it still makes the same changes.
#[derive(Deserialize, JsonSchema)]
pub struct Approve {
    /// The request's id
    pub id: String,
}

impl Command for Approve {
    const PATH: &str = "assess approval approve";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--id 57";
    type Output = Decided;
}

/// Refuse a pending request. Tokens are then refused each of its changes for a day, and the agent
/// sees any --reason.
#[derive(Deserialize, JsonSchema)]
pub struct Reject {
    /// The request's id
    id: String,
}

impl Command for Reject {
    const PATH: &str = "assess approval reject";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--id 57 --reason \"We still need these\"";
    type Output = Decided;
}

impl<S: Guarded> Action<S> for Reject {
    type Plan = Approval;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(Approval, Impact)> {
        Ok((decide::find_open(cx, cx.tx, &self.id)?, Impact::default()))
    }

    fn apply(
        &self,
        cx: &Context<'_, S>,
        plan: Permitted<'_, Approval>,
    ) -> Result<Outcome<Decided>> {
        let (approval, tx) = plan.open();
        let intents = store::held_request(&tx, approval.id)?.intents;
        store::insert_rejections(&tx, &intents, approval.id, after(cx.now, DAY))?;
        let outcome = decide::close(cx, &tx, &approval, State::Rejected, None)?;
        Ok(outcome.say("Tokens are refused each of its changes for a day."))
    }
}

/// Hand a draft back, with the changes that you want as --reason. Nothing is barred, and the agent
/// goes on from where it was.
#[derive(Deserialize, JsonSchema)]
pub struct Return {
    /// The request's id
    id: String,
}

impl Command for Return {
    const PATH: &str = "assess approval return";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--id 57 --reason \"Keep the old wording of the first question\"";
    type Output = Decided;
}

impl<S: Guarded> Action<S> for Return {
    type Plan = Approval;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(Approval, Impact)> {
        let approval = decide::find_open(cx, cx.tx, &self.id)?;
        if approval.draft.is_none() {
            return Err(Error::conflict(format!("Request {} is not a draft", approval.id))
                .hint(text![command("approval reject"), " refuses it"]));
        }
        if cx.modifiers.reason.as_deref().is_none_or(|note| note.trim().is_empty()) {
            return Err(Error::invalid(text!["Say in ", flag("reason"), " what should change"]));
        }
        Ok((approval, Impact::default()))
    }

    fn apply(
        &self,
        cx: &Context<'_, S>,
        plan: Permitted<'_, Approval>,
    ) -> Result<Outcome<Decided>> {
        let (approval, tx) = plan.open();
        let outcome = decide::close(cx, &tx, &approval, State::Returned, None)?;
        Ok(outcome.say("It waits for you again once the agent has changed it."))
    }
}
