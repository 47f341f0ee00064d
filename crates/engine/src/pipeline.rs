//! The way through, from an authenticated request to its reply or its recorded refusal.

use formgate_commands::present::{self, Block};
use formgate_commands::{Body, Format};
use tokio::task::block_in_place;

use crate::admit::Admitted;
use crate::job::Job;
use crate::plan::Seed;
use crate::retry::Retry;
use crate::store::WriteTx;
use crate::{Actor, Engine, Error, Reply, Request, Result, Status};

impl Engine {
    /// Runs a request. `key` is its `Idempotency-Key`.
    pub fn run(&self, actor: &Actor, request: &Request, key: Option<&str>) -> Result<Reply> {
        self.with_job(actor, request, |job| {
            let (admitted, modifiers) = job.admit(request)?;
            let mut reply = match &admitted.first.call.body {
                Body::Query(query) => job.answer(query)?,
                _ if modifiers.dry_run => {
                    self.store.rehearse(|tx| job.rehearse(tx, &admitted, &Seed::draw(job.now)?))?
                }
                _ => {
                    let retry = key.map(|key| Retry::new(job, key, &admitted)).transpose()?;
                    job.write(&admitted, &Seed::draw(job.now)?, retry)?
                }
            };
            let lay_out = |render: fn(&[Block]) -> String| {
                block_in_place(|| render(&(admitted.first.call.spec.layout)(&reply.result())))
            };
            reply.text = match modifiers.format {
                _ if reply.status != Status::Done => None,
                Format::Json => None,
                Format::Markdown => Some(lay_out(present::markdown)),
                Format::Text => Some(lay_out(|blocks| present::text(blocks, None))),
            };
            Ok(reply)
        })
    }

    /// Records a refusal that came about before [`Self::run`], and hands it back.
    pub fn refuse(&self, actor: &Actor, request: &Request, error: Error) -> Error {
        Job::new(self, &self.policy(), actor, request.for_the_record()).refuse(error)
    }

    /// Applies the rate limit, and records whatever refusal `body` ends in.
    pub(crate) fn with_job<T>(
        &self,
        actor: &Actor,
        request: &Request,
        body: impl FnOnce(&mut Job<'_>) -> Result<T>,
    ) -> Result<T> {
        if !self.commands.admits(&actor.who.id) {
            let error = Error::TooMany("Too many commands: wait a minute, then try again".into());
            // To record each would cost the write that the limit is there to save.
            let recorded = self.overruns.admits(&actor.who.id);
            return Err(if recorded { self.refuse(actor, request, error) } else { error });
        }
        let policy = self.policy();
        let mut job = Job::new(self, &policy, actor, request.for_the_record());
        body(&mut job).map_err(|error| job.refuse(error))
    }
}

impl Job<'_> {
    pub fn write(
        &self,
        admitted: &Admitted<'_>,
        seed: &Seed,
        retry: Option<Retry>,
    ) -> Result<Reply> {
        let written = self.engine.store.write(|tx| {
            self.actor.check_still_valid(tx, self.now)?;
            let Some(retry) = retry else { return self.settle(tx, admitted, seed, None) };
            if let Some(reply) = retry.earlier_reply(tx)? {
                return Ok(reply);
            }
            let head = tx.audit_head()?;
            let reply = self.settle(tx, admitted, seed, None)?;
            // A request that was only counted is part of a flood, which must not fill the disk.
            if tx.audit_head()? != head {
                retry.keep(tx, &reply)?;
            }
            Ok(reply)
        });
        match (written, &admitted.first.call.body) {
            (Err(Error::Stale { approval, why }), _) => Err(self.mark_stale(approval, why)),
            (Ok(reply), Body::Action(action)) => Ok(self.after_action(action, reply)),
            (written, _) => written,
        }
    }

    /// A dry run is the real thing, in a transaction that is rolled back.
    pub fn rehearse(&self, tx: &WriteTx, admitted: &Admitted<'_>, seed: &Seed) -> Result<Reply> {
        let reply = self.settle(tx, admitted, seed, None)?.without_secrets();
        let (message, held_because) = match reply.status {
            Status::Held { because, .. } => (
                format!("Dry run: nothing changed. It would wait for an owner: {because}."),
                Some(because),
            ),
            _ => (format!("Dry run: nothing changed. It would say: {}", reply.message), None),
        };
        Ok(Reply { status: Status::DryRun { held_because }, message, operation: None, ..reply })
    }
}
