//! The verbs that call a server.

mod batch;
mod file;
mod raw;
mod transfer;
mod verbs;

use std::process::ExitCode;

use anyhow::Result;
pub use batch::{BatchFile, batch};
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Args, Command, CommandKind, Spec, as_text};
use formgate_guard::{Batch, ChangeView, RawCall};
use formgate_guard_cli::client::Client;
use formgate_guard_cli::output::{Printer, note, print_file};
use formgate_guard_web::http::{Envelope, ReplyData};
use formgate_model::Access;
use formgate_service::transfer::{Export, Import};
use formgate_service::{FormChange, invitations, sharing};
pub use raw::raw;
use serde::Deserialize;
use serde_json::json;
pub use verbs::{Call, add_verbs};

use crate::flags::Common;
use crate::profile::Target;

pub fn call(
    common: &Common,
    Call { spec, mut args, publishes, dry_run, reason, file }: Call,
) -> Result<ExitCode> {
    connected(common, |client, printer| {
        if spec.path == Export::PATH && !printer.json && !common.brief {
            return transfer::export(client, printer, &args);
        }
        if let Some(file) = file {
            args.extend([("dryRun".into(), dry_run.into()), ("reason".into(), reason.into())]);
            let reply = transfer::upload(client, spec, args, &file, common.brief)?;
            return Ok(show(common, Some(spec), &reply, &reply.reply_data()));
        }
        if let Some(document) = spec.document.and_then(|key| args.get_mut(key)) {
            *document = file::definition(as_text(document).unwrap_or_default().as_ref())?;
        }
        if publishes {
            let access = audience_to_publish_to(client, &args)?;
            args.insert("formType".into(), access.to_string().into());
        }
        let calls = vec![RawCall { command: spec.path.clone(), args }];
        let batch = Batch { calls, dry_run, brief: common.brief, reason, ..Batch::default() };
        let mut reply = client.calls(&batch)?;
        let whole = reply.reply_data();
        // A call that ran is shown by its own output.
        if let Some(output) = whole.results.first().filter(|_| !whole.dry_run) {
            reply.data = output.clone();
        }
        if spec.path == invitations::Export::PATH
            && !printer.json
            && let Some(csv) = reply.data.as_str()
        {
            print_file(csv.as_bytes())?;
            return Ok(ExitCode::SUCCESS);
        }
        Ok(show(common, Some(spec), &reply, &whole))
    })
}

/// Publishing must not drop a password that the form already has, nor open up one that is for invited people.
fn audience_to_publish_to(client: &Client, args: &Args) -> Result<Access> {
    if args.contains_key("password") {
        return Ok(Access::Secret);
    }
    let audience = |draft: bool| -> Result<Access> {
        let calls = vec![RawCall::to::<sharing::Show>(json!({ "app": args.get("app") }))];
        let results =
            client.calls(&Batch { calls, draft, ..Batch::default() })?.reply_data().results;
        // If the app cannot be read, the command that follows will say why.
        Ok(match results.first().map(sharing::SharingView::deserialize).transpose()? {
            Some(sharing) if sharing.access == Access::Invited => Access::Invited,
            Some(sharing) if sharing.has_password => Access::Secret,
            _ => Access::Visitor,
        })
    };
    // The edit may go to the caller's draft, which may be narrower.
    Ok(audience(false)?.min(audience(true)?))
}

/// Runs `body` with the token, or as `--owner` in a session that ends with it.
fn connected(
    common: &Common,
    body: impl FnOnce(&Client, Printer) -> Result<ExitCode>,
) -> Result<ExitCode> {
    let client = Target::find(common.profile())?.client();
    let printer = common.printer();
    client.acting_for(common, printer, |client| body(client, printer))
}

/// A read shows its output, and a write what it did. `whole` holds the changes, if they came.
fn show(common: &Common, spec: Option<&Spec>, reply: &Envelope, whole: &ReplyData) -> ExitCode {
    let printer = common.printer();
    let kind = spec.map(|spec| spec.kind);
    let has_run = reply.code == 0 && !whole.dry_run;
    let is_read = has_run && kind == Some(CommandKind::Query);
    let is_import = kind == Some(CommandKind::Upload);
    let has_secret = has_run && spec.is_some_and(|spec| spec.secret.is_some());
    let message = (reply.message != "ok").then(|| reply.message.clone());
    let changes = Vec::from_iter(whole.changes.iter().flat_map(FormChange::deserialize));
    let exit = printer.reply(reply, |output| {
        if common.brief {
            let output = (is_read || has_secret).then(|| output.to_string());
            let changes = whole.changes.iter().filter_map(as_text);
            let operation = whole.operation.as_ref().map(|id| format!("Operation {id}."));
            let lines = message.clone().filter(|_| !is_read).into_iter().chain(output);
            return lines.chain(changes).chain(operation).map(Block::Text).collect();
        }
        // An import that is held has no report.
        let is_report = is_import && <Import as Command>::Output::deserialize(output).is_ok();
        let mut blocks = match spec {
            Some(spec) if is_read || is_report || has_secret => (spec.layout)(output),
            _ => Vec::new(),
        };
        if !is_read {
            blocks.extend(message.clone().map(Block::Text));
        }
        // An edit's own message already says what a single change was, and an import's table does.
        let is_told = (has_run || whole.drafted) && kind == Some(CommandKind::Edit);
        if !is_told && !is_import {
            blocks.extend(FormChange::layout(&changes));
        }
        if let Some((id, FormChange { app, .. })) = whole.operation.as_ref().zip(changes.first()) {
            let flags = common.repeated();
            blocks.push(Block::Text(format!(
                "To undo: formgate history undo --app {app} --id {id}{flags}"
            )));
        }
        blocks
    });
    if let Some(message) = message.filter(|_| is_read && !printer.json) {
        note(&message);
    }
    exit
}
