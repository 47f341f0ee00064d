//! Counts of scores, bands and flags. They are brought up to date when they are read, so neither a
//! submission nor a change of scoring waits for them.

use formgate_base::Result;
use formgate_db::{Json, Tx, WriteTx};
use formgate_guard::Actor;
use formgate_guard::crypto::digest;
use formgate_model::scoring::{ScoreTally, Scorer};
use formgate_model::{App, AppId};

use super::store;
use crate::state::Forms;
use crate::stored;
use crate::stored::{StoredApp, tallies};

/// How many of an app's responses its rules flag, for an owner's pages.
pub fn count_flagged(forms: &Forms, owner: &Actor, id: &AppId) -> Result<u64> {
    owner.require_owner()?;
    forms.guard.store().read(|tx| match stored::find(&forms.cache, tx, id)? {
        Some(StoredApp { app, .. }) if app.scoring.live_rules().next().is_some() => {
            Ok(count(forms, tx, &app)?.flagged)
        }
        Some(_) | None => Ok(0),
    })
}

/// Scores the responses that came since the counts were last saved, or all of them if the scoring
/// has changed, and saves the new counts.
pub(super) fn count(forms: &Forms, tx: &Tx, app: &App) -> Result<ScoreTally> {
    let id = &app.id;
    let scorer = Scorer::new(app);
    if scorer.is_idle() {
        return Ok(ScoreTally::default());
    }
    let epoch = tallies::epoch(tx, id)?;
    let basis = digest(&[&epoch.unwrap_or(0).to_string(), &scorer.basis()]);
    let sql = "SELECT through, counts FROM scores WHERE app = ?1 AND basis = ?2";
    let saved = tx.optional(sql, &[id, &basis])?;
    let (through, Json(mut counts)) = saved.unwrap_or((0, Json(ScoreTally::default())));
    let last = tallies::last_number(tx, id)?;
    if through == last {
        return Ok(counts);
    }
    store::each_after(tx, id, through, |response| counts.add(&scorer.assess(&response.answers)))?;
    forms.guard.store().write(|tx| {
        // A response may have left view since the snapshot, or the app may have been purged.
        if tallies::epoch(tx, id)? != epoch {
            return Ok(());
        }
        tx.run(
            "INSERT INTO scores (app, basis, through, counts) VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT (app) DO UPDATE SET basis = ?2, through = ?3, counts = ?4",
            &[id, &basis, &last, &Json(&counts)],
        )
    })?;
    Ok(counts)
}

pub(super) fn forget(tx: &WriteTx, app: &AppId) -> formgate_db::Result<()> {
    tx.run("DELETE FROM scores WHERE app = ?1", &[app])
}
