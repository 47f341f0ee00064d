//! A draft beside its live app, with what is at stake in each part, for the owner who reviews it.

use std::collections::{BTreeMap, BTreeSet};

use formgate_base::Result;
use formgate_guard::Actor;
use formgate_guard::approvals::draft_by_id;
use formgate_model::change::{Change, Subject};
use formgate_model::scoring::TextAccess;
use formgate_model::{App, FieldKey};
use jiff::Timestamp;

use super::{preview, rescored};
use crate::edit::NextVersion;
use crate::state::{Context, Forms};
use crate::stored::StoredApp;

/// Each count reads responses, so only this many parts get one.
const MAX_COUNTS: usize = 25;

pub struct DraftReview {
    pub live: StoredApp,
    pub drafted: App,
    pub changes: Vec<Change>,
    pub now: Timestamp,
    /// How many of each field's answers the changes touch.
    pub answers: BTreeMap<FieldKey, u64>,
    /// How many responses each part's changes would rescore if they were the only ones, and whether
    /// that is from a sample. A part that is not here changes no scoring, or was not counted.
    pub rescored: BTreeMap<Subject, (u64, bool)>,
}

/// `None` unless request `id` is an open draft that makes changes, and is up to date or clashes.
pub fn review_draft(forms: &Forms, owner: &Actor, id: u64) -> Result<Option<DraftReview>> {
    owner.require_owner()?;
    draft_by_id(forms, id, |cx, draft| {
        let draft =
            draft.ok().filter(|it| it.id == id && (it.is_current || !it.clashes.is_empty()));
        let Some(version) = draft.and_then(|mut it| it.plan.versions.pop()) else {
            return Ok(None);
        };
        let touched = preview::touched(cx, &version)?.into_iter();
        let answers = touched.filter_map(|(key, count)| Some((key?, count))).collect();
        let NextVersion { before: Some(live), after: drafted, changes, .. } = version else {
            return Ok(None);
        };
        let rescored = rescored_by_part(cx, &live, &drafted, &changes)?;
        Ok(Some(DraftReview { live, drafted, changes, now: cx.now, answers, rescored }))
    })
}

fn rescored_by_part(
    cx: &Context<'_>,
    live: &StoredApp,
    drafted: &App,
    changes: &[Change],
) -> Result<BTreeMap<Subject, (u64, bool)>> {
    let mut counts = BTreeMap::new();
    if rescored::count(cx, live, drafted, TextAccess::Full)?.is_none() {
        return Ok(counts);
    }
    for part in BTreeSet::from_iter(changes.iter().map(Change::subject)) {
        let mut alone = drafted.clone();
        drop(alone.undo(changes.iter().filter(|change| change.subject() != part)));
        if let Some(count) = rescored::count(cx, live, &alone, TextAccess::Full)? {
            counts.insert(part, (count.responses, count.sample.is_some()));
        }
        if counts.len() == MAX_COUNTS {
            break;
        }
    }
    Ok(counts)
}
