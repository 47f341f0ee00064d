//! `form query`, which agents send before and after every edit. Its JSON is kept for as long as
//! the store hands out the very app and counts that it was written from.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use formgate_commands::{Outcome, form};
use formgate_forms::{App, AppId, Tally};
use parking_lot::Mutex;

use tokio::task::block_in_place;

use crate::job::Job;
use crate::reply::Written;
use crate::store::{Fault, Stored};
use crate::{Data, Reply, Result};

const MAX_KEPT: usize = 32;
const MAX_BYTES: usize = 256 << 10;

#[derive(Default)]
pub struct Listings(Mutex<HashMap<(AppId, bool), Listing>>);

/// A weak pointer keeps its address from being used again, so equal addresses are one version.
struct Listing {
    app: Weak<App>,
    tally: Weak<Tally>,
    json: Arc<Written>,
}

impl Job<'_> {
    /// `None` unless the app is live, and the store has it and its counts at hand.
    pub(super) fn list_cached_fields(&self, query: &form::Query) -> Result<Option<Reply>> {
        self.actor.check_scope(Some(&query.app))?;
        let (app, tally) = match self.engine.store.cached_app(&query.app)? {
            Some((Stored { app, .. }, Some(tally))) if app.settings.removed.is_none() => {
                (app, tally)
            }
            _ => return Ok(None),
        };
        let json = self.engine.listings.of(query, &app, &tally).map_err(Fault::from)?;
        Ok(Some(Reply { results: vec![Data::Written(json)], ..Outcome::new(()).into() }))
    }
}

impl Listings {
    fn of(
        &self,
        query: &form::Query,
        app: &Arc<App>,
        tally: &Arc<Tally>,
    ) -> serde_json::Result<Arc<Written>> {
        let key = (query.app.clone(), query.removed);
        if let Some(kept) = self.0.lock().get(&key)
            && kept.app.as_ptr() == Arc::as_ptr(app)
            && kept.tally.as_ptr() == Arc::as_ptr(tally)
        {
            return Ok(kept.json.clone());
        }
        let json = Arc::new(block_in_place(|| Written::new(&query.run(app, tally).data))?);
        if json.size() <= MAX_BYTES {
            let (app, tally, mut kept) =
                (Arc::downgrade(app), Arc::downgrade(tally), self.0.lock());
            if kept.len() >= MAX_KEPT {
                kept.clear();
            }
            kept.insert(key, Listing { app, tally, json: json.clone() });
        }
        Ok(json)
    }
}
