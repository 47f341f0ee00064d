//! Listing and showing requests.

use std::marker::PhantomData;

use formgate_base::{Error, ErrorKind, Result, abridge, text};
use formgate_gate::Effect;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::store::{self, Approval, HeldRequest, State};
use super::view::{RequestDetails, RequestView};
use super::{clash, decide, drafts, replay, try_to_close_stale};
use crate::command::layout::{self, Block};
use crate::command::{Command, Outcome, Output, Paging, brief};
use crate::members;
use crate::reply::Reply;
use crate::seam::{ActionDetails, ChangeView, Context, Guarded, Query};

/// The members of a request that `--brief` leaves out.
const NOT_BRIEF: [&str; 4] = ["actor", "command", "decidedBy", "headline"];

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

    fn brief(requests: &Self::Output) -> Value {
        brief::without(requests, &[&NOT_BRIEF[..], &["previewUrl"]].concat())
    }

    fn layout(requests: &Self::Output) -> Vec<Block> {
        let has_returned = requests.iter().any(|it| it.state == State::Returned);
        layout::table(requests, |it| {
            let mut row = members!(it => id, state, at, actor, app, summary);
            if has_returned {
                row.extend(members!(it => note));
            }
            row
        })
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
        let request = &details.request;
        let mut pairs = members!(request => id, state, at, expires_at, actor);
        // A draft has a line for each of its calls.
        let lines = request.command.split(|c| request.draft && c == '\n');
        pairs.extend(lines.map(|line| ("command".into(), line.into())));
        pairs.extend(members!(request =>
            held_because, preview_url, replaced_by, decided_by, note, operation));
        let mut blocks = layout::pairs(pairs);
        if !details.parts.is_empty() {
            blocks.push(Block::Text(format!("Its parts: {}", details.parts.join(", "))));
        }
        if let Some(reason) = &details.reason {
            blocks.push(Block::Text(format!("In the agent's own words: {reason}")));
        }
        blocks.extend(details.warnings.iter().cloned().map(Block::Text));
        blocks.extend(C::layout(&details.changes));
        blocks.extend(details.details.iter().flat_map(ActionDetails::layout));
        blocks
    }

    fn brief(details: &Self::Output) -> Value {
        let mut short = brief::without(
            details,
            &[&NOT_BRIEF[..], &["summary", "reason", "holdReasons"]].concat(),
        );
        short["changes"] = details.changes.iter().map(C::brief).collect();
        short["impact"] = json!(details.impact.without_zeros());
        short
    }
}

impl<S: Guarded> Query<S> for Show<S::Change> {
    const AUDITED: bool = false;

    fn before_reading(service: &S) -> Result<()> {
        try_to_close_stale(service);
        Ok(())
    }

    /// An open request is planned again, so that what it touches is counted as of today.
    fn run(&self, cx: &Context<'_, S>) -> Result<Outcome<Self::Output>> {
        let mut approval = decide::find(cx, cx.tx, &self.id)?;
        let mut held = store::held_request(cx.tx, approval.id)?;
        let mut obstacle = approval.stale_because().map(|cause| text!["{cause}"]);
        let mut clashes = Vec::new();
        if approval.is_open() {
            let replanned = replay::plan(cx, &approval, &held, |sender, proposal| {
                if proposal.clashes.is_empty() {
                    approval.check_unchanged(&proposal)?;
                }
                Ok((proposal.preview(sender), proposal.clashes))
            });
            match replanned {
                Ok((Reply { changes, impact, warnings, details, .. }, found)) => {
                    held = HeldRequest { changes, impact, warnings, details, ..held };
                    obstacle = clash::check_none(approval.id, &found).err().map(|it| it.text());
                    clashes = found;
                }
                Err(Error { kind: ErrorKind::Stale { cause, .. }, .. }) => {
                    obstacle = Some(cause.into())
                }
                Err(error) if error.kind == ErrorKind::Clash => obstacle = Some(error.text()),
                Err(fault) => return Err(fault),
            }
        }
        approval.command = replay::whole_command(&approval, &held.calls);
        let details = RequestDetails {
            request: RequestView::new(cx, approval),
            parts: drafts::parts_of(&held.calls).into_iter().map(str::to_owned).collect(),
            reason: held.reason,
            earlier_note: held.earlier_note,
            changes: held.changes.iter().map(Output::parse).collect::<Result<_>>()?,
            impact: held.impact,
            hold_reasons: held.hold_reasons,
            warnings: held.warnings,
            clashes,
            details: held
                .details
                .map(|it| if cx.actor.is_owner() { it } else { it.without_people() }),
        };
        let obstacle =
            obstacle.map(|cause| text!["As things stand, it cannot be approved: ", cause, "."]);
        Ok(Outcome::new(details).say_each(obstacle))
    }
}
