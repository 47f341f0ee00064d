//! Telling a browser from a program, and handing either's request to the blocking pool.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use formgate_guard_web::http::{Envelope, Posted, body, headers};

use super::browser::BrowserVisit;
use super::draw::notices;
use super::json;
use super::request::FormRequest;
use crate::host::Shared;
use crate::page::Page;

pub async fn show(State(server): Shared, request: FormRequest) -> Result<Response, Page> {
    server.blocking(move |_| Ok(BrowserVisit::new(&request)?.show())).await.map_err(Page::failure)
}

pub async fn submit(
    State(server): Shared,
    request: FormRequest,
    body: Body,
) -> Result<Response, Page> {
    let bytes = body::read(body).await;
    let content_type = headers::text(&request.headers, header::CONTENT_TYPE.as_str());
    let says_json = content_type.is_some_and(|content_type| content_type.contains("json"));
    if says_json || bytes.as_deref().is_ok_and(json::looks_like_json) {
        let response = server.blocking(move |_| json::submit(&request, bytes)).await;
        return Ok(response.map_err(Envelope::from).into_response());
    }

    let bytes = Arc::new(bytes.map_err(Page::failure)?);
    let sent = bytes.clone();
    let response =
        server.blocking(move |_| BrowserVisit::new(&request)?.submit(&Posted::parse(&sent)));
    response.await.map_err(|error| {
        if error.is_fault() {
            notices::send_again(&Posted::parse(&bytes), error)
        } else {
            Page::failure(error)
        }
    })
}
