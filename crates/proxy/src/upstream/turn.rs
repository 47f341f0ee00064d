//! One write at a time. An upstream need not be safe for more: the reference memory server loses all
//! but one of several that overlap.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

#[derive(Default)]
pub struct Turns {
    state: Mutex<State>,
    freed: Condvar,
}

#[derive(Default)]
struct State {
    is_taken: bool,
    is_closed: bool,
}

/// The right to write to one upstream, until it is dropped.
pub struct Turn(Arc<Turns>);

impl Turns {
    /// The error says why not, as a clause.
    pub fn take(self: &Arc<Self>, patience: Duration) -> Result<Turn, &'static str> {
        let mut state = self.state.lock();
        self.freed.wait_while_for(&mut state, |it| it.is_taken && !it.is_closed, patience);
        match *state {
            State { is_closed: true, .. } => Err("the proxy is stopping"),
            State { is_taken: true, .. } => Err("it is busy with other writes"),
            _ => {
                state.is_taken = true;
                Ok(Turn(self.clone()))
            }
        }
    }

    /// Gives no more turns, and waits for the last to end.
    pub fn close(&self, patience: Duration) {
        let mut state = self.state.lock();
        state.is_closed = true;
        self.freed.notify_all();
        self.freed.wait_while_for(&mut state, |it| it.is_taken, patience);
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        self.0.state.lock().is_taken = false;
        self.0.freed.notify_one();
    }
}
