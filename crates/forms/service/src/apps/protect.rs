//! Protecting apps, so that a token's edits wait for an owner.

use formgate_base::{Result, counted};
use formgate_gate::{Effect, Impact};
use formgate_guard::command::{Command, Outcome};
use formgate_guard::{Action, Actor, Permitted, ProtectionReview, UnprotectedApp};
use formgate_model::AppId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::flags::give_either;
use crate::state::{Context, Forms};
use crate::stored::{self, any_app, protection};

pub const WORST_CASE_WITHOUT: &str = "Without protection, an agent can reword every question of an \
    answered form, add any question or link, and change its scoring and sharing. Within its limits, \
    respondents see that at once.";
pub const WORST_CASE_WITH: &str = "With protection, it can remove optional questions that nobody has \
    answered, and set short names. All else waits for an owner.";

/// Protect an app, so that a token's edits go to a draft for an owner to publish. Only a few
/// harmless ones still apply at once.
#[derive(Deserialize, JsonSchema)]
pub struct Protect {
    /// The app to protect from now on
    app: Option<AppId>,
    /// Protect every app, present or future, from its first response on
    #[serde(default)]
    all: bool,
    /// End the protection. With --all, an app that was protected by name stays so
    #[serde(default)]
    off: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Protected {
    /// Whether --all is on.
    pub all: bool,
    /// The apps that are protected now, leaving out the trash.
    pub protected: Vec<AppId>,
}

impl Command for Protect {
    const PATH: &str = "assess app protect";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--all";
    type Output = Protected;
}

impl Action<Forms> for Protect {
    type Plan = ();

    fn plan(&self, cx: &Context<'_>) -> Result<((), Impact)> {
        match (&self.app, self.all) {
            (Some(app), false) => drop(any_app(cx, app)?),
            (None, true) => {}
            _ => return Err(give_either("app", "all")),
        }
        Ok(((), Impact::default()))
    }

    fn apply(&self, _: &Context<'_>, plan: Permitted<'_, ()>) -> Result<Outcome<Protected>> {
        let ((), tx) = plan.open();
        match &self.app {
            Some(app) => protection::set(&tx, app, !self.off)?,
            None => protection::set_for_all(&tx, !self.off)?,
        }
        let protected = stored::pick_live(&tx, |row| row.is_protected.then_some(row.id))?;
        let apps = counted(protected.len(), "app");
        let message = match (&self.app, self.off) {
            (Some(app), false) => {
                format!(
                    "App {app} is protected: a token's edits go to a draft for an owner to publish."
                )
            }
            (Some(app), true) => {
                format!("App {app} is not protected: a token's edits apply at once.")
            }
            (None, false) => {
                format!("Every app is protected from its first response on. That is {apps} now.")
            }
            (None, true) => {
                format!("Only an app that was protected by name still is. That is {apps}.")
            }
        };
        let all = protection::covers_all(&tx)?.unwrap_or(false);
        Ok(Outcome::new(Protected { all, protected }).say(message))
    }
}

/// Whether no owner has yet said yes or no to protecting every app.
pub fn is_protection_undecided(forms: &Forms, owner: &Actor) -> Result<bool> {
    owner.require_owner()?;
    Ok(forms.guard.store().read(protection::covers_all)?.is_none())
}

pub(crate) fn review(cx: &Context<'_>) -> Result<ProtectionReview> {
    let unprotected = stored::pick_live(cx.tx, |row| {
        let is_at_risk = row.responses > 0 && !row.is_protected;
        is_at_risk.then_some(UnprotectedApp { id: row.id, name: row.settings.name })
    })?;
    Ok(ProtectionReview {
        all: protection::covers_all(cx.tx)?.unwrap_or(false),
        unprotected,
        worst_case_without: WORST_CASE_WITHOUT.into(),
        worst_case_with: WORST_CASE_WITH.into(),
    })
}
