//! Counting what a change takes away from the things that protect respondents and their answers.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

use formgate_base::Result;
use formgate_model::change::{AppChange, Change, Subject};
use formgate_model::scoring::Rule;
use formgate_model::{Access, App, FieldKey, RuleKey};

use crate::edit::NextVersion;
use crate::history::store::walk_back;
use crate::invitations::mailings::has_mailed;
use crate::responses::store::last_arrival;
use crate::state::Context;

/// `hidden` is the fields that some respondents who would have seen them now may not.
pub fn weakened(
    cx: &Context<'_>,
    version: &NextVersion,
    hidden: &BTreeSet<FieldKey>,
) -> Result<u64> {
    let Some(stored) = &version.before else { return Ok(0) };
    let before = &*stored.app;
    let settings = version.changes.iter().filter(
        |change| matches!(change, Change::App(change) if opens_up(change, stored.widest_access)),
    );
    let mut rules = weakened_rules(before, &version.after, hidden);
    if !rules.is_empty() {
        rules = &rules - &callers_untried_rules(cx, before)?;
    }
    let endings = [version.after.diverting_endings(before), version.after.broken_discards(before)];
    let endings = BTreeSet::from_iter(endings.into_iter().flatten().map(|ending| ending.key));
    Ok((settings.count() + rules.len() + endings.len()) as u64)
}

/// For an app with no responses. Once invitations are out, a redirect can carry off the list's values.
pub fn weakened_for_invitees(cx: &Context<'_>, version: &NextVersion) -> Result<u64> {
    let Some(before) = version.earlier() else { return Ok(0) };
    let endings = version.after.diverting_endings(before).len() as u64;
    Ok(if endings > 0 && has_mailed(cx.tx, &before.id)? { endings } else { 0 })
}

/// Whether a change of a setting may let in people who were kept out, or show them others' answers.
fn opens_up(change: &AppChange, widest_access: Access) -> bool {
    match change {
        AppChange::Password(password) => password.before.is_some(),
        AppChange::Access(access) => access.after.width() > widest_access.width(),
        AppChange::SharedDevice(is_shared) => !is_shared.after,
        AppChange::Name(_)
        | AppChange::Logo(_)
        | AppChange::OneSitting(_)
        | AppChange::Anonymous(_)
        | AppChange::MaxStorage(_)
        | AppChange::Description(_)
        | AppChange::Theme(_)
        | AppChange::Once(_)
        | AppChange::Language(_)
        | AppChange::Opens(_)
        | AppChange::Closes(_)
        | AppChange::Cap(_)
        | AppChange::Thanks(_)
        | AppChange::ClosedMessage(_)
        | AppChange::ShowsResults(_)
        | AppChange::CrossSite(_)
        | AppChange::Removed(_) => false,
    }
}

/// The rules that are removed or edited, or may miss people whom they caught: those who are no longer asked what
/// a rule tests, can no longer give the answer that met it, or are turned away once they have.
fn weakened_rules(before: &App, after: &App, hidden: &BTreeSet<FieldKey>) -> BTreeSet<RuleKey> {
    let barred = LazyCell::new(|| after.leading_to_fewer_places(before));
    let is_obstructed = |rule: &Rule| {
        let behind = before.conditions_behind(&rule.when);
        behind.into_iter().chain([&rule.when]).any(|it| it.is_obstructed(before, after))
    };
    let is_weakened = |rule: &&Rule| {
        // Giving a rule its first message takes nothing away.
        let is_kept = |now: &Rule| {
            now.removed.is_none()
                && now.when == rule.when
                && (now.message == rule.message || rule.message.is_empty())
        };
        !after.scoring.rule(rule.key).is_some_and(is_kept)
            || rule
                .when
                .fields_tested(before)
                .any(|key| hidden.contains(&key) || barred.contains(&key))
            || rule.when.is_narrower(before, after)
            || is_obstructed(rule)
    };
    before.scoring.live_rules().filter(is_weakened).map(|rule| rule.key).collect()
}

/// The rules that the caller has added since the last response arrived, and that nobody else has
/// touched. They have protected nobody yet.
fn callers_untried_rules(cx: &Context<'_>, app: &App) -> Result<BTreeSet<RuleKey>> {
    let last_arrival = last_arrival(cx.tx, &app.id)?;
    let mut added = BTreeSet::new();
    let mut touched_by_others = BTreeSet::new();
    walk_back(cx.tx, &app.id, 0, |revision| {
        // A page that was drawn earlier is sent with an earlier revision, and an import with
        // earlier times.
        let is_answered =
            last_arrival.is_some_and(|(number, at)| number >= revision.number || at > revision.at);
        if is_answered || revision.changes.iter().any(|it| matches!(it, Change::ImportAdded(_))) {
            return ControlFlow::Break(());
        }
        for change in &revision.changes {
            let Subject::Rule(key) = change.subject() else { continue };
            if revision.actor_id != cx.actor.identity().id {
                touched_by_others.insert(key);
            } else if matches!(change, Change::RuleAdded(_)) {
                added.insert(key);
            }
        }
        ControlFlow::Continue(())
    })?;
    Ok(&added - &touched_by_others)
}
