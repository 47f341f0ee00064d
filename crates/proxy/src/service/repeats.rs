//! Telling that a call is one which was made before. An agent repeats a held call to learn what became of
//! it, and that must never have it sent twice. So a sender has at most one request waiting for each call.

use formgate_base::{Error, Result};
use formgate_db::{Tx, WriteTx};
use formgate_guard::{Answer, RequestContext, approvals};
use serde_json::{Value, json};

use super::answers;
use super::measuring::Measured;
use crate::calls;
use crate::command::Call;

/// Equal for the same command with the same arguments, in any order. It is keyed, since an argument may
/// be a secret.
pub struct CallDigest(pub String);

impl CallDigest {
    pub fn of(cx: &RequestContext<'_>, call: &Call) -> Self {
        let mut args = call.args.clone();
        // It chooses only the form of the reply.
        if call.command.upstream.is_exec() {
            args.shift_remove("json");
        }
        let mut args = Value::Object(args);
        args.sort_all_objects();
        Self(cx.guard.key().digest(&["call", &call.command.path(), &args.to_string()]))
    }

    /// What an approval is for: this call, with things as they stood.
    pub fn fingerprint(&self, Measured { read_digest, counts, .. }: &Measured) -> String {
        format!("{} {}", self.0, json!([read_digest, counts]))
    }

    pub fn with_sender(&self, cx: &RequestContext<'_>) -> String {
        format!("{} {}", cx.actor.identity().id, self.0)
    }

    /// The id and the fingerprint of the request that its sender has waiting for it.
    pub fn waiting(&self, cx: &RequestContext<'_>, tx: &Tx) -> Result<Option<(u64, String)>> {
        let mut pending = approvals::pending_like(tx, &self.0, cx.now)?.into_iter();
        let own = pending.find(|(_, sender, _)| *sender == cx.actor.identity().id);
        Ok(own.map(|(id, _, fingerprint)| (id, fingerprint)))
    }

    /// For when it is about to be sent, as `call`. To approve another's request would send it again.
    pub fn close_others(&self, cx: &RequestContext<'_>, tx: &WriteTx, call: u64) -> Result<()> {
        let cause = format!("the same call has been sent since, as call {call}");
        let pending = approvals::pending_like(tx, &self.0, cx.now)?.into_iter();
        let mut others = pending.filter(|(id, ..)| Some(*id) != cx.held_as);
        others.try_for_each(|(id, ..)| approvals::supersede(cx, tx, id, &cause))
    }
}

/// Closes a request for this call that can no longer be approved.
pub fn supersede(
    cx: &RequestContext<'_>,
    tx: &WriteTx,
    call: &Call,
    measured: &Measured,
) -> Result<()> {
    let digest = CallDigest::of(cx, call);
    match digest.waiting(cx, tx)? {
        // A read that fails shows no change.
        Some((id, held)) if measured.doubts.is_empty() && held != digest.fingerprint(measured) => {
            let cause = "its sender made the same call again, and what it touches had changed";
            approvals::supersede(cx, tx, id, cause)
        }
        _ => Ok(()),
    }
}

/// Whether this call was approved and sent, and its sender has yet to learn what came of that.
pub fn has_reply(cx: &RequestContext<'_>, call: &Call) -> Result<bool> {
    let key = CallDigest::of(cx, call).with_sender(cx);
    Ok(cx.guard.store().read_briefly(|tx| calls::uncollected(tx, &key))?.is_some())
}

/// Returns the stored outcome of the approved call. After this, the same call is a new one.
pub fn collect(cx: &RequestContext<'_>, tx: &WriteTx, call: &Call) -> Result<Answer> {
    let record =
        calls::uncollected(tx, &CallDigest::of(cx, call).with_sender(cx))?.ok_or_else(|| {
            Error::conflict(
                "This call was approved and sent, and its reply has just been collected",
            )
        })?;
    let note = format!(
        "This is what came of request {}, which an owner approved and which was sent at {:.0}. It has \
         not been sent again: repeat the call once more if you want that.",
        record.request.unwrap_or_default(),
        record.at,
    );
    let answer = answers::of_record(&record, calls::collect(tx, record.id)?);
    Ok(Answer { note: Some(note), ..answer })
}
