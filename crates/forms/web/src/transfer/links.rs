//! Opening the link that a brief result gave for a file. It is opened in a browser, with no token.

use axum::extract::{Path, State};
use axum::response::Response;
use formgate_guard::auth::{self, OpenedLink};
use formgate_guard_web::Host;
use formgate_guard_web::http::Peer;
use formgate_guard_web::http::page::Notice;
use formgate_guard_web::workload::Lane;
use formgate_service::transfer::{self, Download, SentFile};
use maud::html;

use super::streams;
use crate::host::{FormsHost, Shared};

enum Linked {
    Export(Box<Download>),
    File(SentFile),
}

pub async fn open(State(server): Shared, Peer(peer): Peer, Path(code): Path<String>) -> Response {
    let sender = server.clone();
    let share = server.share(Lane::Commands, peer);
    let linked = share.run(move || {
        let OpenedLink { actor, request, part } = auth::open_link(server.guard(), &code)?;
        let forms = server.service();
        Ok(match part {
            Some(id) => Linked::File(transfer::begin_file_download(forms, &actor, &request, &id)?),
            None => Linked::Export(transfer::begin_export(forms, &actor, &request)?.into()),
        })
    });
    match linked.await {
        Ok(Linked::File(file)) => streams::send_file(sender, file),
        Ok(Linked::Export(download)) => {
            let id = download.app.to_string();
            streams::send(sender, *download, &id)
        }
        Err(error) => FormsHost::notice(Notice { text: html! {}, ..Notice::failure(error) }),
    }
}
