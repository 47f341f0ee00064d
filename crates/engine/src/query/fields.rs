//! `form query`, which agents send before and after every edit. Its reply is kept for as long as
//! the store hands out the very app and counts that it was made from.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use formgate_commands::form;
use formgate_forms::{App, AppId, Tally};
use parking_lot::Mutex;
use tokio::task::block_in_place;

use crate::job::Job;
use crate::store::Stored;
use crate::{Reply, Result};

const MAX_KEPT: usize = 16;
const MAX_BYTES: usize = 128 << 10;

#[derive(Default)]
pub struct Listings(Mutex<HashMap<(AppId, bool), Listing>>);

/// A weak pointer keeps its address from being used again, so equal addresses are one version.
struct Listing {
    app: Weak<App>,
    tally: Weak<Tally>,
    reply: Reply,
}

impl Job<'_> {
    /// `None` unless the app is live, and the store has it and its counts at hand.
    pub(super) fn list_cached_fields(&self, query: &form::Query) -> Result<Option<Reply>> {
        self.actor.check_scope(Some(&query.app))?;
        match self.engine.store.cached_app(&query.app)? {
            Some((Stored { app, .. }, Some(tally))) if app.settings.removed.is_none() => {
                self.engine.listings.of(query, &app, &tally).map(Some)
            }
            _ => Ok(None),
        }
    }
}

impl Listings {
    fn of(&self, query: &form::Query, app: &Arc<App>, tally: &Arc<Tally>) -> Result<Reply> {
        let key = (query.app.clone(), query.removed);
        if let Some(kept) = self.0.lock().get(&key)
            && kept.app.as_ptr() == Arc::as_ptr(app)
            && kept.tally.as_ptr() == Arc::as_ptr(tally)
        {
            return Ok(kept.reply.clone());
        }
        block_in_place(|| {
            let mut reply = Reply::from(query.run(app, tally));
            if reply.write_out()? <= MAX_BYTES {
                let (app, tally, mut kept) =
                    (Arc::downgrade(app), Arc::downgrade(tally), self.0.lock());
                if kept.len() >= MAX_KEPT && !kept.contains_key(&key) {
                    kept.clear();
                }
                kept.insert(key, Listing { app, tally, reply: reply.clone() });
            }
            Ok(reply)
        })
    }
}
