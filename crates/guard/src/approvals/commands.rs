//! `assess approval`: requests that wait for an owner.

use std::marker::PhantomData;

use formgate_base::{Error, ErrorKind, Result, abridge};
use formgate_gate::{Effect, Impact};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::decide::{self, Decided};
use super::store::{self, Approval, HeldRequest, HoldReason, State};
use super::{hold, replay, try_to_close_stale};
use crate::actor::Identity;
use crate::clock::{DAY, after};
use crate::command::layout::{self, Block};
use crate::command::{Command, Outcome, Paging, Time, non_empty};
use crate::context::RequestContext;
use crate::measure::Totals;
use crate::members;
use crate::reply::Reply;
use crate::seam::{Action, ChangeView, Context, Guarded, Permitted, Query};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RequestView {
    pub id: String,
    pub state: State,
    pub at: Time,
    pub expires_at: Time,
    pub actor: Identity,
    pub app: Option<String>,
    pub summary: String,
    pub command: String,
    pub held_because: String,
    pub approval_url: String,
    pub decided_at: Option<Time>,
    pub decided_by: Option<Identity>,
    pub note: Option<String>,
    pub operation: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RequestDetails<C> {
    #[serde(flatten)]
    pub request: RequestView,
    pub reason: Option<String>,
    pub changes: Vec<C>,
    pub impact: Totals,
    /// `held_because` as data. It may be empty, where only the sentence was stored.
    #[serde(default)]
    pub hold_reasons: Vec<HoldReason>,
    /// Sentences about what it does that may not be meant.
    #[serde(default)]
    pub warnings: Vec<String>,
}

impl RequestView {
    fn new(cx: &RequestContext<'_>, approval: Approval) -> Self {
        let decision = approval.decision.as_ref();
        Self {
            id: approval.id.to_string(),
            state: approval.state,
            at: Time(approval.at),
            expires_at: Time(approval.expires_at),
            actor: approval.actor,
            app: non_empty(approval.app),
            summary: approval.summary,
            command: approval.command,
            held_because: approval.held_because,
            approval_url: hold::url(cx, approval.id),
            decided_at: decision.map(|it| Time(it.at)),
            decided_by: decision.map(|it| it.by.clone()),
            note: decision.and_then(|it| it.note.clone()),
            operation: decision.and_then(|it| it.operation).map(|id| id.to_string()),
        }
    }
}

/// List requests for approval, newest first. A token sees only its own.
#[derive(Deserialize, JsonSchema)]
pub struct List {
    /// Only requests in this state
    state: Option<State>,
    #[serde(flatten)]
    paging: Paging,
}

impl Command for List {
    const PATH: &str = "assess approval list";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--state pending";
    type Output = Vec<RequestView>;

    fn layout(requests: &Self::Output) -> Vec<Block> {
        layout::table(requests, |it| members!(it => id, state, at, actor, app, summary))
    }
}

impl<S: Guarded> Query<S> for List {
    const AUDITED: bool = false;

    fn before_reading(service: &S) -> Result<()> {
        try_to_close_stale(service);
        Ok(())
    }

    fn run(&self, cx: &Context<'_, S>) -> Result<Outcome<Self::Output>> {
        let approvals = store::list(cx.tx, cx.actor.token_id(), self.state, self.paging, cx.now)?;
        Ok(self.paging.outcome(approvals.into_iter().map(|approval| {
            RequestView::new(
                cx,
                Approval { command: abridge(&approval.command, 2_000), ..approval },
            )
        })))
    }
}

/// Show a request's state, its exact changes, and what each touches.
#[derive(Deserialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "", rename = "Show")]
pub struct Show<C> {
    /// The request's id
    id: String,
    #[serde(skip)]
    change: PhantomData<fn() -> C>,
}

impl<C: ChangeView> Command for Show<C> {
    const PATH: &str = "assess approval show";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--id 57";
    type Output = RequestDetails<C>;

    fn layout(details: &Self::Output) -> Vec<Block> {
        let mut blocks = layout::pairs(members!(details.request =>
            id, state, at, expires_at, actor, command, held_because, decided_by, note, operation));
        if let Some(reason) = &details.reason {
            blocks.push(Block::Text(format!("In the agent's own words: {reason}")));
        }
        blocks.extend(details.warnings.iter().cloned().map(Block::Text));
        blocks.extend(C::layout(&details.changes));
        blocks
    }
}

impl<S: Guarded> Query<S> for Show<S::Change> {
    const AUDITED: bool = false;

    fn before_reading(service: &S) -> Result<()> {
        try_to_close_stale(service);
        Ok(())
    }

    /// A pending request is planned again, so that what it touches is counted as of today.
    fn run(&self, cx: &Context<'_, S>) -> Result<Outcome<Self::Output>> {
        let approval = decide::find(cx, cx.tx, &self.id)?;
        let mut held = store::held_request(cx.tx, approval.id)?;
        let mut stale_because = approval.stale_because().map(str::to_owned);
        if approval.state == State::Pending {
            match replay::preview(cx, &approval, &held) {
                Ok(Reply { changes, impact, warnings, .. }) => {
                    held = HeldRequest { changes, impact, warnings, ..held };
                }
                Err(Error { kind: ErrorKind::Stale { cause, .. }, .. }) => {
                    stale_because = Some(cause);
                }
                Err(fault) => return Err(fault),
            }
        }
        let details = RequestDetails {
            request: RequestView::new(cx, approval),
            reason: held.reason,
            changes: serde_json::from_value(held.changes.into()).map_err(Error::internal)?,
            impact: held.impact,
            hold_reasons: held.hold_reasons,
            warnings: held.warnings,
        };
        let obstacle =
            stale_because.map(|cause| format!("As things stand, it cannot be approved: {cause}."));
        Ok(Outcome::new(details).say_each(obstacle))
    }
}

/// Withdraw a request that is still pending.
#[derive(Deserialize, JsonSchema)]
pub struct Cancel {
    /// The request's id
    id: String,
}

impl Command for Cancel {
    const PATH: &str = "assess approval cancel";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--id 57";
    type Output = Decided;
}

impl<S: Guarded> Action<S> for Cancel {
    type Plan = Approval;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(Approval, Impact)> {
        Ok((decide::find_pending(cx, cx.tx, &self.id)?, Impact::default()))
    }

    fn apply(
        &self,
        cx: &Context<'_, S>,
        plan: Permitted<'_, Approval>,
    ) -> Result<Outcome<Decided>> {
        let (approval, tx) = plan.open();
        decide::close(cx, &tx, &approval, State::Cancelled, None)
    }
}

/// Run a pending request, once, if it still makes the same changes.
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
        Ok((decide::find_pending(cx, cx.tx, &self.id)?, Impact::default()))
    }

    fn apply(
        &self,
        cx: &Context<'_, S>,
        plan: Permitted<'_, Approval>,
    ) -> Result<Outcome<Decided>> {
        let (approval, tx) = plan.open();
        for intent in store::held_request(&tx, approval.id)?.intents {
            store::insert_rejection(&tx, &intent, approval.id, after(cx.now, DAY))?;
        }
        let outcome = decide::close(cx, &tx, &approval, State::Rejected, None)?;
        Ok(outcome.say("Tokens are refused each of its changes for a day."))
    }
}
