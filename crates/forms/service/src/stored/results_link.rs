//! The code in the link to an app's results. Like protection, it is no part of the app, so no undo
//! brings back a link that was revoked.

use formgate_db::{Result, Tx};
use formgate_guard::GatedTx;
use formgate_model::AppId;

pub fn code(tx: &Tx, app: &AppId) -> Result<Option<String>> {
    Ok(tx.optional("SELECT results_code FROM apps WHERE id = ?1", &[app])?.flatten())
}

pub fn app_of(tx: &Tx, code: &str) -> Result<Option<AppId>> {
    tx.optional("SELECT id FROM apps WHERE results_code = ?1", &[&code])
}

pub fn save(tx: &GatedTx<'_>, app: &AppId, code: Option<&str>) -> Result<()> {
    tx.run("UPDATE apps SET results_code = ?2 WHERE id = ?1", &[app, &code])
}
