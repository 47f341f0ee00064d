//! The table of invitees. A long list is stored out of sight in short writes and then shown by one row,
//! and is erased in the same way.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use formgate_base::Error;
use formgate_db::{Cell, FromRow, Json, Result, Row, Store, Tx, WriteTx};
use formgate_guard::clock::after;
use formgate_guard::crypto::random;
use formgate_guard::mail::{self, Recipient};
use formgate_guard::{GatedTx, Guard};
use formgate_model::{App, AppId, FieldKey};
use jiff::Timestamp;

use crate::anonymity::ballot_box::BallotBox;
use crate::number_set::{NumberSet, runs};
use crate::stored::{self, no_such_app};
use crate::unfinished;

const ROWS_AT_ONCE: usize = 500;
const BYTES_AT_ONCE: u64 = 256 << 10;
/// How long people who have been stored out of sight wait to be shown.
const STAGED_FOR: Duration = Duration::from_mins(10);
/// 100 bits.
const CODE_LENGTH: usize = 20;

/// Values for hidden fields.
pub type Prefilled = BTreeMap<FieldKey, String>;

pub struct Invitee {
    pub number: u64,
    /// The secret in their link.
    pub code: String,
    pub recipient: Recipient,
    pub prefilled: Prefilled,
    /// The number of their response, unless the form is anonymous.
    pub response: Option<u64>,
    pub has_answered: bool,
}

pub struct Newcomer {
    pub recipient: Recipient,
    pub prefilled: Prefilled,
}

impl Newcomer {
    /// About how many bytes they take in the store.
    pub fn size(&self) -> u64 {
        let Recipient { name, address } = &self.recipient;
        let values: usize = self.prefilled.values().map(|value| value.len() + 10).sum();
        (200 + name.len() + address.as_str().len() + values) as u64
    }
}

/// The invitee whose link has this code.
pub fn find(tx: &Tx, app: &App, code: &str) -> Result<Option<Invitee>> {
    let mut invitee = find_row(tx, &app.id, code)?;
    if app.settings.anonymous {
        mark_counted(tx, &app.id, invitee.as_mut_slice())?;
    }
    Ok(invitee)
}

/// The same, without reading the ballot box. On an anonymous form, `has_answered` is then always false.
pub fn find_row(tx: &Tx, app: &AppId, code: &str) -> Result<Option<Invitee>> {
    tx.optional(&select("AND code = ?2"), &[app, &code])
}

/// Those with these numbers, in order.
pub fn between(tx: &Tx, app: &AppId, numbers: RangeInclusive<u64>) -> Result<Vec<Invitee>> {
    let sql = select("AND number BETWEEN ?2 AND ?3 ORDER BY number");
    let mut invitees: Vec<Invitee> = tx.all(&sql, &[app, numbers.start(), numbers.end()])?;
    mark_counted(tx, app, &mut invitees)?;
    Ok(invitees)
}

/// On an anonymous form, an invitee has answered only once that is in the results. That goes for their
/// link too, since an owner can open it.
fn mark_counted(tx: &Tx, app: &AppId, invitees: &mut [Invitee]) -> Result<()> {
    if let Some(BallotBox { counted, .. }) = BallotBox::find(tx, app)? {
        for invitee in invitees {
            invitee.has_answered = counted.contains(invitee.number);
        }
    }
    Ok(())
}

/// Whether anyone on the list has a value for a hidden field.
pub fn has_prefilled(tx: &Tx, app: &AppId) -> Result<bool> {
    Ok(tx.optional::<Invitee>(&select("AND prefilled <> '{}' LIMIT 1"), &[app])?.is_some())
}

pub fn set_response(tx: &WriteTx, app: &AppId, invitee: u64, response: u64) -> Result<()> {
    let sql = "UPDATE invitees SET response = ?3 WHERE app = ?1 AND number = ?2";
    tx.run(sql, &[app, &invitee, &response])
}

