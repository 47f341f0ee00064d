//! Why a delivery failed, and when to try again.

use std::time::Duration;

use jiff::Timestamp;

use crate::clock::{DAY, after};

/// The wait after each failure, as the Standard Webhooks specification suggests: three days in all.
const WAITS: [Duration; 9] = [
    Duration::from_secs(5),
    Duration::from_mins(5),
    Duration::from_mins(30),
    Duration::from_hours(2),
    Duration::from_hours(5),
    Duration::from_hours(10),
    Duration::from_hours(14),
    Duration::from_hours(20),
    Duration::from_hours(24),
];
/// The most of a wait that is taken off at random, so that events which failed together spread out.
const JITTER: f64 = 0.2;
/// The longest that a receiver can ask to be left alone for.
const MAX_PAUSE: Duration = DAY;

#[derive(Debug, Clone)]
pub struct Failure {
    /// What an owner is shown.
    pub reason: String,
    pub request: Option<ReceiverRequest>,
}

/// What a receiver asks of its whole webhook, and not only of one event.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReceiverRequest {
    /// It answered 410.
    Stop,
    /// It sent `Retry-After`.
    WaitUntil(Timestamp),
}

impl Failure {
    /// What the receiver asked for, as far as it is granted: a wait is bounded, and one that is
    /// already over is none.
    pub(super) fn granted_request(&self, now: Timestamp) -> Option<ReceiverRequest> {
        match self.request? {
            ReceiverRequest::Stop => Some(ReceiverRequest::Stop),
            ReceiverRequest::WaitUntil(time) if time <= now => None,
            ReceiverRequest::WaitUntil(time) => {
                Some(ReceiverRequest::WaitUntil(time.min(after(now, MAX_PAUSE))))
            }
        }
    }
}

impl From<&str> for Failure {
    fn from(reason: &str) -> Self {
        Self { reason: reason.to_owned(), request: None }
    }
}

/// When to try an event that has just failed. `None` if that was its last try.
pub(super) fn next_try(earlier_failures: u64, now: Timestamp) -> Option<Timestamp> {
    let wait = WAITS.get(earlier_failures as usize)?;
    Some(after(now, wait.mul_f64(1.0 - rand::random_range(0.0..JITTER))))
}
