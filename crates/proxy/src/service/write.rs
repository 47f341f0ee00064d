//! A write that has been measured: what the guard judges, and what follows if it is permitted.
//!
//! The record of a write commits before the write is sent, and nothing ever sends it again.

use formgate_base::{Result, abridge};
use formgate_db::{Tx, WriteTx};
use formgate_gate::Damage;
use formgate_guard::{
    ActionPreview, Answer, Applied, ChangeView, Dispatch, Guard, Intent, Permitted, Proposal,
    RequestContext, approvals,
};
use serde_json::{Value, json};

use super::answers;
use super::change::ProxiedCall;
use super::measuring::Measured;
use crate::calls::{self, Approved, Outcome};
use crate::command::Call;
use crate::upstream::{Connection, mask};

type Plan = (Call, Measured);

pub fn plan(
    cx: &RequestContext<'_>,
    tx: &Tx,
    call: &Call,
    measured: &Measured,
) -> Result<Proposal<Plan, ProxiedCall>> {
    let Measured { counts, doubts, read_digest, .. } = measured;
    let upstream = call.command.upstream.name().as_str();
    let call_digest = digest(cx, call);
    let fingerprint =
        cx.guard.key().digest(&[&call_digest, &json!([read_digest, counts]).to_string()]);

    // If a repeat ran now that a limit allows it, an approval would then run it a second time.
    let pending = approvals::pending_of(tx, &cx.actor.identity().id, cx.now)?;
    let waits_because = match doubts.as_slice() {
        _ if cx.actor.is_owner() => None,
        [_, ..] => Some("its damage could not be counted"),
        [] if pending.iter().any(|(_, it)| *it == fingerprint) => {
            Some("the same call waits already")
        }
        [] => None,
    };
    let change = ProxiedCall {
        upstream: upstream.into(),
        command: call.command.name.clone(),
        args: call.masked_args(),
        counts: counts.clone(),
    };
    Ok(Proposal {
        plan: (call.clone(), measured.clone()),
        impact: counts
            .iter()
            .map(|(measure, count)| Damage::amount(measure, upstream, *count))
            .collect(),
        summary: Some(change.brief()),
        changes: vec![change],
        warnings: doubts.clone(),
        headline: None,
        needs_owner: waits_because.is_some(),
        clashes: Vec::new(),
        fingerprint,
        former_fingerprint: None,
        intents: vec![Intent { digest: call_digest, words: call.command.path() }],
        app: None,
        action: ActionPreview { waits_because, ..ActionPreview::default() },
    })
}

pub fn apply(cx: &RequestContext<'_>, permitted: Permitted<'_, Plan>) -> Result<Applied> {
    let ((call, measured), tx) = permitted.open();
    let id = tx.operation();
    let key = cx.held_as.map(|request| (request, senders_key(cx, &call)));
    let approved = key.as_ref().map(|(request, key)| Approved { request: *request, key });
    calls::start(&tx, id, approved, cx.now)?;
    measured.keep_read(&tx, id, cx.now)?;

    let connection = measured.connection()?;
    let dispatch = Dispatch::new(move |guard| send(guard, &connection, &call, id));
    Ok(Applied {
        results: Vec::new(),
        message: "".into(),
        operation: None,
        dispatch: Some(dispatch),
    })
}

/// If this call was held and has been approved, what came of it. It is given once.
pub fn collect(cx: &RequestContext<'_>, tx: &WriteTx, call: &Call) -> Result<Option<Answer>> {
    let Some(record) = calls::uncollected(tx, &senders_key(cx, call))? else { return Ok(None) };
    let answer = answers::of_record(&record, calls::collect(tx, record.id)?);
    let note = Some(format!(
        "This is what came of request {}, which an owner approved and which was sent at {:.0}. It has \
         not been sent again: repeat the call once more if you want that.",
        record.request.unwrap_or_default(),
        record.at,
    ));
    Ok(Some(Answer { note, ..answer }))
}

fn send(guard: &Guard, connection: &Connection, call: &Call, id: u64) -> Answer {
    let (outcome, answer) = match connection.write(&call.command.name, &call.args) {
        Ok(mut reply) => {
            mask(&mut reply.body, &call.secret_texts());
            let outcome = match reply.body.clone() {
                body if reply.is_error => {
                    Outcome::Failed { reply: body, cause: abridge(&reply.text(), 1_000) }
                }
                body => Outcome::Succeeded(body),
            };
            (outcome, answers::of_reply(reply))
        }
        Err(cause) => {
            tracing::warn!(call = id, %cause, "the outcome of a write is unknown");
            let answer = answers::of_unknown(id, &cause.0);
            (Outcome::Unknown { cause: cause.0 }, answer)
        }
    };
    // Its sender still learns the outcome. Housekeeping will have the record say that it is unknown.
    if let Err(error) = calls::finish(guard, id, &outcome) {
        tracing::error!(call = id, %error, "the outcome of a write was not stored");
    }
    answer
}

/// Equal for the same command with the same arguments, in any order. It is keyed, since an argument may
/// be a secret.
fn digest(cx: &RequestContext<'_>, call: &Call) -> String {
    let mut args = Value::Object(call.args.clone());
    args.sort_all_objects();
    cx.guard.key().digest(&["call", &call.command.path(), &args.to_string()])
}

fn senders_key(cx: &RequestContext<'_>, call: &Call) -> String {
    format!("{} {}", cx.actor.identity().id, digest(cx, call))
}
