//! Storing an import's responses out of sight, in writes so short that submissions get in between.
//! They are hidden for as long as the import has a row in `stagings`.

use std::time::Duration;

use formgate_base::{Error, Result};
use formgate_db::{Json, Tx, WriteTx};
use formgate_guard::clock::after;
use formgate_guard::{GatedTx, RequestContext, approvals};
use formgate_model::change::Change;
use formgate_model::{AppId, Tally};
use formgate_sheets::import::{ImportFile, Report};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::progress::{OnProgress, Progress};
use crate::responses::{uniques, write};
use crate::state::Forms;
use crate::stored::{self, chunks};

/// Rows that are added at the end of their table are quicker to write than others.
const CHUNK_ROWS: u64 = 2 * chunks::MAX_ROWS;

/// If an import stores no chunk for this long, its server is taken to have stopped.
const TIMEOUT: Duration = Duration::from_mins(10);
/// How many imports of one token may wait for an owner. Without a limit they could fill the disk.
const MAX_HELD: u64 = 4;

/// What an import adds to its app. It is stored as JSON, in the column `proposal`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Additions {
    /// The import itself, and any fields and options that it needs.
    #[serde(rename = "additions")]
    pub changes: Vec<Change>,
    pub tally: Tally,
    pub report: Report,
}

/// An import that is being staged.
pub(super) struct Staging<'a> {
    pub forms: &'a Forms,
    pub id: u64,
    pub app: &'a AppId,
    /// The revision that its responses are read against.
    pub revision: u64,
}

/// How many imports are stored but not committed.
pub fn count_staged(tx: &Tx) -> Result<u64> {
    Ok(tx.one("SELECT COUNT(*) FROM stagings", &[])?)
}

pub(super) fn check_held_limit(cx: &RequestContext<'_>, tx: &Tx) -> Result<()> {
    let sql = "SELECT COUNT(*) FROM stagings
        WHERE actor_id = ?1 AND expires_at > ?2 AND approval IS NOT NULL";
    if tx.one::<u64>(sql, &[&cx.actor.identity().id, &cx.guard.now()])? >= MAX_HELD {
        return Err(Error::too_many(format!("{MAX_HELD} imports of this token wait for an owner"))
            .hint("cancel one, or try again later"));
    }
    Ok(())
}

pub(super) fn additions(tx: &Tx, id: u64, now: Timestamp) -> Result<Additions> {
    let sql = "SELECT proposal FROM stagings WHERE id = ?1 AND expires_at > ?2";
    tx.optional(sql, &[&id, &now])?.map(|Json(additions)| additions).ok_or_else(given_up)
}

/// Postpones the expiry of a staged import, perhaps for a held request. Returns false if it has
/// expired already.
pub fn keep(
    tx: &WriteTx,
    id: u64,
    now: Timestamp,
    until: Timestamp,
    held_request: Option<u64>,
) -> Result<bool> {
    let sql =
        "UPDATE stagings SET expires_at = ?3, approval = ?4 WHERE id = ?1 AND expires_at > ?2";
    Ok(tx.run_counted(sql, &[&id, &now, &until, &held_request])? == 1)
}

/// Brings a staged import's responses into view.
pub fn reveal(tx: &GatedTx<'_>, id: u64) -> Result<()> {
    delete_row(tx, id)
}

/// Discards a staged import, unless it was committed or waits for an owner.
pub(super) fn discard_if_unused(forms: &Forms, id: u64, app: &AppId) -> Result<()> {
    let sql = "SELECT id FROM stagings WHERE id = ?1 AND approval IS NULL";
    match forms.guard.store().read(|tx| tx.optional::<u64>(sql, &[&id]))? {
        Some(_) => discard(forms, id, app),
        None => Ok(()),
    }
}

/// Discards each staged import whose server stopped, or whose approval will never come.
pub fn discard_abandoned(forms: &Forms) -> Result<()> {
    let now = forms.guard.now();
    let abandoned = forms.guard.store().read(|tx| {
        let mut abandoned = Vec::new();
        let rows: Vec<(u64, AppId, Timestamp, Option<u64>)> =
            tx.all("SELECT id, app, expires_at, approval FROM stagings", &[])?;
        for (id, app, expires_at, request) in rows {
            let is_wanted = request.map_or(Ok(true), |it| approvals::is_pending(tx, it, now))?;
            if expires_at <= now || !is_wanted {
                abandoned.push((id, app));
            }
        }
        Ok::<_, Error>(abandoned)
    })?;
    abandoned.iter().try_for_each(|(id, app)| discard(forms, *id, app))
}

impl Staging<'_> {
    pub fn begin(&self, cx: &RequestContext<'_>, additions: &Additions) -> Result<()> {
        cx.guard.store().write(|tx| {
            check_held_limit(cx, tx)?;
            let expires_at = after(cx.guard.now(), TIMEOUT);
            Ok(tx.run(
                "INSERT INTO stagings (id, app, actor_id, expires_at, proposal)
                VALUES (?1, ?2, ?3, ?4, ?5)",
                &[&self.id, self.app, &cx.actor.identity().id, &expires_at, &Json(additions)],
            )?)
        })
    }

    pub fn fill(&self, file: &ImportFile, on_progress: OnProgress<'_>) -> Result<()> {
        let now = self.forms.guard.now();
        let mut progress = Progress::start("storing", Some(file.rows), on_progress);
        let mut chunk = Vec::new();
        let mut bytes = 0;
        file.each_response(|sent_at, answers| {
            let json = serde_json::to_string(&answers).map_err(Error::internal)?;
            bytes += json.len() as u64;
            chunk.push((sent_at.unwrap_or(now), json));
            progress.add_row();
            if chunk.len() as u64 == CHUNK_ROWS || bytes > chunks::MAX_BYTES {
                self.store(&std::mem::take(&mut chunk))?;
                bytes = 0;
            }
            Ok::<_, Error>(())
        })?;
        self.store(&chunk)
    }

    fn store(&self, chunk: &[(Timestamp, String)]) -> Result<()> {
        let Forms { guard, cache, .. } = self.forms;
        guard.store().check_room(0)?;
        let app = guard.store().write_concurrently(|tx| {
            let stored = stored::find(cache, tx, self.app)?.ok_or_else(given_up)?;
            let now = guard.now();
            if !keep(tx, self.id, now, after(now, TIMEOUT), None)? {
                return Err(given_up());
            }
            write::insert_staged(tx, &stored, self.id, self.revision, chunk)?;
            Ok(stored.app)
        })?;
        // Index the new rows now, or the next respondent would wait for that.
        Ok(uniques::fill(guard, &app)?)
    }
}

fn discard(forms: &Forms, id: u64, app: &AppId) -> Result<()> {
    let delete_some = |tx: &WriteTx| {
        // The import cannot be committed while its app is locked.
        stored::lock(tx, app);
        if tx.run_counted("UPDATE stagings SET expires_at = 0 WHERE id = ?1", &[&id])? == 0 {
            return Ok(false);
        }
        let had_responses = write::delete_some_staged(tx, app, id)?;
        if !had_responses {
            delete_row(tx, id)?;
        }
        Ok::<_, Error>(had_responses)
    };
    while forms.guard.store().write_concurrently(delete_some)? {}
    Ok(())
}

fn delete_row(tx: &WriteTx, id: u64) -> Result<()> {
    Ok(tx.run("DELETE FROM stagings WHERE id = ?1", &[&id])?)
}

fn given_up() -> Error {
    Error::conflict("The import was given up before it could be committed")
        .hint("send the file again")
}
