//! The least that a server on Formgate's libraries can do for a read, and for a durable write.

use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::mpsc;

use anyhow::Result;
use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::post;
use axum::serve::ListenerExt;
use rusqlite::Connection;
use tokio::net::TcpListener;
use tokio::sync::oneshot;

/// A body to store, and who waits for its commit.
type Insert = (Bytes, oneshot::Sender<()>);

#[tokio::main]
pub async fn serve(port: u16, database: &Path, reply: Bytes) -> Result<()> {
    let database = Connection::open(database)?;
    database.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         CREATE TABLE IF NOT EXISTS rows (id INTEGER PRIMARY KEY, body BLOB)",
    )?;
    let (queue, waiting) = mpsc::channel();
    std::thread::spawn(move || commit_in_groups(database, &waiting));

    let routes = Router::new()
        .route("/reply", post(async move |_: Bytes| reply))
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

fn commit_in_groups(mut database: Connection, waiting: &mpsc::Receiver<Insert>) -> Result<()> {
    for first in waiting {
        let group = Vec::from_iter([first].into_iter().chain(waiting.try_iter()));
        let tx = database.transaction()?;
        for (body, _) in &group {
            tx.prepare_cached("INSERT INTO rows (body) VALUES (?1)")?.execute([&**body])?;
        }
        tx.commit()?;
        group.into_iter().for_each(|(_, done)| _ = done.send(()));
    }
    Ok(())
}
