//! The tables of apps and their fields.

use std::sync::Arc;

use formgate_db::{Fault, FromRow, Json, Purge, Result, Row, ToCell, Tx, Word};
use formgate_guard::GatedTx;
use formgate_model::{Access, App, AppId, Field, FieldKey, Settings, Tally};
use jiff::Timestamp;

use super::protection::{IS_PROTECTED, OF_A_NEW_APP};
use super::tallies;
use crate::cache::Cache;
use crate::schema::SCHEMA;

/// An app as it stands.
#[derive(Clone)]
pub struct StoredApp {
    pub app: Arc<App>,
    pub revision: u64,
    /// The widest that its access has ever been.
    pub widest_access: Access,
    pub tally: Arc<Tally>,
    /// Whether a token's edits of it wait for an owner.
    pub is_protected: bool,
}

/// An app without its fields, for a list.
pub struct AppRow {
    pub id: AppId,
    pub share_token: String,
    pub settings: Settings,
    pub live_fields: u64,
    pub responses: u64,
    pub is_protected: bool,
}

impl StoredApp {
    /// The same app and counts, with a version that is not stored, such as a draft's.
    pub fn with(&self, app: App) -> Self {
        Self { app: Arc::new(app), ..self.clone() }
    }
}

/// Finds an app, in the trash or not. In a write, this locks it and its responses.
pub fn find(cache: &Cache, tx: &Tx, id: &AppId) -> Result<Option<StoredApp>> {
    // The lock has a statement to itself, so that the next one sees what its last holder wrote.
    if !tx.row_lock().is_empty() {
        tx.optional::<AppId>(
            &format!("SELECT id FROM apps WHERE id = ?1 {}", tx.row_lock()),
            &[id],
        )?;
    }
    find_by(cache, tx, "id", id)
}

/// Finds the app whose link has this token.
pub fn find_shared(cache: &Cache, tx: &Tx, share_token: &str) -> Result<Option<StoredApp>> {
    find_by(cache, tx, "share_token", &share_token)
}

/// Every app that has not been purged, oldest first.
pub fn ids(tx: &Tx) -> Result<Vec<AppId>> {
    tx.all("SELECT id FROM apps WHERE share_token IS NOT NULL ORDER BY created_by", &[])
}

/// Whether any app has ever had this id.
pub fn is_id_taken(tx: &Tx, id: &AppId) -> Result<bool> {
    Ok(tx.optional::<AppId>("SELECT id FROM apps WHERE id = ?1", &[id])?.is_some())
}

/// The live apps, or those in the trash, newest first.
pub fn list(tx: &Tx, trashed: bool) -> Result<Vec<AppRow>> {
    let sql = format!(
        "SELECT id, share_token, settings,
            (SELECT COUNT(*) FROM fields WHERE fields.app = id AND removed_at IS NULL),
            responses, {IS_PROTECTED}
        FROM apps JOIN tallies ON app = id WHERE trashed = ?1 ORDER BY created_by DESC"
    );
    tx.all(&sql, &[&trashed])
}

/// The fields of an app that were removed after `time`.
pub fn keys_removed_since(tx: &Tx, app: &App, time: Timestamp) -> Result<Vec<FieldKey>> {
    let sql = "SELECT number FROM fields WHERE app = ?1 AND removed_at > ?2";
    let indexes: Vec<u64> = tx.all(sql, &[&app.id, &time])?;
    let fields = indexes.into_iter().filter_map(|index| app.fields().get(index as usize));
    Ok(fields.map(|field| field.key).collect())
}

