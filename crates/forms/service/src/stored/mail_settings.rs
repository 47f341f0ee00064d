//! The mail that an app sends of each response. Like protection, that is no part of the app: history
//! holds no address, and no undo changes who is mailed.

use formgate_db::{Json, Result};
use formgate_guard::GatedTx;
use formgate_guard::mail::Address;
use formgate_model::{AppId, FieldKey};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct MailSettings {
    /// Who gets a notice of each response.
    pub notify: Vec<Address>,
    pub notices_have_answers: bool,
    pub receipts: Option<Receipts>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Receipts {
    pub field: FieldKey,
    /// The form's name when an owner last agreed to receipts. Renaming it does not reword them.
    pub title: String,
    pub have_answers: bool,
    /// The most in a day.
    pub limit: u32,
}

pub fn save(tx: &GatedTx<'_>, app: &AppId, settings: &MailSettings) -> Result<()> {
    let settings = (*settings != MailSettings::default()).then_some(Json(settings));
    tx.run("UPDATE apps SET mail = ?2 WHERE id = ?1", &[app, &settings])
}
