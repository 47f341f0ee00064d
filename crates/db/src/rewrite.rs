//! Rewriting the database's files after an erasure, since deleted rows otherwise stay on disk.
//! Marks in `meta` say what is due and how far it has got, so that a crash loses nothing and no
//! rewrite is repeated.

use std::time::Duration;

use formgate_base::Outage;

use crate::{Fault, Purge, Result, Store, Tx, WriteTx};

/// Each is set by the transaction that erases, and cleared once the files are clean. Its value is new
/// each time, so that a rewrite under way does not clear a later erasure's mark.
const DUE_NOW: &str = "scrub_due";
const DUE_LATER: &str = "rewrite_later";
/// The values of those marks, and then the last stage that their rewrite has finished.
const STAGE: &str = "rewrite_stage";

/// How many times the copies that a rewrite leaves are tried at once, so that a short read can end.
const TRIES: usize = 10;

/// When the files are to be rewritten.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rewrite {
    /// As soon as they can be.
    Now,
    /// When an owner asks.
    Later,
}

impl Tx<'_> {
    /// `None` if the files hold nothing that was erased.
    pub fn rewrite_due(&self) -> Result<Option<Rewrite>> {
        Ok(match self.rewrite_marks()? {
            [Some(_), _] => Some(Rewrite::Now),
            [None, Some(_)] => Some(Rewrite::Later),
            [None, None] => None,
        })
    }

    fn rewrite_marks(&self) -> Result<[Option<String>; 2]> {
        Ok([self.meta(DUE_NOW)?, self.meta(DUE_LATER)?])
    }
}

impl WriteTx<'_> {
    pub fn ask_for_rewrite(&self, when: Rewrite) -> Result<()> {
        let mark = if when == Rewrite::Now { DUE_NOW } else { DUE_LATER };
        self.set_meta(mark, &format!("{:016x}", rand::random::<u64>()))
    }

    fn clear_mark(&self, name: &str, value: Option<&str>) -> Result<()> {
        self.run("DELETE FROM meta WHERE name = ?1 AND value = ?2", &[&name, &value])
    }
}

impl Store {
    /// Calls `finish_deleting`, and then rewrites the files if that is due now. Returns false if an
    /// open read keeps it from finishing, and a later call goes on from there.
    pub fn rewrite_if_due<E: From<Fault>>(
        &self,
        finish_deleting: impl FnOnce() -> Result<(), E>,
    ) -> Result<bool, E> {
        let [now, later] = self.read(|tx| tx.rewrite_marks())?;
        finish_deleting()?;
        let Some(now) = now else { return Ok(true) };
        let _only_one = self.rewriting.lock();
        if self.read(|tx| tx.meta(DUE_NOW))?.is_none() {
            return Ok(true);
        }

        let rewritten = self.rewrite(&format!("{now} {later:?}"));
        let clear_now = |tx: &WriteTx| tx.clear_mark(DUE_NOW, Some(&now));
        match &rewritten {
            Ok(true) => self.write(|tx| {
                clear_now(tx)?;
                tx.clear_mark(DUE_LATER, later.as_deref())?;
                tx.run("DELETE FROM meta WHERE name = ?1", &[&STAGE])
            })?,
            // To try each minute would hold up every write, and fail each time.
            Err(fault) if fault.outage() == Some(Outage::DiskFull) => {
                self.write(|tx| clear_now(tx).and(tx.ask_for_rewrite(Rewrite::Later)))?;
            }
            Ok(false) | Err(_) => {}
        }
        Ok(rewritten?)
    }

    fn rewrite(&self, marks: &str) -> Result<bool> {
        let [deleted, rewritten] = ["deleted", "rewritten"].map(|it| format!("{marks} {it}"));
        let stage = self.read(|tx| tx.meta(STAGE))?;
        if stage.as_ref() != Some(&rewritten) {
            if stage.as_ref() != Some(&deleted) {
                self.write(|tx| tx.set_meta(STAGE, &deleted))?;
            }
            let tables = self.schema.tables().filter(|table| table.purge != Purge::Kept);
            let tables = Vec::from_iter(tables.rev().map(|table| table.name));
            if !self.with_writer(|connection| connection.rewrite(&tables))? {
                return Ok(false);
            }
            self.write(|tx| tx.set_meta(STAGE, &rewritten))?;
        }
        for _ in 0..TRIES {
            if self.drop_old_copies()? {
                return Ok(true);
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        Ok(false)
    }

    /// On SQLite, empties the write-ahead log, which has the pages that writes have since replaced.
    /// Returns false if an open read still needs them.
    pub fn drop_old_copies(&self) -> Result<bool> {
        self.with_writer(|connection| connection.drop_old_copies())
    }
}
