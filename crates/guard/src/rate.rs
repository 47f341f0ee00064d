//! Requests a minute, for each caller. The counts are this process's own.

use std::hash::Hash;
use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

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
