//! The index behind `--unique`. It is built in short writes before the flag takes effect, and then
//! filled as responses arrive.

use std::collections::HashSet;
use std::sync::Arc;

use formgate_base::Error;
use formgate_db::{Cell, Json, Result, Tx, WriteTx};
use formgate_guard::Guard;
use formgate_guard::crypto::ServerKey;
use formgate_model::{Answers, App, AppId, Field};

use super::marks::REMOVED;
use super::store::NOT_STAGED;
use crate::state::Context;
use crate::stored::{self, StoredApp, chunks};

/// About what one answer takes in the index.
pub const ENTRY_BYTES: u64 = 200;

/// One app's index.
pub struct Uniques<'a> {
    key: &'a ServerKey,
    app: &'a AppId,
    fields: Vec<UniqueField<'a>>,
}

struct UniqueField<'a> {
    field: &'a Field,
    /// Its name in the index. This changes with its type, as what counts as the same answer does.
    name: String,
}

/// Has the index built that an app's next version needs, so that no respondent waits for that. See
/// [`Chores::prepared`](formgate_guard::Chores::prepared).
pub fn prepare(cx: &Context<'_>, before: &StoredApp, after: &App) -> Result<(), Error> {
    let names = |app| Uniques::new(cx.guard.key(), app).fields.into_iter().map(|it| it.name);
    let new_names =
        Vec::from_iter(names(after).filter(|name| !names(&before.app).any(|it| it == *name)));
    if new_names.is_empty() || before.last_number == 0 || cx.modifiers.dry_run {
        return Ok(());
    }
    let app = Arc::new(after.clone());
    let last = before.last_number;
    // What an owner has approved is not the token's to pay for.
    let payer = (!cx.is_replay).then(|| cx.actor.clone());
    let built = cx.chores.prepared(format!("index {} {new_names:?}", app.id), move |guard| {
        if let Some(payer) = &payer {
            let marks = guard.store().read(|tx| Uniques::new(guard.key(), &app).marks(tx))?;
            let missing: u64 = marks.iter().map(|mark| last.saturating_sub(*mark)).sum();
            guard.allow_bulk(payer, missing * ENTRY_BYTES)?;
        }
        Ok(fill(guard, &app)?)
    });
    built.map(drop)
}

/// Indexes every response that is missing, in short writes.
pub fn fill(guard: &Guard, app: &App) -> Result<()> {
    let uniques = Uniques::new(guard.key(), app);
    let index_some = |tx: &WriteTx| {
        stored::lock_unless_purged(tx, &app.id)?.map_or(Ok(true), |last| uniques.catch_up(tx, last))
    };
    while !uniques.fields.is_empty() && !guard.store().write_concurrently(index_some)? {}
    Ok(())
}

impl<'a> Uniques<'a> {
    pub fn new(key: &'a ServerKey, app: &'a App) -> Self {
        let fields = app.live_fields_by_key().filter(|field| field.unique);
        let fields = fields
            .map(|field| UniqueField { field, name: format!("{} {}", field.key, field.kind) });
        Self { key, app: &app.id, fields: fields.collect() }
    }

    /// Indexes a chunk of the responses up to number `last` that are missing, and returns whether that
    /// was all of them. Staged ones are indexed too, since the marks will be past them when they come
    /// into view. The write must have locked the app.
    pub fn catch_up(&self, tx: &WriteTx, last: u64) -> Result<bool> {
        let marks = self.marks(tx)?;
        let Some(&after) = marks.iter().min().filter(|mark| **mark < last) else { return Ok(true) };
        let max_rows = chunks::MAX_ROWS.div_ceil(self.fields.len() as u64);
        let end = chunks::RESPONSES.chunk(tx, self.app, after, max_rows)?.end.unwrap_or(last);

        let sql =
            "SELECT number, answers FROM responses WHERE app = ?1 AND number > ?2 AND number <= ?3";
        let responses: Vec<(u64, Json<Answers>)> = tx.all(sql, &[self.app, &after, &end])?;
        let mut entries = Vec::new();
        let mut new_marks = Vec::new();
        for (unique, mark) in std::iter::zip(&self.fields, marks).filter(|(_, mark)| *mark < end) {
            for (number, Json(answers)) in responses.iter().filter(|(number, _)| *number > mark) {
                if let Some(digest) = self.digest(unique, answers) {
                    entries.push(Cell::row(&[self.app, &digest, number])?);
                }
            }
            new_marks.push(Cell::row(&[self.app, &unique.name, &end])?);
        }
        // Two indexes hold each entry as well as the table.
        tx.count_written(entries.len() as u64, 0);
        tx.insert_rows("uniques", "app, digest, number", entries)?;
        let on_conflict = "ON CONFLICT (app, field) DO UPDATE SET through = excluded.through";
        tx.upsert_rows("unique_marks", "app, field, through", new_marks, on_conflict)?;
        Ok(end >= last)
    }

    /// The digest of each answer to a unique field.
    pub fn digests(&self, answers: &Answers) -> Vec<(&'a Field, String)> {
        self.fields.iter().filter_map(|it| Some((it.field, self.digest(it, answers)?))).collect()
    }

    /// Those of these digests that a response in view has already.
    pub fn taken(&self, tx: &Tx, digests: &[&str]) -> Result<HashSet<String>> {
        if digests.is_empty() {
            return Ok(HashSet::new());
        }
        let sql = format!(
            "SELECT value FROM ({}) AS list WHERE 1 =
                (SELECT 1 FROM uniques WHERE app = ?1 AND digest = value AND 1 =
                    (SELECT 1 FROM responses WHERE app = ?1 AND number = uniques.number
                    AND {REMOVED} = 0 AND {NOT_STAGED})
                LIMIT 1)",
            tx.each_of_a_list(2)
        );
        Ok(HashSet::from_iter(tx.all::<String>(&sql, &[self.app, &Json(digests)])?))
    }

    /// For each field, the number up to which its answers are indexed.
    fn marks(&self, tx: &Tx) -> Result<Vec<u64>> {
        if self.fields.is_empty() {
            return Ok(Vec::new());
        }
        let sql = "SELECT field, through FROM unique_marks WHERE app = ?1";
        let rows: Vec<(String, u64)> = tx.all(sql, &[self.app])?;
        let mark = |unique: &UniqueField<'_>| {
            rows.iter().find(|row| row.0 == unique.name).map_or(0, |row| row.1)
        };
        Ok(self.fields.iter().map(mark).collect())
    }

    fn digest(
        &self,
        UniqueField { field, name }: &UniqueField<'_>,
        answers: &Answers,
    ) -> Option<String> {
        let gist = field.gist(answers.get(&field.key)?);
        Some(self.key.digest(&["unique", self.app.as_str(), name, &gist]))
    }
}
