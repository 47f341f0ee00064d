//! Requests a minute, and bytes stored, for each caller. The counts are this process's own.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::hash::Hash;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use jiff::Timestamp;
use parking_lot::Mutex;

use crate::clock::{after, ago};

/// It runs on the monotonic clock, and not on the guard's, so that setting the time neither locks a
/// caller out nor refills an allowance.
pub struct Rate<K: Hash + Eq + Clone>(Option<DefaultKeyedRateLimiter<K>>);

impl<K: Hash + Eq + Clone> Rate<K> {
    /// A minute's worth may come at once. 0 is no limit.
    pub fn per_minute(requests: u32) -> Self {
        Self(NonZeroU32::new(requests).map(Quota::per_minute).map(RateLimiter::keyed))
    }

    pub fn admits(&self, caller: &K) -> bool {
        self.0.as_ref().is_none_or(|limiter| limiter.check_key(caller).is_ok())
    }

    /// Forgets callers who have gone quiet.
    pub fn tidy(&self) {
        if let Some(limiter) = &self.0 {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// An allowance of bytes that refills evenly over a period. What a request stores is known only once
/// it has run, so the last one may overdraw it, and its caller then waits that much longer.
pub struct ByteRate<K> {
    bytes: u64,
    period: Duration,
    /// When each caller's allowance will be whole again.
    whole_at: Mutex<HashMap<K, Timestamp>>,
}

impl<K: Hash + Eq> ByteRate<K> {
    /// 0 is no limit.
    pub fn new(bytes: u64, period: Duration) -> Self {
        Self { bytes, period, whole_at: Mutex::default() }
    }

    pub fn allowance(&self) -> Option<u64> {
        (self.bytes > 0).then_some(self.bytes)
    }

    /// `None` if the caller may store more now.
    pub fn used_up_until<Q>(&self, caller: &Q, now: Timestamp) -> Option<Timestamp>
    where
        K: Borrow<Q>,
        Q: Hash + Eq + ?Sized,
    {
        let until = ago(*self.whole_at.lock().get(caller)?, self.period);
        (until > now).then_some(until)
    }

    pub fn charge(&self, caller: K, bytes: u64, now: Timestamp) {
        let Some(allowance) = self.allowance() else { return };
        let mut callers = self.whole_at.lock();
        let whole_at = callers.entry(caller).or_insert(now);
        *whole_at = after(now.max(*whole_at), self.period.mul_f64(bytes as f64 / allowance as f64));
    }

    /// Forgets callers whose allowance is whole.
    pub fn tidy(&self, now: Timestamp) {
        self.whole_at.lock().retain(|_, whole_at| *whole_at > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overdraft_is_paid_off_at_the_allowances_own_rate() {
        let hour = Duration::from_hours(1);
        let start = Timestamp::UNIX_EPOCH;
        let rate = ByteRate::new(1_000, hour);
        rate.charge(1, 1_000, start);
        assert_eq!(rate.used_up_until(&1, start), None);
        rate.charge(1, 500, start);
        assert_eq!(rate.used_up_until(&1, start), Some(after(start, hour / 2)));
        assert_eq!(rate.used_up_until(&1, after(start, hour / 2)), None);
        assert_eq!(rate.used_up_until(&2, start), None);

        // An allowance that is not used does not pile up.
        let later = after(start, 100 * hour);
        rate.charge(1, 2_000, later);
        assert_eq!(rate.used_up_until(&1, later), Some(after(later, hour)));
    }
}
