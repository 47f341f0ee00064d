//! An owner's brief rights: a sign-in to the API, a session in the console, or a visit to a page
//! of the service's that is only for accounts.

use std::time::Duration;

use formgate_base::Result;
use formgate_db::{Tx, WriteTx};
use jiff::Timestamp;

use super::owners::{SIGN_IN, check_owner};
use crate::actor::{Actor, Identity};
use crate::audit::{self, Disposition};
use crate::clock::after;
use crate::context::RequestContext;
use crate::crypto::{digest, new_credential};
use crate::guard::Guard;

struct SessionKind {
    /// What the audit log shows for a sign-in.
    command: &'static str,
    /// Goes before a credential when it is hashed, so that neither kind can stand in for the other.
    prefix: &'static [&'static str],
    /// Goes before the stored digest, so that sessions of this kind can be found.
    key_prefix: &'static str,
    /// A session ends when it has not been used for this long, and in any case after `longest`.
    idle: Duration,
    longest: Duration,
}

const API: SessionKind = SessionKind {
    command: SIGN_IN,
    prefix: &[],
    key_prefix: "",
    idle: Duration::from_mins(15),
    longest: Duration::from_mins(15),
};

const CONSOLE: SessionKind = SessionKind {
    command: "signin --console",
    prefix: &["console"],
    key_prefix: "",
    idle: Duration::from_hours(1),
    longest: Duration::from_hours(8),
};

/// Its credential is never handed out, so it can run no command.
const VISIT: SessionKind = SessionKind {
    command: "signin --visit",
    prefix: &["visit"],
    key_prefix: "visit-",
    idle: Duration::from_hours(1),
    longest: Duration::from_hours(1),
};

/// Returns a credential with an owner's rights, and when they end.
pub fn sign_in(
    guard: &Guard,
    email: &str,
    password: &str,
    address: &str,
) -> Result<(String, Timestamp)> {
    API.open(guard, &check_owner(guard, email, password, address)?)
}

pub fn sign_out(guard: &Guard, credential: &str) -> Result<()> {
    API.close(guard, credential)
}

pub(super) fn api_owner(guard: &Guard, credential: &str) -> Result<Option<Actor>> {
    API.owner(guard, credential)
}

/// Signs an owner in to the console, and returns the value for their cookie.
pub fn open_console(guard: &Guard, email: &str, password: &str, address: &str) -> Result<String> {
    let (session, _) = CONSOLE.open(guard, &check_owner(guard, email, password, address)?)?;
    Ok(session)
}

/// Whose console session this is. Using it keeps it alive.
pub fn console_owner(guard: &Guard, session: &str) -> Result<Option<Actor>> {
    CONSOLE.owner(guard, session)
}

/// Also ends the owner's visits, since they may be leaving a shared computer.
pub fn close_console(guard: &Guard, session: &str) -> Result<()> {
    let sql = "DELETE FROM sessions
        WHERE digest LIKE ?2 AND owner IN (SELECT owner FROM sessions WHERE digest = ?1)";
    let visits = format!("{}%", VISIT.key_prefix);
    guard.store().write(|tx| tx.run(sql, &[&CONSOLE.digest(session), &visits]))?;
    CONSOLE.close(guard, session)
}

/// Signs an owner in to a page that is only for accounts. Returns the session's key, for
/// [`is_session_open`].
pub fn open_visit(guard: &Guard, email: &str, password: &str, address: &str) -> Result<String> {
    let (credential, _) = VISIT.open(guard, &check_owner(guard, email, password, address)?)?;
    Ok(VISIT.digest(&credential))
}

pub fn is_session_open(tx: &Tx, key: &str, now: Timestamp) -> formgate_db::Result<bool> {
    let sql = "SELECT owner FROM sessions WHERE digest = ?1 AND expires_at > ?2";
    Ok(tx.optional::<String>(sql, &[&key, &now])?.is_some())
}

pub(super) fn tidy(tx: &WriteTx, now: Timestamp) -> formgate_db::Result<()> {
    tx.run("DELETE FROM sessions WHERE expires_at <= ?1", &[&now])
}

impl SessionKind {
    fn open(&self, guard: &Guard, owner: &Actor) -> Result<(String, Timestamp)> {
        let cx = RequestContext::new(guard, owner, self.command.into());
        let credential = new_credential();
        let ends_at = after(cx.now, self.longest);
        let expires_at = after(cx.now, self.idle);
        let sql =
            "INSERT INTO sessions (digest, owner, expires_at, ends_at) VALUES (?1, ?2, ?3, ?4)";
        guard.store().write(|tx| {
            tx.run(sql, &[&self.digest(&credential), &owner.identity().id, &expires_at, &ends_at])?;
            audit::record(&cx, tx, Disposition::Applied, "")
        })?;
        Ok((credential, ends_at))
    }

    fn owner(&self, guard: &Guard, credential: &str) -> Result<Option<Actor>> {
        let digest = self.digest(credential);
        let now = guard.now();
        let sql = "SELECT id, email, 'owner', expires_at, ends_at
            FROM sessions JOIN owners ON id = owner WHERE digest = ?1 AND expires_at > ?2";
        let session: Option<(Identity, Timestamp, Timestamp)> =
            guard.store().read_briefly(|tx| tx.optional(sql, &[&digest, &now]))?;
        let Some((owner, expires_at, ends_at)) = session else { return Ok(None) };
        // Renewing is a write, so it is done at most once a minute.
        let renewed = after(now, self.idle).min(ends_at);
        if renewed > after(expires_at, Duration::from_mins(1)) {
            let sql = "UPDATE sessions SET expires_at = ?2 WHERE digest = ?1";
            guard.store().write_concurrently(|tx| tx.run(sql, &[&digest, &renewed]))?;
        }
        Ok(Some(Actor::owner(owner, Some(digest))))
    }

    fn close(&self, guard: &Guard, credential: &str) -> Result<()> {
        let sql = "DELETE FROM sessions WHERE digest = ?1";
        Ok(guard.store().write(|tx| tx.run(sql, &[&self.digest(credential)]))?)
    }

    fn digest(&self, credential: &str) -> String {
        self.key_prefix.to_owned() + &digest(&[self.prefix, &[credential]].concat())
    }
}
