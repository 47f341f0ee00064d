//! Storing a version of a draft.

use std::time::Duration;

use formgate_base::{Error, Result, abridge, json_size};
use formgate_db::WriteTx;
use serde::Serialize;
use serde_json::Value;

use crate::approvals::hold;
use crate::approvals::reason::Cause;
use crate::approvals::store::{self, Approval, DraftIds, HeldRequest};
use crate::clock::after;
use crate::context::RequestContext;
use crate::request::MAX_CALLS;
use crate::seam::{Proposal, StoredCall};

/// How long a draft stays open after its sender last added to it.
const LIFETIME: Duration = Duration::from_hours(30 * 24);
/// A draft is replayed whole for each addition, so it is bounded like one large request.
const MAX_BYTES: u64 = 4 << 20;
const MAX_REASONS: usize = 3_000;

/// Records a draft's next version, and closes the one that it `replaces`. As with
/// [`hold::new_request`], it returns the row to store. `cx` is the sender's, and `proposal` is what
/// `calls` would do.
pub fn new_version<P, C: Serialize>(
    cx: &RequestContext<'_>,
    tx: &WriteTx,
    replaces: Option<(&Approval, &HeldRequest)>,
    proposal: &Proposal<P, C>,
    (calls, seed): (Vec<StoredCall>, Value),
    cause: Cause,
) -> Result<(Approval, HeldRequest)> {
    let reason = joined_reasons(&calls);
    let (mut approval, mut held) = hold::new_request(cx, tx, proposal, calls, seed, cause)?;
    let first = replaces.and_then(|(old, _)| old.draft).map_or(approval.id, |ids| ids.first);
    approval.draft = Some(DraftIds { first, newest: approval.id });
    approval.expires_at = after(cx.now, LIFETIME);
    held.reason = reason;
    if let Some((old, HeldRequest { earlier_note, .. })) = replaces {
        held.earlier_note = old.requested_changes().map(str::to_owned).or(earlier_note.clone());
        store::mark_replaced(tx, old.id)?;
    }
    Ok((approval, held))
}

pub fn check_size(calls: &[StoredCall]) -> Result<()> {
    if calls.len() > MAX_CALLS || json_size(&calls) > MAX_BYTES {
        let problem = format!("A draft holds at most {MAX_CALLS} calls and 4 MiB");
        return Err(Error::too_large(problem).hint("have an owner publish it, and then go on"));
    }
    Ok(())
}

/// Each different reason that came with the calls.
fn joined_reasons(calls: &[StoredCall]) -> Option<String> {
    let mut reasons = Vec::new();
    for reason in calls.iter().filter_map(|call| call.drafted.as_ref()?.reason.as_deref()) {
        if !reasons.contains(&reason) {
            reasons.push(reason);
        }
    }
    (!reasons.is_empty()).then(|| abridge(&reasons.join(" · "), MAX_REASONS))
}
