//! The rate at which mail goes, which all nodes share.

use std::time::Duration;

use formgate_db::{Result, Tx, WriteTx};
use jiff::Timestamp;

use crate::clock::{after, ago};

/// When the next message may go, on any node. It is in `meta`, with the id of the last one.
pub struct Turn(Option<String>);

impl Turn {
    const NAME: &str = "mail_turn";

    pub fn read(tx: &Tx) -> Result<Self> {
        tx.meta(Self::NAME).map(Self)
    }

    /// A time that is much too far off came from a wrong clock, and is ignored.
    pub fn wait(&self, now: Timestamp, interval: Duration) -> Duration {
        let wait = Duration::try_from(self.time().duration_since(now)).unwrap_or_default();
        if wait > interval + Duration::from_mins(1) { Duration::ZERO } else { wait }
    }

    /// Returns false if another node has sent something since this was read. So whatever was counted
    /// beside it, as for a limit, is still right.
    pub fn take(&self, tx: &WriteTx, id: &str, now: Timestamp, interval: Duration) -> Result<bool> {
        // Starting from when it was due makes up for waking late.
        let next = after(self.time().clamp(ago(now, interval), now), interval);
        let sql = "INSERT INTO meta (name, value) VALUES (?1, ?2)
            ON CONFLICT (name) DO UPDATE SET value = ?2 WHERE meta.value = ?3";
        Ok(tx.run_counted(sql, &[&Self::NAME, &format!("{next} {id}"), &self.0])? > 0)
    }

    fn time(&self) -> Timestamp {
        let time = self.0.as_deref().and_then(|it| it.split(' ').next()?.parse().ok());
        time.unwrap_or(Timestamp::UNIX_EPOCH)
    }
}
