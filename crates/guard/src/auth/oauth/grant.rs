//! A grant's life: its code, its refreshes, and its end.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use formgate_base::{Error, Result};
use formgate_db::Tx;
use jiff::Timestamp;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::authorization::{Authorization, check_resource};
use super::error::ErrorCode::{InvalidGrant, UnsupportedTokenType};
use super::error::OAuthError;
use super::store::{self, Grant};
use crate::actor::Actor;
use crate::audit::{self, Disposition};
use crate::auth::token_store::{self, Binding, State, Token};
use crate::clock::after;
use crate::context::RequestContext;
use crate::crypto::{digest, new_credential};
use crate::guard::Guard;

const CODE_LIFETIME: Duration = Duration::from_mins(5);
const ACCESS_LIFETIME: Duration = Duration::from_hours(1);

/// The reply to a code or a refresh token.
#[derive(Serialize)]
pub struct Tokens {
    access_token: String,
    token_type: &'static str,
    expires_in: u64,
    /// `FAMILY.SECRET`, where all of a grant's have the same family. One that has the right family and
    /// the wrong secret has been used, so old ones need not be stored.
    refresh_token: String,
}

pub struct CodeExchange<'a> {
    pub client_id: &'a str,
    pub code: &'a str,
    pub code_verifier: &'a str,
    pub redirect_uri: Option<&'a str>,
    pub resource: Option<&'a str>,
}

/// Hands a token that `owner` has just made to the client that asked for it. Returns the address that
/// takes the code there.
pub fn grant(
    guard: &Guard,
    owner: &Actor,
    token: &str,
    request: &Authorization<'_>,
) -> Result<String> {
    owner.require_owner()?;
    let Authorization { callback, challenge, audience } = *request;
    let cx = RequestContext::new(guard, owner, format!("oauth grant --id {token}"));
    let code = new_credential();
    let grant = Grant {
        token: token.into(),
        client_id: callback.client.id.clone(),
        redirect_uri: callback.redirect_uri.clone(),
        challenge: challenge.into(),
        code_digest: digest(&[&code]),
        code_expires_at: after(cx.now, CODE_LIFETIME),
        refresh_digest: None,
    };
    let client = format!("{} at {}", callback.client.name, callback.host());
    let binding = Binding { client, audience: audience.into(), secret_expires_at: cx.now };
    guard.store().write(|tx| {
        // A double click posts the consent twice, and only the second answer is followed.
        let is_waiting = |earlier: Grant| earlier.refresh_digest.is_none();
        let is_new = token_store::find(tx, token)?.is_some_and(|it| it.binding.is_none());
        if !store::find(tx, token)?.map_or(is_new, is_waiting) {
            return Err(Error::conflict("This request has been answered already")
                .hint("to connect again, start from the client"));
        }
        store::insert(tx, &grant)?;
        token_store::bind(tx, token, &binding)?;
        audit::record(&cx, tx, Disposition::Applied, &format!("To {}", binding.client))
    })?;
    Ok(callback.with([("code", &code)]))
}

/// The ids of the tokens that this request has been given. A client makes a new challenge for each request.
pub fn granted_to(guard: &Guard, request: &Authorization<'_>) -> Result<Vec<String>> {
    let client_id = &request.callback.client.id;
    Ok(guard.store().read(|tx| store::tokens_for(tx, client_id, request.challenge))?)
}

pub fn exchange_code(guard: &Guard, request: &CodeExchange<'_>) -> Result<Tokens, OAuthError> {
    let find = |tx: &Tx| store::find_by_code(tx, &digest(&[request.code]));
    let (grant, token) = usable(guard, "code", find, request.client_id, request.resource)?;
    if request.redirect_uri.is_some_and(|uri| uri != grant.redirect_uri) {
        return Err(InvalidGrant.because("The code was sent to another redirect_uri"));
    }
    if BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(request.code_verifier)) != grant.challenge {
        return Err(InvalidGrant.because("The code_verifier does not match the code_challenge"));
    }
    if grant.refresh_digest.is_none() && grant.code_expires_at <= guard.now() {
        return Err(InvalidGrant.because("The code has expired"));
    }
    issue(guard, token, &new_credential(), None)
}

