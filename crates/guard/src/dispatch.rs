//! Sending a write to another program, and what came of it.

use std::fmt;
use std::sync::Arc;

use formgate_base::{Result, Text};
use formgate_db::WriteTx;
use jiff::Timestamp;
use parking_lot::Mutex;

use crate::command::Output;

/// What came of sending a call.
pub struct Answer {
    /// The other program's reply, if there was one.
    pub output: Option<Output>,
    pub message: Text,
    /// It replied with an error, or it is not known what it did.
    pub has_failed: bool,
    /// What the caller must be told even where it gets `output` in place of `message`.
    pub note: Option<String>,
}

impl Answer {
    /// For a repeat of a request whose write was recorded, and whose answer never was.
    pub(crate) fn cut_short() -> Self {
        let message = "The server stopped while this was being sent, so it may or may not have taken \
            effect. It will not be sent again under this Idempotency-Key.";
        Self { output: None, message: message.into(), has_failed: true, note: None }
    }
}

/// A write that has been sent.
pub struct Sent {
    pub answer: Answer,
    /// Stores what came of it, at the time that it is given.
    pub store: Storing,
}

type Storing = Box<dyn FnOnce(&WriteTx, Timestamp) -> Result<()>>;
type Sending = Box<dyn FnOnce() -> Sent + Send>;

/// Sends a write. The pipeline runs it once its record has been committed, so it never runs for a
/// dry run, or for a transaction that fails. All its clones together run once at most.
#[derive(Clone)]
pub struct Dispatch(Arc<Mutex<Option<Sending>>>);

impl Dispatch {
    pub fn new(send: impl FnOnce() -> Sent + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(Some(Box::new(send)))))
    }

    pub(crate) fn run(self) -> Option<Sent> {
        let send = self.0.lock().take();
        send.map(|send| send())
    }
}

impl fmt::Debug for Dispatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Dispatch")
    }
}
