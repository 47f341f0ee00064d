//! Approving, rejecting and cancelling a held request.

use formgate_commands::approval::State;
use formgate_commands::{Call, Outcome};
use formgate_forms::quoted;
use formgate_gate::Consent;
use serde_json::json;

use crate::admit::{Admitted, Step};
use crate::clock::{DAY, after};
use crate::hold::{Terms, fingerprint};
use crate::job::Job;
use crate::plan::{Plan, Seed};
use crate::store::{self, Approval, Decision, Tx, WriteTx};
use crate::{Actor, Error, Reply, Result};

/// A held request, admitted and planned again as things stand now.
pub struct Replay<'a> {
    pub job: Job<'a>,
    pub admitted: Admitted<'a>,
    pub seed: Seed,
    pub plan: Plan,
}

impl Job<'_> {
    /// A token finds only its own requests.
    pub fn approval(&self, tx: &Tx, id: &str) -> Result<Approval> {
        let found = id.parse().map_or(Ok(None), |id| tx.approval(id, self.now))?;
        found
            .filter(|it| self.actor.token_id().is_none_or(|token| token == it.actor.id))
            .ok_or_else(|| {
                Error::NotFound(format!("No request {}: `approval list` shows them", quoted(id)))
            })
    }

    pub fn approve(&self, tx: &WriteTx, id: &str, consent: Option<Consent>) -> Result<Reply> {
        let consent = consent.ok_or_else(|| Error::Forbidden("Only an owner approves".into()))?;
        let approval = self.pending(tx, id)?;
        let terms = tx.terms(approval.id)?;
        let reply =
            self.replay(tx, &approval, &terms, |Replay { job, admitted, seed, .. }| {
                job.settle(tx, &admitted, &seed, Some(consent))
            })?;
        let operation = reply.operation.as_ref().and_then(|number| number.parse().ok());
        let outcome = self.close(tx, &approval, State::Applied, operation)?;
        let undo = operation.map(|number| format!("It ran as operation {number}."));
        let Outcome { data, message, .. } = undo.into_iter().fold(outcome, Outcome::say);
        Ok(Reply { message, results: vec![data.into()], ..reply })
    }

    pub fn reject(&self, tx: &WriteTx, id: &str) -> Result<Outcome> {
        let approval = self.pending(tx, id)?;
        for intent in tx.terms(approval.id)?.intents {
            tx.add_rejection(&intent, approval.id, after(self.now, DAY))?;
        }
        let outcome = self.close(tx, &approval, State::Rejected, None)?;
        Ok(outcome.say("Tokens are refused each of its changes for a day."))
    }

    pub fn cancel(&self, tx: &WriteTx, id: &str) -> Result<Outcome> {
        self.close(tx, &self.pending(tx, id)?, State::Cancelled, None)
    }

    /// The attempt to approve was rolled back, so this takes a transaction of its own.
    pub fn mark_stale(&self, approval: u64, why: String) -> Error {
        let marked = self.engine.store.write(|tx| {
            self.decide(tx, approval, State::Stale, Some(why.clone()), None)?;
            self.record(
                tx,
                formgate_commands::audit::Verdict::Applied,
                &format!("Marked stale: {why}"),
            )
        });
        marked.map_or_else(Error::from, |_| Error::Stale { approval, why })
    }

    /// Takes the stored calls through the gate again, as the token that sent them and under
    /// today's policy. They reach `body` only if they still make the same changes.
    pub fn replay<T>(
        &self,
        tx: &Tx,
        approval: &Approval,
        terms: &Terms,
        body: impl FnOnce(Replay<'_>) -> Result<T>,
    ) -> Result<T> {
        let stale = |why: String| Error::Stale { approval: approval.id, why };
        let token =
            tx.token(&approval.actor.id)?.ok_or_else(|| stale("its token is gone".into()))?;
        if let Some(how) = token.lapsed(self.now) {
            return Err(stale(format!("its token is {how}")));
        }
        let actor = Actor::token(token);
        let replayed = self.plan_again(tx, &actor, approval, terms).and_then(|replay| {
            if fingerprint(&replay.admitted, &replay.plan) != approval.fingerprint {
                return Err(Error::Conflict(
                    "what it touches has changed since it was sent".into(),
                ));
            }
            body(replay)
        });
        replayed.map_err(|error| match error {
            Error::Fault(_) => error,
            _ => stale(error.to_string()),
        })
    }

    fn plan_again<'a>(
        &'a self,
        tx: &Tx,
        actor: &'a Actor,
        approval: &Approval,
        terms: &Terms,
    ) -> Result<Replay<'a>> {
        let steps = terms.calls.iter().map(|stored| {
            let allowed = self.policy.check(actor.caller(), &stored.command)?;
            let call = Call::new(&allowed, stored.args.clone())?;
            Ok(Step { allowed, call, password: stored.password.clone() })
        });
        let admitted = Admitted::new(steps.collect::<Result<_>>()?)?;
        let approved = format!("Approved by {} as request {}", self.actor.who.name, approval.id);
        let job = Job {
            actor,
            command: approval.command.clone(),
            path: admitted.first.allowed.command().to_owned(),
            app: admitted.first.app().cloned(),
            reason: Some(terms.reason.iter().fold(approved, |it, why| format!("{it}: {why}"))),
            base_revision: None,
            ..*self
        };
        let mut seed = terms.seed.clone();
        seed.replay = true;
        let plan = job.plan(tx, &admitted, &seed)?;
        Ok(Replay { job, admitted, seed, plan })
    }

    fn pending(&self, tx: &Tx, id: &str) -> Result<Approval> {
        let approval = self.approval(tx, id)?;
        match approval.state {
            State::Pending => Ok(approval),
            state => Err(Error::Conflict(format!("Request {id} is not pending: it is {state}"))),
        }
    }

    fn close(
        &self,
        tx: &WriteTx,
        Approval { id, summary, .. }: &Approval,
        state: State,
        operation: Option<u64>,
    ) -> Result<Outcome> {
        self.decide(tx, *id, state, self.reason.clone(), operation)?;
        let operation = operation.map(|number| number.to_string());
        Ok(Outcome::new(json!({ "id": id.to_string(), "state": state, "operation": operation }))
            .say(format!("Request {id} is {state}: {summary}.")))
    }

    fn decide(
        &self,
        tx: &WriteTx,
        id: u64,
        state: State,
        note: Option<String>,
        operation: Option<u64>,
    ) -> store::Result<()> {
        tx.decide(
            id,
            state,
            &Decision { at: self.now, by: self.actor.who.clone(), note, operation },
        )
    }
}
