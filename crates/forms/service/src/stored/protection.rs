//! Which apps are protected. That is an owner's rule about an app, and not part of it, so no undo or
//! revert changes it.
//!
//! `apps.protection` is `on`, `off`, or `answered` for an app that is protected from its first
//! response or invitation on.

use formgate_db::{Result, Tx};
use formgate_guard::GatedTx;
use formgate_model::AppId;

/// For a row of `apps` joined to its row of `tallies`. Removing responses ends no protection.
pub(super) const IS_PROTECTED: &str = "CAST(CASE WHEN protection = 'on'
    OR protection = 'answered'
    AND (last_number > 0 OR EXISTS (SELECT 1 FROM ballot_boxes WHERE ballot_boxes.app = apps.id)
        OR EXISTS (SELECT 1 FROM mailings WHERE mailings.app = apps.id))
    THEN 1 ELSE 0 END AS BIGINT)";

/// The name in `meta` of the protection that a new app has.
const DEFAULT: &str = "protection";
pub(super) const OF_A_NEW_APP: &str =
    "COALESCE((SELECT value FROM meta WHERE name = 'protection'), 'off')";

/// Whether every app is protected from its first response on. `None` if no owner has said.
pub fn covers_all(tx: &Tx) -> Result<Option<bool>> {
    Ok(tx.meta(DEFAULT)?.map(|protection| protection != "off"))
}

pub fn set(tx: &GatedTx<'_>, app: &AppId, is_on: bool) -> Result<()> {
    let protection = if is_on { "on" } else { "off" };
    tx.run("UPDATE apps SET protection = ?2 WHERE id = ?1", &[app, &protection])
}

/// An app that was protected by name stays so either way.
pub fn set_for_all(tx: &GatedTx<'_>, is_on: bool) -> Result<()> {
    let protection = if is_on { "answered" } else { "off" };
    tx.run("UPDATE apps SET protection = ?1 WHERE protection <> 'on'", &[&protection])?;
    tx.set_meta(DEFAULT, protection)
}
