//! Limits how many exports, or imports, run at once.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use formgate_base::{Error, Result};

pub struct Slots {
    max: usize,
    /// What a refusal calls the things that are running, such as "exports".
    noun: &'static str,
    taken: Arc<AtomicUsize>,
}

/// Counts as one running export or import, until it is dropped.
pub struct Slot(Arc<AtomicUsize>);

impl Slots {
    pub fn new(max: usize, noun: &'static str) -> Self {
        Self { max, noun, taken: Arc::default() }
    }

    pub fn take(&self) -> Result<Slot> {
        let Self { max, noun, taken } = self;
        let add_one = |count| (count < *max).then_some(count + 1);
        match taken.fetch_update(Ordering::Relaxed, Ordering::Relaxed, add_one) {
            Ok(_) => Ok(Slot(taken.clone())),
            Err(_) => {
                Err(Error::too_many(format!("{max} {noun} are running")).hint("try again soon"))
            }
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}
