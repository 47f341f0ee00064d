//! `formgate-proxy admin`: work on the store itself.

use std::process::ExitCode;

use anyhow::Result;
use formgate_db::{Location, Schema, Tx};
use formgate_gate::Policy;
use formgate_guard::{Config, Guard, audit};
use formgate_guard_cli::CommonFlags;
use formgate_guard_cli::admin::{self, Administered, Checked, Verb};
use formgate_guard_cli::output::Printer;
use serde_json::json;

use super::flags::{ConfigFlag, DataFlag};
use crate::service::{bare_description, open_store};

#[derive(clap::Args)]
#[command(after_help = admin::NEEDS_AN_OWNER)]
pub struct Admin {
    #[command(flatten)]
    data: DataFlag,
    #[command(subcommand)]
    verb: Verb<ConfigFlag>,
}

pub fn run(
    common: &CommonFlags,
    printer: Printer,
    Admin { data, verb }: Admin,
) -> Result<ExitCode> {
    admin::run::<Admin>(common, printer, &Location::Folder(data.folder()?), verb)
}

impl Administered for Admin {
    type PolicyFlags = ConfigFlag;

    const RESTORE_WARNING: &str = "warning: tokens revoked since the backup have come back, so revoke them \
        again. So have requests that were decided since: approving one would send it a second time. Mail \
        that was waiting is not sent.";

    fn schema() -> &'static Schema {
        &bare_description().schema
    }

    fn open(location: &Location, config: Config) -> Result<Guard> {
        open_store(location, bare_description(), config)
    }

    /// It serves only to warn of a role that is not there, so one that does not load stops nothing.
    fn policy(config: &ConfigFlag) -> Result<Option<Policy>> {
        Ok(config.load().ok().map(|(_, policy)| policy))
    }

    fn check(tx: &Tx) -> formgate_base::Result<Checked> {
        let mut problems = tx.corruption()?;
        let entries = match audit::verify(tx, None) {
            Ok(head) => head.seq(),
            Err(fault) if fault.is_fault() => return Err(fault),
            Err(tampered) => {
                problems.push(tampered.to_string());
                0
            }
        };
        let data = json!({ "auditEntries": entries, "problems": problems });
        Ok(Checked { holds: format!("an audit log of {entries} entries"), problems, data })
    }
}
