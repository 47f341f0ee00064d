//! Credentials: agents' tokens, and owners with their passwords and sessions.

mod admin;
mod links;
pub mod oauth;
mod owners;
mod pause;
mod sessions;
mod throttle;
mod token_store;
pub mod tokens;

use std::time::Duration;

pub use admin::{Admin, check_setup_code, set_up, setup_code};
use formgate_base::{Error, Outage, Result};
use formgate_db::{Tx, WriteTx};
use jiff::Timestamp;
pub use links::{LINK_MINUTES, OpenedLink, open_link, sign_link};
pub use owners::{NOT_SIGNED_IN, SIGN_IN, change_password, check_owner, has_owner};
pub use pause::{Pause, Resume};
pub use sessions::{
    close_console, console_owner, is_session_open, open_console, open_visit, sign_in, sign_out,
};
pub use throttle::{Allowance, check_allowances, count_guess};
use token_store::{Binding, Token};

use crate::actor::{Actor, Identity};
use crate::audit;
use crate::clock::ago;
use crate::crypto::digest;
use crate::guard::Guard;
use crate::request::Request;

/// Finds whose credential this is. The use of a token that is not active is recorded, with the
/// `request` that it was used for.
pub fn authenticate(guard: &Guard, credential: Option<&str>, request: &Request) -> Result<Actor> {
    authenticate_at(guard, None, credential, request)
}

/// The same, at a route that also takes the tokens that OAuth has granted for `audience`.
pub fn authenticate_at(
    guard: &Guard,
    audience: Option<&str>,
    credential: Option<&str>,
    request: &Request,
) -> Result<Actor> {
    let credential = credential.ok_or_else(no_token)?;
    let now = guard.now();
    let token =
        guard.store().read_briefly(|tx| token_store::find_by_digest(tx, &digest(&[credential])))?;
    let Some(token) = token else {
        let unknown = || Error::unauthenticated("Unknown token, or a sign-in that has ended");
        return sessions::api_owner(guard, credential)?.ok_or_else(unknown);
    };
    if let Err(lapsed) = check_active(&token, now) {
        return Err(audit::refuse(guard, &token.into_actor(), request, lapsed));
    }
    if let Some(binding) = &token.binding {
        check_binding(binding, audience, now)?;
    }
    if token.last_used_at.is_none_or(|at| at < ago(now, Duration::from_mins(1))) {
        let touched =
            guard.store().write_concurrently(|tx| token_store::touch(tx, &token.identity.id, now));
        // A full disk must not stop reads as well.
        if touched.as_ref().is_err_and(|fault| fault.outage() != Some(Outage::DiskFull)) {
            touched?;
        }
    }
    Ok(token.into_actor())
}

/// The refusal of a request that carries no credential.
pub fn no_token() -> Error {
    Error::unauthenticated("No token").hint("send one in the Authorization header")
}

/// Every token there has ever been.
pub fn token_identities(tx: &Tx) -> Result<Vec<Identity>> {
    Ok(token_store::list(tx)?.into_iter().map(|token| token.identity).collect())
}

/// Refuses an actor whose token has lapsed or whose session has ended since it was authenticated.
pub(crate) fn check_still_valid(tx: &Tx, actor: &Actor, now: Timestamp) -> Result<()> {
    if let Some(session) = actor.session()
        && !is_session_open(tx, session, now)?
    {
        return Err(Error::unauthenticated("This sign-in has ended").hint("sign in again"));
    }
    let Some(id) = actor.token_id() else { return Ok(()) };
    token_store::find(tx, id)?.map_or(Ok(()), |token| check_active(&token, now))
}

/// The sender of a held request, unless their token has lapsed. An owner's draft is replayed as that
/// owner, but only an owner who is signed in can publish it.
pub(crate) fn sender(tx: &Tx, identity: &Identity, now: Timestamp) -> Result<Actor> {
    let Some(token) = token_store::find(tx, &identity.id)? else {
        let owner = owners::find(tx, &identity.name)?.filter(|(owner, _)| owner == identity);
        let (owner, _) = owner.ok_or_else(|| Error::not_found("its sender is gone"))?;
        return Ok(Actor::owner(owner, None));
    };
    match token.state(now) {
        tokens::State::Active | tokens::State::Paused => Ok(token.into_actor()),
        lapsed => Err(Error::unauthenticated(format!("its token is {lapsed}"))),
    }
}

pub(crate) fn tidy(tx: &WriteTx, now: Timestamp) -> formgate_db::Result<()> {
    oauth::tidy(tx, now)?;
    sessions::tidy(tx, now)?;
    throttle::tidy(tx, now)
}

fn check_binding(binding: &Binding, audience: Option<&str>, now: Timestamp) -> Result<()> {
    // A grant for an address is for those under it too.
    let rest = audience.and_then(|audience| audience.strip_prefix(&binding.audience));
    if !rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/')) {
        return Err(Error::unauthenticated(format!("This token is only for {}", binding.audience)));
    }
    if binding.secret_expires_at <= now {
        return Err(Error::unauthenticated("This access token has expired").hint("refresh it"));
    }
    Ok(())
}

fn check_active(token: &Token, now: Timestamp) -> Result<()> {
    match token.state(now) {
        tokens::State::Active => Ok(()),
        tokens::State::Paused => {
            Err(Error::unauthenticated("This token is paused").hint("ask an owner to resume it"))
        }
        lapsed => Err(Error::unauthenticated(format!("This token is {lapsed}"))
            .hint("ask an owner for a new one")),
    }
}
