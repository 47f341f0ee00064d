//! Telling owners what tokens have done to answered apps: in a list until each has seen it, and by
//! webhook.

use formgate_base::{Error, Result, flag, quoted, text};
use formgate_gate::{Effect, Impact};
use formgate_guard::command::layout::{self, Block};
use formgate_guard::command::{Command, Outcome, Time};
use formgate_guard::events::Subscribers;
use formgate_guard::{Action, Event, GatedTx, Identity, Permitted, Query, audit, members};
use formgate_model::{App, AppId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::store::{self, Revision, UnreviewedGroup};
use crate::edit::NextVersion;
use crate::state::{Context, Forms};
use crate::stored::any_app;

pub(crate) const CHANGED: Event =
    Event { name: "app.changed", occasion: "An agent changes a form that has responses" };

/// How many of one token's operations on one app are listed.
const OPERATIONS_SHOWN: u64 = 20;
const CHANGES_SHOWN: usize = 20;

/// List what tokens have changed in answered apps without an owner, since you last marked that as
/// seen.
#[derive(Deserialize, JsonSchema)]
pub struct Unseen {}

/// One token's work on one app.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct UnseenWork {
    pub app: AppId,
    pub name: String,
    pub actor: Identity,
    pub since: Time,
    /// How many operations there are. Only the newest 20 are listed.
    pub count: u64,
    pub operations: Vec<UnseenOperation>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct UnseenOperation {
    pub id: String,
    pub at: Time,
    pub headline: String,
    /// If it made several changes, the first 20 in an owner's words.
    pub changes: Vec<String>,
    /// False once any of it has been undone or changed again.
    pub in_effect: bool,
}

impl Command for Unseen {
    const PATH: &str = "assess history unseen";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "";
    type Output = Vec<UnseenWork>;

    fn layout(work: &Self::Output) -> Vec<Block> {
        let rows = work.iter().flat_map(|work| work.operations.iter().map(move |it| (work, it)));
        layout::table(&Vec::from_iter(rows), |(work, operation)| {
            [
                members!(operation => id, at),
                members!(work => actor, app),
                members!(operation => headline as "change"),
            ]
            .concat()
        })
    }
}

impl Query<Forms> for Unseen {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<Self::Output>> {
        let seen = seen_through(cx)?;
        let mut work = Vec::new();
        for UnreviewedGroup { app: id, token, count, since } in
            store::unreviewed_groups(cx.tx, seen)?
        {
            let app = any_app(cx, &id)?.app;
            let revisions = store::unreviewed(cx.tx, &id, &token, seen, OPERATIONS_SHOWN)?;
            let Some(newest) = revisions.first() else { continue };
            work.push(UnseenWork {
                actor: audit::entry(cx.tx, newest.operation)?.actor,
                operations: revisions
                    .iter()
                    .map(|it| operation(cx, &app, it))
                    .collect::<Result<_>>()?,
                name: app.settings.name.clone(),
                app: id,
                since: Time(since),
                count,
            });
        }
        Ok(Outcome::new(work))
    }
}

/// Record that you have seen what tokens changed, so that `history unseen` and Home list only what
/// comes later.
#[derive(Deserialize, JsonSchema)]
pub struct MarkSeen {
    /// The id of the newest operation that you have seen; all so far by default
    through: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Seen {
    pub through: String,
}

impl Command for MarkSeen {
    const PATH: &str = "assess history mark-seen";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--through 42";
    type Output = Seen;
}

impl Action<Forms> for MarkSeen {
    type Plan = u64;

    fn plan(&self, _: &Context<'_>) -> Result<(u64, Impact)> {
        let parse = |id: &String| {
            let problem = text![flag("through"), " takes an operation's id, not ", quoted(id)];
            id.parse().map_err(|_| Error::invalid(problem))
        };
        Ok((self.through.as_ref().map_or(Ok(u64::MAX), parse)?, Impact::default()))
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, u64>) -> Result<Outcome<Seen>> {
        let (through, tx) = plan.open();
        // Nobody has seen the future, and an old page does not take back what a newer one marked.
        let through = through.min(tx.operation()).max(seen_through(cx)?).to_string();
        tx.set_meta(&seen_key(cx), &through)?;
        Ok(Outcome::new(Seen { through }).say("Marked as seen."))
    }
}

/// Tells webhooks of a version that has just been stored as `revision`, if it is a token's edit of
/// an app that has responses.
pub(crate) fn announce(
    cx: &Context<'_>,
    tx: &GatedTx<'_>,
    version: &NextVersion,
    revision: u64,
) -> Result<()> {
    if cx.actor.is_owner() || version.tally.responses == 0 {
        return Ok(());
    }
    let app = &version.after.id;
    let operation = tx.operation();
    let data = json!({
        "app": app,
        "operation": operation.to_string(),
        "revision": revision,
        "url": cx.guard.site().link(&format!("/console/apps/{app}/history/{operation}")),
        "actor": cx.actor.identity(),
        "summary": version.summary(),
        "headline": version.headline(),
        "approved": cx.is_replay,
    });
    Ok(Subscribers::of(tx, CHANGED, Some(app))?.notify(tx, cx.now, &data)?)
}

fn operation(cx: &Context<'_>, app: &App, revision: &Revision) -> Result<UnseenOperation> {
    let row = store::row(cx.tx, &app.id, revision.operation)?;
    // The headline says all of a single change.
    let shown = if revision.changes.len() > 1 { CHANGES_SHOWN } else { 0 };
    Ok(UnseenOperation {
        changes: revision.changes.iter().take(shown).map(|change| change.headline(app)).collect(),
        id: revision.operation.to_string(),
        at: Time(revision.at),
        headline: row.map(|row| row.headline).unwrap_or_default(),
        in_effect: app.clone().undo(&revision.changes).is_empty(),
    })
}

/// The last operation that the calling owner has marked as seen.
pub(super) fn seen_through(cx: &Context<'_>) -> Result<u64> {
    cx.tx.meta(&seen_key(cx))?.map_or(Ok(0), |id| id.parse().map_err(Error::internal))
}

/// Its name in `meta`.
fn seen_key(cx: &Context<'_>) -> String {
    format!("seen by {}", cx.actor.identity().id)
}
