//! The table `moves`, which marks the responses whose own rows do not yet say where they are. A mark
//! counts from its commit on, so a million responses move at once. Their rows are changed afterwards,
//! in short writes that any node can finish.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use formgate_db::{Cell, Erasure, Fault, Result, Store, WriteTx};
use formgate_guard::GatedTx;
use formgate_model::AppId;

use crate::schema::SCHEMA;
use crate::stored::chunks::{self, Chunk};
use crate::{files, stored};

/// What a response's column `removed` will hold once it is tidied, or 2 if it will be gone. `?1` is
/// the app. Both databases ask the first question once for a statement, and not for each row.
pub(super) const REMOVED: &str = "CASE WHEN NOT EXISTS (SELECT 1 FROM moves WHERE moves.app = ?1)
    THEN removed
    ELSE CASE (SELECT SUBSTR(marks, CAST(responses.number % LENGTH(marks) AS INTEGER) + 1, 1)
        FROM moves WHERE moves.app = ?1 AND block = responses.number / 1000)
    WHEN 'v' THEN 0 WHEN 'r' THEN 1 WHEN 'u' THEN 1 WHEN 'e' THEN 2 ELSE removed END END";

const BLOCK: u64 = 1_000;
const UNMARKED: u8 = b'-';

/// Where a response is. Each has its letter in `marks`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Place {
    InView = b'v',
    /// An owner removed it.
    Removed = b'r',
    /// It left view with the rest of its import, and comes back if that is redone.
    Undone = b'u',
    Erased = b'e',
}

/// New places for some of an app's responses.
#[derive(Default)]
pub struct Marks(BTreeMap<u64, Vec<u8>>);

impl Place {
    pub fn of_row(removed: bool, undone: bool) -> Self {
        match (removed, undone) {
            (false, _) => Self::InView,
            (true, false) => Self::Removed,
            (true, true) => Self::Undone,
        }
    }

    fn of_letter(letter: u8) -> Option<Self> {
        [Self::InView, Self::Removed, Self::Undone, Self::Erased]
            .into_iter()
            .find(|it| *it as u8 == letter)
    }
}

impl Marks {
    pub fn set(&mut self, number: u64, place: Place) {
        let block = self.0.entry(number / BLOCK).or_insert_with(|| vec![UNMARKED; BLOCK as usize]);
        block[(number % BLOCK) as usize] = place as u8;
    }

    /// The app must have no marks yet.
    pub fn store(&self, tx: &GatedTx<'_>, app: &AppId) -> Result<()> {
        let row = |(block, marks): (&u64, &Vec<u8>)| Cell::row(&[app, block, &as_text(marks)?]);
        tx.insert_rows("moves", "app, block, marks", self.0.iter().map(row).collect::<Result<_>>()?)
    }
}

/// Brings the rows of every app in line with their marks.
pub fn tidy_all(store: &Store) -> Result<()> {
    let apps: Vec<AppId> = store.read(|tx| tx.all("SELECT DISTINCT app FROM moves", &[]))?;
    apps.iter().try_for_each(|app| tidy(store, app))
}

pub fn tidy(store: &Store, app: &AppId) -> Result<()> {
    while store.write_concurrently(|tx| tidy_some(tx, app))? {}
    Ok(())
}

/// Deletes responses, and all else that holds what they said, such as digests of unique answers.
pub fn delete(tx: &WriteTx, app: &AppId, numbers: RangeInclusive<u64>) -> Result<()> {
    files::store::release(tx, app, &numbers)?;
    for table in SCHEMA.tables().filter(|table| matches!(table.erasure, Erasure::Deleted { .. })) {
        let sql = format!("DELETE FROM {} WHERE app = ?1 AND number BETWEEN ?2 AND ?3", table.name);
        tx.run(&sql, &[app, numbers.start(), numbers.end()])?;
    }
    Ok(())
}

/// Returns false if there was nothing to do.
fn tidy_some(tx: &WriteTx, app: &AppId) -> Result<bool> {
    stored::lock(tx, app);
    let sql = "SELECT block, marks FROM moves WHERE app = ?1 ORDER BY block LIMIT 1";
    let Some((block, marks)) = tx.optional::<(u64, String)>(sql, &[app])? else { return Ok(false) };
    let mut marks = Vec::from_iter(marks.bytes().cycle().take(BLOCK as usize));

    let start = block * BLOCK;
    let done = marks.iter().take_while(|letter| **letter == UNMARKED).count() as u64;
    let after = (start + done).saturating_sub(1);
    let Chunk { end, rows, bytes } = chunks::RESPONSES.chunk(tx, app, after, chunks::MAX_ROWS)?;
    let length = end.map_or(BLOCK, |end| BLOCK.min(end + 1 - start));
    let chunk = &mut marks[..length as usize];

    let mut first = start;
    let mut updated = 0;
    for run in chunk.chunk_by(|one, next| one == next) {
        let last = first + run.len() as u64 - 1;
        if let Some(place) = Place::of_letter(run[0]) {
            put(tx, app, first..=last, place)?;
            updated += if place == Place::Erased { 0 } else { run.len() as u64 };
        }
        first = last + 1;
    }
    tx.count_written(updated, updated * bytes / rows.max(1));
    chunk.fill(UNMARKED);

    if marks.iter().all(|letter| *letter == UNMARKED) {
        tx.run("DELETE FROM moves WHERE app = ?1 AND block = ?2", &[app, &block])?;
    } else {
        let sql = "UPDATE moves SET marks = ?3 WHERE app = ?1 AND block = ?2";
        tx.run(sql, &[app, &block, &as_text(&marks)?])?;
    }
    Ok(true)
}

fn put(tx: &WriteTx, app: &AppId, numbers: RangeInclusive<u64>, place: Place) -> Result<()> {
    if place == Place::Erased {
        return delete(tx, app, numbers);
    }
    tx.run(
        "UPDATE responses SET removed = ?4, undone = ?5 WHERE app = ?1 AND number BETWEEN ?2 AND ?3",
        &[app, numbers.start(), numbers.end(), &(place != Place::InView), &(place == Place::Undone)],
    )
}

/// One letter stands for a block whose letters are all the same.
fn as_text(marks: &[u8]) -> Result<&str> {
    let is_uniform = marks.iter().all(|letter| *letter == marks[0]);
    str::from_utf8(if is_uniform { &marks[..1] } else { marks }).map_err(Fault::new)
}
