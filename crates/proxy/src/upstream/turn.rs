//! One write at a time. An upstream need not be safe for more: the reference memory server loses all
//! but one of several that overlap.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

#[derive(Default)]
pub struct Turns {
    is_taken: Mutex<bool>,
    freed: Condvar,
}

/// The right to write to one upstream, until it is dropped.
pub struct Turn(Arc<Turns>);

impl Turns {
    pub fn take(self: &Arc<Self>, patience: Duration) -> Option<Turn> {
        let mut is_taken = self.is_taken.lock();
        self.freed.wait_while_for(&mut is_taken, |is_taken| *is_taken, patience);
        let was_taken = std::mem::replace(&mut *is_taken, true);
        (!was_taken).then(|| Turn(self.clone()))
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        *self.0.is_taken.lock() = false;
        self.0.freed.notify_one();
    }
}
