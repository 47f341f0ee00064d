//! Opening the link that a brief result gave for a file. It is opened in a browser, with no token.

use axum::extract::{Path, State};
use axum::response::Response;
use formgate_guard::auth::{self, OpenedLink};
use formgate_guard_web::Host;
use formgate_guard_web::http::Peer;
use formgate_guard_web::http::page::Notice;
use formgate_guard_web::workload::Lane;
use formgate_service::transfer;
use maud::html;

use super::streams;
use crate::host::{FormsHost, Shared};

pub async fn open(State(server): Shared, Peer(peer): Peer, Path(code): Path<String>) -> Response {
    let share = server.share(Lane::Commands, peer);
    let sent = share.run(move || {
        let OpenedLink { actor, request, part } = auth::open_link(server.guard(), &code)?;
        if let Some(id) = part {
            let file = transfer::begin_file_download(server.service(), &actor, &request, &id)?;
            return Ok(streams::send_file(server, file));
        }
        let download = transfer::begin_export(server.service(), &actor, &request)?;
        let id = download.app.to_string();
        Ok(streams::send(server, download, &id))
    });
    let refused = |error| FormsHost::notice(Notice { text: html! {}, ..Notice::failure(error) });
    sent.await.unwrap_or_else(refused)
}
