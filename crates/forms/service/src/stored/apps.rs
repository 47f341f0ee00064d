//! The tables of apps and their fields.

use std::ops::ControlFlow;
use std::sync::Arc;

use formgate_db::{Cell, Fault, FromRow, Json, Result, Row, ToCell, Tx, Word, WriteTx};
use formgate_guard::GatedTx;
use formgate_model::{Access, App, AppId, Field, FieldKey, Settings, Tally};
use jiff::Timestamp;
use serde::Deserialize;

use super::mail_settings::MailSettings;
use super::protection::{IS_PROTECTED, OF_A_NEW_APP};
use super::tallies;
use crate::cache::Cache;

/// An app as it stands.
#[derive(Clone)]
pub struct StoredApp {
    pub app: Arc<App>,
    /// See [`App::size`].
    pub size: u64,
    pub revision: u64,
    /// The widest that its access has ever been.
    pub widest_access: Access,
    pub tally: Arc<Tally>,
    /// Whether a token's edits of it wait for an owner.
    pub is_protected: bool,
    /// The last number that it gave a response.
    pub last_number: u64,
    /// Grows whenever a response leaves view or comes back.
    pub epoch: u64,
    pub mail: MailSettings,
}

impl StoredApp {
    /// The counts that an edit, the history or the editor may show. An anonymous form's answers are counted
    /// only by a summary, which withholds the small groups.
    pub fn shown_tally(&self) -> Arc<Tally> {
        if self.app.settings.anonymous {
            self.tally.without_answers().into()
        } else {
            self.tally.clone()
        }
    }
}

/// An app without its fields, for a list.
pub struct AppRow {
    pub id: AppId,
    pub share_token: String,
    pub settings: Settings,
    pub live_fields: u64,
    pub responses: u64,
    pub is_protected: bool,
    stamps: Stamps,
}

/// Those of an app's row, and of its tally's.
type Stamps = (i64, i64);

impl AppRow {
    /// The whole app, and its counts.
    pub fn load(&self, cache: &Cache, tx: &Tx) -> Result<(Arc<App>, Arc<Tally>)> {
        cached(cache, tx, &self.id, self.stamps).map(|(app, _, tally)| (app, tally))
    }
}

impl StoredApp {
    /// The same app and counts, with a version that is not stored, such as a draft's.
    pub fn with(&self, app: App) -> Self {
        Self { size: app.size(), app: Arc::new(app), ..self.clone() }
    }
}

/// Finds an app, in the trash or not. In a write, this locks it and its responses.
pub fn find(cache: &Cache, tx: &Tx, id: &AppId) -> Result<Option<StoredApp>> {
    lock(tx, id);
    find_by(cache, tx, "id", id)
}

/// The same, with no lock.
pub fn peek(cache: &Cache, tx: &Tx, id: &AppId) -> Result<Option<StoredApp>> {
    find_by(cache, tx, "id", id)
}

/// Keeps other writes from an app and its responses, until the commit.
pub fn lock(tx: &Tx, id: &AppId) {
    tx.lock("apps", "id", id.as_str());
}

/// Locks an app that is about to get more rows, and returns the last number that it gave a response.
/// `None` if it has been purged, and so must get none.
pub fn lock_unless_purged(tx: &Tx, id: &AppId) -> Result<Option<u64>> {
    lock(tx, id);
    tallies::last_number(tx, id)
}

/// See [`WriteTx::lock_if_free`].
pub fn lock_if_free(tx: &WriteTx, id: &AppId) -> Result<bool> {
    tx.lock_if_free("apps", "id", id.as_str())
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

/// Streams the newest `limit` of the live apps, or of those in the trash. Each comes with the value of
/// the expression `more`, in which the app is `apps.id`.
pub fn list<T: FromRow>(
    tx: &Tx,
    trashed: bool,
    limit: u64,
    more: &str,
    visit: impl FnMut((AppRow, T)) -> ControlFlow<()>,
) -> Result<()> {
    let sql = format!(
        "SELECT id, share_token, settings,
            (SELECT COUNT(*) FROM fields WHERE fields.app = id AND removed_at IS NULL),
            responses, {IS_PROTECTED}, apps.stamp, tallies.stamp, {more}
        FROM apps JOIN tallies ON app = id WHERE trashed = ?1 ORDER BY created_by DESC LIMIT ?2"
    );
    tx.each_until(&sql, &[&trashed, &limit], visit)
}

/// Whatever `pick` makes of each live app, newest first.
pub fn pick_live<T>(tx: &Tx, pick: impl Fn(AppRow) -> Option<T>) -> Result<Vec<T>> {
    let mut picked = Vec::new();
    list(tx, false, u64::MAX, "NULL", |(row, _): (_, Option<String>)| {
        picked.extend(pick(row));
        ControlFlow::Continue(())
    })?;
    Ok(picked)
}

/// The id and the name of every app, in the trash or not. A purged one has no name.
pub fn names(tx: &Tx) -> Result<Vec<(AppId, String)>> {
    #[derive(Deserialize)]
    struct Named {
        #[serde(default)]
        name: String,
    }
    let rows = tx.all("SELECT id, settings FROM apps", &[])?;
    Ok(rows.into_iter().map(|(id, Json(Named { name }))| (id, name)).collect())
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
    let App { id, share_token, settings, scoring, endings, imports, .. } = after;
    let revision = before.map_or(0, |it| it.revision) + 1;
    let widest = before.map_or(Access::No, |it| it.widest_access).max(settings.access);
    let stamp = rand::random::<i64>();
    let only_fields_changed = before.is_some_and(|StoredApp { app, .. }| {
        (&app.settings, &app.scoring, &app.endings, &app.imports)
            == (settings, scoring, endings, imports)
    });
    if only_fields_changed {
        tx.run(
            "UPDATE apps SET revision = ?2, stamp = ?3 WHERE id = ?1",
            &[id, &revision, &stamp],
        )?;
    } else {
        let sql = format!(
            "INSERT INTO apps (id, share_token, created_by, trashed, settings, widest, revision,
                stamp, scoring, imports, endings, protection)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, {OF_A_NEW_APP})
            ON CONFLICT (id) DO UPDATE SET trashed = ?4, settings = ?5, widest = ?6,
                revision = ?7, stamp = ?8, scoring = ?9, imports = ?10, endings = ?11"
        );
        let upsert = || {
            tx.run(
                &sql,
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
                    &Json(endings),
                ],
            )
        };
        if before.is_some() { tx.replacing(upsert)? } else { upsert()? }
    }
    if before.is_none() {
        tallies::insert(tx, id)?;
    }
    let old_count = before.map_or(0, |it| it.app.fields().len());
    let touched = after.fields_touched_since(before.map(|it| &*it.app));
    let (old, new): (Vec<_>, Vec<_>) = touched.partition(|field| field.key.index() < old_count);
    tx.replacing(|| save_fields(tx, id, old, now))?;
    save_fields(tx, id, new, now)?;
    cache.apps.put(id, stamp, after.clone());
    Ok(revision)
}

