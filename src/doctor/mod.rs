//! `formgate doctor`: whether this account is set up to go through the gate, and not around it.

mod connection;
mod mail;
mod protection;
mod reach;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use formgate_guard_cli::output::{self, Tone};
use formgate_guard_web::http::Envelope;
use formgate_model::counted;
use serde::Serialize;
use serde_json::json;

use crate::flags::{Common, StoreArgs};
use crate::policy::PolicyFile;

#[derive(clap::Args)]
pub struct Doctor {
    #[command(flatten)]
    store: StoreArgs,
    #[command(flatten)]
    policy: PolicyFile,
}

#[derive(Serialize)]
struct Finding {
    check: &'static str,
    status: Status,
    message: String,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Ok,
    /// It could not be tested from here.
    Unknown,
    Warning,
    Failed,
}

impl Status {
    fn of(self, check: &'static str, message: impl Into<String>) -> Finding {
        Finding { check, status: self, message: message.into() }
    }

    fn label(self) -> (Tone, &'static str) {
        match self {
            Self::Ok => (Tone::Plain, "ok"),
            Self::Unknown => (Tone::Plain, "unknown"),
            Self::Warning => (Tone::Caution, "warning"),
            Self::Failed => (Tone::Error, "failed"),
        }
    }
}

pub fn run(common: &Common, Doctor { store, policy }: &Doctor) -> Result<ExitCode> {
    ensure!(common.owner.is_none(), "`formgate doctor` takes no --owner: it checks a token");
    let mut findings = Vec::new();
    let client = connection::check(common.profile(), &mut findings);
    findings.extend(client.as_ref().map(protection::check));
    findings.extend(client.as_ref().map(mail::check));
    findings.extend(reach::store(client.as_ref(), store));
    findings.extend(policy.path.as_deref().map(reach::policy));

    let count = |status| findings.iter().filter(|it| it.status == status).count();
    let failures = count(Status::Failed);
    let warnings = count(Status::Warning);
    let reply = Envelope {
        code: if failures == 0 { 0 } else { 409 },
        message: format!("{} and {}.", counted(failures, "failure"), counted(warnings, "warning")),
        data: json!({ "checks": findings, "failures": failures, "warnings": warnings }),
    };
    if common.json {
        return Ok(common.printer().say(&reply));
    }
    for Finding { check, status, message } in &findings {
        let (tone, label) = status.label();
        output::labelled(tone, &format!("{label:9}"), &format!("{check:9}{message}"));
    }
    Ok(output::exit(reply.code))
}
