//! Runs blocking work. Every call into the guard, a service or the store blocks, so it runs on
//! tokio's blocking pool, and only this module puts work there. Work that has started runs to its
//! end, even if its client leaves.
//!
//! Each kind of request has a [`Lane`]: its own turns to run, its own queue for them, and its own
//! memory for bodies and replies. In a lane, each caller has a [`Share`] of those. So no caller can
//! take all of a lane, and no lane can take anything from another.

mod lanes;
mod scheduler;
mod share;

use formgate_base::{Error, Result};
pub use lanes::Lane;
pub(crate) use lanes::Workload;
pub(crate) use share::Room;
pub use share::{Share, Turn};
use tracing::Span;

/// Starts `work` on the blocking pool at once, without taking a turn. It is for work that has a
/// turn already, or whose caller limits how much runs at once, as for exports. The rest goes
/// through [`Share::run`].
pub fn spawn<T, F>(work: F) -> impl Future<Output = Result<T>>
where
    T: Send + 'static,
    F: FnOnce() -> T + Send + 'static,
{
    let span = Span::current();
    let task = tokio::task::spawn_blocking(move || span.in_scope(work));
    async { task.await.map_err(Error::internal) }
}
