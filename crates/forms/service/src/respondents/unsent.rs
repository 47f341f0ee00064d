//! What a respondent leaves on the server before their response: uploads, and answers to finish later.

use formgate_base::{Error, Result};
use formgate_guard::crypto::random;
use formgate_model::{Field, FileRef};
use jiff::Timestamp;

use super::form::Form;
use super::refusal::no_such_form;
use crate::anonymity::refuse_if_anonymous;
use crate::files::{self, IncomingFile, Keeper, Rejection};
use crate::state::Forms;
use crate::stored;
use crate::unfinished::{self, Unfinished};

impl Form {
    /// For a caller who is [let in](super::check_open_to). `field` is one of `shown`'s.
    pub fn begin_upload(
        &self,
        shown: &Self,
        field: &Field,
        name: &str,
    ) -> Result<IncomingFile, Rejection> {
        Ok(IncomingFile::for_preview(field, name)?.kept_by(Keeper {
            app: self.app.id.clone(),
            max_storage: self.app.settings.storage_bytes(),
            sender: shown.visit().map_or_else(|| random(16), str::to_owned),
        }))
    }

    /// Keeps a page's inputs, and the files that they name, and returns the time. The caller must be
    /// let in.
    pub fn save_for_later(
        &self,
        forms: &Forms,
        visit: &str,
        inputs: &str,
        files: &[FileRef],
    ) -> Result<Timestamp> {
        let (app, store) = (&self.app.id, forms.guard.store());
        let unfinished = Unfinished { saved_at: forms.guard.now(), inputs: inputs.into() };
        let invitee = self.invitee.as_ref().map(|invitee| invitee.number);
        store.check_room(inputs.len() as u64)?;
        store.for_respondents().write(|tx| {
            // The form may have been made anonymous since it was opened.
            stored::lock(tx, app);
            let stored = stored::find(&forms.cache, tx, app)?.ok_or_else(no_such_form)?;
            refuse_if_anonymous(&stored.app, "it keeps no unfinished answers")?;
            unfinished::store::save(tx, app, visit, invitee, &unfinished, files)?;
            Ok::<_, Error>(unfinished.saved_at)
        })
    }

    pub fn saved_for_later(&self, forms: &Forms, visit: &str) -> Result<Option<Unfinished>> {
        let store = forms.guard.store().for_respondents();
        Ok(store.read_briefly(|tx| {
            unfinished::store::find(tx, &self.app.id, visit, forms.guard.now())
        })?)
    }

    /// Deletes what this visit saved for later, and these of its files.
    pub fn forget_unsent(&self, forms: &Forms, files: &[FileRef]) -> Result<()> {
        let saved = self.visit().map(|visit| self.saved_for_later(forms, visit)).transpose()?;
        if saved.flatten().is_none() && files.is_empty() {
            return Ok(());
        }
        let app = &self.app.id;
        Ok(forms.guard.store().for_respondents().write(|tx| {
            stored::lock(tx, app);
            unfinished::store::delete(tx, app, self.visit().as_slice())?;
            files::store::set_expiry(
                tx,
                app,
                files.iter().map(|file| file.id.as_str()),
                Some(Timestamp::UNIX_EPOCH),
            )
        })?)
    }
}
