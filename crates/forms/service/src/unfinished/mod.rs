//! Answers that someone has saved to finish later. They are in no result, and only their link shows them.

pub(crate) mod store;

use formgate_base::{Result, counted};
use formgate_gate::{Damage, Effect, Impact};
use formgate_guard::command::{Command, Outcome};
use formgate_guard::{Action, Permitted, rewrite};
use formgate_model::AppId;
use schemars::JsonSchema;
use serde::Deserialize;
pub use store::{LIFETIME, Unfinished, count};

use crate::measures::RESPONSES;
use crate::responses::Moved;
use crate::state::{Context, Forms};
use crate::stored::any_app;

/// Erase every answer that was saved to finish later, and every file that no response has. Their
/// links stop working. This is final.
#[derive(Deserialize, JsonSchema)]
pub struct Erase {
    app: AppId,
    #[serde(flatten)]
    timing: rewrite::Timing,
}

impl Command for Erase {
    const PATH: &str = "assess response erase-unfinished";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--app abc123";
    type Output = Moved;
}

impl Action<Forms> for Erase {
    const ERASES: bool = true;
    type Plan = u64;

    fn plan(&self, cx: &Context<'_>) -> Result<(u64, Impact)> {
        any_app(cx, &self.app)?;
        let responses = count(cx.tx, &self.app, cx.now)?;
        let damage = Damage::amount(RESPONSES.name, self.app.as_str(), responses);
        Ok((responses, Impact::from_iter([damage])))
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, u64>) -> Result<Outcome<Moved>> {
        let (responses, tx) = plan.open();
        self.timing.ask_for_rewrite(&tx)?;
        store::begin_erasure(&tx, &self.app, cx.now)?;
        let erased = counted(responses, "unfinished response");
        Ok(Outcome::new(Moved { responses })
            .say(format!("Erased {erased}, and any files that were in no response.")))
    }
}
