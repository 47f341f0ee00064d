//! A response whose answers are valid, and the checks of its sender that wait for its commit.

use std::sync::Arc;

use formgate_base::Error;
use formgate_db::{Result, Tx};
use formgate_guard::Guard;
use formgate_model::wording::pages::FORM_CHANGED;
use formgate_model::{Answers, App, Tally};

use super::lock::check_open;
use super::receipt::Fate;
use super::refusal::{Refusal, no_such_form, outdated};
use crate::invitations::store::{self as invitees, Invitee};

/// A response that waits for its commit.
pub struct ValidResponse {
    /// Whether it was read against a [remembered](super::remembered_form) form.
    pub is_remembered: bool,
    /// See [`Form::visit`](super::Form::visit).
    pub visit: Option<String>,
    pub invitee: Option<Arc<Invitee>>,
    /// The form as its page drew it.
    pub drawn: Arc<App>,
    pub revision: u64,
    pub answers: Answers,
    /// The answers as they are stored. They are written out beforehand, to keep the commit short.
    pub json: String,
    pub pass: Option<String>,
    /// Equal for repeats of one submission.
    pub repeat_digest: Option<String>,
    /// Equal for all that one visit sends.
    pub visit_digest: Option<String>,
}

pub type Saved = Result<Fate, Refusal>;

impl ValidResponse {
    /// Refuses it if it was read against a form that is not `app`, in a way that matters.
    pub fn check_form(&self, app: &Arc<App>) -> Result<(), Refusal> {
        // The cache gives the same copy for as long as the row's stamp stays the same.
        if self.is_remembered && !Arc::ptr_eq(&self.drawn, app) {
            return Err(outdated().into());
        }
        if !app.takes_answers_to(&self.drawn) {
            return Err(Error::conflict(app.settings.language.say(FORM_CHANGED)).into());
        }
        Ok(())
    }

    /// Whether the form, with these counts, lets its sender in. The invitee is read again, since they may
    /// have answered or been erased since their link was opened. On an anonymous form only the ballot box
    /// knows who has answered, so the caller must ask that.
    pub fn check_sender(
        &self,
        guard: &Guard,
        tx: &Tx,
        app: &App,
        tally: &Tally,
    ) -> Result<Result<(), Refusal>> {
        let invitee = match &self.invitee {
            Some(opened) => match invitees::find_row(tx, &app.id, &opened.code)? {
                None => return Ok(Err(no_such_form().into())),
                found => found,
            },
            None => None,
        };
        Ok(check_open(guard, tx, app, tally, self.pass.as_deref(), invitee.as_ref()))
    }
}
