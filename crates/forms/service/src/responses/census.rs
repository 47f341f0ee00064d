//! Counting the responses that a change would affect, where the running counts cannot tell.
//!
//! A count is made on a snapshot before the change's transaction, and kept. Inside the transaction,
//! only the responses that have arrived since are read.

use formgate_base::Result;
use formgate_guard::crypto::digest;
use formgate_model::{Answers, Version};

use super::shown;
use super::store::Filter;
use crate::cache::PartialCount;
use crate::state::Context;
use crate::stored::StoredApp;

/// An app with more responses than this is counted from a sample of about this many.
const SAMPLE_SIZE: u64 = 10_000;

pub struct Count {
    pub responses: u64,
    /// How many were read, if that was not all of them.
    pub sample: Option<u64>,
    /// It includes responses of which the test could not tell.
    pub is_upper_bound: bool,
}

/// Counts the responses in view that pass `test`, or of which it says `None`. `question` must be
/// equal for two tests only if they agree on every response.
pub fn count(
    cx: &Context<'_>,
    stored: &StoredApp,
    question: &str,
    test: impl Fn(&Version, &Answers) -> Option<bool>,
) -> Result<Count> {
    let app = &stored.app;
    let all = stored.tally.responses;

    let key = digest(&[&app.share_token, &stored.epoch.to_string(), question]);
    let last = stored.last_number;
    let kept = cx.service.cache.count(&key).filter(|kept| kept.through <= last);
    let mut count = kept.unwrap_or_else(|| PartialCount {
        share: Filter::EVERY_ONE * SAMPLE_SIZE / all.max(SAMPLE_SIZE),
        ..PartialCount::default()
    });
    if count.through < last {
        let unread = Filter { after: count.through, share: count.share, ..Filter::IN_VIEW };
        shown::each(cx.tx, stored, unread, |version, response| {
            let passes = test(version, &response.answers);
            count.read += 1;
            count.passed += u64::from(passes.unwrap_or(true));
            count.has_doubts |= passes.is_none();
        })?;
        count.through = last;
        cx.service.cache.keep_count(key, count);
    }
    Ok(Count {
        responses: (count.passed * all).div_ceil(count.read.max(1)),
        sample: (count.read < all).then_some(count.read),
        is_upper_bound: count.has_doubts,
    })
}
