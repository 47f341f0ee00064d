//! `/s/{token}`: showing a form, and taking a response from a browser or as JSON.

mod browser;
mod cross_site;
mod draw;
mod handlers;
mod inputs;
mod journey;
mod json;
mod later;
mod order;
mod preview;
mod request;
mod sent;
mod uploads;

use axum::Router;
use axum::routing::get;
pub use draw::overview;
pub use json::{Accepted, JsonBody};
pub use preview::OVERVIEW;

use crate::host::Routes;

pub fn routes() -> Routes {
    let form = get(handlers::show).post(handlers::submit).options(cross_site::preflight);
    Router::new()
        .route("/s/{token}", form.clone())
        // FormLM's client gives this out as the `action` for another site's HTML form.
        .route("/s/{token}/form", form)
        .route("/s/{token}/later/{code}", get(handlers::resume))
        .route("/s/{token}/done/{code}", get(handlers::show_thanks))
        .route("/s/{token}/report/{code}", get(handlers::show_report))
        .route("/preview/{code}", get(preview::serve).post(preview::serve))
}
