//! The state that every request shares.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use formgate_base::Result;
use formgate_db::{Location, Schema, Store};
use formgate_gate::{Limit, Policy};
use jiff::Timestamp;
use parking_lot::{Mutex, RwLock};

use crate::actor::Actor;
use crate::clock::Clock;
use crate::command::PrivateFlag;
use crate::crypto::{ServerKey, Turnstile};
use crate::mail::Mailer;
use crate::measure::Measure;
use crate::rate::Rate;
use crate::review::RoutineRefusal;
use crate::site::Site;
use crate::storage::Storage;

/// What a token may store in a day: with its commands, and in bulk, as by an import.
const COMMAND_BYTES: u64 = 64 << 20;
const BULK_BYTES: u64 = 512 << 20;

/// What an operator chooses.
pub struct Config {
    pub site: Site,
    pub policy: Policy,
    /// Commands a minute for each credential. 0 is no limit, on those or on the bytes that they store.
    pub command_rate: u32,
    pub clock: Clock,
}

/// What a service declares about itself, besides its commands.
pub struct Description {
    /// It includes the guard's own [`TABLES`](crate::TABLES).
    pub schema: Schema,
    pub measures: &'static [Measure],
    /// The limits of a role that lists none.
    pub default_limits: fn() -> Vec<Limit>,
    /// What webhooks can be told of, besides the guard's own events.
    pub events: &'static [Event],
    pub private_flags: &'static [PrivateFlag],
    pub routine_refusals: &'static [RoutineRefusal],
}

/// Something that a webhook can be told of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Event {
    /// Such as `approval.requested`.
    pub name: &'static str,
    /// Ends the sentence "Send an event when".
    pub occasion: &'static str,
}

pub struct Guard {
    store: Store,
    folder: Option<PathBuf>,
    description: &'static Description,
    site: Site,
    policy: RwLock<Arc<Policy>>,
    clock: Clock,
    key: ServerKey,
    mailer: OnceLock<Mailer>,
    pub(crate) command_rate: Rate<String>,
    /// Limits how often going over `command_rate` is itself recorded.
    pub(crate) overrun_rate: Rate<String>,
    pub(crate) command_storage: Storage,
    pub(crate) bulk_storage: Storage,
    /// Owners' and commands' passwords are hashed one at a time, which bounds the memory that hashing takes.
    pub(crate) hashing: Turnstile,
    pub(crate) blocked: AtomicU64,
    /// The audit log's length, the policy's hash and the minute, when stale requests were last closed.
    pub(crate) last_closed_stale: Mutex<String>,
}

impl Guard {
    /// Opens the store, creating or migrating it as need be.
    pub fn open(
        location: &Location,
        description: &'static Description,
        config: Config,
    ) -> Result<Self> {
        let store = Store::open(location, &description.schema)?;
        let folder = match location {
            Location::Folder(folder) => folder.canonicalize().ok(),
            Location::Postgres(_) => None,
        };
        let if_limited = |bytes| if config.command_rate == 0 { 0 } else { bytes };
        Ok(Self {
            key: store.write(ServerKey::load_or_create)?,
            store,
            folder,
            mailer: OnceLock::new(),
            description,
            site: config.site,
            policy: RwLock::new(Arc::new(config.policy)),
            clock: config.clock,
            command_rate: Rate::per_minute(config.command_rate),
            overrun_rate: Rate::per_minute(1),
            command_storage: Storage::a_day(if_limited(COMMAND_BYTES), "edits"),
            bulk_storage: Storage::a_day(if_limited(BULK_BYTES), "imports and indexes"),
            hashing: Turnstile::default(),
            blocked: AtomicU64::new(0),
            last_closed_stale: Mutex::default(),
        })
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The data folder, if the store is the embedded one.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn description(&self) -> &'static Description {
        self.description
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    pub fn key(&self) -> &ServerKey {
        &self.key
    }

    /// `None` if the server sends no mail. No mail is queued then.
    pub fn mailer(&self) -> Option<&Mailer> {
        self.mailer.get()
    }

    /// For a server to call once, before it serves.
    pub fn enable_mail(&self, mailer: Mailer) {
        self.mailer.get_or_init(|| mailer);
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

    /// For a service that is about to store much outside a command's own transaction. It refuses what
    /// the disk or a token's allowance has no room for.
    pub fn allow_bulk(&self, actor: &Actor, bytes: u64) -> Result<()> {
        self.bulk_storage.take(&self.store, actor, bytes, self.now())
    }

    /// How many commands and sign-ins this process has blocked.
    pub fn blocked_count(&self) -> u64 {
        self.blocked.load(Ordering::Relaxed)
    }
}
