//! Where an anonymous form's responses wait until there are five. It is one row, so no row's id, place,
//! time or transaction ties a response to an invitee.

use formgate_db::{Json, Result, Tx, WriteTx};
use formgate_model::{Answers, AppId, SMALLEST_GROUP};
use jiff::Timestamp;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::number_set::NumberSet;
use crate::responses::write::Appender;

#[derive(Default, Serialize, Deserialize)]
pub struct BallotBox {
    /// The responses that wait. They are kept shuffled.
    ballots: Vec<Answers>,
    /// What tells a repeat of each, shuffled apart from them.
    digests: Vec<Option<String>>,
    /// Every invitee who has answered. Only a second response from one is told.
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

    pub fn cast(&mut self, answers: Answers, digest: Option<String>, invitee: Option<u64>) {
        self.ballots.push(answers);
        self.digests.push(digest);
        self.ballots.shuffle(&mut rand::rng());
        self.digests.shuffle(&mut rand::rng());
        if let Some(invitee) = invitee {
            self.answered.insert(invitee);
        }
    }

    /// Once it holds five responses, it gives them numbers, the day as their time, and today's revision. The
    /// one that each page had asks the same, and would tell when it was opened.
    pub fn empty_if_full(
        &mut self,
        revision: u64,
        appender: &mut Appender<'_>,
        now: Timestamp,
    ) -> Result<()> {
        if (self.ballots.len() as u64) < SMALLEST_GROUP {
            return Ok(());
        }
        let day = Timestamp::from_second(now.as_second() / 86_400 * 86_400).unwrap_or(now);
        for (answers, digest) in self.ballots.drain(..).zip(self.digests.drain(..)) {
            let json = serde_json::to_string(&answers)?;
            appender.append(day, revision, digest.as_deref(), &answers, &json)?;
        }
        self.counted = self.answered.clone();
        Ok(())
    }
}
