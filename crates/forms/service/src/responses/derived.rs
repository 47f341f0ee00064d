//! The counts that depend on today's form: of scores, bands, flags and endings, and of answers that were
//! given to other words. They are brought up to date when they are read, so neither a submission nor
//! an edit waits for them.

use formgate_base::{Error, Result};
use formgate_db::{Json, Tx, WriteTx};
use formgate_guard::crypto::digest;
use formgate_guard::{Actor, Chores};
use formgate_model::scoring::{ScoreTally, Scorer, TextAccess};
use formgate_model::{AppId, EndingTally, RewordingTally};
use serde::{Deserialize, Serialize};

use super::shown;
use super::store::Filter;
use crate::history::versions::last_rewording;
use crate::state::Forms;
use crate::stored::{self, StoredApp, tallies};

/// Changes whenever [`Derived`] gains a member, so that counts saved without it are made again.
const LAYOUT: &str = "2";

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Derived {
    scores: ScoreTally,
    /// The scores under [`TextAccess::Restricted`], if a key or a rule tests text.
    restricted_scores: Option<ScoreTally>,
    pub rewordings: RewordingTally,
    pub endings: EndingTally,
}

impl Derived {
    pub fn scores(&self, text: TextAccess) -> &ScoreTally {
        match text {
            TextAccess::Full => &self.scores,
            TextAccess::Restricted => self.restricted_scores.as_ref().unwrap_or(&self.scores),
        }
    }
}

/// How many of an app's responses its rules flag, for an owner's pages.
pub fn count_flagged(forms: &Forms, owner: &Actor, id: &AppId) -> Result<u64> {
    for_owner(forms, owner, id, |chores, tx, stored| {
        if stored.app.scoring.live_rules().next().is_none() {
            return Ok(0);
        }
        Ok(count(chores, tx, stored)?.scores.flagged)
    })
}

/// How many of an app's responses answered other words than today's, for an owner's pages.
pub fn count_reworded(forms: &Forms, owner: &Actor, id: &AppId) -> Result<u64> {
    for_owner(forms, owner, id, reworded)
}

fn for_owner(
    forms: &Forms,
    owner: &Actor,
    id: &AppId,
    count: fn(&Chores, &Tx, &StoredApp) -> Result<u64>,
) -> Result<u64> {
    owner.require_owner()?;
    let chores = Chores::default();
    let read =
        |tx: &Tx| stored::find(&forms.cache, tx, id)?.map_or(Ok(0), |it| count(&chores, tx, &it));
    chores.around(&forms.guard, || forms.guard.store().read(read))
}

pub(crate) fn reworded(chores: &Chores, tx: &Tx, stored: &StoredApp) -> Result<u64> {
    if last_rewording(tx, &stored.app.id)?.is_none() {
        return Ok(0);
    }
    Ok(count(chores, tx, stored)?.rewordings.responses)
}

/// Counts the responses that came since the counts were last saved, or all of them if the scoring
/// or the wording has changed. The new counts are saved once the read has ended.
pub(super) fn count(chores: &Chores, tx: &Tx, stored: &StoredApp) -> Result<Derived> {
    let id = &stored.app.id;
    let scorer = Scorer::new(&stored.app, TextAccess::Full);
    let reworded_at = last_rewording(tx, id)?;
    if scorer.is_idle() && reworded_at.is_none() && stored.app.endings.is_empty() {
        return Ok(Derived::default());
    }
    let epoch = Some(stored.epoch);
    let basis = digest(&[LAYOUT, &format!("{epoch:?} {reworded_at:?}"), &scorer.basis()]);

    let sql = "SELECT through, counts FROM scores WHERE app = ?1 AND basis = ?2";
    let saved = tx.optional(sql, &[id, &basis])?;
    let (through, Json(mut counts)) = saved.unwrap_or((0, Json(Derived::default())));
    let last = stored.last_number;
    if through == last {
        return Ok(counts);
    }
    let restricted = scorer.tests_text().then(|| Scorer::new(&stored.app, TextAccess::Restricted));
    shown::each(tx, stored, Filter { after: through, ..Filter::IN_VIEW }, |version, response| {
        let answers = &response.answers;
        counts.scores.add(&scorer.assess(version, answers));
        if let Some(scorer) = &restricted {
            counts.restricted_scores.get_or_insert_default().add(&scorer.assess(version, answers));
        }
        counts.rewordings.add(version, answers);
        counts.endings.add(version, answers);
    })?;

    let id = id.clone();
    let json = serde_json::to_string(&counts).map_err(Error::internal)?;
    chores.afterwards(move |guard| {
        guard.store().write_concurrently(|tx| {
            stored::lock(tx, &id);
            // A response may have left view since the snapshot, or the app may have been purged.
            if tallies::epoch(tx, &id)? != epoch {
                return Ok(());
            }
            Ok(tx.run(
                "INSERT INTO scores (app, basis, through, counts) VALUES (?1, ?2, ?3, ?4)
                ON CONFLICT (app) DO UPDATE SET basis = ?2, through = ?3, counts = ?4",
                &[&id, &basis, &last, &json],
            )?)
        })
    });
    Ok(counts)
}

pub(super) fn forget(tx: &WriteTx, app: &AppId) -> formgate_db::Result<()> {
    tx.run("DELETE FROM scores WHERE app = ?1", &[app])
}
