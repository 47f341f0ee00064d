//! Storing responses to an anonymous form.

use std::collections::{HashMap, HashSet};

use formgate_base::Error;
use formgate_db::{Result, WriteTx};
use formgate_guard::Guard;
use formgate_model::Answers;

use super::form::Form;
use super::receipt::Fate;
use super::refusal::Refusal;
use super::valid::{Saved, ValidResponse};
use crate::anonymity::ballot_box::BallotBox;
use crate::responses;
use crate::responses::write::Appender;
use crate::state::Forms;
use crate::stored::StoredApp;

/// Puts each in the ballot box, which hands `appender` five at a time. `repeats` has the digests of the
/// group that are among the numbered responses already.
pub fn save(
    guard: &Guard,
    tx: &WriteTx,
    stored: &StoredApp,
    appender: &mut Appender<'_>,
    repeats: HashMap<String, u64>,
    group: &[&ValidResponse],
) -> Result<Vec<Saved>> {
    let app = &stored.app;
    let mut ballot_box = BallotBox::find(tx, &app.id)?.unwrap_or_default();
    let mut seen = HashSet::<_>::from_iter(repeats.into_keys());
    seen.extend(ballot_box.digests().map(str::to_owned));
    let mut saved = Vec::new();
    for response in group {
        let ValidResponse { answers, repeat_digest, invitee, .. } = response;
        let invitee = invitee.as_ref().map(|invitee| invitee.number);
        if repeat_digest.as_ref().is_some_and(|digest| seen.contains(digest)) {
            saved.push(Ok(Fate::Anonymous { is_repeat: true }));
            continue;
        }
        let is_let_in = if invitee.is_some_and(|number| ballot_box.answered.contains(number)) {
            Err(Refusal::AnsweredBefore)
        } else {
            response.check_form(app).and(response.check_sender(guard, tx, app, &appender.tally)?)
        };
        if is_let_in.is_ok() {
            seen.extend(repeat_digest.clone());
            ballot_box.cast(answers.clone(), repeat_digest.clone(), invitee);
            ballot_box.empty_if_full(stored.revision, appender, guard.now())?;
        }
        saved.push(is_let_in.map(|()| Fate::Anonymous { is_repeat: false }));
    }
    if saved.iter().any(|it| matches!(it, Ok(Fate::Anonymous { is_repeat: false }))) {
        ballot_box.save(tx, &app.id)?;
    }
    Ok(saved)
}

impl Form {
    /// Whether this visit has sent an anonymous form these very answers.
    pub fn has_sent_anonymously(&self, forms: &Forms, answers: &Answers) -> Result<bool, Error> {
        let json = serde_json::to_string(answers).map_err(Error::internal)?;
        let Some(digest) = self.repeat_digest(&json) else { return Ok(false) };
        let app = &self.app.id;
        forms.guard.store().for_respondents().read_briefly(|tx| {
            let is_waiting =
                BallotBox::find(tx, app)?.is_some_and(|it| it.digests().any(|it| it == digest));
            Ok(is_waiting || !responses::store::find_repeats(tx, app, &[&digest])?.is_empty())
        })
    }
}
