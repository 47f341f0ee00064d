//! Housekeeping: counting what waits, and forgetting what has expired or was erased.

use formgate_gate::Limit;
use jiff::Timestamp;
use tokio::task::block_in_place;

use super::{Result, Store, Tx, WriteTx};
use crate::clock::{ago, hour};
use crate::secret;

/// Set in the transaction that erases, and cleared once the files are clean. It survives a crash
/// between the two.
const SCRUB_DUE: &str = "scrub_due";

impl Tx<'_> {
    /// Counts of responses, pending approvals, events in the outbox, and staged imports.
    pub fn vitals(&self, now: Timestamp) -> Result<(u64, u64, u64, u64)> {
        self.one(
            "SELECT (SELECT CAST(COALESCE(SUM(responses), 0) AS BIGINT) FROM tallies),
                (SELECT COUNT(*) FROM approvals WHERE state = 'pending' AND expires_at > ?1),
                (SELECT COUNT(*) FROM outbox), (SELECT COUNT(*) FROM stagings)",
            &[&now],
        )
    }
}

impl WriteTx<'_> {
    pub fn forget_expired(&self, now: Timestamp) -> Result<()> {
        for table in ["sessions", "rejections", "replies"] {
            self.run(&format!("DELETE FROM {table} WHERE expires_at <= ?1"), &[&now])?;
        }
        self.forget_stray_parcels()?;
        let guesses = ago(now, crate::signin::FAILURE_WINDOW);
        self.run("DELETE FROM failures WHERE at <= ?1", &[&guesses])?;
        self.run("DELETE FROM spending WHERE at <= ?1", &[&ago(now, Limit::LONGEST_WINDOW)])?;
        self.run("DELETE FROM audit_quotas WHERE hour < ?1", &[&hour(now)]).map(drop)
    }

    pub(super) fn ask_for_scrub(&self) -> Result<()> {
        self.set_meta(SCRUB_DUE, &secret::random(8))
    }
}

impl Store {
    /// Returns whether the files are now free of everything that was erased.
    pub fn scrub_if_due(&self) -> Result<bool> {
        let Some(due) = self.read(|tx| tx.meta(SCRUB_DUE))? else { return Ok(true) };
        let clean = block_in_place(|| {
            let lease = self.writer.lease(|connection| connection.script(""))?;
            lease.scrub().inspect(|_| lease.release())
        })?;
        if clean {
            let sql = "DELETE FROM meta WHERE name = ?1 AND value = ?2";
            self.write(|tx| tx.run(sql, &[&SCRUB_DUE, &due]))?;
        }
        Ok(clean)
    }
}
