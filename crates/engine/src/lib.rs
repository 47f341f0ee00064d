//! The one way through: authenticate, check the allowlist, parse, edit, diff, measure, judge, and
//! then commit or hold. Start at [`Engine::run`].
//!
//! Everything here blocks. Authenticating, running or refusing a command, and a response's way in
//! call `block_in_place` before they wait, so a task of a multi-threaded runtime may call them.
//! The rest is for a thread that may block.
//!
//! This crate is internal to Formgate, and its API may change in any release.

mod action;
mod actor;
mod admin;
mod admit;
mod check;
mod clock;
mod decide;
mod error;
mod export;
mod group_commit;
mod hold;
mod import;
mod job;
mod outbox;
mod overview;
mod owners;
mod pipeline;
mod plan;
mod preview;
mod query;
mod rate;
mod reply;
mod request;
mod respondent;
mod retry;
mod review;
mod rewind;
mod secret;
mod settle;
mod signin;
mod staging;
mod store;
mod submit;
mod tokens;
mod turnstile;
mod vitals;
mod webhooks;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

pub use actor::{Actor, Who};
pub use admin::Admin;
pub use check::Findings;
pub use clock::{Clock, system_clock};
pub use error::{Error, Result};
pub use export::Export;
use formgate_commands::view::Site;
use formgate_gate::Policy;
pub use import::Incoming;
use jiff::Timestamp;
pub use outbox::{DELIVERY_TIMEOUT, Delivery};
pub use overview::{Head, Overview};
use parking_lot::RwLock;
pub use rate::Rate;
pub use reply::{Reply, Status};
pub use request::{Batch, MAX_CALLS, MAX_COMMAND, RawCall, Request};
pub use respondent::{Form, Key};
pub use staging::{Progress, Tell};
use store::Store;
pub use store::{DATABASE_FILE, Fault, Location, Outage};
pub use submit::{Pending, Receipt, Refusal, Submission};

use tokio::sync::Semaphore;
pub use vitals::Vitals;

pub struct Config {
    pub site: Site,
    pub policy: Policy,
    /// Commands a minute for each credential; 0 is no limit.
    pub command_rate: u32,
    pub clock: Clock,
}

pub struct Engine {
    store: Store,
    folder: Option<PathBuf>,
    site: Site,
    policy: RwLock<Arc<Policy>>,
    clock: Clock,
    key: secret::ServerKey,
    commands: Rate<String>,
    /// How often going over `commands` is itself recorded.
    overruns: Rate<String>,
    /// Passwords are hashed one at a time, which bounds the memory that it takes.
    hashing: turnstile::Turnstile,
    submissions: group_commit::Queue<submit::Checked, submit::Stored>,
    listings: query::Listings,
    /// A place for each that may be under way.
    exports: Arc<Semaphore>,
    imports: Arc<Semaphore>,
    /// Commands that this process has blocked.
    blocked: AtomicU64,
}

impl Engine {
    pub fn open(location: &Location, config: Config) -> Result<Arc<Self>> {
        let store = Store::open(location)?;
        let (submissions, writer) = group_commit::queue();
        let engine = Arc::new(Self {
            key: store.write(secret::ServerKey::load_or_create)?,
            store,
            folder: match location {
                Location::Folder(folder) => folder.canonicalize().ok(),
                Location::Postgres(_) => None,
            },
            site: config.site,
            policy: RwLock::new(Arc::new(config.policy)),
            clock: config.clock,
            commands: Rate::per_minute(config.command_rate),
            overruns: Rate::per_minute(1),
            hashing: turnstile::Turnstile::default(),
            blocked: AtomicU64::new(0),
            submissions,
            listings: query::Listings::default(),
            exports: Semaphore::new(store::LONG_READS).into(),
            imports: Semaphore::new(import::AT_ONCE).into(),
        });
        let weak = Arc::downgrade(&engine);
        writer.start(move |group| {
            weak.upgrade().map(|it| it.store_group(group)).unwrap_or_default()
        })?;
        Ok(engine)
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    /// The data folder, if the store is the embedded one.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn policy(&self) -> Arc<Policy> {
        self.policy.read().clone()
    }

    /// Requests under way finish under the policy that they started with.
    pub fn set_policy(&self, policy: Policy) {
        *self.policy.write() = Arc::new(policy);
    }

    /// The time, to the millisecond that the store keeps.
    pub fn now(&self) -> Timestamp {
        let now = (self.clock)();
        Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
    }

    /// Housekeeping, for a server to call every minute or so. No rule waits on it: whatever has
    /// expired is ignored whether or not it has been forgotten.
    pub fn tidy(&self) -> Result<()> {
        let now = self.now();
        self.store.write(|tx| {
            tx.seal_folds(clock::hour(now))?;
            tx.forget_expired(now)
        })?;
        for (id, app) in self.store.read(|tx| tx.abandoned_stagings(now))? {
            self.discard_staging(id, &app)?;
        }
        self.store.scrub_if_due()?;
        self.commands.tidy();
        self.overruns.tidy();
        Ok(())
    }
}
