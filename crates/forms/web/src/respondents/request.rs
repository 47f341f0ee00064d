//! A request to a form's link.

use std::sync::{Arc, OnceLock};

use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequestParts, Path};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use axum::response::Response;
use formgate_base::{Error, Result};
use formgate_guard_web::http::{Peer, Posted, headers};
use formgate_guard_web::workload::{self, Lane, Share};
use formgate_model::Reading;
use formgate_service::Forms;
use formgate_service::respondents::{self, Form, Key, Receipt, Refusal, Submission};
use formgate_service::sharing::split_link;
use serde::Deserialize;
use tokio::sync::oneshot;

use crate::host::FormsServer;

pub struct FormRequest {
    pub server: Arc<FormsServer>,
    pub query: Posted,
    pub headers: HeaderMap,
    /// What follows the form's own path in a respondent's personal link, or nothing.
    pub code: String,
    /// The form's share token, and perhaps an invitee's code.
    token: String,
    peer: Peer,
    /// Whether its address's rate admits it. It is counted once, however often it is tried.
    is_admitted: OnceLock<bool>,
}

#[derive(Deserialize)]
struct Link {
    token: String,
    #[serde(default)]
    code: String,
}

/// A response on its way to the disk.
pub struct Storing(oneshot::Receiver<Result<Receipt, Refusal>>);

/// How far the first turn of a post has got.
pub enum Progress<T> {
    Done(Response),
    /// With whatever its reply will need.
    Storing(Storing, Box<T>),
}

impl FormRequest {
    pub fn forms(&self) -> &Forms {
        self.server.service()
    }

    /// The form as it stands, whether or not it takes responses.
    pub fn open_form(&self) -> Result<Form> {
        respondents::open_form(self.forms(), &self.token)
    }

    /// A form that a post of this size can be tried against at once, with no turn and no read of the store.
    /// Unless that stores it, it must be tried again in the usual way.
    pub fn remembered_form(&self, body: &[u8]) -> Option<Form> {
        const SMALL_BODY: usize = 8 << 10;
        respondents::remembered_form(self.forms(), &self.token).filter(|_| body.len() <= SMALL_BODY)
    }

    /// Trades a password or a sign-in for a pass.
    pub fn unlock(&self, form: &Form, key: &Key<'_>) -> Result<String> {
        respondents::unlock(self.forms(), form, key, &self.peer.0.to_string())
    }

    /// The form's share of the respondents' lane.
    pub fn share(&self) -> Share {
        self.server.share(Lane::Respondents, split_link(&self.token).0)
    }

    /// Counts a response against its address's limits. Turning a page is not counted.
    pub fn check_rate(&self) -> Result<()> {
        let host = self.server.host();
        let is_used_up = host.submit_bytes.used_up_until(&self.peer.0, self.server.guard().now());
        match is_used_up {
            None if *self.is_admitted.get_or_init(|| host.submit_rate.admits(&self.peer.0)) => {
                Ok(())
            }
            None => Err(too_many().hint("wait a minute, then send this again")),
            Some(_) => Err(too_many().hint("wait a few minutes, then send this again")),
        }
    }

    /// Counts the rebuilding of an old version of a form against the address's limit.
    pub fn may_rebuild(&self) -> Result<()> {
        if !self.server.host().rebuild_rate.admits(&self.peer.0) {
            return Err(too_many().hint("wait a minute, then send this again"));
        }
        Ok(())
    }

    /// Counts bytes that are stored against the address's allowance.
    pub fn charge(&self, bytes: u64) {
        self.server.host().submit_bytes.charge(self.peer.0, bytes, self.server.guard().now());
    }

    /// Refuses an address that has uploaded its allowance.
    pub fn check_uploads(&self) -> Result<()> {
        match self.server.host().upload_bytes.used_up_until(&self.peer.0, self.server.guard().now())
        {
            None => Ok(()),
            Some(_) => Err(Error::too_many("Too many files are coming from your network")
                .hint("wait a few minutes, then add this one again")),
        }
    }

    pub fn charge_upload(&self, bytes: u64) {
        self.server.host().upload_bytes.charge(self.peer.0, bytes, self.server.guard().now());
    }

    /// Hands a response over to be stored. No thread or turn is held while it waits.
    pub fn begin_storing(
        &self,
        form: &Form,
        reading: Reading<'_>,
        pass: Option<&str>,
    ) -> Result<Storing, Refusal> {
        let host = self.server.host();
        let key = headers::idempotency_key(&self.headers);
        let submission = Submission { form, reading, pass, idempotency_key: key.as_deref() };
        let (sender, stored) = oneshot::channel();
        let bytes = host.submissions.begin(submission, move |result| drop(sender.send(result)))?;
        self.charge(bytes);
        Ok(Storing(stored))
    }
}

impl Storing {
    pub async fn finish(self) -> Result<Receipt, Refusal> {
        self.0.await.map_err(|_| Error::internal("the commit was cut short"))?
    }
}

/// Draws the reply to a response that is stored, which nothing may now refuse. For all but a large
/// form that takes less time than to hand it to another thread.
pub async fn confirm(
    form: Form,
    draw: impl FnOnce(&Form) -> Response + Send + 'static,
) -> Result<Response> {
    if form.is_large() { workload::spawn(move || draw(&form)).await } else { Ok(draw(&form)) }
}

fn too_many() -> Error {
    Error::too_many("Too many responses are coming from your network")
}

impl FromRequestParts<Arc<FormsServer>> for FormRequest {
    type Rejection = PathRejection;

    async fn from_request_parts(
        parts: &mut Parts,
        server: &Arc<FormsServer>,
    ) -> Result<Self, PathRejection> {
        let Path(Link { token, code }) = Path::from_request_parts(parts, server).await?;
        let Ok(peer) = Peer::from_request_parts(parts, server).await;
        Ok(Self {
            server: server.clone(),
            query: Posted::parse(parts.uri.query().unwrap_or_default().as_bytes()),
            headers: parts.headers.clone(),
            code,
            token,
            peer,
            is_admitted: OnceLock::new(),
        })
    }
}
