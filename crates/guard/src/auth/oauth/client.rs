//! Who is asking for a token, and where an answer may be sent.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use formgate_base::escape::printable;
use formgate_base::{Error, Result, abridge, quoted};
use serde::{Deserialize, Serialize};
use url::{Host, Url};

use super::error::{ErrorCode, OAuthError};
use crate::guard::Guard;
use crate::signed::Signed;

/// In bytes. An id travels in a link.
pub const MAX_CLIENT_ID: usize = 2_048;
const MAX_NAME: usize = 80;

/// A registered client's id is its metadata, signed. So registering stores nothing.
const REGISTRATION: Signed = Signed::new("oauth client");

/// What is used of all that a client says about itself.
#[derive(Serialize, Deserialize)]
pub struct ClientMetadata {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub client_name: Option<String>,
    pub redirect_uris: Vec<String>,
}

pub struct Client {
    pub id: String,
    /// Its own claim, which nobody has checked.
    pub name: String,
    /// The host that serves its metadata document. A registered client has none.
    pub publisher: Option<String>,
    redirect_uris: Vec<String>,
}

/// Returns the new client's id, and what was registered. A client often lists several redirect URIs
/// for a server to choose from, so those that cannot be used are left out.
pub fn register(
    guard: &Guard,
    mut metadata: ClientMetadata,
) -> Result<(String, ClientMetadata), OAuthError> {
    metadata.redirect_uris.retain(|uri| parse_redirect(uri).is_some());
    metadata.client_name = metadata.client_name.map(|name| abridge(&name, MAX_NAME));
    if metadata.redirect_uris.is_empty() {
        return Err(ErrorCode::InvalidRedirectUri.because(
            "redirect_uris needs an address that is https, or http on loopback, with no fragment",
        ));
    }
    let json = serde_json::to_vec(&metadata).map_err(Error::internal)?;
    let id = REGISTRATION.sign(guard, &[], &BASE64_URL_SAFE_NO_PAD.encode(json));
    if id.len() > MAX_CLIENT_ID {
        return Err(ErrorCode::InvalidRedirectUri.because("redirect_uris is too long"));
    }
    Ok((id, metadata))
}

impl Client {
    /// The client that [`register`] gave this id.
    pub fn registered(guard: &Guard, id: &str) -> Result<Self> {
        let json = REGISTRATION.verify(guard, &[], id).ok();
        let json = json.and_then(|json| BASE64_URL_SAFE_NO_PAD.decode(json).ok());
        let metadata =
            json.and_then(|json| serde_json::from_slice(&json).ok()).ok_or_else(|| {
                Error::invalid("The client is not registered with this server")
                    .hint("remove this server from the client, and add it again")
            })?;
        Ok(Self::new(id, None, metadata))
    }

    /// The client whose id is an address, at which this document was found.
    pub fn published(id: &str, address: &Url, document: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Document {
            client_id: String,
            #[serde(flatten)]
            metadata: ClientMetadata,
            token_endpoint_auth_method: Option<String>,
            #[serde(default)]
            token_endpoint_auth_methods_supported: Vec<String>,
        }
        let refusal = |problem| Error::invalid(format!("The client's metadata document {problem}"));
        let document: Document = serde_json::from_slice(document)
            .map_err(|error| refusal(format!("cannot be read: {error}")))?;
        if document.client_id != id {
            return Err(refusal(format!("is for another client, {}", quoted(&document.client_id))));
        }
        let can_do_without =
            document.token_endpoint_auth_methods_supported.contains(&"none".into());
        match document.token_endpoint_auth_method {
            Some(method) if method != "none" && !can_do_without => Err(refusal(format!(
                "insists on the authentication method {}, and this server has only `none`",
                quoted(&method)
            ))),
            _ => Ok(Self::new(id, address.host_str(), document.metadata)),
        }
    }

    fn new(id: &str, publisher: Option<&str>, metadata: ClientMetadata) -> Self {
        let name = metadata.client_name.filter(|name| !name.trim().is_empty());
        let name = name.as_deref().or(publisher).unwrap_or("An unnamed client");
        Self {
            id: id.into(),
            name: abridge(&printable(name.trim()), MAX_NAME),
            publisher: publisher.map(str::to_owned),
            redirect_uris: metadata.redirect_uris,
        }
    }

    /// Checks the redirect URI of a request, which may leave it out if the client has only one.
    pub(super) fn redirect<'a>(&'a self, asked: Option<&'a str>) -> Result<(&'a str, Url)> {
        let asked = match (asked, &self.redirect_uris[..]) {
            (Some(asked), _) => asked,
            (None, [only]) => only,
            (None, _) => return Err(Error::invalid("The request has no redirect_uri")),
        };
        let is_listed = self.redirect_uris.iter().any(|listed| is_same_redirect(listed, asked));
        let url = parse_redirect(asked).filter(|_| is_listed).ok_or_else(|| {
            let asked = quoted(asked);
            Error::invalid(format!("The answer would go to {asked}, which is not the client's"))
        })?;
        Ok((asked, url))
    }
}

pub(super) fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// `None` unless it is one that MCP allows.
fn parse_redirect(uri: &str) -> Option<Url> {
    let url = Url::parse(uri).ok()?;
    let is_safe = url.scheme() == "https" || url.scheme() == "http" && is_loopback(&url);
    let has_user = !url.username().is_empty() || url.password().is_some();
    (is_safe && !has_user && url.fragment().is_none()).then_some(url)
}

/// A program that listens on loopback takes whichever port is free (RFC 8252, section 7.3).
fn is_same_redirect(listed: &str, asked: &str) -> bool {
    let without_port = |uri| {
        let mut url = Url::parse(uri).ok().filter(is_loopback)?;
        url.set_port(None).ok()?;
        Some(url)
    };
    listed == asked || without_port(listed).is_some_and(|url| Some(url) == without_port(asked))
}
