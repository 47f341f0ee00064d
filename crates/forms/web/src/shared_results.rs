//! `/r/{code}`: a form's results, for anyone who has the link.

use axum::Router;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use formgate_base::counted;
use formgate_guard::Guarded;
use formgate_guard_web::console::shell;
use formgate_guard_web::http::page::Document;
use formgate_guard_web::workload::Lane;
use formgate_service::responses::{SharedResults, shared_results};
use jiff::Timestamp;
use maud::html;

use crate::charts::{self, Cards};
use crate::host::{Routes, Shared};
use crate::page::Page;

pub fn routes() -> Routes {
    Router::new().route("/r/{code}", get(show))
}

async fn show(State(server): Shared, Path(code): Path<String>) -> Result<Response, Page> {
    // It may have responses to count, so it takes its turns among the commands. Every such page shares one
    // place there, since whoever asks can make codes up.
    let share = server.share(Lane::Commands, "shared results");
    let response = share.respond(move || {
        let forms = server.service();
        Ok(draw(&shared_results(forms, &code)?, forms.guard().now()))
    });
    response.await.map_err(Page::failure)
}

fn draw(SharedResults { app, counts }: &SharedResults, now: Timestamp) -> Response {
    let name = &app.settings.name;
    let body = html! {
        main {
            header.heading {
                div {
                    h1 { bdi { (name) } }
                    p.lead { "Results as of " (now.strftime("%-d %B %Y, %H:%M UTC")) }
                }
                @if let Some(counts) = counts { p.total { (counted(counts.responses, "response")) } }
            }
            @match counts {
                Some(whole) => {
                    @if whole.reworded > 0 { p.note { "Some people answered other words than those shown here." } }
                    (Cards { app, whole, link: Box::new(|_| None), groups: Vec::new(), grouped_by: None, trend: None })
                    p.hint { "This page leaves out whatever people wrote, and every count under five." }
                },
                None => p.card { "There are no results to show until five people have answered." },
            }
        }
    };
    let page = Document {
        status: StatusCode::OK,
        title: &format!("Results: {name}"),
        style: &[shell::STYLE, charts::STYLE].concat(),
        scripts: &[],
        language: "en",
        is_right_to_left: false,
        can_be_framed: true,
        has_frames: false,
        body,
    };
    ([(header::CACHE_CONTROL, "no-store")], page).into_response()
}
