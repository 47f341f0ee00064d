//! What someone with the store itself can do, with no server and no policy: make credentials, back
//! up and restore. Each is recorded. The first owner's set-up link leads here too.

use std::path::Path;
use std::time::Duration;

use formgate_base::{Error, Result, flag, quoted, text};
use formgate_db::{Store, Tx, WriteTx};
use serde_json::{Value, json};

use super::owners::{self, check_new_password, check_owner, has_owner, normal_email};
use super::tokens::{self, NewToken};
use crate::actor::Actor;
use crate::audit::{self, Disposition};
use crate::command::{CommandKind, Spec, canonical, deserialize};
use crate::context::RequestContext;
use crate::crypto::hash_password;
use crate::guard::Guard;
use crate::request::RawCall;
use crate::signed::{Signed, Unverified};

/// It stops working once there is an owner, so it works once without being stored.
const SETUP_CODE: Signed =
    Signed::new("setup").expiring(Duration::from_hours(1), Duration::from_secs(1));

pub struct Admin<'a> {
    guard: &'a Guard,
    actor: Actor,
}

impl<'a> Admin<'a> {
    /// `login` is an owner's email address and password. Once there is an owner, making a
    /// credential needs it.
    pub fn new(guard: &'a Guard, login: Option<(&str, &str)>) -> Result<Self> {
        let actor = match login {
            None => Actor::unknown("admin", "admin"),
            Some((email, password)) if has_owner(guard)? => {
                check_owner(guard, email, password, "admin")?
            }
            Some(_) => {
                return Err(Error::not_found("This store has no owner")
                    .hint("is it the one that the server uses?"));
            }
        };
        Ok(Self { guard, actor })
    }

    pub fn add_owner(&self, email: &str, password: &str) -> Result<()> {
        let email = normal_email(email);
        let hash = hash_password(password)?;
        self.make_credential(&self.context("admin owner add", json!({ "email": email })), |tx| {
            if !email_address::EmailAddress::is_valid(&email) {
                let problem = format!("{} is not an address", quoted(&email));
                return Err(Error::invalid(problem).in_flag("email"));
            }
            check_new_password(password)?;
            if owners::find(tx, &email)?.is_some() {
                return Err(Error::conflict(format!("{email} is an owner already")));
            }
            owners::insert(tx, &email, &hash)
        })
    }

    /// For an owner who has forgotten theirs, so it asks for no other. It ends their sessions.
    pub fn reset_password(&self, email: &str, password: &str) -> Result<()> {
        check_new_password(password)?;
        let email = normal_email(email);
        let hash = hash_password(password)?;
        let cx = self.context("admin owner reset-password", json!({ "email": email }));
        self.guard.store().write(|tx| {
            let missing = || Error::not_found(format!("{} is not an owner", quoted(&email)));
            let (owner, _) = owners::find(tx, &email)?.ok_or_else(missing)?;
            audit::record(&cx, tx, Disposition::Applied, "")?;
            owners::set_password(tx, &owner.id, &hash)
        })
    }

    /// Takes the arguments of `assess token create`.
    pub fn create_token(&self, args: Value) -> Result<NewToken> {
        let cx = self.context("admin token create", args.clone());
        self.make_credential(&cx, |tx| {
            let spec = Spec::of::<tokens::Create>(CommandKind::Action);
            let args = spec.check(RawCall::to::<tokens::Create>(args).args)?;
            let token = deserialize::<tokens::Create>(&args)?.token(cx.now)?;
            tokens::issue(tx, token, cx.now)
        })
    }

    /// It reads everything, so it is recorded first.
    pub fn back_up(&self, file: &Path) -> Result<()> {
        if file.exists() {
            let problem = format!("{} exists already, and is left as it is", file.display());
            return Err(Error::conflict(problem));
        }
        let cx = self.context("admin backup", json!({ "file": file.to_string_lossy() }));
        self.guard.store().write(|tx| audit::record(&cx, tx, Disposition::Read, ""))?;
        Ok(self.guard.store().back_up(file)?)
    }

    /// Copies a backup into an empty store, all or nothing, and returns what `inspect` made of
    /// the backup. Mail that was waiting is not sent, since it may have gone after the backup was made:
    /// `stop_mail` sees to whatever the service had yet to queue.
    pub fn restore<T>(
        &self,
        file: &Path,
        inspect: impl FnOnce(&Tx) -> Result<T>,
        stop_mail: impl FnOnce(&WriteTx) -> Result<()>,
    ) -> Result<T> {
        let (backup, _folder) = Store::from_backup(file, &self.guard.description().schema)?;
        let findings = backup.read(inspect)?;
        let cx = self.context("admin restore", json!({ "file": file.to_string_lossy() }));
        self.guard.store().write(|tx| {
            if !tx.is_empty()? {
                return Err(Error::conflict("This store is not empty")
                    .hint("restore into a new folder or database"));
            }
            backup.read(|from| tx.copy_from(from))?;
            crate::mail::distrust_queue(tx)?;
            stop_mail(tx)?;
            audit::record(&cx, tx, Disposition::Applied, "")?;
            Ok(findings)
        })
    }

    fn context(&self, verb: &str, args: Value) -> RequestContext<'_> {
        let command = canonical(verb, &RawCall::new(verb, args).args);
        RequestContext {
            path: verb.into(),
            ..RequestContext::new(self.guard, &self.actor, command)
        }
    }

    fn make_credential<T>(
        &self,
        cx: &RequestContext<'_>,
        make: impl FnOnce(&WriteTx) -> Result<T>,
    ) -> Result<T> {
        let made = self.guard.store().write(|tx| {
            if !self.actor.is_owner() && owners::exists(tx)? {
                return Err(Error::forbidden(text![
                    "This store has an owner, so making a credential needs ",
                    flag("owner"),
                    " EMAIL and that owner's password"
                ]));
            }
            audit::record(cx, tx, Disposition::Applied, "")?;
            make(tx)
        });
        made.map_err(|error| audit::record_refusal(cx, error))
    }
}

/// The code in the link that makes the first owner.
pub fn setup_code(guard: &Guard) -> String {
    SETUP_CODE.sign(guard, &[], "")
}

pub fn check_setup_code(guard: &Guard, code: &str) -> Result<()> {
    Err(Error::forbidden(match SETUP_CODE.verify(guard, &[], code) {
        _ if has_owner(guard)? => "This server has an owner already",
        Ok(_) => return Ok(()),
        Err(Unverified::Expired) => "It has expired. Restart the server for a new one",
        Err(Unverified::Forged) => "Check that the whole link was copied",
    }))
}

pub fn set_up(guard: &Guard, code: &str, email: &str, password: &str) -> Result<()> {
    check_setup_code(guard, code)?;
    Admin::new(guard, None)?.add_owner(email, password)
}
