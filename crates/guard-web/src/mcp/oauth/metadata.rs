//! How a client finds out where to ask for a token: RFC 9728 and RFC 8414.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use formgate_base::Error;
use formgate_guard::Site;
use serde_json::json;
use url::Url;

use crate::http::json_response;
use crate::http::page::Notice;
use crate::mcp::{PATH, path_of};
use crate::server::{Host, Server, Shared};

pub const RESOURCE_METADATA: &str = "/.well-known/oauth-protected-resource";
pub const SERVER_METADATA: &str = "/.well-known/oauth-authorization-server";
/// It is in the console, since only there does a browser send the owner's cookie.
pub const AUTHORIZE: &str = "/console/authorize";
pub const REGISTER: &str = "/oauth/register";
pub const TOKEN: &str = "/oauth/token";
pub const REVOKE: &str = "/oauth/revoke";

/// What a token is granted for, if its client asks for `resource`: one upstream if it names one, and
/// otherwise all that is served.
pub fn audience<H: Host>(server: &Server<H>, resource: Option<&str>) -> String {
    let asked = resource.and_then(|it| Url::parse(it).ok());
    let asked = asked.as_ref().map(|url| url.path().trim_end_matches('/'));
    let mut paths = server.host().mcp_upstreams().into_iter().map(|name| path_of(Some(name)));
    let path = paths.find(|path| asked.is_some_and(|asked| asked.ends_with(path)));
    server.guard().site().link(path.as_deref().unwrap_or(PATH))
}

/// The `WWW-Authenticate` header of a 401. A request that had no token is told of no error.
pub fn challenge(site: &Site, upstream: Option<&str>, had_token: bool) -> String {
    let error = if had_token { r#", error="invalid_token""# } else { "" };
    let metadata = site.link(RESOURCE_METADATA) + &path_of(upstream);
    format!(r#"Bearer resource_metadata="{metadata}"{error}"#)
}

/// Describes the upstream that the path names, or else the service itself.
pub async fn resource<H: Host>(State(server): Shared<H>, name: Option<Path<String>>) -> Response {
    let upstream = name.as_ref().map(|Path(name)| name.as_str());
    if upstream.is_some_and(|name| !server.host().mcp_upstreams().contains(&name)) {
        return H::notice(Notice::failure(Error::not_found("There is nothing at this link")));
    }
    let site = server.guard().site();
    let metadata = json!({
        "resource": site.link(&path_of(upstream)),
        "resource_name": upstream.unwrap_or("Formgate"),
        "authorization_servers": [site.url()],
        "bearer_methods_supported": ["header"],
    });
    json_response(StatusCode::OK, metadata.to_string())
}

/// It lists no scopes: the owner picks a role, whatever a client asks for.
pub async fn server<H: Host>(State(server): Shared<H>) -> Response {
    let site = server.guard().site();
    let metadata = json!({
        "issuer": site.url(),
        "authorization_endpoint": site.link(AUTHORIZE),
        "token_endpoint": site.link(TOKEN),
        "registration_endpoint": site.link(REGISTER),
        "revocation_endpoint": site.link(REVOKE),
        "response_types_supported": ["code"],
        "response_modes_supported": ["query"],
        "grant_types_supported": ["authorization_code", "refresh_token"],
        "code_challenge_methods_supported": ["S256"],
        "token_endpoint_auth_methods_supported": ["none"],
        "revocation_endpoint_auth_methods_supported": ["none"],
        "client_id_metadata_document_supported": true,
        "authorization_response_iss_parameter_supported": true,
    });
    json_response(StatusCode::OK, metadata.to_string())
}
