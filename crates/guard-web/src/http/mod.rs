//! HTTP plumbing that knows of no route: reading requests within bounds, and writing replies.

pub mod body;
pub(crate) mod connections;
pub mod cookies;
pub(crate) mod envelope;
pub mod errors;
pub mod headers;
mod json;
mod outbound;
pub mod page;
pub(crate) mod peer;
mod posted;
pub mod streaming;
pub(crate) mod traffic;

pub use envelope::{Envelope, ReplyData, json_response};
pub use json::strict_json;
pub use outbound::agent_config;
pub use peer::Peer;
pub use posted::Posted;
