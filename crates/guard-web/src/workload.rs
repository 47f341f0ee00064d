//! Runs blocking work. Every call into the guard, a service or the store blocks, so it runs on
//! tokio's blocking pool, and only this module puts work there. Work that has started runs to its
//! end, even if its client leaves.
//!
//! A request needs a turn to run. There are only so many turns, and only so many requests may queue
//! for one. Past that, a request is refused.

use std::sync::Arc;
use std::time::Duration;

use formgate_base::{Error, ErrorKind, Outage, Result};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tracing::Span;

/// Each running request may take a thread.
const MAX_RUNNING: usize = 128;
const MAX_WAITING: usize = 1_024;
const MAX_WAIT: Duration = Duration::from_secs(5);

/// Starts `work` on the blocking pool at once, without taking a turn. It is for work that has a
/// turn already, or whose caller limits how much runs at once, as for exports. The rest goes
/// through [`Server::blocking`](crate::Server::blocking).
pub fn spawn<T, F>(work: F) -> impl Future<Output = Result<T>>
where
    T: Send + 'static,
    F: FnOnce() -> T + Send + 'static,
{
    let span = Span::current();
    let task = tokio::task::spawn_blocking(move || span.in_scope(work));
    async { task.await.map_err(Error::internal) }
}

pub(crate) struct Workload {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Workload {
    /// Waits for a turn, and runs `work` in it.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = self.enter().await?;
        spawn(move || {
            let _turn = turn;
            work()
        })
        .await?
    }

    /// Waits for a turn, which lasts until it is dropped.
    pub async fn enter(&self) -> Result<OwnedSemaphorePermit> {
        if let Ok(turn) = self.running.clone().try_acquire_owned() {
            return Ok(turn);
        }
        let _place_in_queue =
            self.waiting.try_acquire().map_err(|_| busy("the queue of requests is full"))?;
        wait_for(self.running.clone().acquire_owned()).await
    }

    pub fn running(&self) -> usize {
        MAX_RUNNING - self.running.available_permits()
    }

    pub fn waiting(&self) -> usize {
        MAX_WAITING - self.waiting.available_permits()
    }
}

impl Default for Workload {
    fn default() -> Self {
        Self {
            running: Arc::new(Semaphore::new(MAX_RUNNING)),
            waiting: Semaphore::new(MAX_WAITING),
        }
    }
}

/// Waits for a semaphore's permit, but not for long.
pub(crate) async fn wait_for<T, E>(permit: impl Future<Output = Result<T, E>>) -> Result<T> {
    let permit = tokio::time::timeout(MAX_WAIT, permit).await;
    permit.ok().and_then(Result::ok).ok_or_else(|| busy("a request waited too long for its turn"))
}

pub(crate) fn busy(cause: &str) -> Error {
    Error::new(ErrorKind::Unavailable(Outage::Busy), cause)
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn past_the_queue_a_request_is_turned_away_at_once_and_those_in_it_are_served() {
        let workload = Workload::default();
        let running = [(); MAX_RUNNING].map(|()| workload.enter().now_or_never().unwrap().unwrap());
        let mut waiting = Vec::from_iter((0..MAX_WAITING).map(|_| Box::pin(workload.enter())));
        assert!(
            waiting
                .iter_mut()
                .all(|turn| tokio::task::unconstrained(turn).now_or_never().is_none())
        );
        assert_eq!(workload.enter().now_or_never().unwrap().unwrap_err().code(), 503);
        drop(running);
        for turn in waiting {
            drop(turn.await.unwrap());
        }
        assert_eq!((workload.running(), workload.waiting()), (0, 0));
    }
}
