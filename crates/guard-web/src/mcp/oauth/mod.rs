//! OAuth's routes, as MCP's authorization chapter has them. The page on which an owner consents is the
//! console's. None of these reads a cookie, so any site's pages may call them.

mod client;
mod endpoints;
mod metadata;
mod params;
mod public_address;

use axum::Router;
use axum::http::StatusCode;
use axum::http::header::{ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_ORIGIN};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
pub use client::find_client;
pub(super) use metadata::challenge;
pub use metadata::{AUTHORIZE, audience};
use metadata::{REGISTER, RESOURCE_METADATA, REVOKE, SERVER_METADATA, TOKEN};
pub use params::Params;

use super::PATH;
use crate::server::{Host, Routes};

pub fn routes<H: Host>() -> Routes<H> {
    let routes = [
        (RESOURCE_METADATA, get(metadata::resource)),
        (&format!("{RESOURCE_METADATA}{PATH}"), get(metadata::resource)),
        (&format!("{RESOURCE_METADATA}{PATH}/{{upstream}}"), get(metadata::resource)),
        (SERVER_METADATA, get(metadata::server)),
        (REGISTER, post(endpoints::register)),
        (TOKEN, post(endpoints::token)),
        (REVOKE, post(endpoints::revoke)),
    ];
    let mut router = Router::new();
    for (path, route) in routes {
        router = router.route(path, route.options(StatusCode::NO_CONTENT));
    }
    router.layer(map_response(allow_any_origin))
}

async fn allow_any_origin(response: Response) -> impl IntoResponse {
    ([(ACCESS_CONTROL_ALLOW_ORIGIN, "*"), (ACCESS_CONTROL_ALLOW_HEADERS, "*")], response)
}
