//! Reading a request's body, within bounds of size, time and memory.

use std::fmt::Display;

use std::time::Duration;

use axum::body::{Body, BodyDataStream, Bytes, HttpBody};
use formgate_base::{Error, ErrorKind, Result};
use futures_util::{Stream, StreamExt};

use tokio::time::{Instant, timeout};

use crate::workload::{Room, Share};

pub const MAX_REQUEST: usize = 1 << 20;

/// The longest wait for one chunk, and the time that a body starts out with.
const STALL: Duration = Duration::from_secs(10);
/// A body earns another second for this many bytes, so that it cannot be kept open a byte at a time.
const BYTES_A_SECOND: usize = 2 << 10;
const MAX_TIME: Duration = Duration::from_mins(1);

/// Part of a body, of up to [`MAX_REQUEST`] bytes. It counts against a share as it grows.
#[derive(Default)]
pub struct Buffer {
    bytes: Vec<u8>,
    room: Room,
}

impl Buffer {
    pub fn push(&mut self, share: &Share, more: &[u8]) -> Result<()> {
        let size = self.bytes.len() + more.len();
        if size > MAX_REQUEST {
            return Err(too_large());
        }
        share.make_room(&mut self.room, size)?;
        self.bytes.extend_from_slice(more);
        Ok(())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Hands it over to be parsed in the share's next turns.
    pub fn finish(self, share: &mut Share) -> Bytes {
        share.receive(self.bytes, self.room)
    }
}

/// It counts against the share until it is dropped.
pub async fn read(share: &mut Share, body: Body) -> Result<Bytes> {
    let is_too_large = body.size_hint().lower() > MAX_REQUEST as u64;
    let mut chunks = body.into_data_stream();
    let received = if is_too_large { Err(too_large()) } else { collect(share, &mut chunks).await };
    if received.as_ref().is_err_and(|error| error.kind == ErrorKind::TooLarge || error.is_fault()) {
        drain(chunks).await;
    }
    received
}

/// The next chunk of a body, if it comes within `limit`.
pub async fn next_chunk<E: Display>(
    chunks: &mut (impl Stream<Item = Result<Bytes, E>> + Unpin),
    limit: Duration,
) -> Result<Option<Bytes>> {
    let Ok(chunk) = timeout(limit, chunks.next()).await else {
        return Err(Error::new(ErrorKind::TooSlow, "The request's body did not arrive in time"));
    };
    let broken = |cause| Error::invalid(format!("The request's body did not arrive: {cause}"));
    chunk.transpose().map_err(broken)
}

/// Reads on for a moment before a refusal. A client that is cut off while it is still sending
/// sees a reset, and not the reason.
pub async fn drain(mut chunks: BodyDataStream) {
    let discard = async { while let Some(Ok(_)) = chunks.next().await {} };
    timeout(Duration::from_secs(1), discard).await.ok();
}

async fn collect(share: &mut Share, chunks: &mut BodyDataStream) -> Result<Bytes> {
    let started = Instant::now();
    let time_left = |size: usize| {
        let earned = STALL + Duration::from_secs((size / BYTES_A_SECOND) as u64);
        earned.min(MAX_TIME).saturating_sub(started.elapsed()).min(STALL)
    };
    let mut buffer = Buffer::default();
    while let Some(chunk) = next_chunk(chunks, time_left(buffer.bytes.len())).await? {
        buffer.push(share, &chunk)?;
    }
    Ok(buffer.finish(share))
}

fn too_large() -> Error {
    Error::too_large(format!("A request takes at most {MAX_REQUEST} bytes (1 MiB)"))
}
