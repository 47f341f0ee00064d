//! A write that has been measured: what the guard judges, and what follows if it is permitted.
//!
//! The record of a write commits before the write is sent, and nothing ever sends it again.

use formgate_base::{Result, abridge};
use formgate_db::Tx;
use formgate_gate::Damage;
use formgate_guard::{
    ActionPreview, Applied, ChangeView, Dispatch, Intent, Permitted, Proposal, RequestContext, Sent,
};

use super::answers;
use super::change::ProxiedCall;
use super::measuring::Measured;
use super::repeats::CallDigest;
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
    let Measured { counts, doubts, .. } = measured;
    let upstream = call.command.upstream.name().as_str();
    let digest = CallDigest::of(cx, call);
    // With the fingerprint of the request that waits, this call is held as that same request.
    let waiting = if cx.is_replay { None } else { digest.waiting(cx, tx)? };
    let (fingerprint, waits_because) = match waiting {
        Some((_, fingerprint)) => (fingerprint, Some("the same call waits already")),
        None if doubts.is_empty() || cx.actor.is_owner() => (digest.fingerprint(measured), None),
        None => (digest.fingerprint(measured), Some("its damage could not be counted")),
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
        intents: vec![Intent { digest: digest.0, words: call.command.path() }],
        app: None,
        action: ActionPreview { waits_because, ..ActionPreview::default() },
    })
}

pub fn apply(cx: &RequestContext<'_>, permitted: Permitted<'_, Plan>) -> Result<Applied> {
    let ((call, measured), tx) = permitted.open();
    let id = tx.operation();
    let digest = CallDigest::of(cx, &call);
    digest.close_others(cx, &tx, id)?;
    let approved = cx.held_as.map(|request| Approved { request, key: digest.with_sender(cx) });
    calls::start(&tx, id, approved, cx.now)?;
    measured.keep_read(&tx, id, cx.now)?;

    let connection = measured.connection()?;
    let dispatch = Dispatch::new(move || send(&connection, &call, id));
    Ok(Applied {
        results: Vec::new(),
        message: "".into(),
        operation: None,
        dispatch: Some(dispatch),
    })
}

fn send(connection: &Connection, call: &Call, id: u64) -> Sent {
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
    Sent { answer, store: Box::new(move |tx, now| calls::finish(tx, id, &outcome, now)) }
}