/// Stores people out of sight, and returns the first of their numbers.
pub fn stage(guard: &Guard, app: &AppId, people: &[Newcomer]) -> Result<u64, Error> {
    let store = guard.store();
    let lock_app =
        |tx: &WriteTx| stored::lock_unless_purged(tx, app)?.ok_or_else(|| no_such_app(app));
    let first = store.write_concurrently(|tx| {
        lock_app(tx)?;
        let sql =
            "UPDATE apps SET last_invitee = last_invitee + ?2 WHERE id = ?1 RETURNING last_invitee";
        let last: u64 = tx.one(sql, &[app, &(people.len() as u64)])?;
        let first = last + 1 - people.len() as u64;
        unlist(tx, app, first..=last, after(guard.now(), STAGED_FOR))?;
        Ok::<_, Error>(first)
    })?;
    let largest = people.iter().map(Newcomer::size).max().unwrap_or(1);
    let at_once = ((BYTES_AT_ONCE / largest) as usize).clamp(1, ROWS_AT_ONCE);
    for (start, chunk) in (first..).step_by(at_once).zip(people.chunks(at_once)) {
        store.write_concurrently(|tx| {
            lock_app(tx)?;
            let rows = (start..).zip(chunk).map(|(number, Newcomer { recipient, prefilled })| {
                let Recipient { name, address } = recipient;
                Cell::row(&[app, &number, &random(CODE_LENGTH), address, name, &Json(prefilled)])
            });
            let columns = "app, number, code, address, name, prefilled";
            Ok::<_, Error>(tx.insert_rows("invitees", columns, rows.collect::<Result<_>>()?)?)
        })?;
    }
    Ok(first)
}

/// Puts the people who were staged from number `first` on the list. Returns false if it is too late.
pub fn reveal(tx: &GatedTx<'_>, app: &AppId, first: u64, now: Timestamp) -> Result<bool> {
    let sql = "DELETE FROM unlisted WHERE app = ?1 AND first = ?2 AND expires_at > ?3";
    Ok(tx.run_counted(sql, &[app, &first, &now])? > 0)
}

/// Takes people off the list at once. [`tidy`] then deletes them.
pub fn erase(tx: &GatedTx<'_>, app: &AppId, people: &NumberSet) -> Result<()> {
    runs(&Vec::from_iter(people.iter()))
        .try_for_each(|run| unlist(tx, app, run, Timestamp::UNIX_EPOCH))
}

/// Deletes the people who were erased, or staged and never shown, with all mail to them and what they
/// had saved to finish later.
pub fn tidy(store: &Store, now: Timestamp) -> Result<()> {
    let sql = "SELECT app, first, last FROM unlisted WHERE expires_at <= ?1";
    for (app, first, last) in store.read(|tx| tx.all::<(AppId, u64, u64)>(sql, &[&now]))? {
        delete(store, &app, first..=last)?;
        let sql = "DELETE FROM unlisted WHERE app = ?1 AND first = ?2 AND last = ?3";
        store.write_concurrently(|tx| tx.run(sql, &[&app, &first, &last]))?;
    }
    Ok(())
}

/// In short writes.
pub fn delete(store: &Store, app: &AppId, numbers: RangeInclusive<u64>) -> Result<()> {
    // Each person may have had many mails.
    const PEOPLE_AT_ONCE: u64 = 100;
    let (first, last) = numbers.into_inner();
    let delete_some = |tx: &WriteTx| -> Result<bool> {
        stored::lock(tx, app);
        let sql = "SELECT number FROM invitees WHERE app = ?1 AND number BETWEEN ?2 AND ?3
            ORDER BY number LIMIT ?4";
        let found: Vec<u64> = tx.all(sql, &[app, &first, &last, &PEOPLE_AT_ONCE])?;
        let Some(&end) = found.last() else { return Ok(false) };
        if unfinished::store::delete_invitees(tx, app, first..=end)? {
            return Ok(true);
        }
        mail::forget_people(tx, app, first..=end)?;
        tx.run(
            "DELETE FROM invitees WHERE app = ?1 AND number BETWEEN ?2 AND ?3",
            &[app, &first, &end],
        )?;
        Ok(true)
    };
    while store.write_concurrently(delete_some)? {}
    Ok(())
}

fn unlist(tx: &WriteTx, app: &AppId, run: RangeInclusive<u64>, until: Timestamp) -> Result<()> {
    let sql = "INSERT INTO unlisted (app, first, last, expires_at) VALUES (?1, ?2, ?3, ?4)";
    tx.run(sql, &[app, run.start(), run.end(), &until])
}

/// `?1` is the app.
fn select(rest: &str) -> String {
    format!(
        "SELECT number, code, name, address, prefilled, response FROM invitees WHERE app = ?1
        AND NOT EXISTS (SELECT 1 FROM unlisted WHERE unlisted.app = ?1 AND number BETWEEN first AND last)
        {rest}"
    )
}

impl FromRow for Invitee {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        let (number, code) = FromRow::from_row(row)?;
        let recipient = Recipient { name: row.take()?, address: row.take()? };
        let prefilled = row.json()?;
        let response: Option<u64> = row.take()?;
        Ok(Self { number, code, recipient, prefilled, response, has_answered: response.is_some() })
    }
}
