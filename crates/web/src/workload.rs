//! The bound on work in the engine. Past it, a request is turned away instead of queued.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use formgate_engine::{Error, Fault, Outage, Result};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tracing::Instrument;

/// Each may take a thread.
const MAX_RUNNING: usize = 128;
const MAX_WAITING: usize = 1_024;
const MAX_WAIT: Duration = Duration::from_secs(5);

pub struct Workload {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Default for Workload {
    fn default() -> Self {
        Self {
            running: Arc::new(Semaphore::new(MAX_RUNNING)),
            waiting: Semaphore::new(MAX_WAITING),
        }
    }
}

impl Workload {
    pub async fn enter(&self) -> Result<OwnedSemaphorePermit> {
        if let Ok(turn) = self.running.clone().try_acquire_owned() {
            return Ok(turn);
        }
        let _place =
            self.waiting.try_acquire().map_err(|_| busy("the queue of requests is full"))?;
        wait_for(self.running.clone().acquire_owned()).await
    }

    /// Runs work that blocks. Once started, it finishes even if its client has gone.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (turn, span) = (self.enter().await?, tracing::Span::current());
        let work = move || {
            let _held = (turn, span.enter());
            work()
        };
        tokio::task::spawn_blocking(work).await.map_err(Fault::new)?
    }

    /// The same for work that itself tells the runtime before it blocks, and so can stay on this
    /// thread when it does not.
    pub async fn run_in_place<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let _turn = self.enter().await?;
        catch_unwind(AssertUnwindSafe(work)).map_err(|_| Fault::new("a request panicked"))?
    }

    pub fn running(&self) -> usize {
        MAX_RUNNING - self.running.available_permits()
    }

    pub fn waiting(&self) -> usize {
        MAX_WAITING - self.waiting.available_permits()
    }
}

/// Finishes `work` even if its client has gone, so that its turn, and its share of memory, are held
/// for as long as it takes.
pub async fn to_its_end<T: Send + 'static>(
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    tokio::spawn(work.in_current_span()).await.map_err(Fault::new)?
}

pub async fn wait_for<T, E>(turn: impl Future<Output = Result<T, E>>) -> Result<T> {
    let turn = tokio::time::timeout(MAX_WAIT, turn).await;
    turn.ok().and_then(Result::ok).ok_or_else(|| busy("a request waited too long for its turn"))
}

pub fn busy(cause: &str) -> Error {
    Fault::passing(Outage::Busy, cause).into()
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
