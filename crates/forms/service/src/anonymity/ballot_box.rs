//! Where an anonymous form's responses wait until there are five. It is one row, so no row's id, place,
//! time or transaction ties a response to an invitee.

use std::ops::ControlFlow;

use formgate_db::{Json, Result, Tx, WriteTx};
use formgate_model::change::Change;
use formgate_model::{Answers, AppId, SMALLEST_GROUP};
use jiff::Timestamp;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::history::store::walk_back;
use crate::number_set::NumberSet;
use crate::responses::write::Appender;
use crate::stored::StoredApp;

#[derive(Default, Serialize, Deserialize)]
pub struct BallotBox {
    /// The responses that wait, each after the revision that it answered. They are kept shuffled.
    ballots: Vec<(u64, Answers)>,
    /// What tells a repeat of each, shuffled apart from them.
    digests: Vec<Option<String>>,
    /// Every invitee who has answered. Only their own links are told.
    pub answered: NumberSet,
    /// Those whose responses are in the results. This is all that anyone else is shown.
    pub counted: NumberSet,
}

impl BallotBox {
    /// `None` until the first response.
    pub fn find(tx: &Tx, app: &AppId) -> Result<Option<Self>> {
        let found = tx.optional("SELECT content FROM ballot_boxes WHERE app = ?1", &[app])?;
        Ok(found.map(|Json(content)| content))
    }

    pub fn save(&self, tx: &WriteTx, app: &AppId) -> Result<()> {
        tx.run(
            "INSERT INTO ballot_boxes (app, content) VALUES (?1, ?2)
            ON CONFLICT (app) DO UPDATE SET content = ?2",
            &[app, &Json(self)],
        )
    }

    pub fn digests(&self) -> impl Iterator<Item = &str> {
        self.digests.iter().flatten().map(String::as_str)
    }

    pub fn cast(
        &mut self,
        revision: u64,
        answers: Answers,
        digest: Option<String>,
        invitee: Option<u64>,
    ) {
        self.ballots.push((revision, answers));
        self.digests.push(digest);
        self.ballots.shuffle(&mut rand::rng());
        self.digests.shuffle(&mut rand::rng());
        if let Some(invitee) = invitee {
            self.answered.insert(invitee);
        }
    }

    /// Once it holds five responses, it gives them numbers, and the day as their time.
    pub fn empty_if_full(
        &mut self,
        tx: &Tx,
        stored: &StoredApp,
        appender: &mut Appender<'_>,
        now: Timestamp,
    ) -> Result<()> {
        if (self.ballots.len() as u64) < SMALLEST_GROUP {
            return Ok(());
        }
        let oldest = self.ballots.iter().map(|(revision, _)| *revision).min().unwrap_or(0);
        let alike_since = same_questions_since(tx, stored, oldest)?;
        let day = Timestamp::from_second(now.as_second() / 86_400 * 86_400).unwrap_or(now);
        for ((revision, answers), digest) in self.ballots.drain(..).zip(self.digests.drain(..)) {
            // A revision tells when a page was opened, so it is kept only where the questions differed.
            let revision = if revision >= alike_since { stored.revision } else { revision };
            let json = serde_json::to_string(&answers)?;
            appender.append(day, revision, digest.as_deref(), &answers, &json)?;
        }
        self.counted = self.answered.clone();
        Ok(())
    }
}

/// The revision since which only settings have changed. It looks no further back than `oldest`.
fn same_questions_since(tx: &Tx, stored: &StoredApp, oldest: u64) -> Result<u64> {
    let mut since = oldest;
    walk_back(tx, &stored.app.id, oldest, |revision| {
        if revision.changes.iter().all(|change| matches!(change, Change::App(_))) {
            return ControlFlow::Continue(());
        }
        since = revision.number;
        ControlFlow::Break(())
    })?;
    Ok(since)
}
