//! One request's way through its caller's share of a lane.

use std::hash::Hash;
use std::sync::Arc;

use axum::body::{Bytes, HttpBody};
use axum::response::Response;
use formgate_base::{Error, ErrorKind, Outage, Result};
use futures_util::FutureExt;
use tokio::sync::oneshot;
use tokio::time::timeout;
use tracing::Span;

use super::lanes::{Lane, Workload};
use super::scheduler::{Admission, Amounts, Permit, Scheduler};

/// Small bodies and replies are not counted, so that large ones cannot keep an ordinary request out.
const ARRIVING_FREELY: usize = 16 << 10;
const PARSED_FREELY: usize = 4 << 10;
const SENT_FREELY: u64 = 256 << 10;

#[derive(Clone)]
pub struct Share {
    lane: Lane,
    scheduler: Arc<Scheduler>,
    caller: u64,
    body_size: usize,
}

/// The right to run, until its last clone is dropped.
#[derive(Clone)]
pub struct Turn {
    share: Share,
    permit: Arc<Permit>,
}

/// Bytes that count against a share until they are dropped.
struct Counted<T> {
    bytes: T,
    _room: Room,
}

#[derive(Default)]
pub(crate) struct Room(Vec<Arc<Permit>>);

/// A job in the queue. It is withdrawn if its client leaves.
struct Place<'a>(&'a Scheduler, u64);

impl Share {
    pub(crate) fn new(workload: &Workload, lane: Lane, caller: impl Hash) -> Self {
        let (scheduler, caller) = workload.find(lane, caller);
        Self { lane, scheduler, caller, body_size: 0 }
    }

    /// Makes room for a body that is about to reach this size.
    pub(crate) fn make_room(&self, room: &mut Room, size: usize) -> Result<()> {
        while ARRIVING_FREELY * (room.0.len() + 1) < size {
            let more = self.try_take(Amounts { arriving: ARRIVING_FREELY, ..Amounts::NONE });
            room.0.push(more.ok_or_else(|| busy("too many large requests are arriving"))?);
        }
        Ok(())
    }

    /// A whole body keeps its room until it is dropped.
    pub(crate) fn receive(&mut self, bytes: Vec<u8>, room: Room) -> Bytes {
        self.body_size = bytes.len();
        Bytes::from_owner(Counted { bytes, _room: room })
    }

    /// Waits for a turn, and runs `work` in it.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.run_with_turn(|_| work()).await
    }

    /// [`Self::run`], for work whose reply may be large.
    pub async fn respond(
        &self,
        work: impl FnOnce() -> Result<Response> + Send + 'static,
    ) -> Result<Response> {
        self.run_with_turn(|turn| turn.send(work()?)).await
    }

    /// [`Self::run`], for work that may keep its turn.
    pub async fn run_with_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce(Turn) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (sender, mut result) = oneshot::channel();
        let (share, span) = (self.clone(), Span::current());
        let job = Box::new(move |permit| {
            drop(sender.send(span.in_scope(|| work(Turn { share, permit }))))
        });
        let parsing = if self.body_size > PARSED_FREELY { self.body_size } else { 0 };
        let result = match self.scheduler.submit(
            self.caller,
            Amounts { turns: 1, parsing, ..Amounts::NONE },
            job,
        ) {
            Admission::Started => result.await,
            Admission::Refused => return Err(busy("the queue of requests is full")),
            Admission::Queued(number) => {
                let _place = Place(&self.scheduler, number);
                match timeout(self.lane.patience(), &mut result).await {
                    Ok(result) => result,
                    Err(_) if self.scheduler.withdraw(number) => {
                        return Err(busy("a request waited too long for its turn"));
                    }
                    Err(_) => result.await,
                }
            }
        };
        result.map_err(|_| Error::internal("the request's work panicked"))?
    }

    fn try_take(&self, amounts: Amounts) -> Option<Arc<Permit>> {
        self.scheduler.try_take(self.caller, amounts).map(Arc::new)
    }
}

impl Turn {
    /// Counts a large reply until its client has taken it. If there is no room for it, it keeps its
    /// turn instead. A respondent's is refused, since slow readers would then keep others from a form.
    pub fn send(self, response: Response) -> Result<Response> {
        let size = response.body().size_hint().exact().filter(|size| *size > SENT_FREELY);
        let Some(size) = size else { return Ok(response) };
        let permit = match self.share.try_take(Amounts { sending: size as usize, ..Amounts::NONE })
        {
            Some(permit) => permit,
            None if self.share.lane == Lane::Respondents => {
                return Err(busy("too many large pages are being sent"));
            }
            None => self.permit,
        };
        let (head, body) = response.into_parts();
        let bytes = axum::body::to_bytes(body, usize::MAX).now_or_never().and_then(Result::ok);
        let bytes =
            bytes.ok_or_else(|| Error::internal("a reply of a known size was not whole"))?;
        Ok(Response::from_parts(
            head,
            Bytes::from_owner(Counted { bytes, _room: Room(vec![permit]) }).into(),
        ))
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.0.withdraw(self.1);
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
    use super::*;

    /// Takes turns until one has to wait.
    async fn take_all(workload: &Workload, share: &Share) -> Vec<Turn> {
        let mut turns = Vec::new();
        loop {
            let waiting = workload.waiting();
            let mut next = Box::pin(share.run_with_turn(Ok));
            match next.as_mut().now_or_never() {
                Some(turn) => turns.push(turn.unwrap()),
                None if workload.waiting() > waiting => return turns,
                None => turns.push(next.await.unwrap()),
            }
        }
    }

    #[tokio::test]
    async fn a_caller_takes_only_its_share_and_a_full_lane_takes_nothing_from_another() {
        let workload = Workload::default();
        let commands = ["a", "a", "b", "c", "d"].map(|token| (Lane::Commands, token));
        let mut turns = Vec::new();
        for (lane, caller) in
            commands.into_iter().chain([(Lane::Respondents, "a"), (Lane::Console, "a")])
        {
            turns.push(take_all(&workload, &Share::new(&workload, lane, caller)).await);
        }
        assert_eq!(Vec::from_iter(turns.iter().map(Vec::len)), [3, 0, 3, 2, 0, 8, 3]);
        assert_eq!((workload.running(), workload.waiting()), (19, 0));
    }

    #[tokio::test]
    async fn past_the_queue_a_request_is_turned_away_at_once_and_those_in_it_are_served() {
        let workload = Workload::default();
        let share = Share::new(&workload, Lane::SignIns, "a");
        let running = take_all(&workload, &share).await;
        let mut waiting =
            Vec::from_iter((0..32).map(|number| Box::pin(share.run(move || Ok(number)))));
        assert!(waiting.iter_mut().all(|it| it.now_or_never().is_none()));
        assert_eq!(share.run(|| Ok(())).now_or_never().unwrap().unwrap_err().code(), 503);
        // Another caller goes past them all.
        Share::new(&workload, Lane::SignIns, "b").run(|| Ok(())).await.unwrap();

        drop(running);
        for (number, result) in waiting.into_iter().enumerate() {
            assert_eq!(result.await.unwrap(), number);
        }
        assert_eq!(workload.waiting(), 0);
    }

    #[tokio::test]
    async fn work_that_panics_fails_its_own_request_and_gives_its_turn_back() {
        let workload = Workload::default();
        let share = Share::new(&workload, Lane::Probes, "a");
        assert_eq!(share.run::<()>(|| panic!("on purpose")).await.unwrap_err().code(), 500);
        share.run(|| Ok(())).await.unwrap();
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
