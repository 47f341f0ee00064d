//! `assess policy`: the review on a running server, and the records that it draws on.

use std::collections::HashSet;
use std::time::Duration;

use formgate_base::{Error, Result, command, text};
use formgate_db::{Tx, WriteTx};
use formgate_gate::{Allowed, Effect, Impact, Policy};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::policy_check::PolicyCheck;
use super::routine::routine_note;
use crate::actor::{Actor, Identity};
use crate::clock::{after, ago};
use crate::command::layout::{self, Block};
use crate::command::{Command, Outcome, Time};
use crate::seam::{Action, Context, Guarded, Permitted, ProtectionReview, Query};
use crate::{audit, members};

/// The name in `meta` of the [`LastReview`].
const LAST_REVIEW: &str = "last_review";
/// How often a review is due, and how far back it looks.
const PERIOD: Duration = Duration::from_hours(30 * 24);
const MAX_REFUSED: u64 = 500;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReviewReport {
    #[serde(flatten)]
    pub check: PolicyCheck,
    pub last_review: Option<LastReview>,
    pub refused: Vec<Refused>,
    pub unused_grants: Vec<UnusedGrants>,
    pub protection: Option<ProtectionReview>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct LastReview {
    pub at: Time,
    pub by: Identity,
    /// The hash of the policy that was reviewed.
    pub policy: String,
}

/// One token's blocked attempts at one command.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Refused {
    pub command: String,
    pub exists: bool,
    pub actor: Identity,
    pub count: u64,
    pub last_at: Time,
    /// Which client sends this command unasked, if one does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub routine: Option<String>,
}

impl ReviewReport {
    /// The refusals of what agents chose to try, and the routine ones.
    pub fn tried_and_routine(&self) -> (Vec<&Refused>, Vec<&Refused>) {
        self.refused.iter().partition(|it| it.routine.is_none())
    }
}

/// Writes that a role is granted, and that none of its tokens has ever tried.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct UnusedGrants {
    pub role: String,
    pub commands: Vec<String>,
}

/// Review the dangerous operations: who may run what, what agents tried, and each role's worst case.
#[derive(Deserialize, JsonSchema)]
pub struct Review {}

impl Command for Review {
    const PATH: &str = "assess policy review";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "";
    type Output = ReviewReport;

    fn layout(report: &ReviewReport) -> Vec<Block> {
        let (tried, routine) = report.tried_and_routine();
        let mut history = vec![Block::Heading("Tried and refused in the last 30 days".into())];
        history.extend(layout::table(
            &tried,
            |it| members!(it => command, exists, actor, count, last_at),
        ));
        if !routine.is_empty() {
            history.push(Block::Heading("Also refused: what a client sends unasked".into()));
            history.extend(layout::table(
                &routine,
                |it| members!(it => command, actor, count, routine),
            ));
        }
        history.push(Block::Heading("Write grants never used".into()));
        history.extend(layout::table(&report.unused_grants, |it| members!(it => role, commands)));
        let mut blocks = report.check.layout(history);
        if let Some(protection) = &report.protection {
            blocks.push(Block::Text(protection.worst_case_without.clone()));
            blocks.push(Block::Text(protection.worst_case_with.clone()));
            blocks.push(Block::Heading("Apps that are in use, and not protected".into()));
            blocks.extend(layout::table(&protection.unprotected, |it| members!(it => id, name)));
        }
        blocks
    }
}

impl<S: Guarded> Query<S> for Review {
    const AUDITED: bool = false;

    fn before_reading(service: &S) -> Result<()> {
        audit::seal_folds(service.guard())
    }

