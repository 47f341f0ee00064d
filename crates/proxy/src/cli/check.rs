//! `formgate-proxy check`: the review, with no store and no server.

use std::process::ExitCode;

use anyhow::Result;
use formgate_guard::review::PolicyCheck;
use formgate_guard_cli::output::Printer;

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
    problems.extend(check.unreviewed_in_words().map(|words| words + "."));
    let passed = "Every tool is as it was pinned, and is granted or recorded under [blocked].";
    Ok(printer.review(&check, &problems, passed))
}
