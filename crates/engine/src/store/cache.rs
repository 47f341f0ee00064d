//! Parsed rows, kept so that they need not be parsed again.

use std::collections::HashMap;
use std::sync::Arc;

use formgate_forms::{App, AppId, Tally};
use parking_lot::Mutex;
use tokio::task::block_in_place;

use super::Result;

const CAPACITY: usize = 256;

#[derive(Default)]
pub struct Cache {
    pub apps: Stamped<App>,
    pub tallies: Stamped<Tally>,
}

/// A value for each app, under the stamp of its row. Each save draws a new stamp, so a version
/// that was rolled back, or replaced by another process, is never mistaken for the head.
pub struct Stamped<T>(Mutex<HashMap<AppId, (i64, Arc<T>)>>);

impl<T> Default for Stamped<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Stamped<T> {
    pub fn get(&self, id: &AppId, stamp: i64, load: impl FnOnce() -> Result<T>) -> Result<Arc<T>> {
        let kept =
            self.0.lock().get(id).filter(|(kept, _)| *kept == stamp).map(|(_, it)| it.clone());
        kept.map_or_else(|| Ok(self.put(id, stamp, block_in_place(load)?)), Ok)
    }

    pub fn put(&self, id: &AppId, stamp: i64, value: T) -> Arc<T> {
        let (value, mut values) = (Arc::new(value), self.0.lock());
        if values.len() >= CAPACITY && !values.contains_key(id) {
            values.clear();
        }
        values.insert(id.clone(), (stamp, value.clone()));
        value
    }
}
