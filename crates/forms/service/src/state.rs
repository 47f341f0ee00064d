//! What the forms keep in memory, beside the guard's own state.

use formgate_db::LONG_READS;
use formgate_guard::Guard;

use crate::cache::Cache;
use crate::slots::Slots;

const IMPORTS_AT_ONCE: usize = 4;

/// The service. Run a command on it with [`formgate_guard::run`].
pub struct Forms {
    pub(crate) guard: Guard,
    pub(crate) cache: Cache,
    pub(crate) exports: Slots,
    pub(crate) imports: Slots,
}

/// What a command of the forms has to work with.
pub type Context<'a> = formgate_guard::Context<'a, Forms>;

impl Forms {
    pub(crate) fn new(guard: Guard) -> Self {
        Self {
            guard,
            cache: Cache::default(),
            exports: Slots::new(LONG_READS, "exports"),
            imports: Slots::new(IMPORTS_AT_ONCE, "imports"),
        }
    }
}
