//! Lets callers through one at a time, and turns them away once too many wait.

use std::sync::atomic::{AtomicUsize, Ordering};

use formgate_base::Outage;
use formgate_db::{Fault, Result};
use parking_lot::{Mutex, MutexGuard};

/// Each caller who waits keeps a thread, which other requests need.
const MAX_WAITING: usize = 32;

#[derive(Default)]
pub struct Turnstile {
    turn: Mutex<()>,
    waiting: AtomicUsize,
}

impl Turnstile {
    pub fn enter(&self) -> Result<MutexGuard<'_, ()>> {
        let ahead = self.waiting.fetch_add(1, Ordering::Relaxed);
        let turn = (ahead < MAX_WAITING).then(|| self.turn.lock());
        self.waiting.fetch_sub(1, Ordering::Relaxed);
        turn.ok_or_else(|| Fault::temporary(Outage::Busy, "too many requests wait for slow work"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_its_queue_a_caller_is_turned_away_and_those_in_it_get_through() {
        let turnstile = Turnstile::default();
        std::thread::scope(|scope| {
            let first = turnstile.enter().unwrap();
            let queue = [(); MAX_WAITING].map(|()| scope.spawn(|| turnstile.enter().is_ok()));
            while turnstile.waiting.load(Ordering::Relaxed) < MAX_WAITING {
                std::thread::yield_now();
            }
            assert_eq!(turnstile.enter().unwrap_err().outage(), Some(Outage::Busy));
            drop(first);
            assert!(queue.into_iter().all(|caller| caller.join().unwrap()));
        });
    }
}
