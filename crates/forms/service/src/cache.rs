//! Parsed apps and tallies, kept so that their rows need not be parsed again, and counts of
//! responses, kept so that a write need not make them. Each is bounded in bytes.

use std::hash::Hash;
use std::num::NonZeroUsize;
use std::sync::Arc;

use formgate_db::Result;
use formgate_model::{App, AppId, Spread, Tally};
use lru::LruCache;
use parking_lot::Mutex;

const APP_BYTES: u64 = 24 << 20;
const TALLY_BYTES: u64 = 8 << 20;
const EARLIER_VERSION_BYTES: u64 = 16 << 20;
const SPREAD_BYTES: u64 = 4 << 20;
const LINKS_KEPT: NonZeroUsize = NonZeroUsize::new(64).unwrap();
const DIGESTS_KEPT: NonZeroUsize = NonZeroUsize::new(4_096).unwrap();

type LinkAndRevision = (String, u64);

pub struct Cache {
    pub apps: Stamped<App>,
    pub tallies: Stamped<Tally>,
    /// For pages that were drawn before an edit. `None` if it cannot be rebuilt.
    earlier_versions: Mutex<Bounded<LinkAndRevision, Option<Arc<App>>>>,
    /// By link: the version that was last opened, and its revision. No stamp has been checked.
    opened: Mutex<LruCache<String, (Arc<App>, u64)>>,
    /// By a digest of all that the count depends on.
    counts: Mutex<LruCache<String, PartialCount>>,
    /// Likewise, each after the number of the last response that it covers.
    spreads: Mutex<Bounded<String, (u64, Spread)>>,
    /// Keyed digests of a form's password with its hash.
    right_passwords: Mutex<LruCache<String, ()>>,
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

    pub fn spread(&self, key: &String) -> Option<(u64, Spread)> {
        self.spreads.lock().get(key).cloned()
    }

    pub fn keep_spread(&self, key: String, through: u64, spread: Spread) {
        let size = spread.size();
        self.spreads.lock().put(key, (through, spread), size);
    }

    pub fn is_right_password(&self, digest: &str) -> bool {
        self.right_passwords.lock().get(digest).is_some()
    }

    pub fn keep_right_password(&self, digest: String) {
        self.right_passwords.lock().put(digest, ());
    }

    pub fn remembered(&self, share_token: &str) -> Option<(Arc<App>, u64)> {
        self.opened.lock().get(share_token).cloned()
    }

    pub fn remember(&self, share_token: &str, version: Option<(Arc<App>, u64)>) {
        match version {
            Some(version) => self.opened.lock().put(share_token.to_owned(), version),
            None => self.opened.lock().pop(share_token),
        };
    }

    pub fn earlier_version(&self, today: &App, revision: u64) -> Option<Option<Arc<App>>> {
        self.earlier_versions.lock().get(&(today.share_token.clone(), revision)).cloned()
    }

    pub fn keep_earlier_version(&self, today: &App, revision: u64, version: Option<Arc<App>>) {
        let size = version.as_ref().map_or(0, |app| app.size());
        self.earlier_versions.lock().put((today.share_token.clone(), revision), version, size);
    }
}

impl Default for Cache {
    fn default() -> Self {
        Self {
            apps: Stamped::new(APP_BYTES, App::size),
            tallies: Stamped::new(TALLY_BYTES, Tally::size),
            earlier_versions: Mutex::new(Bounded::new(EARLIER_VERSION_BYTES)),
            opened: Mutex::new(LruCache::new(LINKS_KEPT)),
            counts: Mutex::new(LruCache::sparse(DIGESTS_KEPT)),
            spreads: Mutex::new(Bounded::new(SPREAD_BYTES)),
            right_passwords: Mutex::new(LruCache::sparse(DIGESTS_KEPT)),
        }
    }
}

/// A value for each app, with its row's stamp: a random number that each save replaces. So a version
/// that was rolled back, or replaced by another process, is never mistaken for the current one.
pub struct Stamped<T> {
    values: Mutex<Bounded<AppId, LastTwo<T>>>,
    size: fn(&T) -> u64,
}

/// A version is cached before it commits, while readers still need the one before it.
type LastTwo<T> = [Option<(i64, Measured<T>)>; 2];

/// A value, and its size.
type Measured<T> = (Arc<T>, u64);

impl<T> Stamped<T> {
    fn new(max_bytes: u64, size: fn(&T) -> u64) -> Self {
        Self { values: Mutex::new(Bounded::new(max_bytes)), size }
    }

    pub fn get_or_load(
        &self,
        id: &AppId,
        stamp: i64,
        load: impl FnOnce() -> Result<T>,
    ) -> Result<Measured<T>> {
        match self.get(id, stamp) {
            Some(value) => Ok(value),
            None => Ok(self.put(id, stamp, load()?)),
        }
    }

    /// Only the newer version's size is counted. Two versions of an app share most of it.
    pub fn put(&self, id: &AppId, stamp: i64, value: T) -> Measured<T> {
        let size = (self.size)(&value);
        let value = (Arc::new(value), size);
        let mut values = self.values.lock();
        let older = values.get(id).and_then(|[newer, _]| newer.clone());
        values.put(id.clone(), [Some((stamp, value.clone())), older], size);
        value
    }

    fn get(&self, id: &AppId, stamp: i64) -> Option<Measured<T>> {
        let mut values = self.values.lock();
        let (_, value) = values.get(id)?.iter().flatten().find(|(kept, _)| *kept == stamp)?;
        Some(value.clone())
    }
}

/// Drops the values that were used longest ago, once their sizes add up to too much. The newest stays
/// whatever its size.
struct Bounded<K, V> {
    values: LruCache<K, (V, u64)>,
    bytes: u64,
    max_bytes: u64,
}

impl<K: Hash + Eq, V> Bounded<K, V> {
    /// What an entry takes beside its value.
    const ENTRY: u64 = 1 << 10;

    fn new(max_bytes: u64) -> Self {
        Self { values: LruCache::unbounded(), bytes: 0, max_bytes }
    }

    fn get(&mut self, key: &K) -> Option<&V> {
        self.values.get(key).map(|(value, _)| value)
    }

    fn put(&mut self, key: K, value: V, size: u64) {
        let size = size + Self::ENTRY;
        self.bytes += size;
        self.bytes -= self.values.put(key, (value, size)).map_or(0, |(_, replaced)| replaced);
        while self.bytes > self.max_bytes && self.values.len() > 1 {
            self.bytes -= self.values.pop_lru().map_or(0, |(_, (_, dropped))| dropped);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_used_longest_ago_makes_room_and_the_newest_always_stays() {
        let mut cache = Bounded::new(1 << 20);
        let kept =
            |cache: &Bounded<u8, ()>| Vec::from_iter(cache.values.iter().map(|(key, _)| *key));
        for key in [1, 2, 2, 3] {
            cache.put(key, (), 300 << 10);
        }
        cache.get(&1);
        cache.put(4, (), 300 << 10);
        assert_eq!(kept(&cache), [4, 1, 3]);
        cache.put(5, (), 2 << 20);
        assert_eq!(kept(&cache), [5]);
    }
}
