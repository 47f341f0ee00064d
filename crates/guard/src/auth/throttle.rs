//! The limit on guessing passwords.

use std::time::Duration;

use formgate_base::{Error, Result};
use formgate_db::{Tx, WriteTx};
use jiff::Timestamp;

use crate::clock::ago;
use crate::guard::Guard;

const WINDOW: Duration = Duration::from_mins(5);

/// How many wrong passwords are allowed in five minutes.
pub struct Allowance<'a> {
    /// What they are counted by: a purpose, and then such as an account and an address. Only a
    /// keyed digest of it is stored.
    pub of: &'a [&'a str],
    pub max: u64,
}

/// Refuses a guess if one of the allowances is used up. Ask before the slow check of a password.
pub fn check_allowances(guard: &Guard, tx: &Tx, allowances: &[Allowance<'_>]) -> Result<()> {
    for Allowance { of, max } in allowances {
        let sql = "SELECT COUNT(*) FROM failures WHERE digest = ?1 AND at > ?2";
        if tx.one::<u64>(sql, &[&guard.key().digest(of), &ago(guard.now(), WINDOW)])? >= *max {
            return Err(Error::too_many("Too many wrong passwords").hint("try again in 5 minutes"));
        }
    }
    Ok(())
}

/// Counts a guess that has been checked. Nobody may be told whether it was right unless this succeeds.
pub fn count_guess(guard: &Guard, allowances: &[Allowance<'_>], is_right: bool) -> Result<()> {
    // A right guess is written too, as one that has expired, so that a failure to write tells nothing.
    let at = if is_right { Timestamp::UNIX_EPOCH } else { guard.now() };
    guard.store().write_concurrently(|tx| {
        // Guesses take turns at this row, so that nodes cannot each take the last one.
        tx.lock("meta", "name", "server_key");
        check_allowances(guard, tx, allowances)?;
        for Allowance { of, .. } in allowances {
            let sql = "INSERT INTO failures (digest, guess, at) VALUES (?1, '', ?2)";
            tx.run(sql, &[&guard.key().digest(of), &at])?;
        }
        Ok(())
    })
}

pub(super) fn tidy(tx: &WriteTx, now: Timestamp) -> formgate_db::Result<()> {
    tx.run("DELETE FROM failures WHERE at <= ?1", &[&ago(now, WINDOW)])
}
