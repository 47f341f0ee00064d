//! Telling a browser from a program, and giving either's request its turns.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use formgate_base::{ErrorKind, Result};
use formgate_guard_web::http::{Envelope, Posted, body, headers};
use formgate_guard_web::workload::Share;
use formgate_service::respondents::{Receipt, Refusal};

use super::browser::{Attempt, BrowserVisit};
use super::draw::notices;
use super::inputs::GO;
use super::request::{FormRequest, Progress, confirm};
use super::sent::{NOT_KEPT, Sent};
use super::{json, uploads};
use crate::page::Page;

pub async fn show(request: FormRequest) -> Result<Response, Page> {
    in_a_turn(request, |request| BrowserVisit::new(request.into())?.show()).await
}

pub async fn resume(request: FormRequest) -> Result<Response, Page> {
    let page = in_a_turn(request, |request| BrowserVisit::new(request.into())?.resume()).await?;
    Ok((NOT_KEPT, page).into_response())
}

pub async fn show_thanks(request: FormRequest) -> Result<Response, Page> {
    in_a_turn(request, |it| Sent { request: &it, current: &it.open_form()? }.thanks_by_link()).await
}

pub async fn show_report(request: FormRequest) -> Result<Response, Page> {
    in_a_turn(request, |it| Sent { request: &it, current: &it.open_form()? }.report_by_link()).await
}

async fn in_a_turn(
    request: FormRequest,
    draw: fn(FormRequest) -> Result<Response>,
) -> Result<Response, Page> {
    request.share().respond(move || draw(request)).await.map_err(Page::failure)
}

pub async fn submit(request: FormRequest, body: Body) -> Result<Response, Page> {
    let mut share = request.share();
    if uploads::is_multipart(&request.headers) {
        return with_files(request.into(), share, body).await;
    }
    let bytes = body::read(&mut share, body).await;
    let content_type = headers::text(&request.headers, header::CONTENT_TYPE.as_str());
    let says_json = content_type.is_some_and(|content_type| content_type.contains("json"));
    if says_json || bytes.as_deref().is_ok_and(json::looks_like_json) {
        return Ok(json::submit(request, &share, bytes)
            .await
            .map_err(Envelope::from)
            .into_response());
    }
    from_a_page(request.into(), &share, bytes.map_err(Page::failure)?).await
}

async fn with_files(
    request: Arc<FormRequest>,
    mut share: Share,
    body: Body,
) -> Result<Response, Page> {
    let to_open = request.clone();
    let visit = share.run(move || BrowserVisit::new(to_open)).await.map_err(Page::failure)?;
    match uploads::read(Arc::new(visit), &mut share, &request.headers, body).await {
        Ok(bytes) => from_a_page(request, &share, bytes).await,
        Err(error) if wants_a_page(&request) => Err(Page::failure(error)),
        Err(error) => Ok(Envelope::from(error).into_response()),
    }
}

fn wants_a_page(request: &FormRequest) -> bool {
    headers::text(&request.headers, header::ACCEPT.as_str())
        .is_some_and(|it| it.contains("text/html"))
}

async fn from_a_page(
    request: Arc<FormRequest>,
    share: &Share,
    bytes: Bytes,
) -> Result<Response, Page> {
    take_step(request, share, bytes.clone()).await.map_err(|error| {
        if error.is_fault() || error.kind == ErrorKind::TooMany {
            notices::send_again(&Posted::parse(&bytes), error)
        } else {
            Page::failure(error)
        }
    })
}

async fn take_step(request: Arc<FormRequest>, share: &Share, bytes: Bytes) -> Result<Response> {
    let (visit, attempt, stored) = match try_at_once(&request, &bytes).await {
        Some(tried) => tried,
        None => {
            let sent = bytes.clone();
            let begun = share.run_with_turn(move |turn| {
                let visit = BrowserVisit::new(request)?;
                Ok(match visit.submit(&Posted::parse(&sent))? {
                    Progress::Done(response) => (Progress::Done(turn.send(response)?), visit),
                    storing @ Progress::Storing(..) => (storing, visit),
                })
            });
            let (storing, attempt, visit) = match begun.await? {
                (Progress::Done(response), _) => return Ok(response),
                (Progress::Storing(storing, attempt), visit) => (storing, attempt, visit),
            };
            (visit, attempt, storing.finish().await)
        }
    };
    match stored {
        Ok(receipt) => {
            confirm(attempt.form, move |shown| visit.sent().thank(shown, &receipt)).await
        }
        Err(refusal) => {
            share.respond(move || visit.refuse(&attempt, &Posted::parse(&bytes), refusal)).await
        }
    }
}

/// See [`FormRequest::remembered_form`].
async fn try_at_once(
    request: &Arc<FormRequest>,
    bytes: &[u8],
) -> Option<(BrowserVisit, Box<Attempt>, Result<Receipt, Refusal>)> {
    let visit = BrowserVisit::of(request.clone(), request.remembered_form(bytes)?)?;
    let posted = Posted::parse(bytes);
    if posted.get(GO).is_some_and(|button| button != "submit") {
        return None;
    }
    let Progress::Storing(storing, attempt) = visit.submit(&posted).ok()? else { return None };
    let stored = storing.finish().await;
    (!stored.as_ref().is_err_and(Refusal::is_outdated)).then_some((visit, attempt, stored))
}
