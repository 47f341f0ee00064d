//! Reading a request's body, within bounds of size, time and memory.

use std::fmt::Display;
use std::ops::Deref;
use std::time::Duration;

use axum::body::{Body, BodyDataStream, Bytes, HttpBody};

use formgate_engine::{Error, Result};
use futures_util::{Stream, StreamExt};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout};

use crate::workload::{self, busy};

pub const MAX_REQUEST: usize = 1 << 20;
const STALL: Duration = Duration::from_secs(10);
/// Each of these earns a body another second, so that one cannot be kept open a byte at a time.
const BYTES_A_SECOND: usize = 2 << 10;
const PATIENCE: Duration = Duration::from_mins(1);

/// The bytes of large bodies that the process may hold. Small ones are not counted, so that a flood
/// of large ones cannot keep an ordinary response out.
static HELD: Semaphore = Semaphore::const_new(32 << 20);
const HELD_FREELY: usize = 16 << 10;
/// The same for bodies that are being worked on, which takes many times their size.
static PARSED: Semaphore = Semaphore::const_new(2 * MAX_REQUEST);
const PARSED_FREELY: usize = 4 << 10;

/// A whole body, which has its share of memory until it is dropped.
pub struct Received {
    bytes: Vec<u8>,
    _shares: Vec<SemaphorePermit<'static>>,
}

pub async fn read(body: Body) -> Result<Received> {
    let (declared, mut chunks) = (body.size_hint().lower(), body.into_data_stream());
    let received = match declared > MAX_REQUEST as u64 {
        true => Err(too_large()),
        false => collect(&mut chunks).await,
    };
    if matches!(received, Err(Error::TooLarge(_) | Error::Fault(_))) {
        drain(chunks).await;
    }
    received
}

async fn collect(chunks: &mut BodyDataStream) -> Result<Received> {
    let (mut bytes, mut shares, started) = (Vec::new(), Vec::new(), Instant::now());
    let left = |size: usize| {
        let earned = STALL + Duration::from_secs((size / BYTES_A_SECOND) as u64);
        earned.min(PATIENCE).saturating_sub(started.elapsed()).min(STALL)
    };
    while let Some(chunk) = next(chunks, left(bytes.len())).await? {
        let size = bytes.len() + chunk.len();
        if size > MAX_REQUEST {
            return Err(too_large());
        }
        if size > HELD_FREELY {
            let share = HELD
                .try_acquire_many(chunk.len() as u32)
                .map_err(|_| busy("too many large requests are arriving"))?;
            match shares.first_mut() {
                Some(held) => SemaphorePermit::merge(held, share),
                None => shares.push(share),
            }
        }
        bytes.extend_from_slice(&chunk);
    }
    if bytes.len() > PARSED_FREELY {
        shares.push(workload::wait_for(PARSED.acquire_many(bytes.len() as u32)).await?);
    }
    Ok(Received { bytes, _shares: shares })
}

pub async fn next<E: Display>(
    chunks: &mut (impl Stream<Item = Result<Bytes, E>> + Unpin),
    patience: Duration,
) -> Result<Option<Bytes>> {
    let chunk = timeout(patience, chunks.next())
        .await
        .map_err(|_| Error::TooSlow("The request's body did not arrive in time".into()))?;
    chunk
        .transpose()
        .map_err(|cause| Error::Invalid(format!("The request's body did not arrive: {cause}")))
}

fn too_large() -> Error {
    Error::TooLarge(format!("A request takes at most {MAX_REQUEST} bytes (1 MiB)"))
}

impl Received {
    pub fn is_small(&self) -> bool {
        self.len() <= PARSED_FREELY
    }

    /// Does work that grows with the body. A small one's is not worth leaving the task for.
    pub fn work_on<T>(&self, work: impl FnOnce() -> T) -> T {
        if self.is_small() { work() } else { tokio::task::block_in_place(work) }
    }
}

impl Deref for Received {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes
    }
}

/// A client that is cut off while it is still sending sees a reset, and not the reason.
pub async fn drain(mut chunks: BodyDataStream) {
    timeout(Duration::from_secs(1), async { while let Some(Ok(_)) = chunks.next().await {} })
        .await
        .ok();
}
