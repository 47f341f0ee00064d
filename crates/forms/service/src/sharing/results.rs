//! `share results`: a link at which anyone can read a form's counts.

use formgate_base::{Result, command, quoted, text};
use formgate_gate::{Effect, Impact};
use formgate_guard::command::{Command, Outcome};
use formgate_guard::crypto::random;
use formgate_guard::{Action, ActionDetails, ActionPreview, Permitted};
use formgate_model::{AppId, SMALLEST_GROUP};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::links::results_path;
use crate::state::{Context, Forms};
use crate::stored::{StoredApp, any_app, live_app, results_link};

const CODE_LENGTH: usize = 24;

/// Make a read-only page of the results, for people with no account. It shows no text answers and
/// no count under five. A token's request waits for an owner.
#[derive(Deserialize, JsonSchema)]
pub struct Results {
    app: AppId,
    /// Revoke the link for good
    #[serde(default)]
    off: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct ResultsLink {
    /// `None` once it is revoked.
    pub url: Option<String>,
}

impl Command for Results {
    const PATH: &str = "assess share results";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123";
    type Output = ResultsLink;
}

impl Action<Forms> for Results {
    type Plan = StoredApp;

    fn plan(&self, cx: &Context<'_>) -> Result<(StoredApp, Impact)> {
        let stored = if self.off { any_app(cx, &self.app) } else { live_app(cx, &self.app) };
        Ok((stored?, Impact::default()))
    }

    fn preview(&self, _: &Context<'_>, stored: &StoredApp) -> ActionPreview {
        let name = quoted(&stored.app.settings.name);
        let (headline, note, waits_because) = if self.off {
            (
                format!("Revoke the link to the results of {name}"),
                "It stops working for everyone who has it. Sharing again makes a different link."
                    .into(),
                "a link that is revoked cannot be brought back",
            )
        } else {
            (
                format!("Share the results of {name} with anyone who has the link"),
                format!(
                    "The page shows the questions, and counts and means that stay up to date. It \
                     shows nothing that people wrote, and no count under {SMALLEST_GROUP}."
                ),
                "anyone who has the link could read the results",
            )
        };
        ActionPreview {
            details: Some(ActionDetails {
                headline,
                notes: vec![note],
                ..ActionDetails::default()
            }),
            waits_because: Some(waits_because),
            ..ActionPreview::default()
        }
    }

    fn apply(
        &self,
        cx: &Context<'_>,
        plan: Permitted<'_, StoredApp>,
    ) -> Result<Outcome<ResultsLink>> {
        let (_, tx) = plan.open();
        let current = results_link::code(&tx, &self.app)?;
        if self.off {
            results_link::save(&tx, &self.app, None)?;
            let message = if current.is_some() {
                "The link no longer works."
            } else {
                "The results were not shared."
            };
            return Ok(Outcome::new(ResultsLink { url: None }).say(message));
        }
        let code = current.unwrap_or_else(|| random(CODE_LENGTH));
        results_link::save(&tx, &self.app, Some(&code))?;
        let url = cx.guard.site().link(&results_path(&code));
        let message = text![
            "Anyone can read the results at {url}. ",
            command("share query"),
            " gives that link again."
        ];
        Ok(Outcome::new(ResultsLink { url: Some(url) })
            .say(message)
            .say_each(cx.guard.site().warning()))
    }
}
