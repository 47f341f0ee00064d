//! What a write would do, and then what it did.

use formgate_base::{AppId, Error, Result, Text};
use formgate_gate::Impact;
use serde::Serialize;
use serde_json::json;

use super::commands::{ActionPlan, PlannedAction};
use super::{ActionPreview, Body, Calls, Clash, Context, DraftCalls, Guarded, Permitted};
use crate::command::{Output, REWRITE_LATER};
use crate::context::RequestContext;
use crate::crypto::digest;
use crate::dispatch::Dispatch;
use crate::measure::Totals;
use crate::reply::Reply;

pub struct Proposal<P, C> {
    pub plan: P,
    /// The damage, which limits are checked against.
    pub impact: Impact,
    /// What the caller, and an owner who must approve, are shown.
    pub changes: Vec<C>,
    /// Sentences about what it does that may not be meant, or that the impact's figures leave out.
    pub warnings: Vec<String>,
    /// The changes in a line, for a list of requests. Without one, the command's name stands in.
    pub summary: Option<String>,
    /// The same in an owner's words, if those differ.
    pub headline: Option<String>,
    /// It changes a protected app in a way that is not known to be harmless, so it waits for an
    /// owner however small its damage.
    pub needs_owner: bool,
    /// The calls of a draft that were left out. A draft that has any cannot be published.
    pub clashes: Vec<Clash>,
    /// What an approval is for. It is equal for two requests exactly when they make the same
    /// changes to things that stand the same.
    pub fingerprint: String,
    /// The fingerprint as an earlier release worked it out, which a request that it held still has.
    pub former_fingerprint: Option<String>,
    /// What a rejection bars. With none, it bars the fingerprint.
    pub intents: Vec<Intent>,
    /// The app to file the audit entry under, if it is not the one that the request names.
    pub app: Option<AppId>,
    /// What an action adds to the proposal. Edits leave it at its default.
    pub action: ActionPreview,
}

/// Something that a request sets out to do, whichever commands it uses.
pub struct Intent {
    pub digest: String,
    /// For the message that refuses it.
    pub words: String,
}

/// What [`Guarded::apply`] reports.
pub struct Applied {
    /// The output of each call.
    pub results: Vec<Output>,
    pub message: Text,
    /// The id by which the change can be undone, if it can.
    pub operation: Option<u64>,
    /// What is still to be sent to another program. Its answer is added to `results` and `message`.
    pub dispatch: Option<Dispatch>,
}

