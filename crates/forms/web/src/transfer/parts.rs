//! Parsing a multipart post, for a respondent's page or the console's, in bounded memory.

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::body::Body;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::HeaderMap;
use formgate_base::{Error, Result};
use futures_util::{StreamExt, stream};

/// How much may arrive that is in no part, such as a part's headers.
const MAX_UNPARSED: usize = 128 << 10;

/// How many bytes the parser has taken in since it last gave anything out.
#[derive(Clone, Default)]
pub struct Unparsed(Arc<AtomicUsize>);

impl Unparsed {
    /// It must be called each time that the parser gives a part, or some of a part's bytes.
    pub fn clear(&self) {
        self.0.store(0, Ordering::Relaxed);
    }
}

/// The parser takes in all that is ready, and keeps it until it finds a part. So it is given one piece
/// at a time, and no more once `unparsed` has grown too large. The caller bounds the parts themselves.
pub async fn parser(headers: &HeaderMap, body: Body, unparsed: Unparsed) -> Result<Multipart> {
    let pieces = stream::unfold(body.into_data_stream(), async |mut pieces| {
        tokio::task::yield_now().await;
        Some((pieces.next().await?, pieces))
    });
    let mut request = Request::new(Body::from_stream(pieces.map(move |piece| {
        let piece = piece?;
        if unparsed.0.fetch_add(piece.len(), Ordering::Relaxed) > MAX_UNPARSED {
            return Err(axum::Error::new("too much of it is in no part"));
        }
        Ok(piece)
    })));
    request.headers_mut().clone_from(headers);
    DefaultBodyLimit::disable().apply(&mut request);
    Multipart::from_request(request, &()).await.map_err(unreadable)
}

pub fn unreadable(cause: impl Display) -> Error {
    Error::invalid(format!("The upload could not be read: {cause}"))
}
