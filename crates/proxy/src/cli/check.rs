//! `formgate-proxy check`: the review, with no store and no server.

use std::process::ExitCode;

use anyhow::Result;
use formgate_guard::review::PolicyCheck;
use formgate_guard_cli::output::{Printer, note};
use formgate_guard_web::http::Envelope;
use serde_json::json;

use super::flags::ConfigFlag;
use crate::service::amend_review;

pub fn run(printer: Printer, config: &ConfigFlag) -> Result<ExitCode> {
    let (declared, policy) = config.load()?;
    for upstream in declared.setup.upstreams.values() {
        // The review says what came of it.
        upstream.connect().ok();
        upstream.stop();
    }
    let mut check = PolicyCheck::new(&policy, declared.description.measures);
    amend_review(&declared.setup, None, &policy, &mut check);

    let mut problems = check.findings.clone();
    if !check.unreviewed.is_empty() {
        let unreviewed = check.unreviewed.join(", ");
        problems.push(format!("Neither granted nor recorded under [blocked]: {unreviewed}."));
    }
    let mut review = Envelope::ok(json!(check))
        .saying("Every tool is as it was pinned, and is granted or recorded under [blocked].");
    if !printer.json {
        printer.reply(&review, |_| check.layout(Vec::new()));
    }
    if !problems.is_empty() {
        review = Envelope { code: 409, ..review }.saying(problems.join(" "));
    } else if !printer.json {
        note(&review.message);
    }
    Ok(printer.reply(&review, |_| Vec::new()))
}
