//! Owners' accounts and passwords.

use formgate_base::{Error, Result, abridge};
use formgate_db::{Tx, WriteTx};

use super::throttle::{Allowance, check_allowances, count_guess};
use crate::actor::{Actor, Identity};
use crate::audit::{self, Disposition};
use crate::context::RequestContext;
use crate::crypto::{hash_password, password_matches, random};
use crate::guard::Guard;
use crate::request::Request;

/// The command and the actor's id that the audit log has for a wrong password.
pub const SIGN_IN: &str = "signin";
pub const NOT_SIGNED_IN: &str = "anonymous";

const MIN_PASSWORD: usize = 8;
/// Wrong passwords for one account from one address, and then from anywhere. The second is higher
/// so that a stranger cannot easily lock an owner out.
const FAILURES_FROM_ONE_ADDRESS: u64 = 5;
const FAILURES_FROM_ANYWHERE: u64 = 50;
/// Wrong passwords for any accounts from one address.
const FAILURES_OF_AN_ADDRESS: u64 = 30;

pub fn has_owner(guard: &Guard) -> Result<bool> {
    guard.store().read(exists)
}

/// Checks an owner's password, and records a wrong one. It takes as long whether or not the
/// account exists.
pub fn check_owner(guard: &Guard, email: &str, password: &str, address: &str) -> Result<Actor> {
    let email = normal_email(email);

    let allowances = [
        Allowance { of: &["account at", &email, address], max: FAILURES_FROM_ONE_ADDRESS },
        Allowance { of: &["account", &email], max: FAILURES_FROM_ANYWHERE },
        Allowance { of: &["address", address], max: FAILURES_OF_AN_ADDRESS },
    ];
    let account = guard.store().read(|tx| {
        check_allowances(guard, tx, &allowances)?;
        find(tx, &email)
    })?;
    let turn = guard.hashing.enter()?;
    let is_right = match &account {
        Some((_, hash)) => password_matches(password, hash),
        None => hash_password(password).map(|_| false)?,
    };
    drop(turn);
    count_guess(guard, &allowances, is_right)?;

    let name = match account {
        Some((owner, _)) if is_right => return Ok(Actor::owner(owner, None)),
        Some((owner, _)) => abridge(&owner.name, 300),
        // What was typed for an unknown account may be a password, so it is not recorded.
        None => "(no such owner)".into(),
    };
    let error = Error::unauthenticated("Wrong email or password");
    let actor = Actor::unknown(NOT_SIGNED_IN, &name);
    Err(audit::refuse(guard, &actor, &Request::Other(SIGN_IN), error))
}

/// Also ends all of the owner's sessions.
pub fn change_password(
    guard: &Guard,
    email: &str,
    current: &str,
    new: &str,
    address: &str,
) -> Result<()> {
    check_new_password(new)?;
    let owner = check_owner(guard, email, current, address).map_err(|error| error.on("current"))?;
    let hash = hash_password(new)?;
    let cx = RequestContext::new(guard, &owner, "change-password".into());
    guard.store().write(|tx| {
        audit::record(&cx, tx, Disposition::Applied, "")?;
        set_password(tx, &owner.identity().id, &hash)
    })
}

pub(super) fn check_new_password(password: &str) -> Result<()> {
    if password.chars().count() < MIN_PASSWORD {
        let problem = format!("A password needs {MIN_PASSWORD} characters or more");
        return Err(Error::invalid(problem).on("password"));
    }
    Ok(())
}

pub(super) fn normal_email(email: &str) -> String {
    email.trim().to_lowercase()
}

pub(super) fn exists(tx: &Tx) -> Result<bool> {
    Ok(tx.one::<u64>("SELECT COUNT(*) FROM owners", &[])? > 0)
}

/// An owner, and the hash of their password.
pub(super) fn find(tx: &Tx, email: &str) -> Result<Option<(Identity, String)>> {
    Ok(tx.optional("SELECT id, email, 'owner', password FROM owners WHERE email = ?1", &[&email])?)
}

pub(super) fn insert(tx: &WriteTx, email: &str, password_hash: &str) -> Result<()> {
    let id = format!("u_{}", random(8));
    let sql = "INSERT INTO owners (id, email, password) VALUES (?1, ?2, ?3)";
    Ok(tx.run(sql, &[&id, &email, &password_hash])?)
}

/// Also ends the owner's sessions.
pub(super) fn set_password(tx: &WriteTx, owner: &str, hash: &str) -> Result<()> {
    tx.run("UPDATE owners SET password = ?2 WHERE id = ?1", &[&owner, &hash])?;
    Ok(tx.run("DELETE FROM sessions WHERE owner = ?1", &[&owner])?)
}
