//! The record of writes that were sent: what came of each, and what the read before it returned.

mod commands;
pub mod reads;
mod store;

pub use commands::{CallDetails, CallView, Checked, List, Show, ShowRead};
use formgate_base::Result;
use formgate_db::Backup::Copied;
use formgate_db::{Erasure, Purge, Table, WriteTx};
use formgate_guard::audit::{self, Disposition};
use formgate_guard::events::Subscribers;
use formgate_guard::{Event, Guard};
use jiff::Timestamp;
use serde_json::{Value, json};
pub use store::{
    Approved, Record, State, collect, count_unchecked, of_request, start, uncollected,
};

pub const MIGRATION: &str = include_str!("1.sql");
pub const TABLES: &[Table] = &[
    Table::new("calls", Copied, Purge::Kept, Erasure::Unaffected),
    Table::new("reads", Copied, Purge::Kept, Erasure::Unaffected),
];

pub const UNKNOWN: Event = Event {
    name: "call.unknown",
    occasion: "A write got no reply, and may or may not have taken effect",
};

/// What came of a write.
pub enum Outcome {
    Succeeded(Value),
    /// The upstream replied with an error.
    Failed {
        reply: Value,
        cause: String,
    },
    Unknown {
        cause: String,
    },
}

/// Gives up on the calls that began before `time` and have no outcome. None is ever sent again.
pub fn abandon_started(guard: &Guard, time: Timestamp) -> Result<()> {
    let outcome =
        Outcome::Unknown { cause: "the proxy stopped before it had stored a reply".into() };
    for id in guard.store().read(|tx| store::started_before(tx, time))? {
        guard.store().write(|tx| finish(tx, id, &outcome, guard.now()))?;
    }
    Ok(())
}

pub fn tidy(tx: &WriteTx, now: Timestamp) -> Result<()> {
    store::delete_expired(tx, now)?;
    reads::delete_expired(tx, now)
}

/// Records the outcome of the call that [`start`] recorded as `id`.
pub fn finish(tx: &WriteTx, id: u64, outcome: &Outcome, now: Timestamp) -> Result<()> {
    let (state, reply, cause) = match outcome {
        Outcome::Succeeded(reply) => (State::Succeeded, Some(reply), None),
        Outcome::Failed { reply, cause } => (State::Failed, Some(reply), Some(&**cause)),
        Outcome::Unknown { cause } => (State::Unknown, None, Some(&**cause)),
    };
    if !store::finish(tx, id, state, reply, cause)? {
        return Ok(());
    }
    match outcome {
        Outcome::Succeeded(_) => Ok(()),
        // The upstream's own words may repeat what it holds, and the audit log is for good.
        Outcome::Failed { .. } => audit::record_outcome(
            tx,
            id,
            Disposition::Failed,
            "the upstream replied with an error",
            now,
        ),
        Outcome::Unknown { cause } => {
            audit::record_outcome(tx, id, Disposition::Unknown, cause, now)?;
            let entry = audit::entry(tx, id)?;
            let data = json!({ "id": id.to_string(), "app": entry.app, "actor": entry.actor, "command": entry.path });
            Ok(Subscribers::of(tx, UNKNOWN, entry.app.parse().ok().as_ref())?
                .notify(tx, now, &data)?)
        }
    }
}
