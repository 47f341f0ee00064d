//! MCP: each command that a token may run is a tool. A [`Handler`] speaks the protocol over any
//! transport. It decides nothing, and asks its [`Backend`] each time.

mod advice;
mod arguments;
mod backend;
mod call;
mod explain;
mod guide;
mod handler;
mod http;
pub(crate) mod oauth;
mod origin;
mod schema;
mod tools;
mod toolset;
pub mod transport;

pub use backend::Backend;
pub use guide::{GUIDE_URI, Guide};
pub use handler::Handler;
pub use http::routes;
pub use oauth::routes as oauth_routes;
pub use toolset::Toolset;

pub const PATH: &str = "/mcp";

/// The address of an upstream's tools, or else of the service's own.
pub fn path_of(upstream: Option<&str>) -> String {
    upstream.map_or(PATH.into(), |name| format!("{PATH}/{name}"))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Full,
    /// A short list of tools, with short results.
    Brief,
}
