//! How a client finds out where to ask for a token: RFC 9728 and RFC 8414.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use formgate_guard::Site;
use serde_json::json;

use crate::http::json_response;
use crate::mcp::PATH;
use crate::server::{Host, Shared};

pub const RESOURCE_METADATA: &str = "/.well-known/oauth-protected-resource";
pub const SERVER_METADATA: &str = "/.well-known/oauth-authorization-server";
/// It is in the console, since only there does a browser send the owner's cookie.
pub const AUTHORIZE: &str = "/console/authorize";
pub const REGISTER: &str = "/oauth/register";
pub const TOKEN: &str = "/oauth/token";
pub const REVOKE: &str = "/oauth/revoke";

/// The resource that tokens are granted for.
pub fn audience(site: &Site) -> String {
    site.link(PATH)
}

/// The `WWW-Authenticate` header of a 401. A request that had no token is told of no error.
pub fn challenge(site: &Site, had_token: bool) -> String {
    let error = if had_token { r#", error="invalid_token""# } else { "" };
    format!(r#"Bearer resource_metadata="{}{PATH}"{error}"#, site.link(RESOURCE_METADATA))
}

pub async fn resource<H: Host>(State(server): Shared<H>) -> Response {
    let site = server.guard().site();
    let metadata = json!({
        "resource": audience(site),
        "resource_name": "Formgate",
        "authorization_servers": [site.url()],
        "bearer_methods_supported": ["header"],
    });
    json_response(StatusCode::OK, &metadata)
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
    json_response(StatusCode::OK, &metadata)
}