/// A paused token can be refreshed, though not used. Its client would otherwise discard it, and resuming
/// would not bring it back.
pub fn refresh(
    guard: &Guard,
    client_id: &str,
    refresh_token: &str,
    resource: Option<&str>,
) -> Result<Tokens, OAuthError> {
    let family = family_of(refresh_token);
    let find = |tx: &Tx| store::find_by_family(tx, &digest(&[family]));
    let (_, token) = usable(guard, "refresh token", find, client_id, resource)?;
    issue(guard, token, family, Some(refresh_token))
}

/// Ends the grant of an access or a refresh token. One that is unknown is as good as revoked.
pub fn revoke(guard: &Guard, secret: &str) -> Result<(), OAuthError> {
    let token = guard.store().read(|tx| {
        match store::find_by_family(tx, &digest(&[family_of(secret)]))? {
            Some(grant) => token_store::find(tx, &grant.token),
            None => token_store::find_by_digest(tx, &digest(&[secret])),
        }
    })?;
    match token {
        Some(Token { binding: None, .. }) => Err(UnsupportedTokenType
            .because("That token was not granted by OAuth, so only an owner can revoke it")),
        Some(token) if token.revoked_at.is_none() => {
            Ok(end(guard, token, "Its client gave it up")?)
        }
        Some(_) | None => Ok(()),
    }
}

fn family_of(refresh_token: &str) -> &str {
    refresh_token.split_once('.').map_or("", |(family, _)| family)
}

/// The grant that `find` finds, with its token, if this client may use it for this resource.
fn usable(
    guard: &Guard,
    shown: &str,
    find: impl Fn(&Tx) -> formgate_db::Result<Option<Grant>>,
    client_id: &str,
    resource: Option<&str>,
) -> Result<(Grant, Token), OAuthError> {
    let found = guard.store().read(|tx| match find(tx)? {
        Some(grant) => token_store::find(tx, &grant.token).map(|token| Some(grant).zip(token)),
        None => Ok(None),
    })?;
    let found = found.filter(|(grant, _)| grant.client_id == client_id);
    let (grant, token) =
        found.ok_or_else(|| InvalidGrant.because(format!("This client has no such {shown}")))?;
    if let lapsed @ (State::Revoked | State::Expired) = token.state(guard.now()) {
        return Err(InvalidGrant.because(format!("The grant is {lapsed}")));
    }
    check_resource(token.binding.as_ref().map_or("", |it| &it.audience), resource)?;
    Ok((grant, token))
}

/// Takes the refresh token `used`, or else the code, in exchange for new tokens. If it has been taken
/// before then two parties have it, and nobody can tell which is the client, so the grant ends.
fn issue(
    guard: &Guard,
    token: Token,
    family: &str,
    used: Option<&str>,
) -> Result<Tokens, OAuthError> {
    let id = &token.identity.id;
    if !guard.command_rate.admits(id) {
        return Err(Error::too_many("Too many requests").hint("wait a minute").into());
    }
    let now = guard.now();
    let expires_at = after(now, ACCESS_LIFETIME).min(token.expires_at.unwrap_or(Timestamp::MAX));
    let access_token = new_credential();
    let refresh_token = format!("{family}.{}", new_credential());
    let used_digest = used.map(|used| digest(&[used]));
    let is_first_use = guard.store().write_concurrently(|tx| {
        let [family, refresh] = [family, &refresh_token].map(|secret| digest(&[secret]));
        let is_first_use = store::rotate(tx, id, used_digest.as_deref(), &family, &refresh)?;
        if is_first_use {
            token_store::replace_secret(tx, id, &digest(&[&access_token]), expires_at)?;
        }
        Ok::<_, Error>(is_first_use)
    })?;
    if !is_first_use {
        let shown = if used.is_some() { "refresh token" } else { "code" };
        end(guard, token, &format!("Its {shown} was used twice, so it may have been stolen"))?;
        return Err(
            InvalidGrant.because(format!("The {shown} was used before, so the grant is revoked"))
        );
    }
    let expires_in = expires_at.duration_since(now).unsigned_abs().as_secs();
    Ok(Tokens { access_token, token_type: "Bearer", expires_in, refresh_token })
}

fn end(guard: &Guard, token: Token, reason: &str) -> Result<()> {
    let id = token.identity.id.clone();
    let actor = token.into_actor();
    let cx = RequestContext::new(guard, &actor, format!("oauth revoke --id {id}"));
    let cx = RequestContext { path: "oauth revoke".into(), ..cx };
    guard.store().write(|tx| {
        token_store::revoke(tx, &id, cx.now)?;
        audit::record(&cx, tx, Disposition::Applied, reason).map(drop)
    })
}
