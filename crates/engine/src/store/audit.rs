//! The audit log: a hash chain of entries, and the counts that floods are folded into.

use std::collections::HashSet;

use formgate_commands::audit::{List, Verdict};
use formgate_gate::chain::{Break, Head, Verifier};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::cell::{FromRow, Json, Row, storable};
use super::{Fault, Result, Tx, WriteTx};
use crate::actor::Who;
use crate::clock::hour;

/// The head is kept beside the log, so that cutting off the tail shows, and no number is reused.
const HEAD: &str = "audit_head";

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Entry {
    pub at: Timestamp,
    pub actor: Who,
    pub verdict: Verdict,
    /// The command's name, whether or not there is such a command.
    pub path: String,
    pub command: String,
    pub app: String,
    pub reason: String,
    /// How many requests the entry stands for.
    pub times: u64,
    /// The hash of the policy in force.
    pub policy: String,
}

/// An entry in the chain.
pub struct Sealed {
    pub seq: u64,
    pub entry: Entry,
    pub hash: String,
}

/// Blocked attempts at one command by one actor.
pub struct Attempts {
    pub path: String,
    pub actor: Who,
    pub times: u64,
    pub last_at: Timestamp,
}

impl Entry {
    /// Every column between `seq` and `hash`, as it is stored.
    fn columns(&self) -> [String; 11] {
        let Self { at, actor, verdict, path, command, app, reason, times, policy } = self;
        let (at, verdict, times) =
            (at.as_millisecond().to_string(), verdict.to_string(), times.to_string());
        let Who { id, name, role } = actor;
        [&at, id, name, role, &verdict, path, command, app, reason, &times, policy]
            .map(|text| storable(text).into_owned())
    }
}

impl Tx<'_> {
    pub fn audit_head(&self) -> Result<Head> {
        self.meta(HEAD)?.map_or(Ok(Head::default()), |head| head.parse().map_err(Fault::new))
    }

    /// Newest first, with one more than the page holds if there is one.
    pub fn audit_entries(&self, filter: &List, now: Timestamp) -> Result<Vec<Sealed>> {
        let List { verdict, actor, app, since, paging } = filter;
        let since = since.map_or(Timestamp::MIN, |when| when.since(now));
        // The index of blocked entries serves only a statement that names them itself.
        let indexed =
            if *verdict == Some(Verdict::Blocked) { "verdict = 'blocked'" } else { "TRUE" };
        self.all(
            &format!(
                "SELECT * FROM audit WHERE {indexed} AND (verdict = ?1 OR ?1 IS NULL)
                 AND (actor_id = ?2 OR actor_name = ?2 OR ?2 IS NULL) AND (app = ?3 OR ?3 IS NULL)
                 AND at >= ?4 ORDER BY seq DESC LIMIT ?5 OFFSET ?6"
            ),
            &[verdict, actor, app, &since, &(paging.size() + 1), &paging.offset()],
        )
    }

    /// Walks the whole chain. Columns are read as text, so that no edit can make a row unreadable.
    pub fn walk_audit(&self, saved: Option<Head>) -> Result<Result<Head, Break>> {
        enum Stop {
            Broken(Break),
            Failed(Fault),
        }
        impl From<Fault> for Stop {
            fn from(fault: Fault) -> Self {
                Self::Failed(fault)
            }
        }
        let mut verifier = Verifier::new(saved);
        let walked = self.each(
            "SELECT seq, hash, CAST(at AS TEXT), actor_id, actor_name, actor_role, verdict, path,
                command, app, reason, CAST(times AS TEXT), policy FROM audit ORDER BY seq",
            &[],
            |(seq, hash, Columns(columns)): (u64, String, _)| {
                let columns: Vec<_> = columns.iter().map(String::as_str).collect();
                verifier.push(seq, &columns, &hash).map_err(Stop::Broken)
            },
        );
        match walked {
            Ok(()) => Ok(verifier.finish()),
            Err(Stop::Broken(at)) => Ok(Err(at)),
            Err(Stop::Failed(fault)) => Err(fault),
        }
    }

    /// What tokens tried and were refused, the most frequent first.
    pub fn blocked_attempts(&self, since: Timestamp, limit: i64) -> Result<Vec<Attempts>> {
        self.all(
            "SELECT path, actor_id, actor_name, actor_role, CAST(SUM(times) AS BIGINT), MAX(at)
             FROM audit WHERE verdict = 'blocked' AND at >= ?1 AND actor_id IN (SELECT id FROM tokens)
             GROUP BY path, actor_id, actor_name, actor_role ORDER BY 5 DESC, 6 DESC LIMIT ?2",
            &[&since, &limit],
        )
    }

    pub fn first_audit_time(&self) -> Result<Option<Timestamp>> {
        self.optional("SELECT at FROM audit WHERE seq = 1", &[])
    }

    pub fn has_folds(&self) -> Result<bool> {
        Ok(self.one::<u64>("SELECT COUNT(*) FROM audit_folds", &[])? > 0)
    }

    /// Each role and command that a token has written with, or asked to.
    pub fn grants_used(&self) -> Result<HashSet<(String, String)>> {
        Ok(self.all("SELECT role, command FROM grants_used", &[])?.into_iter().collect())
    }
}

