//! Replies that are sent while blocking work is still producing them. Both kinds must be started
//! within the runtime, and the caller bounds how many run at once.

use std::convert::Infallible;
use std::io::{self, Write};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt, stream};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::runtime::Handle;
use tokio::sync::mpsc;

use super::headers;
use crate::workload;

pub const JSON_LINES: &str = "application/jsonl";

/// A client that reads nothing of a download for this long is dropped, since its work may be
/// holding a snapshot open.
const DOWNLOAD_STALL: Duration = Duration::from_mins(1);

/// Writes to a download's client, and blocks while the client is behind.
pub struct Pipe {
    sender: mpsc::Sender<Bytes>,
    runtime: Handle,
}

/// Tells a client how its request is getting on.
pub struct ProgressSender(mpsc::Sender<Value>);

/// Sends the file that `write` writes.
pub fn download(
    media_type: &str,
    file_name: &str,
    write: impl FnOnce(&mut Pipe) -> io::Result<()> + Send + 'static,
) -> Response {
    let (sender, chunks) = mpsc::channel(4);
    let mut pipe = Pipe { sender, runtime: Handle::current() };
    let written = workload::spawn(move || write(&mut pipe));
    // A failure ends the stream with an error, so that part of a file is never taken for all of it.
    let failure = stream::once(written)
        .filter_map(async |written| written.map_err(io::Error::other).flatten().err().map(Err));
    let headers = [
        (header::CONTENT_TYPE, media_type.to_owned()),
        (header::CONTENT_DISPOSITION, attachment(file_name)),
        // Should a browser show it after all, nothing in it runs.
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'; sandbox".to_owned()),
    ];
    (headers, Body::from_stream(received(chunks).map(Ok).chain(failure))).into_response()
}

/// The `Content-Disposition` of a download with any name, as RFC 6266 has it.
fn attachment(name: &str) -> String {
    let plain = name.replace(|c: char| !c.is_ascii_alphanumeric() && !" ._-".contains(c), "_");
    if plain == name {
        return format!("attachment; filename=\"{name}\"");
    }
    let encoded = utf8_percent_encode(name, NON_ALPHANUMERIC);
    format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{encoded}")
}

pub fn wants_progress(headers: &HeaderMap) -> bool {
    headers::text(headers, header::ACCEPT.as_str()).is_some_and(|types| types.contains(JSON_LINES))
}

/// Replies at once, in JSON Lines: `{"progress": ..}` now and then, and last what `work` returns.
/// The work goes on if the client leaves.
pub fn with_progress(work: impl FnOnce(&ProgressSender) -> Value + Send + 'static) -> Response {
    let (sender, reports) = mpsc::channel(16);
    let result = workload::spawn(move || work(&ProgressSender(sender)));
    let result = stream::once(result).filter_map(async |result| result.ok());
    let lines =
        received(reports).chain(result).map(|line| Ok::<_, Infallible>(format!("{line}\n")));
    // The second asks nginx to pass each line on as it comes.
    let headers = [("content-type", JSON_LINES), ("x-accel-buffering", "no")];
    (headers, Body::from_stream(lines)).into_response()
}

impl ProgressSender {
    /// A client that is behind misses the report.
    pub fn send(&self, progress: &impl Serialize) {
        self.0.try_send(json!({ "progress": progress })).ok();
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let sent = self.sender.send_timeout(Bytes::copy_from_slice(bytes), DOWNLOAD_STALL);
        self.runtime.block_on(sent).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn received<T>(mut receiver: mpsc::Receiver<T>) -> impl Stream<Item = T> {
    stream::poll_fn(move |context| receiver.poll_recv(context))
}
