//! Each app's head: its settings and its fields.

use std::sync::Arc;

use formgate_forms::{Access, App, AppId, Field, Settings, Tally};
use formgate_gate::Permit;
use jiff::Timestamp;

use super::cell::{FromRow, Json, Row, ToCell};
use super::responses::REVEALED;
use super::{Fault, Result, Tx, WriteTx};

/// An app as it stands.
#[derive(Clone)]
pub struct Stored {
    pub app: Arc<App>,
    pub revision: u64,
    /// The widest that access has ever been.
    pub widest: Access,
}

/// An app without its fields.
pub struct Brief {
    pub id: AppId,
    pub share_token: String,
    pub settings: Settings,
    pub fields: u64,
    pub responses: u64,
    pub last_response_at: Option<Timestamp>,
}

impl Tx<'_> {
    /// Finds an app, in the trash or not. In a write, this locks it and its responses.
    pub fn app(&self, id: &AppId) -> Result<Option<Stored>> {
        self.app_where("id = ?1 AND share_token IS NOT NULL", id)
    }

    fn app_where(&self, condition: &str, value: &dyn ToCell) -> Result<Option<Stored>> {
        let sql = ["SELECT id, stamp, revision, widest FROM apps WHERE", condition, self.row_lock];
        let head = self.optional(&sql.join(" "), &[value])?;
        let Some((id, stamp, revision, widest)) = head else { return Ok(None) };
        let app = self.cache.apps.get_or_load(&id, stamp, || self.load_app(&id))?;
        Ok(Some(Stored { app, revision, widest }))
    }

    fn load_app(&self, id: &AppId) -> Result<App> {
        let (share_token, Json(settings), Json(scoring), Json(imports)) = self
            .one("SELECT share_token, settings, scoring, imports FROM apps WHERE id = ?1", &[id])?;
        let fields = self.all("SELECT body FROM fields WHERE app = ?1 ORDER BY number", &[id])?;
        let mut app = App::new(id.clone(), share_token, settings);
        (app.scoring, app.imports) = (scoring, imports);
        app.with_fields(fields.into_iter().map(|Json::<Field>(field)| field).collect())
            .ok_or_else(|| Fault::new(format!("app {id} is missing a field")))
    }

    pub fn app_shared_as(&self, share_token: &str) -> Result<Option<Stored>> {
        self.app_where("share_token = ?1", &share_token)
    }

    pub fn app_ids(&self) -> Result<Vec<AppId>> {
        self.all("SELECT id FROM apps WHERE share_token IS NOT NULL ORDER BY created_by", &[])
    }

    /// Whether any app has ever had this id.
    pub fn app_id_is_taken(&self, id: &AppId) -> Result<bool> {
        Ok(self.optional::<AppId>("SELECT id FROM apps WHERE id = ?1", &[id])?.is_some())
    }

    /// The live apps, or those in the trash, newest first.
    pub fn briefs(&self, trashed: bool) -> Result<Vec<Brief>> {
        self.all(
            &format!(
                "SELECT id, share_token, settings,
                (SELECT COUNT(*) FROM fields WHERE app = id AND removed_at IS NULL),
                (SELECT responses FROM tallies WHERE app = id),
                (SELECT at FROM {REVEALED} WHERE app = id AND removed = 0
                 ORDER BY number DESC LIMIT 1)
             FROM apps WHERE trashed = ?1 AND share_token IS NOT NULL ORDER BY created_by DESC"
            ),
            &[&trashed],
        )
    }
}

impl WriteTx<'_> {
    /// Makes `after` the head, and returns its revision number. Only a judged change gets here.
    pub(super) fn save_app(
        &self,
        _: &Permit,
        before: Option<&Stored>,
        after: &App,
        operation: u64,
        now: Timestamp,
    ) -> Result<u64> {
        let App { id, share_token, settings, scoring, imports, .. } = after;
        let revision = before.map_or(0, |it| it.revision) + 1;
        let widest = before.map_or(Access::No, |it| it.widest).max(settings.access);
        let (trashed, stamp) = (settings.removed.is_some(), rand::random::<i64>());
        let has_same_row = before.is_some_and(|Stored { app, .. }| {
            (&app.settings, &app.scoring, &app.imports) == (settings, scoring, imports)
        });
        if has_same_row {
            self.run(
                "UPDATE apps SET revision = ?2, stamp = ?3 WHERE id = ?1",
                &[id, &revision, &stamp],
            )?;
        } else {
            self.run(
                "INSERT INTO apps VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT (id)
                 DO UPDATE SET trashed = ?4, settings = ?5, widest = ?6, revision = ?7, stamp = ?8,
                     scoring = ?9, imports = ?10",
                &[
                    id,
                    share_token,
                    &operation,
                    &trashed,
                    &Json(settings),
                    &widest,
                    &revision,
                    &stamp,
                    &Json(scoring),
                    &Json(imports),
                ],
            )?;
        }
        if before.is_none() {
            self.run(
                "INSERT INTO tallies VALUES (?1, 0, 0, 0, ?2, ?3)",
                &[id, &stamp, &Json(Tally::default())],
            )?;
        }
        for field in after.fields_touched_since(before.map(|it| &*it.app)) {
            let (number, removed_at) = (field.key.index() as u64, field.removed.map(|_| now));
            self.run(
                "INSERT INTO fields VALUES (?1, ?2, ?3, ?4) ON CONFLICT (app, number)
                 DO UPDATE SET body = ?4, removed_at =
                    CASE WHEN excluded.removed_at IS NOT NULL THEN COALESCE(fields.removed_at, ?3) END",
                &[id, &number, &removed_at, &Json(field)],
            )?;
        }
        self.cache.apps.put(id, stamp, after.clone());
        Ok(revision)
    }

    pub fn purge_app(&self, _: &Permit, id: &AppId) -> Result<()> {
        for table in [
            "responses",
            "stagings",
            "tallies",
            "scores",
            "uniques",
            "unique_marks",
            "revisions",
            "wordings",
            "fields",
        ] {
            self.run(&format!("DELETE FROM {table} WHERE app = ?1"), &[id])?;
        }
        self.run(
            "UPDATE apps SET share_token = NULL, settings = '{}', scoring = '{}', imports = '[]' WHERE id = ?1",
            &[id],
        )?;
        self.ask_for_scrub()
    }
}

impl FromRow for Brief {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self {
            id: row.take()?,
            share_token: row.take()?,
            settings: row.json()?,
            fields: row.take()?,
            responses: row.take()?,
            last_response_at: row.take()?,
        })
    }
}
