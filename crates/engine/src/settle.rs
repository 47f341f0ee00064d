//! The second half of the way through, all in one transaction: plan, measure, judge, and then
//! commit or hold.

use std::collections::HashSet;

use formgate_commands::audit::Verdict as Filed;
use formgate_commands::measure::{self, Evidence};
use formgate_commands::{Body, Outcome};
use formgate_forms::change::{Change, FieldChange, OptionChange, Subject};
use formgate_forms::{Access, counted};
use formgate_gate::{Consent, Impact, Permit, Verdict, judge};

use crate::admit::Admitted;
use crate::job::Job;
use crate::plan::{Draft, Plan, Seed};
use crate::store::{Spending, Tx, WriteTx};
use crate::{Error, Reply, Result};

impl Job<'_> {
    pub fn settle(
        &self,
        tx: &WriteTx,
        admitted: &Admitted<'_>,
        seed: &Seed,
        consent: Option<Consent>,
    ) -> Result<Reply> {
        let plan = self.plan(tx, admitted, seed)?;
        self.check_base(tx, &plan)?;
        self.check_marks(&plan)?;
        let impact = self.measure(tx, &plan)?;
        if let (Some(_), None) = (self.actor.token_id(), &consent) {
            self.check_not_rejected(tx, admitted, &plan, &impact)?;
            for step in admitted.steps() {
                tx.use_grant(&self.actor.who.role, step.allowed.command())?;
            }
        }
        let changes = plan.preview();
        let mut ledger = Spending { tx, now: self.now };
        let reply = match judge(&admitted.proofs(), &impact, consent, &mut ledger)? {
            Verdict::Hold(hold) => self.hold(tx, admitted, seed, &plan, &impact, &hold)?,
            Verdict::Permit(permit) => match &admitted.first.call.body {
                Body::Action(action) => return self.act(tx, &permit, admitted, action),
                _ => self.commit(tx, &permit, plan)?,
            },
        };
        Ok(Reply { changes, impact: measure::totals(&impact).into(), ..reply })
    }

    /// Refuses to overwrite what the caller has not seen: any edit of the same field, scale
    /// or setting. Moving a field is not an edit of it.
    fn check_base(&self, tx: &Tx, plan: &Plan) -> Result<()> {
        let (Some(base), [draft]) = (self.base_revision, plan.drafts.as_slice()) else {
            return Ok(());
        };
        let subject = |change: &Change| {
            (change.subject(), change.property().filter(|_| change.subject() == Subject::App))
        };
        let edited: HashSet<_> = draft.changes.iter().map(subject).collect();
        let later = tx.revisions_after(&draft.after.id, base)?;
        let later = later.iter().rev().flat_map(|revision| &revision.changes);
        let clashes = later.filter(|it| {
            !matches!(it, Change::Field(_, FieldChange::Rank(_))) && edited.contains(&subject(it))
        });
        match Vec::from_iter(clashes.take(5).map(|change| change.describe(&draft.after))).join("; ")
        {
            clashes if clashes.is_empty() => Ok(()),
            clashes => Err(Error::Outdated(format!(
                "Not saved, because someone changed this in the meantime: {clashes}"
            ))),
        }
    }

    /// A token may not bring back what an owner removed, nor make the mark its own.
    fn check_marks(&self, plan: &Plan) -> Result<()> {
        let barred = |change: &Change| {
            let removed_by = change.mark().and_then(|mark| mark.before);
            removed_by.is_some_and(|by| !self.actor.party.may_restore(by))
        };
        plan.changes().find(|(_, change)| barred(change)).map_or(Ok(()), |(draft, change)| {
            Err(Error::Forbidden(format!(
                "Only an owner can restore what an owner removed: {}",
                change.describe(&draft.after)
            )))
        })
    }

    pub fn measure(&self, tx: &Tx, plan: &Plan) -> Result<Impact> {
        let mut impact = Impact::default();
        for draft in &plan.drafts {
            let relabels = |it: &Change| matches!(it, Change::Option(_, _, OptionChange::Label(_)));
            let former_labels = match draft.changes.iter().any(relabels) {
                true => tx.former_labels(&draft.after.id)?,
                false => Vec::new(),
            };
            let evidence = Evidence {
                before: draft.earlier(),
                after: &draft.after,
                changes: &draft.changes,
                tally: &draft.tally,
                widest: draft.before.as_ref().map_or(Access::No, |stored| stored.widest),
                former_labels: &former_labels,
                putting_back: plan.putting_back,
                now: self.now,
            };
            evidence.measure(&mut impact);
        }
        Ok(impact)
    }

    fn commit(&self, tx: &WriteTx, permit: &Permit, plan: Plan) -> Result<Reply> {
        let operation = match plan.drafts.as_slice() {
            [] => {
                self.note(tx, Filed::Applied, "Nothing changed")?;
                None
            }
            // An app that is created without `--id` has one only now.
            [only] => {
                Some(Self { app: Some(only.after.id.clone()), ..self.clone() }.record_applied(tx)?)
            }
            _ => Some(self.record_applied(tx)?),
        };
        if let Some(operation) = operation {
            for draft in &plan.drafts {
                tx.commit_draft(permit, draft, operation, plan.undoes, &self.actor.who, self.now)?;
            }
            tx.spend(permit, self.now)?;
        }

        let (calls, changes) = (plan.outcomes.len(), plan.changes().count() as u64);
        let ran = format!("Ran {calls} calls, making {}.", counted(changes, "change"));
        let last = plan.outcomes.last().map_or("", |outcome| &outcome.message);
        let told = Outcome::new(())
            .say_if(calls > 1, ran)
            .say(last)
            .say_if(changes == 0, "Nothing changed.");
        let told = plan.drafts.iter().flat_map(Draft::warnings).take(10).fold(told, Outcome::say);
        Ok(Reply {
            results: plan.outcomes.into_iter().map(|outcome| outcome.data.into()).collect(),
            operation: operation.map(|number| number.to_string()),
            ..told.into()
        })
    }
}
