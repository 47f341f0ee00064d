//! Reversing many operations at once: an app's since a revision, or a token's since a time.

use formgate_base::{Error, Result, command, counted, flag, flags, quoted, text};
use formgate_db::Tx;
use formgate_gate::Effect;
use formgate_guard::auth;
use formgate_guard::command::{Command, Outcome, When};
use formgate_model::{App, AppId};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rewind::{Cause, Rewound, Skipped, without_undone};
use super::store::{self, Revision};
use super::unseen::seen_through;
use crate::edit::Plan;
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
    /// Instead of --since: only those of the token's edits that `history unseen` lists
    #[serde(default)]
    unseen: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Reverted {
    /// How many were reversed, wholly or in part.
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

impl Reverted {
    /// What was done, in a sentence.
    pub fn summary(&self) -> String {
        let revisions = counted(self.revisions, "revision");
        match (self.revisions, self.skipped.len()) {
            (0, 0) => "There was nothing to put back.".into(),
            (0, _) => "Nothing could be put back.".into(),
            (_, 0) => format!("Reverted {revisions}."),
            (_, skipped) => {
                format!("Reverted {revisions}, but left {} alone.", counted(skipped, "change"))
            }
        }
    }
}

impl Revert {
    pub(crate) fn plan(&self, cx: &Context<'_>) -> Result<Plan> {
        match (&self.app, self.revision, &self.token, self.since, self.unseen) {
            (Some(app), Some(revision), None, None, false) => revert_app(cx, app, revision.into()),
            (app, None, Some(token), Some(since), false) => {
                revert_token(cx, token, app.as_ref(), since.since(cx.now), |_| true)
            }
            (app, None, Some(token), None, true) => {
                let seen = seen_through(cx)?;
                let groups = store::unreviewed_groups(cx.tx, seen)?;
                let since = groups.iter().map(|group| group.since).min().unwrap_or(cx.now);
                revert_token(cx, token, app.as_ref(), since, |it| {
                    it.is_unreviewed && it.operation > seen
                })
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
    let before = any_app(cx, app)?;
    let last = before.revision;
    if revision > last {
        let problem = format!("App {app} has no revision {revision}: its last is {last}");
        return Err(Error::not_found(problem).on("revision"));
    }
    let later = store::revisions_after(cx.tx, app, revision)?;
    plan_of(cx, [Rewound::new(before, &later, |_| true)])
}

/// What others did in between stays, and so does whatever that depends on.
fn revert_token(
    cx: &Context<'_>,
    token: &str,
    only: Option<&AppId>,
    since: Timestamp,
    is_chosen: impl Fn(&Revision) -> bool,
) -> Result<Plan> {
    if let Some(app) = only {
        any_app(cx, app)?;
    }
    let token = token_id(cx.tx, token)?;
    let mut histories = Vec::new();
    for (app, first) in store::apps_changed_by(cx.tx, &token, since)? {
        if only.is_none_or(|only| *only == app) {
            let before = any_app(cx, &app)?;
            // An app that the token made, and that is in the trash, is as reverted as it can be.
            if first > 1 || before.app.settings.removed.is_none() {
                let history = without_undone(store::revisions_after(cx.tx, &app, first - 1)?);
                histories.push((before, history));
            }
        }
    }
    let rewound = histories.iter().map(|(before, history)| {
        Rewound::new(before.clone(), history, |it| it.actor_id == token && is_chosen(it))
            .kept_valid()
    });
    plan_of(cx, rewound)
}

fn plan_of<'r>(cx: &Context<'_>, apps: impl IntoIterator<Item = Rewound<'r>>) -> Result<Plan> {
    let mut reverted = Reverted { revisions: 0, apps: Vec::new(), skipped: Vec::new() };
    let mut versions = Vec::new();
    for rewound in apps {
        reverted.skipped.extend(rewound.left().map(|it| in_words(it, &rewound.before.app)));
        let revisions = rewound.revisions();
        let version = rewound.into_version(cx.actor)?;
        if !version.changes.is_empty() {
            reverted.revisions += revisions;
            reverted.apps.push(version.after.id.clone());
            versions.push(version);
        }
    }
    let summary = reverted.summary();
    let listed = reverted.skipped.iter().take(SKIPPED_IN_MESSAGE);
    let listed = Vec::from_iter(listed.map(|it| format!("Left alone: {it}.")));
    let is_cut = reverted.skipped.len() > SKIPPED_IN_MESSAGE;
    let outcome = Outcome::new(reverted)
        .say(summary)
        .say_each(listed)
        .say_if(is_cut, "More was left alone: the result's `skipped` lists it all.");
    Ok(Plan::new(versions, vec![outcome.into_json()?]))
}

fn in_words(Skipped { change, cause, .. }: &Skipped<'_>, app: &App) -> String {
    let change = change.describe(app);
    match cause {
        Cause::ChangedSince => format!("App {}, changed since: {change}", app.id),
        Cause::Needed(error) => {
            format!("App {}, still needed: {change} ({})", app.id, error.problem)
        }
    }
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
