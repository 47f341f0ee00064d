//! Slowing large writes to a database server while people are answering forms.
//!
//! PostgreSQL syncs its log at each commit, but leaves its tables for the kernel to flush. When that
//! flushes what a large import has left, every commit waits behind it. Only `CHECKPOINT` would flush
//! new pages sooner, and an ordinary role may not run it. So the wait is kept short by leaving little.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// Linux flushes a file within 35 seconds of its first change, and a modest disk writes what this
/// leaves in about 60 ms.
const BYTES_A_SECOND: u32 = 1 << 20;
/// How far writes may run ahead of that rate, so that one large edit does not wait.
const HEAD_START: Duration = Duration::from_secs(4);
/// A smaller write, such as a sign-in or an ordinary edit, never waits.
const LARGE: u64 = 16 << 10;
/// How long someone who has opened a form is taken to be answering it.
const ANSWERING: Duration = Duration::from_mins(10);

#[derive(Default)]
pub struct Pace(Mutex<State>);

#[derive(Default)]
struct State {
    last_respondent: Option<Instant>,
    /// When the writes so far would have ended, had they kept to the rate.
    due_at: Option<Instant>,
}

impl Pace {
    pub fn note_respondent(&self, now: Instant) {
        self.0.lock().last_respondent = Some(now);
    }

    /// How long a caller must wait, now that it has written this many bytes.
    pub fn pause_after(&self, bytes: u64, now: Instant) -> Duration {
        let state = &mut *self.0.lock();
        if bytes < LARGE || state.last_respondent.is_none_or(|at| now - at > ANSWERING) {
            return Duration::ZERO;
        }
        let start = state.due_at.map_or(now, |due_at| due_at.max(now));
        let due_at = start + Duration::from_secs(bytes) / BYTES_A_SECOND;
        state.due_at = Some(due_at);
        (due_at - now).saturating_sub(HEAD_START)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIB: u64 = 1 << 20;

    #[test]
    fn large_writes_share_one_rate_and_small_ones_go_past_them() {
        let (pace, start) = (Pace::default(), Instant::now());
        let seconds =
            |bytes, at| pace.pause_after(bytes, start + Duration::from_secs(at)).as_secs();
        pace.note_respondent(start);
        assert_eq!([seconds(4 * MIB, 0), seconds(2 * MIB, 0), seconds(4 * MIB, 0)], [0, 2, 6]);
        assert_eq!(seconds(LARGE - 1, 0), 0);
        assert_eq!(seconds(2 * MIB, 3), 5);
        // A long rest earns no more than the head start.
        assert_eq!(seconds(10 * MIB, 100), 6);
    }

    #[test]
    fn nothing_waits_while_nobody_is_answering() {
        let (pace, start) = (Pace::default(), Instant::now());
        assert_eq!(pace.pause_after(100 * MIB, start), Duration::ZERO);
        pace.note_respondent(start);
        assert_eq!(pace.pause_after(MIB, start), Duration::ZERO);
        let later = start + ANSWERING + Duration::from_secs(1);
        assert_eq!(pace.pause_after(100 * MIB, later), Duration::ZERO);
    }
}
