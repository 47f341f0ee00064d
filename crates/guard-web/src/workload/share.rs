//! One request's way through its caller's share of a lane.

use std::hash::Hash;
use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody};
use axum::response::Response;
use formgate_base::{Error, ErrorKind, Outage, Result};

use super::capacity::{Capacity, Permit, Resource};
use super::lanes::{Lane, Workload};
use super::spawn;
use crate::http::body;

/// Small bodies and replies are not counted, so that large ones cannot keep an ordinary request out.
const ARRIVING_FREELY: usize = 16 << 10;
const PARSED_FREELY: usize = 4 << 10;
const SENT_FREELY: u64 = 256 << 10;

pub struct Share {
    lane: Lane,
    /// The caller's own, and then the lane's. Everything is taken from both, in that order.
    capacities: [Arc<Capacity>; 2],
    body_size: usize,
}

/// The right to run, until its last clone is dropped.
#[derive(Clone)]
pub struct Turn {
    _permits: Arc<[Permit]>,
}

/// Bytes that count against a share until they are dropped.
struct Counted<T> {
    bytes: T,
    _permits: Arc<[Permit]>,
}

impl Share {
    pub(crate) fn new(workload: &Workload, lane: Lane, caller: impl Hash) -> Self {
        Self { lane, capacities: workload.capacities(lane, caller), body_size: 0 }
    }

    /// Reads the request's body.
    pub async fn read(&mut self, body: Body) -> Result<Bytes> {
        let mut permits = Vec::new();
        let mut counted = ARRIVING_FREELY;
        let bytes = body::read(body, |size| {
            while counted < size {
                let more = self.try_take(Resource::Arriving, ARRIVING_FREELY);
                permits.extend(more.ok_or_else(|| busy("too many large requests are arriving"))?);
                counted += ARRIVING_FREELY;
            }
            Ok(())
        })
        .await?;
        self.body_size = bytes.len();
        Ok(Bytes::from_owner(Counted { bytes, _permits: permits.into() }))
    }

    /// Waits for a turn, and runs `work` in it.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.enter().await?.run(work).await
    }

    /// [`Self::run`], for work whose reply may be large.
    pub async fn respond(
        &self,
        work: impl FnOnce() -> Result<Response> + Send + 'static,
    ) -> Result<Response> {
        let turn = self.enter().await?;
        self.send(turn.run(work).await?, turn).await
    }

    /// Counts a large reply until its client has taken it. If there is no room for it, it keeps its
    /// turn instead. A respondent's is refused, since slow readers would then keep others from a form.
    pub async fn send(&self, response: Response, turn: Turn) -> Result<Response> {
        let size = response.body().size_hint().exact().filter(|size| *size > SENT_FREELY);
        let Some(size) = size else { return Ok(response) };
        let permits = match self.try_take(Resource::Sending, size as usize) {
            Some(permits) => permits.into(),
            None if self.lane == Lane::Respondents => {
                return Err(busy("too many large pages are being sent"));
            }
            None => turn._permits,
        };
        let (head, body) = response.into_parts();
        let bytes = axum::body::to_bytes(body, usize::MAX).await.map_err(Error::internal)?;
        Ok(Response::from_parts(
            head,
            Bytes::from_owner(Counted { bytes, _permits: permits }).into(),
        ))
    }

    pub async fn enter(&self) -> Result<Turn> {
        let parsing = if self.body_size > PARSED_FREELY { self.body_size } else { 0 };
        let needs = [(Resource::Parsing, parsing), (Resource::Turn, 1)];
        let at_once: Option<Vec<_>> =
            needs.iter().map(|(it, amount)| self.try_take(*it, *amount)).collect();
        if let Some(permits) = at_once {
            return Ok(Turn { _permits: permits.into_iter().flatten().collect() });
        }

        let _place = self
            .try_take(Resource::Place, 1)
            .ok_or_else(|| busy("the queue of requests is full"))?;
        let wait = async {
            let mut permits = Vec::new();
            for capacity in &self.capacities {
                for (resource, amount) in needs {
                    permits.push(capacity.take(resource, amount).await?);
                }
            }
            Some(Turn { _permits: permits.into() })
        };
        let turn = tokio::time::timeout(self.lane.patience(), wait).await;
        turn.ok().flatten().ok_or_else(|| busy("a request waited too long for its turn"))
    }

    fn try_take(&self, resource: Resource, amount: usize) -> Option<Vec<Permit>> {
        self.capacities.iter().map(|capacity| capacity.try_take(resource, amount)).collect()
    }
}

impl Turn {
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        // The work keeps the turn even if its client leaves.
        let turn = self.clone();
        spawn(move || {
            let _turn = turn;
            work()
        })
        .await?
    }
}

impl<T: AsRef<[u8]>> AsRef<[u8]> for Counted<T> {
    fn as_ref(&self) -> &[u8] {
        self.bytes.as_ref()
    }
}

fn busy(cause: &str) -> Error {
    Error::new(ErrorKind::Unavailable(Outage::Busy), cause)
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    /// Takes turns until one would have to wait.
    fn take_all(share: &Share) -> Vec<Turn> {
        std::iter::from_fn(|| share.enter().now_or_never()?.ok()).collect()
    }

    #[tokio::test]
    async fn a_caller_takes_only_its_share_and_a_full_lane_takes_nothing_from_another() {
        let workload = Workload::default();
        let share = |lane, caller| Share::new(&workload, lane, caller);
        let turns = ["a", "a", "b", "c", "d"].map(|token| take_all(&share(Lane::Commands, token)));
        assert_eq!(turns.each_ref().map(Vec::len), [3, 0, 3, 2, 0]);
        assert_eq!(take_all(&share(Lane::Respondents, "a")).len(), 8);
        assert_eq!(take_all(&share(Lane::Console, "a")).len(), 3);
    }

    #[tokio::test]
    async fn a_caller_past_its_share_waits_and_is_refused_only_when_its_queue_is_full() {
        let workload = Workload::default();
        let share = Share::new(&workload, Lane::SignIns, "a");
        let mut running = take_all(&share);
        let mut waiting = Vec::from_iter((0..32).map(|_| Box::pin(share.enter())));
        assert!(waiting.iter_mut().all(|it| it.now_or_never().is_none()));
        assert_eq!(workload.waiting(), 32);
        assert!(share.enter().await.is_err());

        running.pop();
        assert!(waiting.remove(0).await.is_ok());
    }

    #[tokio::test]
    async fn a_large_reply_counts_until_it_is_dropped() {
        let workload = Workload::default();
        let share = Share::new(&workload, Lane::Respondents, "a");
        let page = || share.respond(|| Ok(Response::new(vec![0; 20 << 20].into())));
        let unread = page().await.unwrap();
        assert!(page().await.is_err());
        drop(unread);
        assert!(page().await.is_ok());
    }
}
