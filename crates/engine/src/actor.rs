//! Who is asking.

use std::time::Duration;

use formgate_forms::{AppId, Party};
use formgate_gate::Caller;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::clock::ago;
use crate::store::{Outage, Token, Tx};
use crate::{Engine, Error, Request, Result, secret};

/// An actor as records name them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Who {
    pub id: String,
    pub name: String,
    pub role: String,
}

/// Someone who has been authenticated. Only the engine can make one.
#[derive(Debug, Clone)]
pub struct Actor {
    pub(crate) who: Who,
    /// Comes from the kind of credential, never from the name of a role.
    pub(crate) party: Party,
    scope: Vec<AppId>,
}

impl Actor {
    pub(crate) fn owner(who: Who) -> Self {
        Self { who, party: Party::Owner, scope: Vec::new() }
    }

    /// Someone with no credential. No policy can define their role, so they can run nothing.
    pub(crate) fn unknown(id: &str, name: &str) -> Self {
        let who = Who { id: id.into(), name: name.into(), role: String::new() };
        Self { who, party: Party::Token, scope: Vec::new() }
    }

    pub(crate) fn token(token: Token) -> Self {
        Self { who: token.who, party: Party::Token, scope: token.apps }
    }

    pub fn who(&self) -> &Who {
        &self.who
    }

    /// The apps that a token is confined to, or none for all.
    pub fn scope(&self) -> &[AppId] {
        &self.scope
    }

    pub fn caller(&self) -> Caller<'_> {
        match self.party {
            Party::Owner => Caller::Owner,
            Party::Token => Caller::Role(&self.who.role),
        }
    }

    /// The id of the token, if it is one. Tokens see and undo only what is their own.
    pub(crate) fn token_id(&self) -> Option<&str> {
        (self.party == Party::Token).then_some(&self.who.id)
    }

    pub(crate) fn reaches(&self, app: &AppId) -> bool {
        self.scope.is_empty() || self.scope.contains(app)
    }

    pub(crate) fn check_scope(&self, app: Option<&AppId>) -> Result<()> {
        let apps = || self.scope.iter().map(AppId::as_str).collect::<Vec<_>>().join(", ");
        match app {
            Some(app) if !self.reaches(app) => Err(Error::Forbidden(format!(
                "App {app} is outside this token's scope, which is: {}",
                apps()
            ))),
            None if !self.scope.is_empty() => Err(Error::Forbidden(format!(
                "This token can create only an app whose --id is in its scope, which is: {}",
                apps()
            ))),
            _ => Ok(()),
        }
    }

    /// Checks again, inside a write, so that nothing commits after a revocation has.
    pub(crate) fn check_still_valid(&self, tx: &Tx, now: Timestamp) -> Result<()> {
        let token = self.token_id().map(|id| tx.token(id)).transpose()?.flatten();
        token.and_then(|token| token.lapsed(now)).map_or(Ok(()), |how| Err(lapsed(how)))
    }
}

fn lapsed(how: &str) -> Error {
    Error::Unauthenticated(format!("This token is {how}: ask an owner for a new one"))
}

impl Engine {
    /// Finds whose credential this is. The use of a revoked or expired token is recorded, with
    /// the `request` that it was used for.
    pub fn authenticate(&self, credential: Option<&str>, request: &Request) -> Result<Actor> {
        let credential = credential.ok_or_else(|| {
            Error::Unauthenticated("No token: send one in the Authorization header".into())
        })?;
        let (digest, now) = (secret::digest(&[credential]), self.now());
        let Some(token) = self.store.glance(|tx| tx.token_with(&digest))? else {
            let owner = self.store.glance(|tx| tx.session(&digest, now))?;
            return owner.map(|(who, ..)| Actor::owner(who)).ok_or_else(|| {
                Error::Unauthenticated("Unknown token, or a sign-in that has ended".into())
            });
        };
        if let Some(how) = token.lapsed(now) {
            return Err(self.refuse(&Actor::token(token), request, lapsed(how)));
        }
        if token.last_used_at.is_none_or(|at| at < ago(now, Duration::from_mins(1))) {
            // A full disk must not stop reads as well.
            self.store.write(|tx| tx.touch_token(&token.who.id, now)).or_else(|fault| {
                if fault.outage() == Some(Outage::DiskFull) { Ok(()) } else { Err(fault) }
            })?;
        }
        Ok(Actor::token(token))
    }
}