/// Makes `after` the app's current version, and returns its revision number.
pub fn save(
    cache: &Cache,
    tx: &GatedTx<'_>,
    before: Option<&StoredApp>,
    after: &App,
    now: Timestamp,
) -> Result<u64> {
    let App { id, share_token, settings, scoring, imports, .. } = after;
    let revision = before.map_or(0, |it| it.revision) + 1;
    let widest = before.map_or(Access::No, |it| it.widest_access).max(settings.access);
    let stamp = rand::random::<i64>();
    let only_fields_changed = before.is_some_and(|StoredApp { app, .. }| {
        (&app.settings, &app.scoring, &app.imports) == (settings, scoring, imports)
    });
    if only_fields_changed {
        tx.run(
            "UPDATE apps SET revision = ?2, stamp = ?3 WHERE id = ?1",
            &[id, &revision, &stamp],
        )?;
    } else {
        tx.run(
            &format!(
                "INSERT INTO apps (id, share_token, created_by, trashed, settings, widest, revision,
                    stamp, scoring, imports, protection)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, {OF_A_NEW_APP})
                ON CONFLICT (id) DO UPDATE SET trashed = ?4, settings = ?5, widest = ?6,
                    revision = ?7, stamp = ?8, scoring = ?9, imports = ?10"
            ),
            &[
                id,
                share_token,
                &tx.operation(),
                &settings.removed.is_some(),
                &Json(settings),
                &Word(widest),
                &revision,
                &stamp,
                &Json(scoring),
                &Json(imports),
            ],
        )?;
    }
    if before.is_none() {
        tallies::insert(tx, id)?;
    }
    for field in after.fields_touched_since(before.map(|it| &*it.app)) {
        save_field(tx, id, field, now)?;
    }
    cache.apps.put(id, stamp, after.clone());
    Ok(revision)
}

/// Deletes all of an app's content, and leaves only its id.
pub fn purge(tx: &GatedTx<'_>, id: &AppId) -> Result<()> {
    for table in SCHEMA.tables().rev().filter(|table| table.purge == Purge::Deleted) {
        tx.run(&format!("DELETE FROM {} WHERE app = ?1", table.name), &[id])?;
    }
    tx.run(
        "UPDATE apps SET share_token = NULL, settings = '{}', scoring = '{}', imports = '[]'
        WHERE id = ?1",
        &[id],
    )?;
    tx.ask_for_scrub()
}

/// A purged app has no tally, and so is not found.
fn find_by(cache: &Cache, tx: &Tx, column: &str, value: &dyn ToCell) -> Result<Option<StoredApp>> {
    let sql = format!(
        "SELECT id, revision, widest, apps.stamp, tallies.stamp, {IS_PROTECTED}
        FROM apps JOIN tallies ON app = id WHERE {column} = ?1"
    );
    let Some(((id, revision, Word(widest_access)), (app_stamp, tally_stamp), is_protected)) =
        tx.optional(&sql, &[value])?
    else {
        return Ok(None);
    };
    let app = cache.apps.get_or_load(&id, app_stamp, || load(tx, &id))?;
    let tally = cache.tallies.get_or_load(&id, tally_stamp, || tallies::load(tx, &id))?;
    Ok(Some(StoredApp { app, revision, widest_access, tally, is_protected }))
}

fn load(tx: &Tx, id: &AppId) -> Result<App> {
    let sql = "SELECT share_token, settings, scoring, imports FROM apps WHERE id = ?1";
    let (share_token, Json(settings), Json(scoring), Json(imports)) = tx.one(sql, &[id])?;
    let mut app = App::new(id.clone(), share_token, settings);
    app.scoring = scoring;
    app.imports = imports;
    let fields = tx.all("SELECT body FROM fields WHERE app = ?1 ORDER BY number", &[id])?;
    app.with_fields(fields.into_iter().map(|Json(field)| field).collect())
        .ok_or_else(|| Fault::new(format!("app {id} is missing a field")))
}

/// A field that is edited while it is removed keeps the time of its removal.
fn save_field(tx: &GatedTx<'_>, app: &AppId, field: &Field, now: Timestamp) -> Result<()> {
    tx.run(
        "INSERT INTO fields (app, number, removed_at, body) VALUES (?1, ?2, ?3, ?4)
        ON CONFLICT (app, number) DO UPDATE SET body = ?4, removed_at =
            CASE WHEN excluded.removed_at IS NOT NULL THEN COALESCE(fields.removed_at, ?3) END",
        &[app, &(field.key.index() as u64), &field.removed.map(|_| now), &Json(field)],
    )
}

impl FromRow for AppRow {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self {
            id: row.take()?,
            share_token: row.take()?,
            settings: row.json()?,
            live_fields: row.take()?,
            responses: row.take()?,
            is_protected: row.take()?,
        })
    }
}
