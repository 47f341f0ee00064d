//! An action: a write that plans and applies itself, and is measured and limited as edits are.

use std::collections::BTreeSet;

use formgate_base::{AppId, Error, Result, private, quoted, text};
use formgate_gate::{Damage, Effect, Impact};
use formgate_guard::command::{Command, Outcome};
use formgate_guard::events::Subscribers;
use formgate_guard::{Action, Context, Permitted};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::{INVITED, MailingLists, SENT, members};

/// Invite every member of a list.
#[derive(Deserialize, JsonSchema)]
pub struct Invite {
    app: AppId,
    /// What they are invited to
    to: String,
}

impl Command for Invite {
    const PATH: &str = "lists invitation send";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app news --to lunch";
    type Output = usize;
}

impl Action<MailingLists> for Invite {
    type Plan = BTreeSet<String>;

    fn plan(&self, cx: &Context<'_, MailingLists>) -> Result<(Self::Plan, Impact)> {
        let addresses = members::of(cx.tx, &self.app)?;
        if let Some(bad) = addresses.iter().find(|address| !address.contains('@')) {
            // A member typed this, so the caller sees it and the audit log does not.
            return Err(Error::conflict(text![private(quoted(bad)), " is not an address"]));
        }
        let damage = Damage::amount(INVITED.name, self.app.as_str(), addresses.len() as u64);
        Ok((addresses, [damage].into_iter().collect()))
    }

    /// It only writes rows, since its transaction may yet be rolled back. Mail would go afterwards.
    fn apply(
        &self,
        cx: &Context<'_, MailingLists>,
        plan: Permitted<'_, Self::Plan>,
    ) -> Result<Outcome<usize>> {
        let (addresses, tx) = plan.open();
        for address in &addresses {
            members::invite(&tx, &self.app, address, &self.to)?;
        }
        let data = json!({ "app": self.app, "count": addresses.len() });
        Subscribers::of(&tx, SENT, Some(&self.app))?.notify(&tx, cx.now, &data)?;
        Ok(Outcome::new(addresses.len()))
    }
}
