//! The least that a server on Formgate's libraries can do for a read, and for a durable write.

use std::net::Ipv4Addr;
use std::sync::mpsc;

use anyhow::Result;
use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{any, post};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::oneshot;

use crate::table::Table;

/// A body to store, and who waits for its commit.
type Insert = (Bytes, oneshot::Sender<()>);

#[tokio::main]
pub async fn serve(port: u16, table: Table, reply: Bytes) -> Result<()> {
    let (queue, waiting) = mpsc::channel();
    std::thread::spawn(move || commit_in_groups(table, &waiting));

    let routes = Router::new()
        .route("/reply", any(async move |_: Bytes| reply))
        .route("/insert", post(insert))
        .with_state(queue);
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
    Ok(axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), routes).await?)
}

async fn insert(State(queue): State<mpsc::Sender<Insert>>, body: Bytes) -> StatusCode {
    let (done, committed) = oneshot::channel();
    let is_stored = queue.send((body, done)).is_ok() && committed.await.is_ok();
    if is_stored { StatusCode::OK } else { StatusCode::INTERNAL_SERVER_ERROR }
}

fn commit_in_groups(mut store: Table, waiting: &mpsc::Receiver<Insert>) -> Result<()> {
    for first in waiting {
        let group = Vec::from_iter([first].into_iter().chain(waiting.try_iter()));
        store(&Vec::from_iter(group.iter().map(|(body, _)| body.as_ref())))?;
        group.into_iter().for_each(|(_, done)| _ = done.send(()));
    }
    Ok(())
}
