//! Each app as it stands, with its running counts. Every feature finds its app here.

mod apps;
pub mod chunks;
pub mod mail_settings;
pub mod protection;
pub mod results_link;
pub mod tallies;

pub use apps::{
    AppRow, StoredApp, blank, find, find_shared, ids, is_id_taken, keys_removed_since, list, lock,
    lock_if_free, lock_unless_purged, names, pick_live, save,
};
use std::sync::Arc;

use formgate_base::{AppId, Error, Result, command, text};
use formgate_db::Tx;
use formgate_guard::Actor;
use formgate_model::App;

use crate::cache::Cache;
use crate::state::{Context, Forms};

/// Finds an app, in the trash or not, whoever asks.
pub fn existing_app(cache: &Cache, tx: &Tx, id: &AppId) -> Result<StoredApp> {
    find(cache, tx, id)?.ok_or_else(|| no_such_app(id))
}

/// Finds an app that the caller reaches, in the trash or not.
pub fn any_app(cx: &Context<'_>, id: &AppId) -> Result<StoredApp> {
    cx.actor.check_scope(Some(id))?;
    existing_app(&cx.service.cache, cx.tx, id)
}

/// Finds an app that the caller reaches, and that is not in the trash.
pub fn live_app(cx: &Context<'_>, id: &AppId) -> Result<StoredApp> {
    any_app(cx, id).and_then(unless_trashed)
}

/// The same, for a write that has much to read and must not hold respondents up meanwhile. Only commands
/// edit an app, and they run one at a time, so it stays as it is.
pub fn app_without_locking(cx: &Context<'_>, id: &AppId) -> Result<Arc<App>> {
    cx.actor.check_scope(Some(id))?;
    let stored = apps::peek(&cx.service.cache, cx.tx, id)?.ok_or_else(|| no_such_app(id))?;
    Ok(unless_trashed(stored)?.app)
}

/// An app with all that was removed from it, for an owner's pages.
pub fn app_for_owner(forms: &Forms, owner: &Actor, id: &AppId) -> Result<StoredApp> {
    owner.require_owner()?;
    forms.guard.store().read(|tx| existing_app(&forms.cache, tx, id))
}

pub fn unless_trashed(stored: StoredApp) -> Result<StoredApp> {
    if stored.app.settings.removed.is_some() {
        return Err(in_the_trash(&stored.app.id));
    }
    Ok(stored)
}

pub fn in_the_trash(id: &AppId) -> Error {
    Error::not_found(format!("App {id} is in the trash"))
        .hint(text![command("app restore"), " brings it back"])
}

pub fn no_such_app(id: &AppId) -> Error {
    Error::not_found(format!("No app has the id {id}"))
        .hint(text![command("app list"), " shows the ids"])
}
