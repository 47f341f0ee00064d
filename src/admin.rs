//! `formgate admin`: work on the store itself.

use std::process::ExitCode;

use anyhow::Result;
use formgate_db::{Location, Schema, Tx, WriteTx};
use formgate_gate::Policy;
use formgate_guard::{Config, Guard};
use formgate_guard_cli::admin::{self, Administered, Checked, Verb};
use formgate_model::counted;
use formgate_service::invitations::stop_after_restore;
use formgate_service::{DESCRIPTION, Findings, check};
use serde_json::json;

use crate::flags::{Common, StoreArgs};
use crate::policy::PolicyFile;

#[derive(clap::Args)]
#[command(after_help = admin::NEEDS_AN_OWNER)]
pub struct Admin {
    #[command(flatten)]
    store: StoreArgs,
    #[command(subcommand)]
    verb: Verb<PolicyFile>,
}

pub fn run(common: &Common, Admin { store, verb }: Admin) -> Result<ExitCode> {
    admin::run::<Admin>(common, common.printer(), &store.location(), verb)
}

impl Administered for Admin {
    type PolicyFlags = PolicyFile;

    const RESTORE_WARNING: &str = "warning: tokens revoked and responses erased since the backup have come \
        back, so revoke and erase them again. Mail that was waiting is not sent. Restart any server that is running on this store.";

    fn schema() -> &'static Schema {
        &DESCRIPTION.schema
    }

    fn open(location: &Location, config: Config) -> Result<Guard> {
        Ok(Guard::open(location, &DESCRIPTION, config)?)
    }

    fn policy(file: &PolicyFile) -> Result<Option<Policy>> {
        file.load().map(Some)
    }

    fn check(tx: &Tx) -> formgate_base::Result<Checked> {
        let findings = check(tx)?;
        let data = json!(findings);
        let Findings { apps, responses, audit_entries, problems } = findings;
        let [apps, responses] = [counted(apps, "app"), counted(responses, "response")];
        let holds = format!("{apps}, {responses} and an audit log of {audit_entries} entries");
        Ok(Checked { holds, problems, data })
    }

    fn after_restore(tx: &WriteTx) -> formgate_base::Result<()> {
        stop_after_restore(tx)
    }

    fn advice_for(owner: &str) -> String {
        format!(
            "To have agents' edits of answered forms wait for an owner to publish them, run \
             `formgate app protect --all --owner {owner}` once the server is up."
        )
    }
}
