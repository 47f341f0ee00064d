//! Asking early for what a write will read, so that a database server is asked twice and not twenty
//! times. Nothing here decides anything: without it a write is only slower.

use std::convert::Infallible;
use std::time::Duration;

use formgate_gate::{Consent, Damage, Impact, Ledger, judge};

use crate::idempotency::Idempotency;
use crate::limits::Spending;
use crate::seam::{Calls, Context, Guarded};
use crate::{audit, auth, events};

/// What can be asked for before there is a plan.
pub fn for_planning<S: Guarded>(cx: &Context<'_, S>, calls: &Calls<'_, S>, key: &Idempotency) {
    S::prefetch(cx, calls);
    cx.tx.prefetch(|tx| auth::check_still_valid(tx, cx.actor, cx.now));
    cx.tx.prefetch(|tx| key.kept_reply(tx, cx.now));
    cx.tx.prefetch(audit::last_seq);
    cx.tx.prefetch(events::webhooks);
}

/// All that the gate could ask the ledger, found by judging against an empty one.
pub fn for_judging<S: Guarded>(
    cx: &Context<'_, S>,
    calls: &Calls<'_, S>,
    impact: &Impact,
    consent: Option<Consent>,
) {
    let Ok(_) = judge(&calls.proofs(), impact, consent, &mut Prefetching(cx));
}

struct Prefetching<'a, S>(&'a Context<'a, S>);

impl<S: Guarded> Ledger for Prefetching<'_, S> {
    type Error = Infallible;

    fn spent(
        &mut self,
        measure: &str,
        app: Option<&str>,
        window: Duration,
    ) -> Result<Vec<Damage>, Infallible> {
        let cx = self.0;
        cx.tx.prefetch(|tx| Spending(&Context { tx, ..*cx }).spent(measure, app, window));
        Ok(Vec::new())
    }

    fn whole(&mut self, measure: &str, app: &str, window: Duration) -> Result<u64, Infallible> {
        let cx = self.0;
        cx.tx.prefetch(|tx| Spending(&Context { tx, ..*cx }).whole(measure, app, window));
        Ok(0)
    }
}
