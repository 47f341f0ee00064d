//! A request to a form's link.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequestParts, Path};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use formgate_base::{Error, Result};
use formgate_guard_web::http::{Peer, Posted};
use formgate_service::Forms;
use formgate_service::respondents::{self, Form, Key};

use crate::host::FormsServer;

pub struct FormRequest {
    pub server: Arc<FormsServer>,
    pub query: Posted,
    pub headers: HeaderMap,
    share_token: String,
    peer: Peer,
}

impl FormRequest {
    pub fn forms(&self) -> &Forms {
        self.server.service()
    }

    /// The form as it stands, whether or not it takes responses.
    pub fn open_form(&self) -> Result<Form> {
        respondents::open_form(self.forms(), &self.share_token)
    }

    /// Trades a password or a sign-in for a pass.
    pub fn unlock(&self, form: &Form, key: &Key<'_>) -> Result<String> {
        respondents::unlock(self.forms(), form, key, &self.peer.0.to_string())
    }

    /// Counts a response against its address's rate limit. Turning a page is not counted.
    pub fn check_rate(&self) -> Result<()> {
        if self.server.host().submit_rate.admits(&self.peer.0) {
            return Ok(());
        }
        Err(Error::too_many("Too many responses are coming from your network")
            .hint("wait a minute, then send this again"))
    }
}

impl FromRequestParts<Arc<FormsServer>> for FormRequest {
    type Rejection = PathRejection;

    async fn from_request_parts(
        parts: &mut Parts,
        server: &Arc<FormsServer>,
    ) -> Result<Self, PathRejection> {
        let Path(share_token) = Path::from_request_parts(parts, server).await?;
        let Ok(peer) = Peer::from_request_parts(parts, server).await;
        Ok(Self {
            server: server.clone(),
            query: Posted::parse(parts.uri.query().unwrap_or_default().as_bytes()),
            headers: parts.headers.clone(),
            share_token,
            peer,
        })
    }
}
