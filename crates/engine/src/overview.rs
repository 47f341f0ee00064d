//! What an owner's pages need besides the results of commands.

use std::sync::Arc;

use formgate_forms::{App, AppId, Tally};

use crate::job::Job;
use crate::store::Tx;
use crate::{Actor, Engine, Error, Result};

pub struct Overview {
    /// How many requests wait for an owner.
    pub pending: u64,
    pub review_is_due: bool,
}

/// An app as it stands, with what was removed from it, and its counts.
pub struct Head {
    pub app: Arc<App>,
    pub revision: u64,
    pub tally: Arc<Tally>,
}

impl Engine {
    pub fn overview(&self, owner: &Actor) -> Result<Overview> {
        self.as_owner(owner, |job, tx| {
            let review_is_due = job.review_is_due(tx)?;
            Ok(Overview { pending: tx.count_pending(job.now)?, review_is_due })
        })
    }

    pub fn head(&self, owner: &Actor, id: &AppId) -> Result<Head> {
        self.as_owner(owner, |job, tx| {
            let stored = job.any_app(tx, id)?;
            Ok(Head { app: stored.app, revision: stored.revision, tally: tx.tally(id)? })
        })
    }

    /// How many of an app's responses its rules flag.
    pub fn flagged(&self, owner: &Actor, id: &AppId) -> Result<u64> {
        self.as_owner(owner, |job, tx| {
            let app = job.any_app(tx, id)?.app;
            let has_rules = app.scoring.live_rules().next().is_some();
            Ok(if has_rules { job.scores(tx, &app)?.flagged } else { 0 })
        })
    }

    fn as_owner<T>(
        &self,
        actor: &Actor,
        read: impl FnOnce(&Job<'_>, &Tx) -> Result<T>,
    ) -> Result<T> {
        if actor.token_id().is_some() {
            return Err(Error::Forbidden("Only an owner may see this".into()));
        }
        let policy = self.policy();
        self.store.read(|tx| read(&Job::new(self, &policy, actor, String::new()), tx))
    }
}
