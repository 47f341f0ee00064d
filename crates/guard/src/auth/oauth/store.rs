//! The table of grants. Only digests of codes and refresh tokens are kept.

use formgate_db::{FromRow, Result, Row, Tx, WriteTx};
use jiff::Timestamp;

const SELECT: &str = "SELECT token, client_id, redirect_uri, challenge, code_digest,
    code_expires_at, refresh_digest FROM oauth_grants";

pub struct Grant {
    /// The id of its token.
    pub token: String,
    pub client_id: String,
    pub redirect_uri: String,
    pub challenge: String,
    pub code_digest: String,
    pub code_expires_at: Timestamp,
    /// Of the newest refresh token. `None` until the code is used.
    pub refresh_digest: Option<String>,
}

pub fn find(tx: &Tx, token: &str) -> Result<Option<Grant>> {
    tx.optional(&format!("{SELECT} WHERE token = ?1"), &[&token])
}

pub fn find_by_code(tx: &Tx, digest: &str) -> Result<Option<Grant>> {
    tx.optional(&format!("{SELECT} WHERE code_digest = ?1"), &[&digest])
}

pub fn find_by_family(tx: &Tx, digest: &str) -> Result<Option<Grant>> {
    tx.optional(&format!("{SELECT} WHERE family_digest = ?1"), &[&digest])
}

/// The tokens that are not revoked, and were granted to a request with this challenge.
pub fn tokens_for(tx: &Tx, client_id: &str, challenge: &str) -> Result<Vec<String>> {
    tx.all(
        "SELECT token FROM oauth_grants JOIN tokens ON tokens.id = token
         WHERE client_id = ?1 AND challenge = ?2 AND revoked_at IS NULL",
        &[&client_id, &challenge],
    )
}

/// If the token has a grant already, that gets the new code.
pub fn insert(tx: &WriteTx, grant: &Grant) -> Result<()> {
    let Grant { token, client_id, redirect_uri, challenge, code_digest, code_expires_at, .. } =
        grant;
    tx.run(
        "INSERT INTO oauth_grants
            (token, client_id, redirect_uri, challenge, code_digest, code_expires_at)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT (token) DO UPDATE SET code_digest = ?5, code_expires_at = ?6",
        &[token, client_id, redirect_uri, challenge, code_digest, code_expires_at],
    )
}

/// Replaces the refresh token, if it is still `used`. Of two requests that show the same one, only
/// the first succeeds. `None` stands for the code.
pub fn rotate(
    tx: &WriteTx,
    token: &str,
    used: Option<&str>,
    family_digest: &str,
    refresh_digest: &str,
) -> Result<bool> {
    let changed = tx.run_counted(
        "UPDATE oauth_grants SET family_digest = ?3, refresh_digest = ?4
         WHERE token = ?1 AND COALESCE(refresh_digest, '') = ?2",
        &[&token, &used.unwrap_or_default(), &family_digest, &refresh_digest],
    )?;
    Ok(changed == 1)
}

/// A token whose code was never used is shown as expired. Nobody has a secret for it.
pub fn tidy(tx: &WriteTx, now: Timestamp) -> Result<()> {
    tx.run(
        "UPDATE tokens SET expires_at = ?1 WHERE id IN
            (SELECT token FROM oauth_grants WHERE refresh_digest IS NULL AND code_expires_at <= ?1)",
        &[&now],
    )?;
    tx.run(
        "DELETE FROM oauth_grants WHERE token IN
            (SELECT id FROM tokens WHERE revoked_at IS NOT NULL OR expires_at <= ?1)",
        &[&now],
    )
}

impl FromRow for Grant {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self {
            token: row.take()?,
            client_id: row.take()?,
            redirect_uri: row.take()?,
            challenge: row.take()?,
            code_digest: row.take()?,
            code_expires_at: row.take()?,
            refresh_digest: row.take()?,
        })
    }
}
