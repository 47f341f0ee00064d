//! Parsed rows, kept so that they need not be parsed again.

use std::collections::HashMap;
use std::sync::Arc;

use formgate_forms::{App, AppId, Tally};
use parking_lot::Mutex;

use super::{Result, Store, Stored};

const CAPACITY: usize = 256;

/// A purged app has no counts, and so is not found.
macro_rules! stamps {
    () => {
        "SELECT id, revision, widest, apps.stamp, tallies.stamp FROM apps JOIN tallies ON app = id WHERE "
    };
}

#[derive(Default)]
pub struct Cache {
    pub apps: Stamped<App>,
    pub tallies: Stamped<Tally>,
}

/// A value for each app, under the stamp of its row. Each save draws a new stamp, so a version
/// that was rolled back, or replaced by another process, is never mistaken for the head.
pub struct Stamped<T>(Mutex<HashMap<AppId, LastTwo<T>>>);

/// A version is cached before it commits, while readers still need the one before it.
type LastTwo<T> = [Option<(i64, Arc<T>)>; 2];

/// An app as it stands, and its counts if they are cached too.
pub type Cached = (Stored, Option<Arc<Tally>>);

impl Store {
    /// Asks the database only for the stamps. `None` says nothing of whether the app exists.
    pub fn cached_app(&self, id: &AppId) -> Result<Option<Cached>> {
        self.cached(concat!(stamps!(), "id = ?1"), id.as_str())
    }

    pub fn cached_app_shared_as(&self, share_token: &str) -> Result<Option<Cached>> {
        self.cached(concat!(stamps!(), "share_token = ?1"), share_token)
    }

    fn cached(&self, sql: &str, key: &str) -> Result<Option<Cached>> {
        let row = self.glance(|tx| tx.optional(sql, &[&key]))?;
        Ok(row.and_then(|((id, revision, widest), app_stamp, tally_stamp)| {
            let app = self.cache.apps.get(&id, app_stamp)?;
            Some((Stored { app, revision, widest }, self.cache.tallies.get(&id, tally_stamp)))
        }))
    }
}

impl<T> Default for Stamped<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Stamped<T> {
    fn get(&self, id: &AppId, stamp: i64) -> Option<Arc<T>> {
        let values = self.0.lock();
        values.get(id)?.iter().flatten().find(|(kept, _)| *kept == stamp).map(|(_, it)| it.clone())
    }

    pub fn get_or_load(
        &self,
        id: &AppId,
        stamp: i64,
        load: impl FnOnce() -> Result<T>,
    ) -> Result<Arc<T>> {
        self.get(id, stamp).map_or_else(|| Ok(self.put(id, stamp, load()?)), Ok)
    }

    pub fn put(&self, id: &AppId, stamp: i64, value: T) -> Arc<T> {
        let (value, mut values) = (Arc::new(value), self.0.lock());
        if values.len() >= CAPACITY && !values.contains_key(id) {
            values.clear();
        }
        let [newer, older] = values.entry(id.clone()).or_default();
        *older = newer.replace((stamp, value.clone()));
        value
    }
}
