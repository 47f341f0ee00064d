//! `formgate batch FILE`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use formgate_guard::Batch;
use formgate_guard_web::http::strict_json;
use formgate_service::commands;

use crate::flags::Common;

#[derive(clap::Args)]
#[command(
    after_help = r#"The file is JSON: {"calls": [{"command": "assess form add", "args": {"app": "a", "id": "q1"}}]},
or only that list. Several removals in one batch wait for an owner.

Example: formgate batch calls.json --dry-run"#
)]
pub struct BatchFile {
    /// The calls, or - for standard input
    file: PathBuf,
    /// Show what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Put the edits in your draft
    #[arg(long)]
    draft: bool,
    /// Why, for the record and the owner
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
}

pub fn batch(common: &Common, args: &BatchFile) -> Result<ExitCode> {
    // With `--owner`, the password is the first line of standard input, so it is read first.
    super::connected(common, |client, _| {
        let mut batch = read(args).with_context(|| args.file.display().to_string())?;
        for call in &mut batch.calls {
            if let Some(spec) = commands().find_tool(&call.command) {
                call.command.clone_from(&spec.path);
            }
        }
        batch.dry_run |= args.dry_run;
        batch.draft |= args.draft;
        batch.brief |= common.brief;
        batch.reason = args.reason.clone().or(batch.reason);
        let reply = client.calls(&batch)?;
        Ok(super::show(common, None, &reply, &reply.reply_data()))
    })
}

fn read(BatchFile { file, .. }: &BatchFile) -> Result<Batch> {
    let text = super::file::text(file)?;
    let is_list = text.trim_start().starts_with('[');
    let batch = if is_list { format!("{{\"calls\":{text}}}") } else { text };
    Ok(strict_json(batch.as_bytes())?)
}
