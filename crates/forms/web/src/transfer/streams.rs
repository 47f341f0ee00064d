//! Moving a file between the service and a client that may be slow. The service bounds how many
//! exports and imports run at once.

use std::fmt::Display;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::response::{AppendHeaders, IntoResponse, Response};
use formgate_base::Result;
use formgate_guard_web::http::{body, streaming};
use formgate_guard_web::workload;
use formgate_service::transfer::{Download, SentFile};
use futures_util::Stream;

use crate::host::FormsServer;

/// The header for what a reader should know about a file.
pub const NOTICE: &str = "formgate-notice";
/// An upload may take any time, as long as no chunk takes longer than this.
const UPLOAD_STALL: Duration = Duration::from_mins(1);

/// `form` is what the file's name calls the form.
pub fn send(server: Arc<FormsServer>, download: Download, form: &str) -> Response {
    let file_name = download.file_name(form);
    let notice = (!download.notice.is_empty()).then(|| (NOTICE, download.notice.clone()));
    let file = streaming::download(download.media_type(), &file_name, move |out| {
        download.write(server.service(), out)
    });
    (AppendHeaders(notice), file).into_response()
}

/// Whatever it holds, it is sent as bytes that a browser only saves.
pub fn send_file(server: Arc<FormsServer>, sent: SentFile) -> Response {
    let name = sent.file.name.clone();
    streaming::download("application/octet-stream", &name, move |out| {
        sent.write(server.service(), out)
    })
}

/// Adds bytes to a file that is arriving, unless they would make it too large.
pub type Append<F> = fn(&mut F, &[u8]) -> Result<()>;

/// Appends each chunk to `file`. No thread is held while it waits for one.
pub async fn receive<F: Send + 'static, E: Display>(
    chunks: impl Stream<Item = Result<Bytes, E>>,
    mut file: F,
    append: Append<F>,
) -> Result<F> {
    let mut chunks = pin!(chunks);
    while let Some(chunk) = body::next_chunk(&mut chunks, UPLOAD_STALL).await? {
        file = workload::spawn(move || append(&mut file, &chunk).map(|()| file)).await??;
    }
    Ok(file)
}
