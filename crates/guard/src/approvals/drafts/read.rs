//! Looking at a draft.

use formgate_base::{AppId, Error, Result, Text, text};

use crate::actor::Actor;
use crate::approvals::store::{self, Approval, State};
use crate::approvals::view::{RequestView, preview_url};
use crate::approvals::{clash, hold, replay};
use crate::context::RequestContext;
use crate::seam::{Clash, Context, Guarded, Plan};

/// An open draft, replayed on its app as that stands.
pub struct DraftPlan<S: Guarded> {
    /// The request that is its newest version.
    pub id: u64,
    /// The request that was its first version, which its preview link goes on naming.
    pub first: u64,
    /// It leaves out the calls that clash.
    pub plan: S::Plan,
    pub clashes: Vec<Clash>,
    /// Whether the plan makes exactly the changes that the request stands for.
    pub is_current: bool,
    /// What an owner asked for, if they have handed it back.
    note: Option<String>,
}

impl<S: Guarded> DraftPlan<S> {
    fn of(cx: &Context<'_, S>, approval: &Approval) -> Result<Self> {
        let held = store::held_request(cx.tx, approval.id)?;
        replay::plan(cx, approval, &held, |_, proposal| {
            let is_current = approval.check_unchanged(&proposal).is_ok();
            let Plan::Edits(plan) = proposal.plan else {
                return Err(Error::internal("a draft holds something other than edits"));
            };
            let note = approval.requested_changes().map(note_in_words);
            let first = approval.draft.map_or(approval.id, |ids| ids.first);
            Ok(Self { id: approval.id, first, plan, clashes: proposal.clashes, is_current, note })
        })
    }

    pub fn check_no_clash(&self) -> Result<()> {
        clash::check_none(self.id, &self.clashes)
    }

    /// For the reply to a query that read it.
    pub fn notice(&self) -> Text {
        let id = self.id;
        let mut notice = text!["This is your draft, request {id}, which is not live."];
        notice.push_sentence(self.note.clone().unwrap_or_default());
        notice
    }
}

pub fn callers_draft<S: Guarded>(cx: &Context<'_, S>, app: &AppId) -> Result<Option<DraftPlan<S>>> {
    callers_request(cx, app)?.map(|approval| DraftPlan::of(cx, &approval)).transpose()
}

/// The newest version of the draft that request `id` is a version of, or else how that ended. The
/// caller has checked that whoever asks may see it. `body` runs on the same snapshot.
pub fn draft_by_id<S: Guarded, T>(
    service: &S,
    id: u64,
    body: impl FnOnce(&Context<'_, S>, Result<DraftPlan<S>, State>) -> Result<T>,
) -> Result<T> {
    let guard = service.guard();
    let server = Actor::server();
    let request = &RequestContext::new(guard, &server, String::new());
    guard.store().read(|tx| {
        let cx = &Context { service, request, tx };
        let ids = store::find(tx, id, cx.now)?.and_then(|approval| approval.draft);
        let newest = ids.map_or(Ok(None), |ids| store::find(tx, ids.newest, cx.now))?;
        let newest = newest.ok_or_else(|| Error::not_found(format!("No draft {id}")))?;
        let draft =
            if newest.is_open() { Ok(DraftPlan::of(cx, &newest)?) } else { Err(newest.state) };
        body(cx, draft)
    })
}

/// Everyone's open drafts of an app, for an owner's pages.
pub fn open_drafts<S: Guarded>(
    service: &S,
    owner: &Actor,
    app: &AppId,
) -> Result<Vec<RequestView>> {
    owner.require_owner()?;
    let request = &RequestContext::new(service.guard(), owner, String::new());
    service.guard().store().read(|tx| {
        let cx = &Context { service, request, tx };
        let drafts = store::drafts_of(tx, app, cx.now)?;
        Ok(drafts.into_iter().map(|approval| RequestView::new(cx, approval)).collect())
    })
}

pub(super) fn callers_request<S>(cx: &Context<'_, S>, app: &AppId) -> Result<Option<Approval>> {
    let drafts = store::drafts_of(cx.tx, app, cx.now)?;
    Ok(drafts.into_iter().find(|draft| draft.actor.id == cx.actor.identity().id))
}

pub(super) fn note_in_words(note: &str) -> String {
    format!("An owner handed this draft back, with the note \"{note}\".")
}

/// Where to publish one version of a draft, and where to try it.
pub(super) fn links_in_words<S: Guarded>(cx: &Context<'_, S>, draft: &Approval) -> Text {
    let url = hold::url(cx.guard.site(), draft.id);
    let mut words = text!["When it is ready, an owner opens {url} to publish it."];
    if let Some(preview_url) = preview_url(cx, draft) {
        words.push_sentence(format!("Open {preview_url} to try it."));
    }
    words.push_sentence(cx.guard.site().warning().unwrap_or_default());
    words
}
