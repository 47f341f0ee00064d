//! Erasing people from a list.

use formgate_base::{Error, Result, flag, text};
use formgate_gate::{Effect, Impact};
use formgate_guard::command::{Command, Outcome};
use formgate_guard::{Action, ActionDetails, ActionPreview, Permitted, rewrite};
use formgate_model::AppId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::people::{self, people_counted};
use super::roster::{Person, Roster};
use super::scope::Scope;
use super::store;
use crate::flags::give_either;
use crate::state::{Context, Forms};
use crate::stored::app_without_locking;

/// Each is a row until it has been deleted, and every personal link is checked against those rows.
const MAX_NAMED: usize = 1_000;
const WHAT_REMAINS: &str = "Their links stop working, and their unfinished answers go. Their responses stay, and so does a wish to get no mail.";

/// Erase people from a form's list. This is final, so a token's call waits for an owner.
#[derive(Deserialize, JsonSchema)]
pub struct Remove {
    app: AppId,
    /// Their addresses
    emails: Option<Vec<String>>,
    /// Everyone
    #[serde(default)]
    all: bool,
    #[serde(flatten)]
    timing: rewrite::Timing,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Removed {
    pub removed: usize,
    /// How many are on the list now.
    pub invited: usize,
}

pub struct Planned {
    scope: Scope,
    targets: String,
    people: Vec<Person>,
    listed: usize,
    /// How many of the addresses are not on the list.
    missing: usize,
}

impl Command for Remove {
    const PATH: &str = "assess invite remove";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --emails ada@example.com";
    type Output = Removed;
}

impl Action<Forms> for Remove {
    const ERASES: bool = true;
    type Plan = Planned;

    fn plan(&self, cx: &Context<'_>) -> Result<(Planned, Impact)> {
        app_without_locking(cx, &self.app)?;
        let named = match (&self.emails, self.all) {
            (Some(texts), false) => Some(people::keys(texts)?),
            (None, true) => None,
            _ => return Err(give_either("emails", "all")),
        };
        if named.as_ref().is_some_and(|keys| keys.len() > MAX_NAMED) {
            return Err(Error::too_large(text![
                flag("emails"),
                " takes at most {MAX_NAMED} addresses here"
            ]));
        }
        let roster = Roster::read(cx, &self.app)?;
        let listed = roster.people.len();
        let is_named = |it: &Person| {
            named.as_ref().is_none_or(|keys| keys.contains(&it.invitee.recipient.address.key()))
        };
        let (scope, people) = Scope::pick(cx, roster, is_named)?;
        if people.is_empty() {
            let problem = if self.all {
                "The list is empty"
            } else {
                "Nobody on the list has such an address"
            };
            return Err(Error::not_found(problem).on("emails"));
        }
        let missing = named.map_or(0, |keys| keys.len() - people.len());
        let targets = scope.last.to_string();
        Ok((Planned { scope, targets, people, listed, missing }, Impact::default()))
    }

    fn targets(plan: &Planned) -> Option<&str> {
        Some(&plan.targets)
    }

    fn preview(&self, _: &Context<'_>, Planned { scope, people, .. }: &Planned) -> ActionPreview {
        ActionPreview {
            is_harmless: false,
            details: Some(ActionDetails {
                headline: format!("Erase {} from the list", people_counted(people.len())),
                notes: vec![WHAT_REMAINS.into()],
                mail: None,
                people: people.iter().map(|person| person.invitee.recipient.to_string()).collect(),
            }),
            warnings: Vec::new(),
            waits_because: Some("only an owner erases"),
            scope: Some(scope.to_text()),
        }
    }

    fn apply(&self, _: &Context<'_>, plan: Permitted<'_, Planned>) -> Result<Outcome<Removed>> {
        let (Planned { scope, people, listed, missing, .. }, tx) = plan.open();
        store::erase(&tx, &self.app, &scope.people)?;
        self.timing.ask_for_rewrite(&tx)?;
        Ok(Outcome::new(Removed { removed: people.len(), invited: listed - people.len() })
            .say(format!("Erased {} from the list.", people_counted(people.len())))
            .say_if(missing > 0, format!("It had no such address for {missing} more."))
            .say(WHAT_REMAINS))
    }
}
