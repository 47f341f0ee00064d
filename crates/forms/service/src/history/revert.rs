//! Reversing many operations at once: an app's since a revision, or a token's since a time.

use formgate_base::{Error, Result, command, counted, flag, flags, quoted, text};
use formgate_db::Tx;
use formgate_gate::Effect;
use formgate_guard::auth;
use formgate_guard::command::{Command, Outcome, When};
use formgate_model::AppId;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rewind::Rewound;
use super::store;
use crate::edit::{NextVersion, Plan};
use crate::state::Context;
use crate::stored::any_app;

/// How many skipped changes the message lists.
const SKIPPED_IN_MESSAGE: usize = 10;

/// Reverse all that one token did since a time, or return an app to a revision. Add --dry-run for
/// a preview.
#[derive(Deserialize, JsonSchema)]
pub struct Revert {
    /// The app. With --token, leave it out for every app
    app: Option<AppId>,
    /// The revision to return the app to
    #[schemars(range(min = 1))]
    revision: Option<u32>,
    /// The token's id or name
    token: Option<String>,
    /// From this time: 2026-03-01T09:00Z, a day in UTC, or how long ago, such as 2h
    since: Option<When>,
}

#[derive(Serialize, Deserialize)]
pub struct Reverted {
    pub revisions: usize,
    /// Those that changed.
    pub apps: Vec<AppId>,
    /// What was left alone, in words.
    pub skipped: Vec<String>,
}

impl Command for Revert {
    const PATH: &str = "assess history revert";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--token demo-agent --since 2h";
    type Output = Reverted;
}

impl Revert {
    pub(crate) fn plan(&self, cx: &Context<'_>) -> Result<Plan> {
        match (&self.app, self.revision, &self.token, self.since) {
            (Some(app), Some(revision), None, None) => revert_app(cx, app, revision.into()),
            (app, None, Some(token), Some(since)) => {
                revert_token(cx, token, app.as_ref(), since.since(cx.now))
            }
            _ => {
                let by_app = flags(&["app", "revision"], "and");
                let by_token = flags(&["token", "since"], "and");
                Err(Error::invalid(text!["Give ", by_app, ", or ", by_token]))
            }
        }
    }
}

fn revert_app(cx: &Context<'_>, app: &AppId, revision: u64) -> Result<Plan> {
    let last = any_app(cx, app)?.revision;
    if revision > last {
        let problem = format!("App {app} has no revision {revision}: its last is {last}");
        return Err(Error::not_found(problem).on("revision"));
    }
    let later = store::revisions_after(cx.tx, app, revision)?;
    let mut rewound = Rewound::new(cx, app, &later)?;
    let skipped = std::mem::take(&mut rewound.skipped);
    Ok(plan_of(vec![rewound.into_version(cx.actor)?], later.len(), skipped))
}

/// What others did in between stays. One app that cannot go back does not stop the rest.
fn revert_token(
    cx: &Context<'_>,
    token: &str,
    only: Option<&AppId>,
    since: Timestamp,
) -> Result<Plan> {
    if let Some(app) = only {
        any_app(cx, app)?;
    }
    let mut revisions = store::revisions_by(cx.tx, &token_id(cx.tx, token)?, since)?;
    revisions.retain(|revision| only.is_none_or(|app| *app == revision.app));
    let mut versions = Vec::new();
    let mut skipped = Vec::new();
    for of_one_app in revisions.chunk_by(|one, next| one.app == next.app) {
        let app = &of_one_app[0].app;
        let rewound = Rewound::new(cx, app, of_one_app)?;
        skipped.extend(rewound.skipped.iter().map(|it| format!("App {app}, changed since: {it}")));
        match rewound.into_version(cx.actor) {
            Ok(version) => versions.push(version),
            Err(cause) => skipped.push(format!("All of app {app}: {cause}")),
        }
    }
    Ok(plan_of(versions, revisions.len(), skipped))
}

fn plan_of(versions: Vec<NextVersion>, revisions: usize, skipped: Vec<String>) -> Plan {
    let mut plan = Plan::new(versions, Vec::new());
    let apps = plan.versions.iter().map(|version| version.after.id.clone()).collect();
    let outcome = Outcome::new(Reverted { revisions, apps, skipped: skipped.clone() })
        .say(format!("Reverted {}.", counted(revisions, "revision")))
        .say_each(skipped.iter().take(SKIPPED_IN_MESSAGE).map(|it| format!("Left alone: {it}.")))
        .say_if(
            skipped.len() > SKIPPED_IN_MESSAGE,
            "More was left alone: the result's `skipped` lists it all.",
        );
    plan.outcomes.push(outcome.into_json());
    plan
}

/// Finds a token by its id, or else by its name.
fn token_id(tx: &Tx, given: &str) -> Result<String> {
    let tokens = auth::token_identities(tx)?;
    if tokens.iter().any(|token| token.id == given) {
        return Ok(given.to_owned());
    }
    let named = tokens.into_iter().filter(|token| token.name == given).map(|token| token.id);
    match Vec::from_iter(named).as_slice() {
        [id] => Ok(id.clone()),
        [] => Err(Error::not_found(format!("No token {}", quoted(given)))
            .hint(text![command("token list"), " shows them"])
            .on("token")),
        several => Err(Error::conflict(format!("Several tokens are named {}", quoted(given)))
            .hint(text!["give ", flag("token"), " one of ", several.join(", ")])
            .on("token")),
    }
}
