//! `assess audit`: reading the log, and checking that it is whole.

use formgate_base::{Error, Result, flag, quoted, text};
use formgate_db::Tx;
use formgate_gate::Effect;
use formgate_gate::chain::Head;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::names;
use super::store::{self, ChainedEntry, Disposition, Filter};
use crate::actor::Identity;
use crate::command::layout::{self, Block};
use crate::command::{Command, Outcome, Paging, Time, When, non_empty};
use crate::members;
use crate::seam::{Context, Guarded, Query};

/// List the audit log, newest first.
#[derive(Deserialize, JsonSchema)]
pub struct List {
    /// Only entries with this verdict
    verdict: Option<Disposition>,
    /// Only entries by this token or owner: an id, a name or an email address
    actor: Option<String>,
    /// Only entries by tokens, and not by owners or by anyone who failed to sign in
    #[serde(default)]
    tokens: bool,
    /// Only entries about this app: its id, its name or part of that
    app: Option<String>,
    /// From this time: 2026-03-01T09:00Z, a day in UTC, or how long ago, such as 2h
    since: Option<When>,
    #[serde(flatten)]
    paging: Paging<100>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct EntryView {
    pub seq: u64,
    pub at: Time,
    pub actor: Identity,
    pub command: String,
    pub verdict: Disposition,
    pub reason: Option<String>,
    pub app: Option<String>,
    /// How many requests the entry stands for.
    pub count: u64,
    pub policy: String,
    pub hash: String,
}

impl Command for List {
    const PATH: &str = "assess audit list";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--verdict blocked";
    type Output = Vec<EntryView>;

    fn layout(entries: &Self::Output) -> Vec<Block> {
        layout::table(entries, |it| members!(it => seq, at, actor, verdict, command, reason))
    }
}

impl<S: Guarded> Query<S> for List {
    const AUDITED: bool = false;

    fn before_reading(service: &S) -> Result<()> {
        super::seal_folds(service.guard())
    }

    fn run(&self, cx: &Context<'_, S>) -> Result<Outcome<Self::Output>> {
        let filter = Filter {
            disposition: self.verdict,
            actors: self.actor.as_deref().map(|typed| names::actors(cx.tx, typed)).transpose()?,
            only_tokens: self.tokens,
            apps: self.app.as_deref().map(|typed| names::apps(cx, typed)).transpose()?,
            since: self.since.map_or(Timestamp::MIN, |when| when.since(cx.now)),
        };
        let view = |ChainedEntry { seq, hash, entry }| EntryView {
            seq,
            at: Time(entry.at),
            actor: entry.actor,
            command: entry.command,
            verdict: entry.disposition,
            reason: non_empty(entry.reason),
            app: non_empty(entry.app),
            count: entry.times,
            policy: entry.policy,
            hash,
        };
        Ok(self.paging.outcome(store::entries(cx.tx, &filter, self.paging)?.into_iter().map(view)))
    }
}

/// Check the audit log's hash chain, and print its head. Save the head elsewhere.
#[derive(Deserialize, JsonSchema)]
pub struct Verify {
    /// A head that was saved earlier, which the log must still pass through
    head: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Verified {
    pub entries: u64,
    pub head: String,
}

impl Command for Verify {
    const PATH: &str = "assess audit verify";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "";
    type Output = Verified;
}

impl<S: Guarded> Query<S> for Verify {
    const AUDITED: bool = false;

    fn before_reading(service: &S) -> Result<()> {
        super::seal_folds(service.guard())
    }

    fn run(&self, cx: &Context<'_, S>) -> Result<Outcome<Verified>> {
        let parse = |given: &str| {
            let invalid = |error| text![flag("head"), " ", quoted(given), ": {error}"];
            given.parse::<Head>().map_err(|error| Error::invalid(invalid(error)))
        };
        let head = verify(cx.tx, self.head.as_deref().map(parse).transpose()?)?;
        Ok(Outcome::new(Verified { entries: head.seq(), head: head.to_string() }).say(text![
            "The chain is whole. Save the head elsewhere, and pass it as ",
            flag("head"),
            " next time."
        ]))
    }
}

/// Checks the whole chain, and returns its head. With `saved`, it must pass through that head.
pub fn verify(tx: &Tx, saved: Option<Head>) -> Result<Head> {
    let tampered = |how| Error::conflict(format!("The audit log has been tampered with: {how}"));
    let head = store::walk(tx, saved)?.map_err(|at| tampered(at.to_string()))?;
    let kept = store::head(tx)?;
    if kept != head {
        let last = head.seq();
        return Err(tampered(format!(
            "it ends at entry {last}, but the store's own head is {kept}"
        )));
    }
    Ok(head)
}
