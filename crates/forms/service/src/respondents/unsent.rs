//! What a respondent leaves on the server before their response: uploads, and answers to finish later.

use formgate_base::{Error, Result};
use formgate_guard::clock::after;
use formgate_guard::crypto::random;
use formgate_model::{Field, FileRef};
use jiff::Timestamp;

use super::form::Form;
use super::refusal::no_such_form;
use crate::anonymity::refuse_if_anonymous;
use crate::files::{self, IncomingFile, Keeper, Rejection};
use crate::state::Forms;
use crate::stored;
use crate::unfinished::{self, LIFETIME, Unfinished};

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
        refuse_if_anonymous(&self.app, "it keeps no unfinished answers")?;
        let (app, store, now) = (&self.app.id, forms.guard.store(), forms.guard.now());
        let until = after(now, LIFETIME);
        store.check_room(inputs.len() as u64)?;
        store.for_respondents().write(|tx| {
            stored::lock_unless_purged(tx, app)?.ok_or_else(no_such_form)?;
            unfinished::store::save(tx, app, visit, inputs, now)?;
            files::store::set_expiry(tx, app, files.iter(), Some(until))?;
            Ok::<_, Error>(now)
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
            files::store::set_expiry(tx, app, files.iter(), Some(Timestamp::UNIX_EPOCH))
        })?)
    }
}
