//! The link at the end of an invitation or a receipt. Opening it changes nothing, since programs that scan
//! mail open every link. A post to it unsubscribes at once, as RFC 8058 has a mail program do.

use axum::Router;
use axum::body::Body;
use axum::extract::{Path, RawQuery, State};
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use formgate_guard::mail::{Subscription, UNSUBSCRIBE_PATH};
use formgate_guard_web::http::{Posted, body};
use formgate_guard_web::workload::Lane;
use formgate_model::Language;
use formgate_model::wording::pages as say;
use maud::html;

use crate::host::{Routes, Shared};
use crate::page::Page;

const UNDO: &str = "undo";

pub fn routes() -> Routes {
    Router::new().route(&format!("{UNSUBSCRIBE_PATH}/{{code}}"), get(serve).post(serve))
}

async fn serve(
    State(server): Shared,
    Path(code): Path<String>,
    RawQuery(query): RawQuery,
    method: Method,
    body: Body,
) -> Result<Response, Page> {
    let mut share = server.share(Lane::Respondents, UNSUBSCRIBE_PATH);
    let body = body::read(&mut share, body).await.map_err(Page::failure)?;
    let response = share.respond(move || {
        let subscription = Subscription::of(server.guard(), &code)?;
        let mut has_ended = subscription.has_ended()?;
        let is_to_end = Posted::parse(&body).get(UNDO).is_none();
        if method == Method::POST && has_ended != is_to_end {
            subscription.set_ended(is_to_end)?;
            has_ended = is_to_end;
        }
        let language = Language::ALL.into_iter().find(|it| query.as_deref() == Some(it.code()));
        Ok(page(has_ended, language.unwrap_or_default()).into_response())
    });
    response.await.map_err(Page::failure)
}

fn page(has_ended: bool, language: Language) -> Page {
    let text = html! {
        p { (language.say(if has_ended { say::NO_MORE_MAIL } else { say::UNSUBSCRIBE_ASK })) }
        form method="post" {
            @if has_ended { button.back name=(UNDO) value="1" { (language.say(say::RESUBSCRIBE)) } }
            @else { button { (language.say(say::UNSUBSCRIBE)) } }
        }
    };
    let heading = language.say(if has_ended { say::UNSUBSCRIBED } else { say::UNSUBSCRIBE });
    Page { language, can_be_framed: false, ..Page::notice(StatusCode::OK, &heading, text) }
}
