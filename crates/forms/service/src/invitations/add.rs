//! Putting people on a list.

use std::collections::HashMap;
use std::sync::Arc;

use formgate_base::{Error, Result};
use formgate_gate::{Effect, Impact};
use formgate_guard::command::{Command, Outcome};
use formgate_guard::crypto::digest;
use formgate_guard::mail::Unsubscribed;
use formgate_guard::{Action, ActionDetails, ActionPreview, Permitted};
use formgate_model::{App, AppId};
use formgate_sheets::people::{MAX_PEOPLE, People};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::people::{Newcomers, line, newcomers, people_counted};
use super::store::{self, Newcomer};
use crate::state::{Context, Forms};
use crate::stored::app_without_locking;

/// Put people on a form's list, each with a link that answers once. Nothing is sent.
#[derive(Deserialize, JsonSchema)]
pub struct Add {
    app: AppId,
    /// Addresses, or CSV under headings: email, name, and any hidden fields to fill
    emails: Vec<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Added {
    pub added: usize,
    /// How many were on the list already, or were given twice. They stay as they were.
    pub repeated: usize,
    /// How many are on the list now.
    pub invited: usize,
}

pub struct Planned {
    app: Arc<App>,
    people: Vec<Newcomer>,
    counts: Added,
    notes: Vec<String>,
}

impl Command for Add {
    const PATH: &str = "assess invite add";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --emails \"ada@example.com, Bo Li <bo@example.com>\"";
    type Output = Added;
}

impl Action<Forms> for Add {
    type Plan = Planned;

    fn plan(&self, cx: &Context<'_>) -> Result<(Planned, Impact)> {
        let app = app_without_locking(cx, &self.app)?;
        let list = People::read(&self.emails).map_err(|error| error.on("emails"))?;
        let Newcomers { mut people, mut notes } = newcomers(&list, &app)?;
        let listed = store::between(cx.tx, &self.app, 1..=u64::MAX)?;
        let listed =
            HashMap::<_, _>::from_iter(listed.iter().map(|it| (it.recipient.address.key(), it)));
        let differs = |person: &&Newcomer| {
            let old = listed.get(&person.recipient.address.key());
            old.is_some_and(|old| {
                (&old.recipient.name, &old.prefilled) != (&person.recipient.name, &person.prefilled)
            })
        };
        let differing = people.iter().filter(differs).count();
        // Only an owner is told, since a token could use this to test guesses at people's values.
        if differing > 0 && cx.actor.is_owner() {
            notes.push(format!(
                "The list keeps another name or other values for {}: to change those, erase them and add them again.",
                people_counted(differing)
            ));
        }
        people.retain(|person| !listed.contains_key(&person.recipient.address.key()));
        let invited = listed.len() + people.len();
        if invited > MAX_PEOPLE {
            return Err(Error::too_large(format!(
                "A list holds at most {MAX_PEOPLE} people, and this would make {invited}"
            )));
        }
        let unsubscribed = Unsubscribed::read(cx.guard, cx.tx)?;
        let left =
            people.iter().filter(|person| unsubscribed.has(&person.recipient.address)).count();
        if left > 0 {
            notes.push(format!("No mail will go to {} who unsubscribed.", people_counted(left)));
        }
        let counts =
            Added { added: people.len(), repeated: list.entries.len() - people.len(), invited };
        Ok((Planned { app, people, counts, notes }, Impact::default()))
    }

    fn preview(
        &self,
        _: &Context<'_>,
        Planned { app, people, notes, .. }: &Planned,
    ) -> ActionPreview {
        let details = ActionDetails {
            headline: format!("Put {} on the list", people_counted(people.len())),
            notes: [vec!["This sends nothing.".into()], notes.clone()].concat(),
            mail: None,
            people: people.iter().map(|it| line(app, &it.recipient, &it.prefilled)).collect(),
        };
        ActionPreview { details: Some(details), ..ActionPreview::default() }
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, Planned>) -> Result<Outcome<Added>> {
        let (Planned { people, counts, notes, .. }, tx) = plan.open();
        if !people.is_empty() && !cx.modifiers.dry_run {
            let first = stage(cx, &self.app, people)?;
            if !store::reveal(&tx, &self.app, first, cx.guard.now())? {
                return Err(Error::conflict("Storing the list took too long").hint("send it again"));
            }
        }
        let Added { added, repeated, invited } = counts;
        Ok(Outcome::new(counts)
            .say(format!("Added {}, which makes {invited}.", people_counted(added)))
            .say_if(
                repeated > 0,
                format!("Left {repeated} as they were, since they were listed already."),
            )
            .say_each(notes))
    }
}

/// Stores the people out of sight, between two runs of the write, and returns the first of their
/// numbers. See [`Chores::prepared`](formgate_guard::Chores::prepared).
fn stage(cx: &Context<'_>, app: &AppId, people: Vec<Newcomer>) -> Result<u64> {
    let addresses = Vec::from_iter(people.iter().map(|person| person.recipient.address.as_str()));
    let fields = people.first().map(|person| Vec::from_iter(person.prefilled.keys()));
    let name = format!("invitees {} {fields:?}", digest(&addresses));
    // What an owner has approved is not the token's to pay for.
    let payer = (!cx.is_replay).then(|| cx.actor.clone());
    let app = app.clone();
    let first = cx.chores.prepared(name, move |guard| {
        if let Some(payer) = &payer {
            guard.allow_bulk(payer, people.iter().map(Newcomer::size).sum())?;
        }
        store::stage(guard, &app, &people)
    })?;
    Ok(*first)
}