impl WriteTx<'_> {
    /// Returns the entry's number.
    pub fn append_audit(&self, entry: &Entry) -> Result<u64> {
        let head = self.audit_head()?.append(&entry.columns().each_ref().map(String::as_str));
        let Entry { at, actor, verdict, path, command, app, reason, times, policy } = entry;
        let (Who { id, name, role }, seq, hash) = (actor, head.seq(), head.hash());
        self.run(
            "INSERT INTO audit VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)",
            &[&seq, at, id, name, role, verdict, path, command, app, reason, times, policy, &hash],
        )?;
        self.set_meta(HEAD, &head.to_string())?;
        Ok(seq)
    }

    /// Counts an entry against its actor's hour, and returns the entries and bytes before it.
    pub fn use_audit_quota(&self, entry: &Entry) -> Result<(u64, u64)> {
        let bytes = (entry.command.len() + entry.reason.len()) as u64;
        self.one(
            "INSERT INTO audit_quotas VALUES (?1, ?2, ?3, 1, ?4)
             ON CONFLICT (actor_id, verdict, hour) DO UPDATE
                SET entries = audit_quotas.entries + 1, bytes = audit_quotas.bytes + ?4
             RETURNING entries - 1, bytes - ?4",
            &[&entry.actor.id, &entry.verdict, &hour(entry.at), &bytes],
        )
    }

    pub fn fold_audit(&self, entry: &Entry) -> Result<()> {
        self.run(
            "INSERT INTO audit_folds VALUES (?1, ?2, ?3, ?4, 1, ?5)
             ON CONFLICT (actor_id, verdict, path, hour) DO UPDATE
                SET times = audit_folds.times + 1, entry = ?5",
            &[&entry.actor.id, &entry.verdict, &entry.path, &hour(entry.at), &Json(entry)],
        )
        .map(drop)
    }

    /// Moves the counts of hours that began before `time` into the chain.
    pub fn seal_folds(&self, time: Timestamp) -> Result<()> {
        let sql = "DELETE FROM audit_folds WHERE hour < ?1 RETURNING times, entry";
        let mut folds: Vec<(u64, Json<Entry>)> = self.all(sql, &[&time])?;
        folds.sort_by_key(|(_, Json(entry))| entry.at);
        for (times, Json(entry)) in folds {
            let reason = format!("{times} more like this, folded into one entry");
            self.append_audit(&Entry { times, reason, ..entry })?;
        }
        Ok(())
    }

    pub fn use_grant(&self, role: &str, command: &str) -> Result<()> {
        let sql = "INSERT INTO grants_used VALUES (?1, ?2) ON CONFLICT DO NOTHING";
        self.run(sql, &[&role, &command]).map(drop)
    }
}

/// The rest of a row, as text.
struct Columns(Vec<String>);

impl FromRow for Columns {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        (0..row.0.len()).map(|_| row.take()).collect::<Result<_>>().map(Self)
    }
}

impl FromRow for Sealed {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        let seq = row.take()?;
        let entry = Entry {
            at: row.take()?,
            actor: Who::from_row(row)?,
            verdict: row.take()?,
            path: row.take()?,
            command: row.take()?,
            app: row.take()?,
            reason: row.take()?,
            times: row.take()?,
            policy: row.take()?,
        };
        Ok(Self { seq, entry, hash: row.take()? })
    }
}

impl FromRow for Attempts {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        let (path, actor, times, last_at) = FromRow::from_row(row)?;
        Ok(Self { path, actor, times, last_at })
    }
}
