//! An app as a draft has it. The guard keeps drafts, and `planning/draft` replays them.

use formgate_base::Result;
use formgate_guard::Actor;
use formgate_guard::approvals::{DraftPlan, callers_draft, draft_by_id, open_drafts};
use formgate_guard::command::Outcome;
use formgate_model::AppId;

use crate::state::{Context, Forms};
use crate::stored::{self, StoredApp, any_app, unless_trashed};

/// Runs a query on a live app or, with `--draft`, on what the caller's draft makes of it.
pub(crate) fn read<T>(
    cx: &Context<'_>,
    id: &AppId,
    query: impl FnOnce(StoredApp) -> Result<Outcome<T>>,
) -> Result<Outcome<T>> {
    read_even_if_trashed(cx, id, |stored| query(unless_trashed(stored)?))
}

pub(crate) fn read_even_if_trashed<T>(
    cx: &Context<'_>,
    id: &AppId,
    query: impl FnOnce(StoredApp) -> Result<Outcome<T>>,
) -> Result<Outcome<T>> {
    let live = any_app(cx, id)?;
    if !cx.modifiers.draft {
        return query(live);
    }
    let Some(draft) = callers_draft(cx, id)? else {
        return Ok(query(live)?.say("You have no draft of this app, so this is the live one."));
    };
    draft.check_no_clash()?;
    let notice = draft.notice();
    Ok(query(as_drafted(live, draft))?.say(notice))
}

/// An app as an owner's own draft has it, for their editor. `None` if they have no draft of it.
pub fn owners_draft(forms: &Forms, owner: &Actor, app: &AppId) -> Result<Option<StoredApp>> {
    let drafts = open_drafts(forms, owner, app)?;
    let own = drafts.iter().find(|draft| draft.actor == *owner.identity());
    let Some(id) = own.and_then(|draft| draft.id.parse().ok()) else { return Ok(None) };
    draft_by_id(forms, id, |cx, draft| {
        let live = stored::find(&forms.cache, cx.tx, app)?;
        Ok(live.zip(draft.ok()).map(|(live, draft)| as_drafted(live, draft)))
    })
}

/// It is without the draft's edits that clash.
pub(crate) fn as_drafted(live: StoredApp, mut draft: DraftPlan<Forms>) -> StoredApp {
    match draft.plan.versions.pop() {
        Some(version) => live.with(version.after),
        None => live,
    }
}
