//! Taking in an import's file, and telling its sender how the import is getting on.

use std::convert::Infallible;
use std::fmt::Display;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use formgate_engine::{Incoming, Progress, Result, Tell};
use futures_util::{Stream, StreamExt};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::{body, headers};

pub const JSON_LINES: &str = "application/jsonl";
/// An upload may take any time, as long as it keeps coming.
const STALL: Duration = Duration::from_mins(1);

pub async fn receive<E: Display>(
    chunks: impl Stream<Item = Result<Bytes, E>>,
    file: &mut Incoming,
) -> Result<()> {
    let mut chunks = std::pin::pin!(chunks);
    while let Some(chunk) = body::next(&mut chunks, STALL).await? {
        // A write of one chunk only reaches the system's cache, so it is not worth a thread.
        file.append(&chunk)?;
    }
    Ok(())
}

pub fn wants_progress(headers: &HeaderMap) -> bool {
    headers::text(headers, header::ACCEPT.as_str()).is_some_and(|types| types.contains(JSON_LINES))
}

/// Replies at once: with a line `{"progress": ..}` now and then, and last with what `work` returns.
/// The work goes on if the client leaves. Must be called within the runtime.
pub fn with_progress(work: impl FnOnce(Tell<'_>) -> Value + Send + 'static) -> Response {
    let (sender, mut reports) = mpsc::channel(16);
    let span = tracing::Span::current();
    let done = tokio::task::spawn_blocking(move || {
        let _in_request = span.enter();
        work(&|progress: &Progress<'_>| drop(sender.try_send(json!({ "progress": progress }))))
    });
    let reports = futures_util::stream::poll_fn(move |context| reports.poll_recv(context));
    let lines = reports.chain(futures_util::stream::once(done).filter_map(async |it| it.ok()));
    let body = Body::from_stream(lines.map(|line| Ok::<_, Infallible>(format!("{line}\n"))));
    // The second asks nginx to pass each line on as it comes.
    ([("content-type", JSON_LINES), ("x-accel-buffering", "no")], body).into_response()
}
