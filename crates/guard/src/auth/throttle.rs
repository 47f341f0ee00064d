//! The limit on guessing passwords.

use std::time::Duration;

use formgate_base::{Error, Result};
use formgate_db::WriteTx;
use jiff::Timestamp;

use crate::clock::ago;
use crate::crypto::random;
use crate::guard::Guard;

const WINDOW: Duration = Duration::from_mins(5);

/// How many wrong passwords are allowed in five minutes.
pub struct Allowance<'a> {
    /// What they are counted by: a purpose, and then such as an account and an address. Only a
    /// keyed digest of it is stored.
    pub of: &'a [&'a str],
    pub max: u64,
}

/// Checks a password with `is_right`, unless one of the allowances is used up.
pub fn check_guess(
    guard: &Guard,
    allowances: &[Allowance<'_>],
    is_right: impl FnOnce() -> Result<bool>,
) -> Result<bool> {
    let _turn = guard.hashing.enter()?;
    let guess = random(16);
    let now = guard.now();
    // A guess counts as wrong until it proves right, so that nodes cannot each take the last one.
    guard.store().write(|tx| {
        for Allowance { of, max } in allowances {
            let digest = guard.key().digest(of);
            let sql = "SELECT COUNT(*) FROM failures WHERE digest = ?1 AND at > ?2";
            if tx.one::<u64>(sql, &[&digest, &ago(now, WINDOW)])? >= *max {
                return Err(
                    Error::too_many("Too many wrong passwords").hint("try again in 5 minutes")
                );
            }
            let sql = "INSERT INTO failures (digest, guess, at) VALUES (?1, ?2, ?3)";
            tx.run(sql, &[&digest, &guess, &now])?;
        }
        Ok(())
    })?;
    let is_right = is_right()?;
    if is_right {
        guard.store().write(|tx| tx.run("DELETE FROM failures WHERE guess = ?1", &[&guess]))?;
    }
    Ok(is_right)
}

pub(super) fn tidy(tx: &WriteTx, now: Timestamp) -> formgate_db::Result<()> {
    tx.run("DELETE FROM failures WHERE at <= ?1", &[&ago(now, WINDOW)])
}
