//! The tables of tags and notes.

use std::collections::{BTreeMap, BTreeSet};

use formgate_db::{Cell, Fault, FromRow, Json, Result, Row, Tx};
use formgate_guard::GatedTx;
use formgate_guard::command::Time;
use formgate_model::{AppId, fold};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::responses::store::number_is_listed;

const MAX_TAGS_LISTED: u64 = 200;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct NoteView {
    pub id: String,
    pub at: Time,
    /// The name of the token or the owner.
    pub by: String,
    pub text: String,
}

pub struct TagCount {
    pub tag: String,
    /// Removed ones included.
    pub responses: u64,
}

/// By the number of each response that has any.
pub type ByResponse<T> = BTreeMap<u64, Vec<T>>;

pub fn tags_of(tx: &Tx, app: &AppId, numbers: &[u64]) -> Result<ByResponse<String>> {
    let sql =
        format!("SELECT number, tag FROM tags WHERE app = ?1 AND {}", number_is_listed(tx, 2));
    Ok(sorted(tx.page(&sql, &[app, &Json(numbers)])?))
}

pub fn all_tags(tx: &Tx, app: &AppId) -> Result<ByResponse<String>> {
    Ok(sorted(tx.all("SELECT number, tag FROM tags WHERE app = ?1", &[app])?))
}

/// The numbers of the responses that have a tag.
pub fn tagged(tx: &Tx, app: &AppId, tag: &str) -> Result<BTreeSet<u64>> {
    let sql = "SELECT number FROM tags WHERE app = ?1 AND folded = ?2";
    Ok(tx.all(sql, &[app, &fold(tag)])?.into_iter().collect())
}

pub(super) fn tags_in_use(tx: &Tx, app: &AppId) -> Result<Vec<TagCount>> {
    let sql = "SELECT MIN(tag), COUNT(*) FROM tags WHERE app = ?1
        GROUP BY folded ORDER BY 2 DESC, folded LIMIT ?2";
    let rows = tx.all(sql, &[app, &MAX_TAGS_LISTED])?;
    Ok(rows.into_iter().map(|(tag, responses)| TagCount { tag, responses }).collect())
}

pub(super) fn save_tags(tx: &GatedTx<'_>, app: &AppId, number: u64, tags: &[String]) -> Result<()> {
    tx.run("DELETE FROM tags WHERE app = ?1 AND number = ?2", &[app, &number])?;
    let rows = tags.iter().map(|tag| Cell::row(&[app, &number, &fold(tag), tag]));
    tx.insert_rows("tags", "app, number, folded, tag", rows.collect::<Result<_>>()?)
}

pub fn notes_of(tx: &Tx, app: &AppId, numbers: &[u64]) -> Result<ByResponse<NoteView>> {
    let sql = format!(
        "SELECT number, id, at, author, body FROM notes WHERE app = ?1 AND {} ORDER BY id",
        number_is_listed(tx, 2)
    );
    Ok(by_response(tx.page(&sql, &[app, &Json(numbers)])?))
}

pub(super) fn add_note(
    tx: &GatedTx<'_>,
    app: &AppId,
    number: u64,
    at: Timestamp,
    author: &str,
    text: &str,
) -> Result<()> {
    tx.run(
        "INSERT INTO notes (app, number, id, at, author, body) VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
        &[app, &number, &tx.operation(), &at, &author, &text],
    )
}

pub(super) fn delete_note(tx: &GatedTx<'_>, app: &AppId, number: u64, id: u64) -> Result<()> {
    tx.run("DELETE FROM notes WHERE app = ?1 AND number = ?2 AND id = ?3", &[app, &number, &id])
}

/// Streams the text of each tag and note, after the number of its response.
pub fn each_text(tx: &Tx, app: &AppId, mut visit: impl FnMut(u64, &str)) -> Result<()> {
    let sql = "SELECT number, tag FROM tags WHERE app = ?1
        UNION ALL SELECT number, body FROM notes WHERE app = ?1";
    tx.each(sql, &[app], |(number, text): (u64, String)| {
        visit(number, &text);
        Ok::<_, Fault>(())
    })
}

/// The databases order text differently, so that is done here.
fn sorted(mut rows: Vec<(u64, String)>) -> ByResponse<String> {
    rows.sort_by_cached_key(|(_, tag)| fold(tag));
    by_response(rows)
}

fn by_response<T>(rows: Vec<(u64, T)>) -> ByResponse<T> {
    let mut grouped = ByResponse::new();
    for (number, item) in rows {
        grouped.entry(number).or_default().push(item);
    }
    grouped
}

impl FromRow for NoteView {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self {
            id: row.take::<u64>()?.to_string(),
            at: Time(row.take()?),
            by: row.take()?,
            text: row.take()?,
        })
    }
}
