//! What the forms keep in memory, beside the guard's own state.

use std::sync::Arc;

use formgate_db::LONG_READS;
use formgate_guard::Guard;
use formgate_guard::crypto::Turnstile;

use crate::cache::Cache;
use crate::slots::Slots;
use crate::transfer::KeptFiles;

const DOWNLOADS_AT_ONCE: usize = 8;
const IMPORTS_AT_ONCE: usize = 4;

/// The service. Run a command on it with [`formgate_guard::run`].
pub struct Forms {
    pub(crate) guard: Guard,
    pub(crate) cache: Arc<Cache>,
    /// Forms' passwords are hashed one at a time, and apart from those of owners.
    pub(crate) hashing: Turnstile,
    /// Pages that were drawn long ago have their versions of a form rebuilt one at a time.
    pub(crate) rebuilding: Turnstile,
    /// The pages of large forms are drawn one at a time.
    pub(crate) drawing: Turnstile,
    pub(crate) exports: Slots,
    pub(crate) downloads: Slots,
    pub(crate) imports: Slots,
    pub(crate) kept_files: KeptFiles,
}

/// What a command of the forms has to work with.
pub type Context<'a> = formgate_guard::Context<'a, Forms>;

impl Forms {
    pub(crate) fn new(guard: Guard) -> Self {
        Self {
            guard,
            cache: Arc::default(),
            hashing: Turnstile::default(),
            rebuilding: Turnstile::default(),
            drawing: Turnstile::default(),
            exports: Slots::new(LONG_READS, "exports"),
            downloads: Slots::new(DOWNLOADS_AT_ONCE, "downloads"),
            imports: Slots::new(IMPORTS_AT_ONCE, "imports"),
            kept_files: KeptFiles::default(),
        }
    }
}
