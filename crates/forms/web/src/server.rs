//! The whole web server: every route, on one service.

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use formgate_base::Result;
use formgate_guard_web::{self as guard_web, Options};
use formgate_service::Forms;
use maud::html;

use crate::host::{FormsHost, FormsServer, Routes};
use crate::page::Page;
use crate::{console, images, mcp, openapi, respondents, shared_results, transfer, unsubscribe};

/// Returns what [`guard_web::serve`] takes. `submit_rate` is submissions a minute from one address; 0 is
/// no limit. This also starts the thread that commits responses, which ends with the server.
pub fn server(
    forms: Arc<Forms>,
    submit_rate: u32,
    options: Options,
) -> Result<(Arc<FormsServer>, Routes)> {
    let routes = Router::new()
        .route("/", get(front_page))
        .merge(respondents::routes())
        .merge(shared_results::routes())
        .merge(unsubscribe::routes())
        .merge(images::routes())
        .merge(transfer::routes())
        .merge(console::routes())
        .merge(guard_web::api::routes())
        .merge(guard_web::api::openapi::routes(openapi::describe))
        .merge(guard_web::mcp::routes(mcp::toolset()))
        .merge(guard_web::console::routes());
    Ok((FormsServer::new(FormsHost::new(forms, submit_rate)?, options), routes))
}

async fn front_page() -> Page {
    let text = html! {
        p { "This server hosts forms. To answer one, open the link that you were sent." }
        p { a href=(guard_web::console::HOME) { "Sign in as an owner" } }
    };
    Page::notice(StatusCode::OK, "Formgate", text)
}
