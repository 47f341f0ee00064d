//! `Idempotency-Key`: a repeat of a request gets the first one's reply, and does nothing.

use formgate_base::{Error, Result};
use formgate_db::{Json, Tx, WriteTx};
use jiff::Timestamp;

use crate::actor::Actor;
use crate::clock::{DAY, after};
use crate::command::DRAFT;
use crate::context::RequestContext;
use crate::crypto::digest;
use crate::dispatch::Answer;
use crate::guard::Guard;
use crate::reply::Reply;
use crate::seam::{Calls, Guarded};

const MAX_KEY: usize = 255;

/// A request's key, if it has one.
pub(crate) struct Idempotency(Option<Keyed>);

struct Keyed {
    key_digest: String,
    request_digest: String,
    has_file: bool,
    /// The member of the result that must not be stored.
    secret: Option<&'static str>,
}

pub fn check_key(key: &str) -> Result<()> {
    if !(1..=MAX_KEY).contains(&key.len()) {
        return Err(Error::invalid(format!("Idempotency-Key takes 1 to {MAX_KEY} characters")));
    }
    Ok(())
}

pub fn key_reused() -> Error {
    Error::conflict("This Idempotency-Key was used for a different request").hint("send a new key")
}

/// The reply that an actor has already had under a key, whatever the request was.
pub fn reply_under(guard: &Guard, actor: &Actor, key: &str) -> Result<Option<Reply>> {
    let kept = guard.store().read(|tx| find(tx, &key_digest(actor, key), guard.now()))?;
    Ok(kept.map(|(_, reply)| reply))
}

impl Idempotency {
    pub const NONE: Self = Self(None);

    pub fn new<S: Guarded>(
        cx: &RequestContext<'_>,
        key: &str,
        calls: &Calls<'_, S>,
        file_digest: Option<&str>,
    ) -> Result<Self> {
        check_key(key)?;
        let mut request_digest = digest(&[&calls.as_canonical_json().to_string()]);
        if cx.modifiers.draft {
            request_digest = digest(&[&request_digest, DRAFT]);
        }
        if let Some(file_digest) = file_digest {
            request_digest = digest(&[&request_digest, file_digest]);
        }
        Ok(Self(Some(Keyed {
            key_digest: key_digest(cx.actor, key),
            request_digest,
            has_file: file_digest.is_some(),
            secret: calls.first().spec.secret,
        })))
    }

    /// Looks ahead of [`Self::once`], so that a file which has been dealt with is not read again.
    pub fn reply_if_file_was_seen(&self, cx: &RequestContext<'_>) -> Result<Option<Reply>> {
        match &self.0 {
            Some(keyed) if keyed.has_file => cx.guard.store().read(|tx| keyed.reply(tx, cx.now)),
            Some(_) | None => Ok(None),
        }
    }

    /// For a request that could not be prepared. Its first try may have been, and been carried out.
    pub fn reply_in_place_of(&self, cx: &RequestContext<'_>, error: Error) -> Result<Reply> {
        let kept = self.0.as_ref().map(|keyed| cx.guard.store().read(|tx| keyed.reply(tx, cx.now)));
        kept.and_then(Result::ok).flatten().ok_or(error)
    }

    pub fn kept_reply(&self, tx: &Tx, now: Timestamp) -> Result<Option<Reply>> {
        self.0.as_ref().map_or(Ok(None), |keyed| keyed.reply(tx, now))
    }

    /// Returns the reply that is kept under the key, or else runs `body` and keeps its reply.
    pub fn once(
        &self,
        tx: &WriteTx,
        now: Timestamp,
        body: impl FnOnce() -> Result<Reply>,
    ) -> Result<Reply> {
        let Some(keyed) = &self.0 else { return body() };
        if let Some(reply) = keyed.reply(tx, now)? {
            return Ok(reply);
        }
        let reply = body()?;
        // A request that got no audit entry is part of a flood, which must not fill the disk.
        if tx.has_written("audit") {
            let kept = match reply.dispatch {
                Some(_) => reply.clone().answered(Answer::cut_short()),
                None => reply.clone(),
            };
            keyed.keep(tx, kept, after(now, DAY))?;
        }
        Ok(reply)
    }

    /// Keeps the reply of a write that has been sent, in place of the one that says it was cut short.
    pub fn keep_answered(&self, tx: &WriteTx, reply: &Reply, now: Timestamp) -> Result<()> {
        self.0.as_ref().map_or(Ok(()), |keyed| keyed.keep(tx, reply.clone(), after(now, DAY)))
    }
}

impl Keyed {
    fn reply(&self, tx: &Tx, now: Timestamp) -> Result<Option<Reply>> {
        match find(tx, &self.key_digest, now)? {
            Some((request, _)) if request != self.request_digest => Err(key_reused()),
            kept => Ok(kept.map(|(_, reply)| reply)),
        }
    }

    fn keep(&self, tx: &WriteTx, mut reply: Reply, until: Timestamp) -> Result<()> {
        reply.mask(self.secret);
        Ok(tx.run(
            "INSERT INTO replies (digest, request, expires_at, reply) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT (digest) DO UPDATE SET request = ?2, expires_at = ?3, reply = ?4",
            &[&self.key_digest, &self.request_digest, &until, &Json(reply)],
        )?)
    }
}

/// Keys are each actor's own.
fn key_digest(actor: &Actor, key: &str) -> String {
    digest(&[&actor.identity().id, key])
}

/// The digest of the request that first used a key, and its reply.
fn find(tx: &Tx, key_digest: &str, now: Timestamp) -> Result<Option<(String, Reply)>> {
    let sql = "SELECT request, reply FROM replies WHERE digest = ?1 AND expires_at > ?2";
    Ok(tx
        .optional(sql, &[&key_digest, &now])?
        .map(|(request, Json(reply))| (request, Reply { is_repeat: true, ..reply })))
}

pub(crate) fn tidy(tx: &WriteTx, now: Timestamp) -> formgate_db::Result<()> {
    tx.run("DELETE FROM replies WHERE expires_at <= ?1", &[&now])
}
