//! A bounded set of connections, opened when first needed.

use std::ops::Deref;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex, MutexGuard};

use crate::{Fault, Result};

/// How long a request waits for a connection before it is turned away.
const TIMEOUT: Duration = Duration::from_secs(20);

pub struct Pool<C> {
    /// One slot for each connection that may be lent. An empty slot has none open.
    free: Mutex<Vec<Option<C>>>,
    returned: Condvar,
    /// Held by whoever is next, so that a caller who comes straight back cannot starve the others.
    queue: Mutex<()>,
}

/// A lent connection. Unless it is released, as it is not after a panic or a broken link, it is
/// closed, which rolls its transaction back.
pub struct Lease<C> {
    connection: C,
    slot: Slot<C>,
}

struct Slot<C> {
    pool: Arc<Pool<C>>,
    kept: Option<C>,
}

impl<C> Pool<C> {
    pub fn new(size: usize) -> Arc<Self> {
        let free = Mutex::new(std::iter::repeat_with(|| None).take(size).collect());
        Arc::new(Self { free, returned: Condvar::new(), queue: Mutex::new(()) })
    }

    pub fn lease(self: &Arc<Self>, connect: impl FnOnce() -> Result<C>) -> Result<Lease<C>> {
        let unclaimed = if self.queue.is_locked() { None } else { self.free.lock().pop() };
        let idle = unclaimed
            .or_else(|| self.wait_for_slot())
            .ok_or_else(|| Fault::unavailable("every connection to the database is busy"))?;
        let slot = Slot { pool: self.clone(), kept: None };
        Ok(Lease { connection: idle.map_or_else(connect, Ok)?, slot })
    }

    fn wait_for_slot(&self) -> Option<Option<C>> {
        let deadline = Instant::now() + TIMEOUT;
        let first = self.queue.try_lock_until(deadline)?;
        let mut free = self.free.lock();
        self.returned.wait_while_until(&mut free, |free| free.is_empty(), deadline);
        MutexGuard::unlock_fair(first);
        free.pop()
    }
}

impl<C> Lease<C> {
    /// Hands the connection back for reuse.
    pub fn release(mut self) {
        self.slot.kept = Some(self.connection);
    }
}

impl<C> Deref for Lease<C> {
    type Target = C;

    fn deref(&self) -> &C {
        &self.connection
    }
}

impl<C> Drop for Slot<C> {
    fn drop(&mut self) {
        let mut free = self.pool.free.lock();
        // Slots are lent from the end, so an open connection goes before any empty slot.
        let place = if self.kept.is_some() { free.len() } else { 0 };
        free.insert(place, self.kept.take());
        self.pool.returned.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caller_who_comes_straight_back_goes_after_one_who_was_waiting() {
        let pool = Pool::new(1);
        let order = Mutex::new(Vec::new());
        let take = |name| {
            let lease = pool.lease(|| Ok(())).unwrap();
            order.lock().push(name);
            lease
        };
        std::thread::scope(|scope| {
            let first = take("first");
            scope.spawn(|| take("waiting").release());
            while !pool.queue.is_locked() {
                std::thread::yield_now();
            }
            first.release();
            take("first again").release();
        });
        assert_eq!(*order.lock(), ["first", "waiting", "first again"]);
    }
}
