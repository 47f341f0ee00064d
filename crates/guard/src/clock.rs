//! Time, which tests can move.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

pub type Clock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

pub const DAY: Duration = Duration::from_hours(24);

pub fn system_clock() -> Clock {
    Arc::new(Timestamp::now)
}

pub fn ago(now: Timestamp, length: Duration) -> Timestamp {
    now.checked_sub(length).unwrap_or(Timestamp::MIN)
}

pub fn after(now: Timestamp, length: Duration) -> Timestamp {
    now.checked_add(length).unwrap_or(Timestamp::MAX)
}

pub(crate) fn start_of_hour(now: Timestamp) -> Timestamp {
    Timestamp::from_second(now.as_second() / 3600 * 3600).unwrap_or(now)
}
