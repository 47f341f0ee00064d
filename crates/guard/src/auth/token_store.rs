//! The table of tokens. Only a digest of each secret is kept.

use formgate_base::AppId;
use formgate_db::{FromRow, Json, Result, Row, Tx, WriteTx};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::actor::{Actor, Identity};

const SELECT: &str = "SELECT id, name, role, apps, created_at, expires_at, revoked_at, paused_at,
    last_used_at, client, audience, secret_expires_at FROM tokens";

pub struct Token {
    pub identity: Identity,
    /// The apps that it is confined to, or none for all.
    pub apps: Vec<AppId>,
    pub created_at: Timestamp,
    pub expires_at: Option<Timestamp>,
    pub revoked_at: Option<Timestamp>,
    pub paused_at: Option<Timestamp>,
    pub last_used_at: Option<Timestamp>,
    pub binding: Option<Binding>,
}

/// What ties a token to the client that it was granted to by OAuth.
pub struct Binding {
    /// The client's name, and the host that the code was sent to.
    pub client: String,
    /// The only address at which the token works.
    pub audience: String,
    pub secret_expires_at: Timestamp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum State {
    Active,
    Paused,
    Revoked,
    Expired,
}

impl Token {
    pub fn state(&self, now: Timestamp) -> State {
        if self.revoked_at.is_some() {
            State::Revoked
        } else if self.expires_at.is_some_and(|at| at <= now) {
            State::Expired
        } else if self.paused_at.is_some() {
            State::Paused
        } else {
            State::Active
        }
    }

    pub fn into_actor(self) -> Actor {
        Actor::token(self.identity, self.apps, self.binding.is_some())
    }
}

pub fn find(tx: &Tx, id: &str) -> Result<Option<Token>> {
    tx.optional(&format!("{SELECT} WHERE id = ?1"), &[&id])
}

pub fn find_by_digest(tx: &Tx, digest: &str) -> Result<Option<Token>> {
    tx.optional(&format!("{SELECT} WHERE digest = ?1"), &[&digest])
}

/// Newest first.
pub fn list(tx: &Tx) -> Result<Vec<Token>> {
    tx.all(&format!("{SELECT} ORDER BY created_at DESC, id"), &[])
}

pub fn insert(tx: &WriteTx, token: &Token, digest: &str) -> Result<()> {
    let Token { identity: Identity { id, name, role }, apps, created_at, expires_at, .. } = token;
    tx.run(
        "INSERT INTO tokens (id, digest, name, role, apps, created_at, expires_at)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
        &[id, &digest, name, role, &Json(apps), created_at, expires_at],
    )
}

pub fn bind(tx: &WriteTx, id: &str, binding: &Binding) -> Result<()> {
    let Binding { client, audience, secret_expires_at } = binding;
    tx.run(
        "UPDATE tokens SET client = ?2, audience = ?3, secret_expires_at = ?4 WHERE id = ?1",
        &[&id, client, audience, secret_expires_at],
    )
}

pub fn replace_secret(tx: &WriteTx, id: &str, digest: &str, expires_at: Timestamp) -> Result<()> {
    let sql = "UPDATE tokens SET digest = ?2, secret_expires_at = ?3 WHERE id = ?1";
    tx.run(sql, &[&id, &digest, &expires_at])
}

pub fn revoke(tx: &WriteTx, id: &str, now: Timestamp) -> Result<()> {
    tx.run("UPDATE tokens SET revoked_at = COALESCE(revoked_at, ?2) WHERE id = ?1", &[&id, &now])
}

/// `None` resumes it.
pub fn set_paused(tx: &WriteTx, id: &str, since: Option<Timestamp>) -> Result<()> {
    tx.run("UPDATE tokens SET paused_at = ?2 WHERE id = ?1", &[&id, &since])
}

pub fn touch(tx: &WriteTx, id: &str, now: Timestamp) -> Result<()> {
    tx.run("UPDATE tokens SET last_used_at = ?2 WHERE id = ?1", &[&id, &now])
}

impl FromRow for Token {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self {
            identity: Identity::from_row(row)?,
            apps: row.json()?,
            created_at: row.take()?,
            expires_at: row.take()?,
            revoked_at: row.take()?,
            paused_at: row.take()?,
            last_used_at: row.take()?,
            binding: match (row.take()?, row.take()?, row.take()?) {
                (Some(client), Some(audience), Some(secret_expires_at)) => {
                    Some(Binding { client, audience, secret_expires_at })
                }
                _ => None,
            },
        })
    }
}
