//! What an owner's pages need besides the results of commands.

use std::sync::Arc;

use formgate_commands::Outcome;
use formgate_commands::view::time;
use formgate_forms::{App, AppId, Tally};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::clock::{DAY, after};
use crate::job::Job;
use crate::store::{Fault, Tx, WriteTx};
use crate::{Actor, Engine, Error, Result, Who};

const LAST_REVIEW: &str = "last_review";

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

#[derive(Serialize, Deserialize)]
struct Review {
    at: Timestamp,
    by: Who,
    policy: String,
}

impl Engine {
    pub fn overview(&self, owner: &Actor) -> Result<Overview> {
        self.as_owner(owner, |job, tx| {
            // A store that was never reviewed is due 30 days after it was set up.
            let since = last_review(tx)?.map(|review| review.at).or(tx.first_audit_time()?);
            let review_is_due = since.is_some_and(|since| after(since, 30 * DAY) <= job.now);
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

impl Job<'_> {
    pub fn mark_reviewed(&self, tx: &WriteTx) -> Result<Outcome> {
        let review =
            Review { at: self.now, by: self.actor.who.clone(), policy: self.policy.hash().into() };
        tx.set_meta(LAST_REVIEW, &json!(review).to_string())?;
        Ok(Outcome::new(show_last_review(tx)?).say("Marked the policy as reviewed."))
    }
}

pub fn show_last_review(tx: &Tx) -> Result<Value> {
    Ok(last_review(tx)?
        .map(|it| json!({ "at": time(it.at), "by": it.by, "policy": it.policy }))
        .into())
}

fn last_review(tx: &Tx) -> Result<Option<Review>, Fault> {
    Ok(tx.meta(LAST_REVIEW)?.as_deref().map(serde_json::from_str).transpose()?)
}