    fn run(&self, cx: &Context<'_, S>) -> Result<Outcome<ReviewReport>> {
        let description = cx.guard.description();
        let starts = Vec::from_iter(description.routine_refusals.iter().map(|it| it.start));
        let attempts = audit::blocked_attempts(cx.tx, ago(cx.now, PERIOD), MAX_REFUSED, &starts)?;
        let is_cut = attempts.len() as u64 == MAX_REFUSED;
        let refused = attempts.into_iter().map(|it| Refused {
            exists: cx.policy.catalog().effect(&it.path).is_some(),
            command: it.path,
            actor: it.actor,
            count: it.times,
            last_at: Time(it.last_at),
            routine: routine_note(description, &it.routine_start).map(str::to_owned),
        });
        let mut check = PolicyCheck::new(&cx.policy, description.measures);
        cx.service.amend_review(&cx.policy, &mut check);
        let report = ReviewReport {
            check,
            last_review: last_review(cx.tx)?,
            refused: refused.collect(),
            unused_grants: unused_grants(cx.tx, &cx.policy)?,
            protection: S::review_protection(cx)?,
        };
        let rest = command("audit list --verdict blocked");
        let cut = text!["Only the most frequent refusals are listed: ", rest, " has the rest."];
        Ok(Outcome::new(report).say_if(is_cut, cut))
    }
}

/// Record that the policy has been reviewed. The console reminds you after 30 days.
#[derive(Deserialize, JsonSchema)]
pub struct MarkReviewed {}

impl Command for MarkReviewed {
    const PATH: &str = "assess policy mark-reviewed";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "";
    type Output = LastReview;
}

impl<S: Guarded> Action<S> for MarkReviewed {
    type Plan = LastReview;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(LastReview, Impact)> {
        let by = cx.actor.identity().clone();
        let review = LastReview { at: Time(cx.now), by, policy: cx.policy.hash().into() };
        Ok((review, Impact::default()))
    }

    fn apply(
        &self,
        _: &Context<'_, S>,
        plan: Permitted<'_, LastReview>,
    ) -> Result<Outcome<LastReview>> {
        let (review, tx) = plan.open();
        tx.set_meta(LAST_REVIEW, &json!(review).to_string())?;
        Ok(Outcome::new(review).say("Marked the policy as reviewed."))
    }
}

/// A store that was never reviewed is due one period after it was set up.
pub fn is_due(tx: &Tx, now: Timestamp) -> Result<bool> {
    let since = last_review(tx)?.map(|review| review.at.0).or(audit::first_entry_time(tx)?);
    Ok(since.is_some_and(|since| after(since, PERIOD) <= now))
}

/// Notes that a token has written with these commands, or asked to.
pub fn note_grants_used(tx: &WriteTx, token: &Actor, commands: &[Allowed<'_>]) -> Result<()> {
    for path in HashSet::<_>::from_iter(commands.iter().map(Allowed::command)) {
        tx.run(
            "INSERT INTO grants_used (role, command) VALUES (?1, ?2) ON CONFLICT DO NOTHING",
            &[&token.identity().role, &path],
        )?;
    }
    Ok(())
}

fn unused_grants(tx: &Tx, policy: &Policy) -> Result<Vec<UnusedGrants>> {
    let used: Vec<(String, String)> = tx.all("SELECT role, command FROM grants_used", &[])?;
    let used = HashSet::<_>::from_iter(used.iter().map(|(role, path)| (&**role, &**path)));
    let mut unused = Vec::new();
    for (name, role) in policy.roles() {
        let is_unused = |&(path, effect): &(&str, Effect)| {
            effect != Effect::Read && role.grant(path).is_some() && !used.contains(&(name, path))
        };
        let commands = policy.catalog().commands().filter(is_unused);
        let commands = Vec::from_iter(commands.map(|(path, _)| path.to_owned()));
        if !commands.is_empty() {
            unused.push(UnusedGrants { role: name.into(), commands });
        }
    }
    Ok(unused)
}

fn last_review(tx: &Tx) -> Result<Option<LastReview>> {
    let stored = tx.meta(LAST_REVIEW)?;
    stored.map(|json| serde_json::from_str(&json).map_err(Error::internal)).transpose()
}
