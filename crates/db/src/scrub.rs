//! Rewriting the database's files after an erasure, since deleted rows otherwise stay on disk.

use crate::{Purge, Result, Store, WriteTx};

/// The name in `meta` of a mark that is set in the transaction that erases, and cleared once the
/// files are clean. It survives a crash between the two.
const SCRUB_DUE: &str = "scrub_due";

impl WriteTx<'_> {
    pub fn ask_for_scrub(&self) -> Result<()> {
        // A new value each time, so that a scrub under way does not clear a later erasure's mark.
        self.set_meta(SCRUB_DUE, &format!("{:016x}", rand::random::<u64>()))
    }
}

impl Store {
    /// Returns whether the files are now free of everything that was erased.
    pub fn scrub_if_due(&self) -> Result<bool> {
        let Some(due) = self.read(|tx| tx.meta(SCRUB_DUE))? else { return Ok(true) };
        let tables = self.schema.tables().filter(|table| table.purge != Purge::Kept);
        let tables = Vec::from_iter(tables.rev().map(|table| table.name));

        let lease = self.writer.lease(|connection| connection.script(""))?;
        let is_clean = lease.scrub(&tables)?;
        lease.release();
        if is_clean {
            let sql = "DELETE FROM meta WHERE name = ?1 AND value = ?2";
            self.write(|tx| tx.run(sql, &[&SCRUB_DUE, &due]))?;
        }
        Ok(is_clean)
    }
}
