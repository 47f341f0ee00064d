//! Erasing an app for good.

use formgate_base::{Error, Result, command, counted, text};
use formgate_gate::{Damage, Effect, Impact};
use formgate_guard::command::{Command, Outcome};
use formgate_guard::{Action, Permitted, rewrite};
use formgate_model::AppId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::purging;
use crate::measures::RESPONSES;
use crate::state::{Context, Forms};
use crate::stored::{StoredApp, any_app};

/// Erase an app that is in the trash, with its responses, history, invitees, requests and webhooks. This is final.
#[derive(Deserialize, JsonSchema)]
pub struct Purge {
    app: AppId,
    #[serde(flatten)]
    timing: rewrite::Timing,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Purged {
    pub id: AppId,
    /// How many it had in view.
    pub responses: u64,
}

impl Purge {
    pub const WHAT_REMAINS: &str = "The audit log cannot be erased: it keeps the app's id and each \
        command that was sent for it, with the questions' wording but no answers. Replies that are \
        kept for retries go within a day. Backups are not touched.";
}

impl Command for Purge {
    const PATH: &str = "assess app purge";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--app abc123";
    type Output = Purged;
}

impl Action<Forms> for Purge {
    const ERASES: bool = true;
    type Plan = Purged;

    fn plan(&self, cx: &Context<'_>) -> Result<(Purged, Impact)> {
        let id = &self.app;
        let StoredApp { app, tally, .. } = any_app(cx, id)?;
        if app.settings.removed.is_none() {
            return Err(Error::conflict(format!("App {id} is not in the trash"))
                .hint(text![command("app remove"), " it first. Purging is final"]));
        }
        let damage = Damage::amount(RESPONSES.name, id.as_str(), tally.responses);
        Ok((Purged { id: id.clone(), responses: tally.responses }, Impact::from_iter([damage])))
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, Purged>) -> Result<Outcome<Purged>> {
        let (purged, tx) = plan.open();
        formgate_guard::forget_app(cx, &tx, &purged.id)?;
        purging::begin(&tx, &purged.id)?;
        self.timing.ask_for_rewrite(&tx)?;
        let responses = counted(purged.responses, "response");
        let message = format!("Purged app {}, with {responses}.", purged.id);
        Ok(Outcome::new(purged).say(message).say(Self::WHAT_REMAINS))
    }
}
