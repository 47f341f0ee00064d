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

/// A draft's next version. It is not stored until [`Version::store`].
pub struct Version {
    pub approval: Approval,
    held: HeldRequest,
    replaces: Option<u64>,
}

impl Version {
    /// `cx` is the sender's, and `proposal` is what `calls` would do.
    pub fn record<P, C: Serialize>(
        cx: &RequestContext<'_>,
        tx: &WriteTx,
        replaces: Option<(&Approval, &HeldRequest)>,
        proposal: &Proposal<P, C>,
        (calls, seed): (Vec<StoredCall>, Value),
        cause: Cause,
    ) -> Result<Self> {
        let reason = joined_reasons(&calls);
        let (mut approval, held) = hold::new_request(cx, tx, proposal, calls, seed, cause)?;
        let first = replaces.and_then(|(old, _)| old.draft).map_or(approval.id, |ids| ids.first);
        approval.draft = Some(DraftIds { first, newest: approval.id });
        approval.expires_at = after(cx.now, LIFETIME);
        let earlier_note = replaces.and_then(|(old, held)| {
            old.requested_changes().map(str::to_owned).or(held.earlier_note.clone())
        });
        let replaces = replaces.map(|(old, _)| old.id);
        Ok(Self { approval, held: HeldRequest { reason, earlier_note, ..held }, replaces })
    }

    pub fn store(self, tx: &WriteTx) -> Result<Approval> {
        if let Some(old) = self.replaces {
            store::mark_replaced(tx, old)?;
        }
        store::insert(tx, &self.approval, &self.held)?;
        Ok(self.approval)
    }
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
