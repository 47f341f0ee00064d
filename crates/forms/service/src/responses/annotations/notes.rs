//! `response note`. A note is added beside the others and never over them, so that no token's
//! command loses what someone wrote.

use formgate_base::{Error, Result, flag, quoted};
use formgate_gate::{Effect, Impact};
use formgate_guard::command::{Command, Outcome};
use formgate_guard::{Action, ActionPreview, Permitted};
use formgate_model::{AppId, check_length, check_not_blank};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{harmless, one_change, response_number, store};
use crate::flags::give_either;
use crate::state::{Context, Forms};

const MAX_NOTES: usize = 20;
const MAX_CHARS: usize = 2_000;

/// Add a private note to a response. The role must be able to list responses.
#[derive(Deserialize, JsonSchema)]
pub struct Note {
    app: AppId,
    /// The response's id
    id: String,
    /// The note. The audit log leaves it out
    text: Option<String>,
    /// Delete the note with this id instead. Only an owner can
    delete: Option<String>,
}

/// It has no text, since a reply may be kept for a retry.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Noted {
    pub id: String,
    /// The id of the note that was added or deleted.
    pub note: String,
}

pub enum Change {
    Add(String),
    Delete(u64),
}

impl Command for Note {
    const PATH: &str = "assess response note";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --id 17 --text \"Call back on Monday\"";
    type Output = Noted;
}

impl Action<Forms> for Note {
    /// It starts with the response's number.
    type Plan = (u64, Change);

    fn plan(&self, cx: &Context<'_>) -> Result<(Self::Plan, Impact)> {
        let number = response_number(cx, &self.app, &self.id)?;
        let notes =
            store::notes_of(cx.tx, &self.app, &[number])?.remove(&number).unwrap_or_default();
        let change = match (&self.text, &self.delete) {
            (Some(_), None) if notes.len() >= MAX_NOTES => {
                let problem = format!("A response has at most {MAX_NOTES} notes");
                return Err(Error::conflict(problem).hint("an owner can delete one").on("text"));
            }
            (Some(text), None) => {
                check_not_blank("text", text)?;
                check_length(flag("text"), text.trim(), MAX_CHARS)?;
                Change::Add(text.trim().to_owned())
            }
            (None, Some(_)) if !cx.actor.is_owner() => {
                return Err(Error::forbidden(
                    "Only an owner can delete a note, since that is final",
                ));
            }
            (None, Some(id)) => {
                let found = notes.iter().find(|note| note.id == *id).and_then(|_| id.parse().ok());
                let missing =
                    || Error::not_found(format!("Response {number} has no note {}", quoted(id)));
                Change::Delete(found.ok_or_else(missing)?)
            }
            _ => return Err(give_either("text", "delete")),
        };
        Ok(((number, change), one_change(&self.app)))
    }

    fn preview(&self, _: &Context<'_>, _: &Self::Plan) -> ActionPreview {
        harmless()
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, Self::Plan>) -> Result<Outcome<Noted>> {
        let ((number, change), tx) = plan.open();
        let (note, done) = match change {
            Change::Add(text) => {
                store::add_note(&tx, &self.app, number, cx.now, &cx.actor.identity().name, &text)?;
                (tx.operation(), "Added a note to")
            }
            Change::Delete(note) => {
                store::delete_note(&tx, &self.app, number, note)?;
                (note, "Deleted a note of")
            }
        };
        let noted = Noted { id: number.to_string(), note: note.to_string() };
        Ok(Outcome::new(noted).say(format!("{done} response {number}.")))
    }
}
