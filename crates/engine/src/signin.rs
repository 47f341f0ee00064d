//! Passwords: an owner's brief rights, and the throttle on guessing.

use std::time::Duration;

use formgate_commands::audit::Verdict;
use jiff::Timestamp;
use tokio::task::block_in_place;

use crate::clock::{after, ago};
use crate::job::Job;
use crate::request::abridge;
use crate::{Actor, Engine, Error, Request, Result, secret};

const SESSION: Duration = Duration::from_mins(15);
pub const FAILURE_WINDOW: Duration = Duration::from_mins(5);

/// Wrong passwords in one window, for one account from one address, and then from anywhere. The
/// second is higher so that a stranger cannot easily lock an owner out.
const FAILURES_FROM_ONE_ADDRESS: u64 = 5;
const FAILURES_FROM_ANYWHERE: u64 = 50;
/// For any accounts from one address.
const FAILURES_OF_AN_ADDRESS: u64 = 30;

impl Engine {
    /// Returns a credential with an owner's rights, and when they end.
    pub fn sign_in(
        &self,
        email: &str,
        password: &str,
        address: &str,
    ) -> Result<(String, Timestamp)> {
        let owner = self.check_owner(email, password, address)?;
        let policy = self.policy();
        let job = Job::new(self, &policy, &owner, "signin".into());
        let (credential, ends) = (secret::credential(), after(job.now, SESSION));
        self.store.write(|tx| {
            tx.add_session(&secret::digest(&[&credential]), &owner.who.id, ends, ends)?;
            job.record(tx, Verdict::Applied, "")
        })?;
        Ok((credential, ends))
    }

    pub fn sign_out(&self, credential: &str) -> Result<()> {
        Ok(self.store.write(|tx| tx.end_session(&secret::digest(&[credential])))?)
    }

    /// A wrong password is recorded. The reply takes as long whether or not the account exists.
    pub(crate) fn check_owner(&self, email: &str, password: &str, address: &str) -> Result<Actor> {
        let email = normal_email(email);
        let account = self.store.read(|tx| tx.owner(&email))?;
        let allowances = [
            (self.key.sign(&["account at", &email, address]), FAILURES_FROM_ONE_ADDRESS),
            (self.key.sign(&["account", &email]), FAILURES_FROM_ANYWHERE),
            (self.key.sign(&["address", address]), FAILURES_OF_AN_ADDRESS),
        ];
        let right = self.guess(&allowances, || match &account {
            Some((_, hash)) => Ok(secret::password_matches(password, hash)),
            None => secret::hash_password(password).map(|_| false),
        })?;
        match account {
            Some((who, _)) if right => Ok(Actor::owner(who)),
            // What was typed for an unknown account may be a password, so it is not recorded.
            account => {
                let name =
                    account.map_or("(no such owner)".into(), |(who, _)| abridge(&who.name, 300));
                let error = Error::Unauthenticated("Wrong email or password".into());
                Err(self.refuse(
                    &Actor::unknown("anonymous", &name),
                    &Request::Other("signin"),
                    error,
                ))
            }
        }
    }

    /// Checks a password, unless any of the `allowances` of wrong ones is used up.
    pub(crate) fn guess(
        &self,
        allowances: &[(String, u64)],
        is_right: impl FnOnce() -> crate::store::Result<bool>,
    ) -> Result<bool> {
        let _turn = self.hashing.enter()?;
        let (guess, now) = (secret::random(16), self.now());
        // It counts as wrong until it proves right, so that nodes cannot each take the last one.
        self.store.write(|tx| {
            allowances.iter().try_for_each(|(digest, most)| {
                if tx.failures(digest, ago(now, FAILURE_WINDOW))? >= *most {
                    return Err(Error::TooMany(
                        "Too many wrong passwords: try again in 5 minutes".into(),
                    ));
                }
                Ok(tx.add_failure(digest, &guess, now)?)
            })
        })?;
        let right = block_in_place(is_right)?;
        if right {
            self.store.write(|tx| tx.forgive(&guess))?;
        }
        Ok(right)
    }
}

pub fn normal_email(email: &str) -> String {
    email.trim().to_lowercase()
}
