//! Short-lived links that stand for one query, so that a file can be handed over without its contents.
//! Opening one runs the query again as whoever asked, so the allowlist, the audit log and a revocation
//! all apply.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use formgate_base::{Error, Result};
use serde::{Deserialize, Serialize};

use crate::actor::{Actor, Identity};
use crate::context::RequestContext;
use crate::guard::Guard;
use crate::request::{Batch, RawCall, Request};
use crate::signed::{Signed, Unverified};

pub const LINK_MINUTES: u64 = 10;
const LINK: Signed =
    Signed::new("query link").expiring(Duration::from_mins(LINK_MINUTES), Duration::from_secs(1));
/// Proxies refuse an address of more than 8 KiB or so.
const MAX_CODE: usize = 4_000;

/// Who asked, the query, and which part of its result the link is for.
#[derive(Serialize, Deserialize)]
struct Contents(Identity, RawCall, Option<String>);

pub struct OpenedLink {
    pub actor: Actor,
    pub request: Request,
    pub part: Option<String>,
}

/// The code in a link to `call`, or to one `part` of its result.
pub fn sign_link(cx: &RequestContext<'_>, call: RawCall, part: Option<&str>) -> Result<String> {
    let contents = Contents(cx.actor.identity().clone(), call, part.map(str::to_owned));
    let json = serde_json::to_vec(&contents).map_err(Error::internal)?;
    let code = LINK.sign(cx.guard, &[], &BASE64_URL_SAFE_NO_PAD.encode(json));
    if code.len() > MAX_CODE {
        return Err(Error::too_large("The arguments are too long to fit in a link"));
    }
    Ok(code)
}

pub fn open_link(guard: &Guard, code: &str) -> Result<OpenedLink> {
    let json = LINK.verify(guard, &[], code).map_err(|unverified| match unverified {
        Unverified::Forged => Error::not_found("There is nothing at this link"),
        Unverified::Expired => Error::forbidden("This link has expired").hint("ask for a new one"),
    })?;
    let json = BASE64_URL_SAFE_NO_PAD.decode(json).map_err(Error::internal)?;
    let Contents(identity, call, part) = serde_json::from_slice(&json).map_err(Error::internal)?;
    let actor = guard.store().read(|tx| {
        let actor = super::sender(tx, &identity, guard.now())?;
        super::check_still_valid(tx, &actor, guard.now()).map(|()| actor)
    })?;
    let request = Request::Batch(Batch { calls: vec![call], ..Batch::default() });
    Ok(OpenedLink { actor, request, part })
}
