//! Reading the audit log: its entries, and its integrity.

use formgate_commands::Outcome;
use formgate_commands::audit::List;
use formgate_commands::view::time;
use formgate_forms::quoted;
use formgate_gate::chain::Head;
use serde_json::json;

use super::or_null;
use crate::job::Job;
use crate::store::{Sealed, Tx};
use crate::{Error, Result};

impl Job<'_> {
    pub(super) fn list_audit(&self, tx: &Tx, list: &List) -> Result<Outcome> {
        let show = |Sealed { seq, entry, hash }| {
            json!({
                "seq": seq,
                "at": time(entry.at),
                "actor": entry.actor,
                "command": entry.command,
                "verdict": entry.verdict,
                "reason": or_null(&entry.reason),
                "app": or_null(&entry.app),
                "count": entry.times,
                "policy": entry.policy,
                "hash": hash,
            })
        };
        Ok(list.paging.outcome(tx.audit_entries(list, self.now)?.into_iter().map(show).collect()))
    }
}

pub(super) fn verify(tx: &Tx, saved: Option<&str>) -> Result<Outcome> {
    let parse = |text: &str| {
        let head = text.trim().parse::<Head>();
        head.map_err(|error| Error::Invalid(format!("--head {}: {error}", quoted(text))))
    };
    let head = verify_audit(tx, saved.map(parse).transpose()?)?;
    Ok(Outcome::new(json!({ "entries": head.seq(), "head": head.to_string() }))
        .say("The chain is whole. Save the head elsewhere, and pass it as --head next time."))
}

pub fn verify_audit(tx: &Tx, saved: Option<Head>) -> Result<Head> {
    let broken =
        |how: String| Error::Conflict(format!("The audit log has been tampered with: {how}"));
    let head = tx.walk_audit(saved)?.map_err(|at| broken(at.to_string()))?;
    match tx.audit_head()? {
        kept if kept == head => Ok(head),
        kept => Err(broken(format!(
            "it ends at entry {}, but the store's own head is {kept}",
            head.seq()
        ))),
    }
}
