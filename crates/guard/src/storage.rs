//! How many bytes a token may add to the store. Owners have no such limit, and only they may use the
//! disk's reserve.

use formgate_base::{Error, Result};
use formgate_db::Store;
use jiff::Timestamp;

use crate::actor::Actor;
use crate::clock::DAY;
use crate::rate::ByteRate;

/// One allowance, of which each token has its own.
pub struct Storage {
    rate: ByteRate<String>,
    /// What a refusal calls the things that are stored, such as "edits".
    noun: &'static str,
}

impl Storage {
    /// 0 is no limit.
    pub(crate) fn a_day(bytes: u64, noun: &'static str) -> Self {
        Self { rate: ByteRate::new(bytes, DAY), noun }
    }

    /// Refuses a token that has used its allowance up.
    pub(crate) fn check(&self, store: &Store, actor: &Actor, now: Timestamp) -> Result<()> {
        let Some(token) = actor.token_id() else { return Ok(()) };
        store.check_room(0)?;
        let Some(until) = self.rate.used_up_until(token, now) else { return Ok(()) };
        let minutes = now.duration_until(until).as_mins() + 1;
        Err(Error::too_many(format!("This token has stored its {}", self.in_words()))
            .hint(format!("try again in {minutes} min, or ask an owner to do it")))
    }

    pub(crate) fn charge(&self, actor: &Actor, bytes: u64, now: Timestamp) {
        if let Some(token) = actor.token_id() {
            self.rate.charge(token.to_owned(), bytes, now);
        }
    }

    /// Charges for bytes that are about to be stored, unless they are too many for the actor or the disk.
    pub(crate) fn take(
        &self,
        store: &Store,
        actor: &Actor,
        bytes: u64,
        now: Timestamp,
    ) -> Result<()> {
        self.check(store, actor, now)?;
        if !actor.is_owner() && self.rate.allowance().is_some_and(|allowance| bytes > allowance) {
            let size = bytes.div_ceil(1 << 20);
            let problem =
                format!("This would store {size} MiB, and a token has {}", self.in_words());
            return Err(Error::too_large(problem).hint("ask an owner to do it"));
        }
        store.check_room(bytes)?;
        self.charge(actor, bytes, now);
        Ok(())
    }

    pub(crate) fn tidy(&self, now: Timestamp) {
        self.rate.tidy(now);
    }

    fn in_words(&self) -> String {
        format!("{} MiB a day for {}", self.rate.allowance().unwrap_or(0) >> 20, self.noun)
    }
}