/// Empties an app's own row, and leaves only its id.
pub fn blank(tx: &GatedTx<'_>, id: &AppId) -> Result<()> {
    tx.run(
        "UPDATE apps SET share_token = NULL, settings = '{}', scoring = '{}', imports = '[]',
        endings = '[]', mail = NULL, results_code = NULL WHERE id = ?1",
        &[id],
    )
}

/// A purged app has no tally, and so is not found.
fn find_by(cache: &Cache, tx: &Tx, column: &str, value: &dyn ToCell) -> Result<Option<StoredApp>> {
    let sql = format!(
        "SELECT id, revision, widest, apps.stamp, tallies.stamp, {IS_PROTECTED}, last_number, epoch,
        mail
        FROM apps JOIN tallies ON app = id WHERE {column} = ?1"
    );
    let Some((
        (id, revision, Word(widest_access)),
        stamps,
        (is_protected, last_number, epoch),
        mail,
    )) = tx.optional(&sql, &[value])?
    else {
        return Ok(None);
    };
    let (app, size, tally) = cached(cache, tx, &id, stamps)?;
    let mail = Option::map(mail, |Json(mail)| mail).unwrap_or_default();
    Ok(Some(StoredApp {
        app,
        size,
        revision,
        widest_access,
        tally,
        is_protected,
        last_number,
        epoch,
        mail,
    }))
}

/// The app, its size and its counts.
fn cached(
    cache: &Cache,
    tx: &Tx,
    id: &AppId,
    stamps: Stamps,
) -> Result<(Arc<App>, u64, Arc<Tally>)> {
    let (app, size) = cache.apps.get_or_load(id, stamps.0, || load(tx, id))?;
    let (tally, _) = cache.tallies.get_or_load(id, stamps.1, || tallies::load(tx, id))?;
    Ok((app, size, tally))
}

fn load(tx: &Tx, id: &AppId) -> Result<App> {
    let sql = "SELECT share_token, settings, scoring, endings, imports FROM apps WHERE id = ?1";
    let (share_token, Json(settings), (Json(scoring), Json(endings), Json(imports))) =
        tx.one(sql, &[id])?;
    let mut app = App::new(id.clone(), share_token, settings);
    app.scoring = scoring;
    app.endings = endings;
    app.imports = imports;
    let fields = tx.all("SELECT body FROM fields WHERE app = ?1 ORDER BY number", &[id])?;
    app.with_fields(fields.into_iter().map(|Json(field)| field).collect())
        .ok_or_else(|| Fault::new(format!("app {id} is missing a field")))
}

/// A field that is edited while it is removed keeps the time of its removal.
fn save_fields(
    tx: &GatedTx<'_>,
    app: &AppId,
    fields: Vec<&Arc<Field>>,
    now: Timestamp,
) -> Result<()> {
    let row = |field: &Arc<Field>| {
        Cell::row(&[app, &(field.key.index() as u64), &field.removed.map(|_| now), &Json(field)])
    };
    tx.upsert_rows(
        "fields",
        "app, number, removed_at, body",
        fields.into_iter().map(row).collect::<Result<_>>()?,
        "ON CONFLICT (app, number) DO UPDATE SET body = excluded.body, removed_at = CASE
            WHEN excluded.removed_at IS NOT NULL THEN COALESCE(fields.removed_at, excluded.removed_at) END",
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
            stamps: FromRow::from_row(row)?,
        })
    }
}
