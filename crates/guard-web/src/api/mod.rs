//! The guard's routes under `/api`. They ignore cookies, and read JSON whatever its content type.

mod commands;
mod mail;
mod offers;
pub mod openapi;
mod session;
mod store;
mod wording;

use axum::Router;
use axum::routing::{get, post};
pub(crate) use commands::share_of;
pub use commands::{EXEC, command_string, dispatch};
pub use offers::Offer;
pub(crate) use offers::offers;
pub use session::{Me, SignedIn};
pub use store::Location;
pub(crate) use wording::worded;

use crate::server::{Host, Routes};

pub fn routes<H: Host>() -> Routes<H> {
    routes_without_exec().route(EXEC, post(commands::exec))
}

/// For a service that gives [`EXEC`] a meaning of its own.
pub fn routes_without_exec<H: Host>() -> Routes<H> {
    Router::new()
        .route(commands::COMMANDS, get(commands::list).post(commands::run))
        .route(session::ME, get(session::me))
        .route("/api/v1/signin", post(session::sign_in))
        .route(session::SIGN_OUT, post(session::sign_out))
        .route(mail::MAIL, get(mail::probe))
        .route(store::STORE, get(store::locate))
}
