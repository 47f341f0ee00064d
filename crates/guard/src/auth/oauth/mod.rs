//! OAuth, as a way for an owner to hand a token to a client that they cannot paste one into.
//!
//! A grant is an ordinary token. Only its secret is different: that is an access token, which lasts an
//! hour, works at one address, and is replaced at each refresh. Nothing is stored until an owner consents.

mod authorization;
mod client;
mod error;
mod grant;
mod store;

pub use authorization::{Authorization, Callback};
pub use client::{Client, ClientMetadata, MAX_CLIENT_ID, register};
pub use error::{ErrorCode, OAuthError};
pub use grant::{CodeExchange, Tokens, exchange_code, grant, granted_to, refresh, revoke};
pub(super) use store::tidy;