/// The plan of any write.
pub(crate) enum Plan<'c, S: Guarded> {
    Edits(S::Plan),
    Action(ActionPlan<'c, S>),
    /// Approving the held request with this id.
    Approval(&'c str),
}

impl<'c, S: Guarded> Proposal<Plan<'c, S>, S::Change> {
    /// Plans and measures a write of any kind.
    pub(crate) fn of(cx: &Context<'_, S>, calls: &'c Calls<'_, S>, seed: &S::Seed) -> Result<Self> {
        let (plan, impact, targets, mut action) = match &calls.first().body {
            Body::Edit(_) if calls.is_a_draft() => {
                let (proposal, _) = S::plan_draft(cx, &DraftCalls::new(Some(calls), None, seed)?)?;
                return Ok(proposal.map_plan(Plan::Edits));
            }
            Body::Edit(_) => return Ok(S::plan(cx, calls, seed)?.map_plan(Plan::Edits)),
            Body::Action(action) => {
                let PlannedAction { apply, impact, targets, preview } = action.plan(cx)?;
                (Plan::Action(apply), impact, targets, preview)
            }
            // The held request is measured when it takes its own turn through the pipeline.
            Body::Approval(id) => {
                (Plan::Approval(id), Impact::default(), String::new(), ActionPreview::default())
            }
            Body::Query(_) | Body::RemoteRead(_) => {
                return Err(Error::internal("a query has no plan"));
            }
        };
        // A rejection bars the call, however its arguments are ordered and whatever it measures.
        let mut call = calls.canonical();
        // An owner chooses this after the preview, and it does not change what is erased.
        call[0].args.shift_remove(REWRITE_LATER);
        let call_digest = digest(&[&json!([call]).to_string()]);
        let needs_owner = match calls.app() {
            _ if cx.actor.is_owner() => false,
            _ if action.waits_because.is_some() => true,
            _ if action.is_harmless => false,
            Some(app) => S::is_protected(cx, app)?,
            None => false,
        };
        let approved_for = match action.scope {
            Some(_) => call_digest.clone(),
            None => action_fingerprint(&call_digest, &impact),
        };
        Ok(Self {
            plan,
            needs_owner,
            clashes: Vec::new(),
            headline: None,
            fingerprint: approved_for + &targets,
            former_fingerprint: None,
            impact,
            changes: Vec::new(),
            warnings: std::mem::take(&mut action.warnings),
            summary: action.details.as_ref().map(|details| details.headline.clone()),
            intents: vec![Intent { digest: call_digest, words: cx.path.clone() }],
            app: None,
            action,
        })
    }

    /// Whether it is edits that leave everything as it was.
    pub(crate) fn changes_nothing(&self) -> bool {
        matches!(self.plan, Plan::Edits(_)) && self.changes.is_empty()
    }
}

impl<P, C: Serialize> Proposal<P, C> {
    /// A reply that has the changes and the impact, and nothing else yet.
    pub(crate) fn preview(&self, cx: &RequestContext<'_>) -> Reply {
        Reply {
            changes: self.changes.iter().map(|change| json!(change).into()).collect(),
            impact: Totals::new(cx.guard.description().measures, &self.impact),
            warnings: self.warnings.clone(),
            fingerprint: self.fingerprint.clone(),
            details: self.action.details.clone(),
            ..Reply::default()
        }
    }

    /// Whether it does what a request with this fingerprint would have done.
    pub(crate) fn matches(&self, fingerprint: &str) -> bool {
        self.fingerprint == fingerprint || self.former_fingerprint.as_deref() == Some(fingerprint)
    }

    fn map_plan<Q>(self, change: impl FnOnce(P) -> Q) -> Proposal<Q, C> {
        Proposal {
            plan: change(self.plan),
            impact: self.impact,
            changes: self.changes,
            warnings: self.warnings,
            summary: self.summary,
            headline: self.headline,
            needs_owner: self.needs_owner,
            clashes: self.clashes,
            fingerprint: self.fingerprint,
            former_fingerprint: self.former_fingerprint,
            intents: self.intents,
            app: self.app,
            action: self.action,
        }
    }
}

impl<'t, S: Guarded> Permitted<'t, Plan<'_, S>> {
    /// Hands the key to whoever made the plan, and completes `preview`. `approve` runs a held
    /// request, whose reply stands for the approval's.
    pub(crate) fn apply(
        self,
        cx: &Context<'_, S>,
        mut preview: Reply,
        approve: impl FnOnce(Permitted<'t, &str>) -> Result<Reply>,
    ) -> Result<Reply> {
        let (plan, tx) = self.open();
        let Applied { results, message, operation, dispatch } = match plan {
            Plan::Edits(plan) => S::apply(cx, Permitted::resume(plan, tx))?,
            Plan::Action(apply) => {
                let outcome = apply(cx, tx)?;
                preview.warnings.extend(outcome.warnings);
                Applied {
                    results: vec![outcome.output],
                    message: outcome.message,
                    operation: None,
                    dispatch: None,
                }
            }
            Plan::Approval(id) => return approve(Permitted::resume(id, tx)),
        };
        let operation = operation.map(|number| number.to_string());
        Ok(Reply { results, operation, dispatch, ..preview }.saying(message))
    }
}

/// An action lists no changes, so an owner approves its call and the damage that was measured.
fn action_fingerprint(call_digest: &str, impact: &Impact) -> String {
    if impact.damage().is_empty() {
        return call_digest.to_owned();
    }
    let mut damage = Vec::from_iter(
        impact.damage().iter().map(|it| (&it.measure, &it.app, &it.subject, it.amount)),
    );
    damage.sort();
    digest(&[call_digest, &json!(damage).to_string()])
}
