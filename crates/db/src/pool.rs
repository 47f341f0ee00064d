//! A bounded set of connections, opened when first needed.

use std::ops::Deref;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use crate::connection::{Connection, Database};
use crate::{Fault, Result};

/// How long a request waits for a connection before it is turned away.
const TIMEOUT: Duration = Duration::from_secs(20);

pub struct Pool {
    database: Arc<dyn Database>,
    /// One slot for each connection that may be lent. An empty slot has none open.
    free: Mutex<Vec<Option<Box<dyn Connection>>>>,
    returned: Condvar,
    /// Held by whoever is next, so that a caller who comes straight back cannot starve the others.
    queue: Mutex<()>,
}

/// A lent connection. If it comes back inside a transaction, as after a panic or a broken link,
/// it is closed, which rolls the transaction back.
pub struct Lease<'p> {
    connection: Box<dyn Connection>,
    slot: Slot<'p>,
}

struct Slot<'p> {
    pool: &'p Pool,
    kept: Option<Box<dyn Connection>>,
}

impl Pool {
    pub fn new(database: &Arc<dyn Database>, size: usize) -> Self {
        let free = Mutex::new(std::iter::repeat_with(|| None).take(size).collect());
        Self { database: database.clone(), free, returned: Condvar::new(), queue: Mutex::new(()) }
    }

    /// Lends a connection on which `start` has succeeded. One that has lain idle may have been cut,
    /// as when the database restarts, so if it fails a new one is tried.
    pub fn lease(&self, start: impl Fn(&dyn Connection) -> Result<()>) -> Result<Lease<'_>> {
        let unclaimed = if self.queue.is_locked() { None } else { self.free.lock().pop() };
        let idle = unclaimed
            .or_else(|| self.wait_for_slot())
            .ok_or_else(|| Fault::unavailable("every connection to the database is busy"))?;

        let slot = Slot { pool: self, kept: None };
        if let Some(connection) = idle.filter(|connection| start(&**connection).is_ok()) {
            return Ok(Lease { connection, slot });
        }
        let connection = self.database.connect()?;
        start(&*connection)?;
        Ok(Lease { connection, slot })
    }

    fn wait_for_slot(&self) -> Option<Option<Box<dyn Connection>>> {
        let deadline = Instant::now() + TIMEOUT;
        let _first = self.queue.try_lock_until(deadline)?;
        let mut free = self.free.lock();
        self.returned.wait_while_until(&mut free, |free| free.is_empty(), deadline);
        free.pop()
    }
}

impl Lease<'_> {
    /// Hands the connection back for reuse.
    pub fn release(mut self) {
        self.slot.kept = Some(self.connection);
    }

    pub fn end(self, commit: bool) -> Result<()> {
        if commit { self.commit() } else { self.roll_back() }?;
        self.release();
        Ok(())
    }
}

impl Deref for Lease<'_> {
    type Target = dyn Connection;

    fn deref(&self) -> &Self::Target {
        &*self.connection
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        self.pool.free.lock().push(self.kept.take());
        self.pool.returned.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sqlite::Sqlite;

    #[test]
    fn a_caller_who_comes_straight_back_goes_after_one_who_was_waiting() {
        let folder = tempfile::tempdir().unwrap();
        let pool = Pool::new(&(Arc::new(Sqlite::create(folder.path()).unwrap()) as _), 1);
        let order = Mutex::new(Vec::new());
        let take = |name| {
            let lease = pool.lease(|_| Ok(())).unwrap();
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
