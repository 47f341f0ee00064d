//! An import's responses: stored in hidden chunks, and then revealed by one short commit.

use formgate_forms::change::Change;
use formgate_forms::{Answers, AppId, Tally};
use formgate_gate::Permit;
use formgate_sheets::import::Report;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::cell::Json;
use super::seam::Cell;
use super::tx::{Params, cells};
use super::{Result, Tx, WriteTx};

const ROWS_IN_A_STATEMENT: usize = 100;
const ROWS_DISCARDED_AT_ONCE: u64 = 2_000;

/// All that committing a staged import does.
#[derive(Serialize, Deserialize)]
pub struct Proposal {
    /// The import itself, and any fields and options that it needs.
    pub additions: Vec<Change>,
    pub tally: Tally,
    pub report: Report,
}

impl Tx<'_> {
    /// `None` once it has been given up.
    pub fn proposal(&self, staging: u64, now: Timestamp) -> Result<Option<Proposal>> {
        let sql = "SELECT proposal FROM stagings WHERE id = ?1 AND expires_at > ?2";
        Ok(self.optional(sql, &[&staging, &now])?.map(|Json(proposal)| proposal))
    }

    /// Those of one actor that wait for an owner.
    pub fn held_stagings(&self, actor_id: &str, now: Timestamp) -> Result<u64> {
        self.one(
            "SELECT COUNT(*) FROM stagings WHERE actor_id = ?1 AND expires_at > ?2 AND approval IS NOT NULL",
            &[&actor_id, &now],
        )
    }

    /// Those whose server stopped, and those whose approval will never come.
    pub fn abandoned_stagings(&self, now: Timestamp) -> Result<Vec<(u64, AppId)>> {
        self.all(
            "SELECT id, app FROM stagings WHERE expires_at <= ?1
             OR EXISTS (SELECT 1 FROM approvals WHERE approvals.id = approval AND state <> 'pending')",
            &[&now],
        )
    }

    /// Whether it is neither committed nor waiting for an owner.
    pub fn staging_is_left_over(&self, id: u64) -> Result<bool> {
        Ok(self
            .optional::<u64>("SELECT id FROM stagings WHERE id = ?1 AND approval IS NULL", &[&id])?
            .is_some())
    }
}

impl WriteTx<'_> {
    pub fn begin_staging(
        &self,
        id: u64,
        app: &AppId,
        actor_id: &str,
        until: Timestamp,
        proposal: &Proposal,
    ) -> Result<()> {
        let sql = "INSERT INTO stagings VALUES (?1, ?2, ?3, ?4, NULL, ?5)";
        self.run(sql, &[&id, app, &actor_id, &until, &Json(proposal)]).map(drop)
    }

    /// Says whether it was still there to keep.
    pub fn keep_staging(
        &self,
        id: u64,
        now: Timestamp,
        until: Timestamp,
        approval: Option<u64>,
    ) -> Result<bool> {
        let sql =
            "UPDATE stagings SET expires_at = ?3, approval = ?4 WHERE id = ?1 AND expires_at > ?2";
        Ok(self.run(sql, &[&id, &now, &until, &approval])? == 1)
    }

    /// Returns the last response's number. The app must be locked.
    pub fn stage(
        &self,
        id: u64,
        app: &AppId,
        revision: u64,
        responses: &[(Timestamp, Answers)],
    ) -> Result<u64> {
        let mut number = self.last_response_number(app)?;
        for responses in responses.chunks(ROWS_IN_A_STATEMENT) {
            let rows = responses.iter().map(|(at, answers)| {
                number += 1;
                let (once, answers) = (None::<&str>, Json(answers));
                let row: Params<'_> =
                    &[app, &number, at, &revision, &false, &once, &answers, &id, &false];
                Ok(cells(row)?.into_iter().map(Cell::into_owned).collect())
            });
            self.insert("responses", &rows.collect::<Result<Vec<_>>>()?)?;
        }
        self.save_last_number(app, number)?;
        Ok(number)
    }

    /// Deletes some of it, and says whether any is left. It can no longer be committed.
    pub fn discard_staging(&self, id: u64, app: &AppId) -> Result<bool> {
        self.app(app)?;
        if self.run("UPDATE stagings SET expires_at = 0 WHERE id = ?1", &[&id])? == 0 {
            return Ok(false);
        }
        let some = format!(
            "SELECT number FROM responses WHERE import = ?2 ORDER BY number LIMIT {ROWS_DISCARDED_AT_ONCE}"
        );
        if self.run(
            &format!("DELETE FROM responses WHERE app = ?1 AND number IN ({some})"),
            &[app, &id],
        )? > 0
        {
            return Ok(true);
        }
        self.run("DELETE FROM stagings WHERE id = ?1", &[&id]).map(|_| false)
    }

    /// Does to an import's responses what a change does to the import.
    pub(super) fn follow_import(&self, _: &Permit, app: &AppId, change: &Change) -> Result<()> {
        match change {
            Change::ImportAdded(import) => {
                let Json::<Proposal>(proposal) =
                    self.one("SELECT proposal FROM stagings WHERE id = ?1", &[&import.id])?;
                let mut tally = Tally::clone(&*self.tally(app)?);
                tally.merge(&proposal.tally);
                self.start_epoch(app, tally)?;
                self.run("DELETE FROM stagings WHERE id = ?1", &[&import.id]).map(drop)
            }
            Change::Import(import, _) => {
                let removed = import.removed.is_some();
                let moving = if removed {
                    "import = ?1 AND removed = 0"
                } else {
                    "import = ?1 AND undone = 1"
                };
                self.recount(app, moving, &[&import.id], removed)?;
                self.run(
                    &format!("UPDATE responses SET removed = ?2, undone = ?2 WHERE {moving}"),
                    &[&import.id, &removed],
                )
                .map(drop)
            }
            _ => Ok(()),
        }
    }
}
