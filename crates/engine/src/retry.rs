//! `Idempotency-Key`: a repeat of a request gets the first one's reply, and does nothing.

use std::sync::Arc;

use formgate_gate::line::MASK;
use jiff::Timestamp;
use serde_json::Value;

use crate::admit::Admitted;
use crate::clock::{DAY, after};
use crate::job::Job;
use crate::secret::digest;
use crate::store::{Tx, WriteTx};
use crate::{Actor, Engine, Error, Reply, Result};

const MAX_KEY: usize = 255;

pub struct Retry {
    /// Keys are each actor's own.
    key: String,
    request: String,
    now: Timestamp,
}

pub fn check_key(key: &str) -> Result<()> {
    if (1..=MAX_KEY).contains(&key.len()) {
        return Ok(());
    }
    Err(Error::Invalid(format!("Idempotency-Key takes 1 to {MAX_KEY} characters")))
}

pub fn key_reused() -> Error {
    Error::Conflict("This Idempotency-Key was used for a different request: send a new key".into())
}

impl Retry {
    pub fn new(job: &Job<'_>, key: &str, admitted: &Admitted<'_>) -> Result<Self> {
        check_key(key)?;
        let mut calls = admitted.stored();
        calls.iter_mut().for_each(|call| call.args.sort_keys());
        let request = digest(&[&serde_json::json!(calls).to_string()]);
        Ok(Self { key: digest(&[&job.actor.who.id, key]), request, now: job.now })
    }

    /// Another file makes another request.
    pub fn with_file(self, file_digest: &str) -> Self {
        Self { request: digest(&[&self.request, file_digest]), ..self }
    }

    pub fn earlier_reply(&self, tx: &Tx) -> Result<Option<Reply>> {
        match tx.kept_reply(&self.key, self.now)? {
            Some((request, _)) if request != self.request => Err(key_reused()),
            kept => Ok(kept.map(|(_, reply)| reply)),
        }
    }

    pub fn keep(&self, tx: &WriteTx, reply: &Reply) -> Result<()> {
        let reply = reply.clone().without_secrets();
        Ok(tx.keep_reply(&self.key, &self.request, &reply, after(self.now, DAY))?)
    }
}

impl Engine {
    /// The reply that this actor has already had under a key, whatever the request was.
    pub fn reply_under(&self, actor: &Actor, key: &str) -> Result<Option<Reply>> {
        let kept =
            self.store.read(|tx| tx.kept_reply(&digest(&[&actor.who.id, key]), self.now()))?;
        Ok(kept.map(|(_, reply)| reply))
    }
}

impl Reply {
    /// A new token's or webhook's secret is shown once, and never stored.
    pub(crate) fn without_secrets(mut self) -> Self {
        for result in &mut self.results {
            let Value::Object(members) = Arc::make_mut(result) else { continue };
            let secrets =
                members.iter_mut().filter(|(name, _)| ["token", "secret"].contains(&name.as_str()));
            secrets.for_each(|(_, secret)| *secret = MASK.into());
        }
        self
    }
}
