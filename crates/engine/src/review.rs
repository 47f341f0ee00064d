//! The review of the policy: what the audit log says about it, and when an owner last looked.

use formgate_commands::view::time;
use formgate_commands::{Outcome, find, policy, specs};
use formgate_gate::{Effect, Role};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::clock::{DAY, after, ago};
use crate::job::Job;
use crate::store::{Fault, Tx, WriteTx};
use crate::{Result, Who};

const LAST_REVIEW: &str = "last_review";
const MOST_REFUSALS_REVIEWED: i64 = 500;

#[derive(Serialize, Deserialize)]
struct Review {
    at: Timestamp,
    by: Who,
    policy: String,
}

impl Job<'_> {
    pub fn review(&self, tx: &Tx) -> Result<Outcome> {
        let attempts = tx.blocked_attempts(ago(self.now, 30 * DAY), MOST_REFUSALS_REVIEWED)?;
        let refused = attempts.iter().map(|it| {
            json!({
                "command": it.path,
                "exists": find(&it.path).is_some(),
                "actor": it.actor,
                "count": it.times,
                "lastAt": time(it.last_at),
            })
        });
        let used = tx.grants_used()?;
        let unused = |(name, role): (&str, &Role)| {
            let writes = specs().iter().filter(|spec| spec.effect != Effect::Read);
            let granted = writes.map(|spec| spec.path).filter(|path| role.grant(path).is_some());
            let commands: Vec<_> =
                granted.filter(|&path| !used.contains(&(name.into(), path.into()))).collect();
            (!commands.is_empty()).then(|| json!({ "role": name, "commands": commands }))
        };
        let mut review = policy::check(self.policy);
        review["lastReview"] = show_last_review(tx)?;
        review["refused"] = refused.collect();
        review["unusedGrants"] = self.policy.roles().filter_map(unused).collect::<Value>();
        Ok(Outcome::new(review).say_if(
            attempts.len() as i64 == MOST_REFUSALS_REVIEWED,
            "Only the most frequent refusals are listed: `audit list --verdict blocked` has the rest.",
        ))
    }

    /// A store that was never reviewed is due 30 days after it was set up.
    pub fn review_is_due(&self, tx: &Tx) -> Result<bool> {
        let since = last_review(tx)?.map(|review| review.at).or(tx.first_audit_time()?);
        Ok(since.is_some_and(|since| after(since, 30 * DAY) <= self.now))
    }

    pub fn mark_reviewed(&self, tx: &WriteTx) -> Result<Outcome> {
        let review =
            Review { at: self.now, by: self.actor.who.clone(), policy: self.policy.hash().into() };
        tx.set_meta(LAST_REVIEW, &json!(review).to_string())?;
        Ok(Outcome::new(show_last_review(tx)?).say("Marked the policy as reviewed."))
    }
}

fn show_last_review(tx: &Tx) -> Result<Value> {
    Ok(last_review(tx)?
        .map(|it| json!({ "at": time(it.at), "by": it.by, "policy": it.policy }))
        .into())
}

fn last_review(tx: &Tx) -> Result<Option<Review>, Fault> {
    Ok(tx.meta(LAST_REVIEW)?.as_deref().map(serde_json::from_str).transpose()?)
}
