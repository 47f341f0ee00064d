//! Parsed apps and tallies, kept so that their rows need not be parsed again, and counts of
//! responses, kept so that a write need not make them.

use std::num::NonZeroUsize;
use std::sync::Arc;

use formgate_db::Result;
use formgate_model::{App, AppId, Tally};
use lru::LruCache;
use parking_lot::Mutex;

/// How many apps are kept.
const CAPACITY: NonZeroUsize = NonZeroUsize::new(256).unwrap();
const COUNTS_KEPT: NonZeroUsize = NonZeroUsize::new(4_096).unwrap();

pub struct Cache {
    pub apps: Stamped<App>,
    pub tallies: Stamped<Tally>,
    /// By a digest of all that the count depends on.
    counts: Mutex<LruCache<String, PartialCount>>,
}

/// How far a count of an app's responses has got.
#[derive(Clone, Copy, Default)]
pub struct PartialCount {
    /// The number of the last response that it covers.
    pub through: u64,
    /// The share of responses that it reads.
    pub share: u64,
    pub read: u64,
    pub passed: u64,
    pub has_doubts: bool,
}

impl Cache {
    pub fn count(&self, key: &str) -> Option<PartialCount> {
        self.counts.lock().get(key).copied()
    }

    pub fn keep_count(&self, key: String, count: PartialCount) {
        self.counts.lock().put(key, count);
    }
}

impl Default for Cache {
    fn default() -> Self {
        let counts = Mutex::new(LruCache::sparse(COUNTS_KEPT));
        Self { apps: Stamped::default(), tallies: Stamped::default(), counts }
    }
}

/// A value for each app, with its row's stamp: a random number that each save replaces. So a version
/// that was rolled back, or replaced by another process, is never mistaken for the current one.
pub struct Stamped<T>(Mutex<LruCache<AppId, LastTwo<T>>>);

/// A version is cached before it commits, while readers still need the one before it.
type LastTwo<T> = [Option<(i64, Arc<T>)>; 2];

impl<T> Stamped<T> {
    pub fn get_or_load(
        &self,
        id: &AppId,
        stamp: i64,
        load: impl FnOnce() -> Result<T>,
    ) -> Result<Arc<T>> {
        match self.get(id, stamp) {
            Some(value) => Ok(value),
            None => Ok(self.put(id, stamp, load()?)),
        }
    }

    pub fn put(&self, id: &AppId, stamp: i64, value: T) -> Arc<T> {
        let value = Arc::new(value);
        let mut values = self.0.lock();
        let [newer, older] = values.get_or_insert_mut(id.clone(), LastTwo::default);
        *older = newer.replace((stamp, value.clone()));
        value
    }

    fn get(&self, id: &AppId, stamp: i64) -> Option<Arc<T>> {
        let mut values = self.0.lock();
        let (_, value) = values.get(id)?.iter().flatten().find(|(kept, _)| *kept == stamp)?;
        Some(value.clone())
    }
}

impl<T> Default for Stamped<T> {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(CAPACITY)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_forgets_only_the_app_that_was_used_longest_ago() {
        let id = |number: usize| format!("app{number}").parse::<AppId>().unwrap();
        let cache = Stamped::default();
        for number in 0..CAPACITY.get() {
            cache.put(&id(number), 7, number);
        }
        cache.get(&id(0), 7);
        cache.put(&id(CAPACITY.get()), 7, 0);
        assert_eq!(
            [0, 1, 2].map(|number| cache.get(&id(number), 7).is_some()),
            [true, false, true]
        );
        assert_eq!(cache.get(&id(0), 8), None);
    }
}
