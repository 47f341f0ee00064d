//! The rewrite of the database's files that ends an erasure. It holds up every write while it lasts,
//! so an owner may leave it for a quiet time.

use formgate_base::{ErrorKind, Outage, Result, Text, command, text};
use formgate_db::Rewrite as When;
use formgate_gate::{Effect, Impact};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::approvals;
use crate::command::{Command, Outcome};
use crate::guard::Guard;
use crate::seam::{Action, Context, GatedTx, Guarded, Permitted};

/// The flag of a command that erases.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Timing {
    /// Leave the rewrite of the database's files, which holds up respondents, for an owner's store rewrite
    #[serde(default)]
    rewrite_later: bool,
}

impl Timing {
    pub fn ask_for_rewrite(&self, tx: &GatedTx<'_>) -> Result<()> {
        Ok(tx.ask_for_rewrite(if self.rewrite_later { When::Later } else { When::Now })?)
    }
}

/// Rewrite the database's files, if they still hold what was erased. Respondents wait meanwhile.
#[derive(Deserialize, JsonSchema)]
pub struct Rewrite {}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Asked {
    /// Whether the files held anything that was erased.
    pub was_due: bool,
}

impl Command for Rewrite {
    const PATH: &str = "assess store rewrite";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "";
    type Output = Asked;
}

impl<S: Guarded> Action<S> for Rewrite {
    const ERASES: bool = true;
    type Plan = Option<When>;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(Option<When>, Impact)> {
        Ok((cx.tx.rewrite_due()?, Impact::default()))
    }

    fn apply(
        &self,
        _: &Context<'_, S>,
        plan: Permitted<'_, Option<When>>,
    ) -> Result<Outcome<Asked>> {
        let (due, tx) = plan.open();
        // A rewrite that has been asked for already goes on from where it has got to.
        if due == Some(When::Later) {
            tx.ask_for_rewrite(When::Now)?;
        }
        Ok(Outcome::new(Asked { was_due: due.is_some() }).say(match due {
            Some(_) => "Asked for the rewrite that was due.",
            None => "No rewrite was due.",
        }))
    }
}

/// Whether an erasure has just asked for a rewrite. If that cannot be told, housekeeping sees to it.
pub(crate) fn is_due_now(guard: &Guard) -> bool {
    guard.store().read(|tx| tx.rewrite_due()).is_ok_and(|due| due == Some(When::Now))
}

/// Finishes deleting, and rewrites the files if that is due now. Returns a sentence if the files
/// still hold what was erased, or if the command `path` is the one that asks about that.
pub(crate) fn after_erasure(service: &impl Guarded, path: &str) -> Text {
    let store = service.guard().store();
    let due = store
        .rewrite_if_due(|| {
            approvals::forget_personal_data(service.guard(), service.guard().now())?;
            service.tidy()
        })
        .and_then(|_| Ok(store.read(|tx| tx.rewrite_due())?));
    let retried = |cause: &dyn std::fmt::Display| {
        text!["The files are not yet scrubbed ({cause}); the server tries again each minute."]
    };
    let rewrite = command("store rewrite");
    match due {
        Ok(None) if path == Rewrite::PATH => text!["The files now hold nothing that was erased."],
        Ok(None) => Text::default(),
        Ok(Some(When::Now)) => retried(&"a read that is still open holds a copy"),
        Ok(Some(When::Later)) => {
            text!["The database's files hold what was erased until you run ", rewrite, "."]
        }
        Err(error) if error.kind == ErrorKind::Unavailable(Outage::DiskFull) => {
            text!["The files are not yet scrubbed ({error}): make room, and run ", rewrite, "."]
        }
        Err(error) => retried(&error),
    }
}
