//! A request as outputs show it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::hold;
use super::reason::HoldReason;
use super::store::{Approval, State};
use crate::actor::Identity;
use crate::command::{Time, non_empty};
use crate::measure::Totals;
use crate::seam::{ActionDetails, Clash, Context, Guarded};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RequestView {
    pub id: String,
    pub state: State,
    pub at: Time,
    pub expires_at: Time,
    pub actor: Identity,
    pub app: Option<String>,
    pub summary: String,
    /// The summary in an owner's words.
    #[serde(default)]
    pub headline: String,
    pub command: String,
    pub held_because: String,
    pub approval_url: String,
    pub decided_at: Option<Time>,
    pub decided_by: Option<Identity>,
    pub note: Option<String>,
    pub operation: Option<String>,
    /// Whether it is a version of a draft.
    #[serde(default)]
    pub draft: bool,
    pub preview_url: Option<String>,
    /// The newest version of its draft, if that is another request.
    pub replaced_by: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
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
    /// The note with which an owner handed back an earlier version of this draft.
    pub earlier_note: Option<String>,
    /// The parts of its app that a draft changes, as `approval cancel --part` names them.
    #[serde(default)]
    pub parts: Vec<String>,
    /// The edits of a draft that no longer fit. `changes` leaves them out.
    #[serde(default)]
    pub clashes: Vec<Clash>,
    /// What a request that is no edit does, such as the mail that it sends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<ActionDetails>,
}

impl RequestView {
    pub(super) fn new<S: Guarded>(cx: &Context<'_, S>, approval: Approval) -> Self {
        let decision = approval.decision.as_ref();
        Self {
            id: approval.id.to_string(),
            draft: approval.draft.is_some(),
            preview_url: preview_url(cx, &approval),
            replaced_by: approval.replaced_by().map(|id| id.to_string()),
            state: approval.state,
            at: Time(approval.at),
            expires_at: Time(approval.expires_at),
            actor: approval.actor,
            app: non_empty(approval.app),
            summary: approval.summary,
            headline: approval.headline,
            command: approval.command,
            held_because: approval.held_because,
            approval_url: hold::url(cx.guard.site(), approval.id),
            decided_at: decision.map(|it| Time(it.at)),
            decided_by: decision.map(|it| it.by.clone()),
            note: decision.and_then(|it| it.note.clone()),
            operation: decision.and_then(|it| it.operation).map(|id| id.to_string()),
        }
    }
}

/// Where a request can be tried out, if it is an open draft.
pub fn preview_url<S: Guarded>(cx: &Context<'_, S>, approval: &Approval) -> Option<String> {
    let ids = approval.draft.filter(|_| approval.is_open())?;
    let path = cx.service.draft_preview_path(&approval.app.parse().ok()?, ids.first)?;
    Some(cx.guard.site().link(&path))
}
