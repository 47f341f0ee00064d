//! A client's request for a token, as it comes to an owner's browser.

use formgate_base::Result;
use url::Url;

use super::client::{Client, is_loopback};
use super::error::{ErrorCode, OAuthError};
use crate::site::Site;

/// The length of a SHA-256 hash in base64url.
const CHALLENGE_LENGTH: usize = 43;

/// Where the owner's answer goes. It is one of the client's own addresses.
pub struct Callback {
    pub client: Client,
    /// As the client wrote it, since it must write the same again for the code.
    pub(super) redirect_uri: String,
    url: Url,
}

/// A request that an owner can be asked about.
pub struct Authorization<'a> {
    pub callback: &'a Callback,
    pub(super) challenge: &'a str,
    pub(super) audience: &'a str,
}

impl Callback {
    /// `param` reads the request's query. If this fails, there is nowhere to send even an error.
    pub fn new<'q>(
        site: &Site,
        client: Client,
        param: impl Fn(&str) -> Option<&'q str>,
    ) -> Result<Self> {
        let (redirect_uri, mut url) = client.redirect(param("redirect_uri"))?;
        let redirect_uri = redirect_uri.to_owned();
        let state = param("state").map(|state| ("state", state));
        url.query_pairs_mut().extend_pairs(state).append_pair("iss", site.url());
        Ok(Self { client, redirect_uri, url })
    }

    /// Checks the rest of the request. `audience` is the one resource that tokens are granted for.
    pub fn authorization<'a>(
        &'a self,
        audience: &'a str,
        param: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Authorization<'a>, OAuthError> {
        if param("response_type") != Some("code") {
            return Err(ErrorCode::UnsupportedResponseType.because("response_type must be code"));
        }
        let challenge = param("code_challenge").filter(|it| it.len() == CHALLENGE_LENGTH);
        let (Some(challenge), Some("S256")) = (challenge, param("code_challenge_method")) else {
            return Err(ErrorCode::InvalidRequest.because(
                "The request needs a code_challenge, with the code_challenge_method S256",
            ));
        };
        check_resource(audience, param("resource"))?;
        Ok(Authorization { callback: self, challenge, audience })
    }

    /// The host that gets the answer, with its port.
    pub fn host(&self) -> &str {
        self.url.authority()
    }

    /// Whether the answer goes to a program on the owner's own computer.
    pub fn is_loopback(&self) -> bool {
        is_loopback(&self.url)
    }

    pub fn with_error(&self, refusal: &OAuthError) -> String {
        self.with([
            ("error", refusal.code.as_ref()),
            ("error_description", &refusal.error.to_string()),
        ])
    }

    pub(super) fn with<const N: usize>(&self, params: [(&str, &str); N]) -> String {
        let mut url = self.url.clone();
        url.query_pairs_mut().extend_pairs(params);
        url.into()
    }
}

/// Clients of MCP's first revisions name no resource. Others give the address that they were set up
/// with, which may have a query, or only its origin.
pub(super) fn check_resource(audience: &str, resource: Option<&str>) -> Result<(), OAuthError> {
    let names_audience = |resource| {
        let (Ok(asked), Ok(ours)) = (Url::parse(resource), Url::parse(audience)) else {
            return false;
        };
        asked.origin() == ours.origin()
            && ["", ours.path()].contains(&asked.path().trim_end_matches('/'))
            && asked.fragment().is_none()
    };
    if resource.is_none_or(names_audience) {
        return Ok(());
    }
    Err(ErrorCode::InvalidTarget.because(format!(
        "The request is for another server. The only resource here is {audience}"
    )))
}
