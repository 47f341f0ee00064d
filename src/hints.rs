//! What someone at a terminal can do about a refusal.

use formgate_gate::Effect;
use formgate_guard::auth;
use formgate_guard::command::{Command, NO_BULK_DELETE, sounds_bulk};
use formgate_guard_cli::output::Printer;
use formgate_guard_web::http::Envelope;
use formgate_service::responses::{List, Note, Tag};
use formgate_service::{commands, transfer};

pub fn printer(json: bool) -> Printer {
    Printer { json, hint: for_refusal }
}

/// For a verb that the CLI does not have.
pub fn for_unknown_verb(verb: &str) -> &'static str {
    match verb {
        "form" => "The CLI says `field` for `form`.",
        _ if sounds_bulk(verb) => NO_BULK_DELETE,
        _ => "",
    }
}

fn for_refusal(reply: &Envelope) -> Option<String> {
    if let Some(command) = reply.blocked_command() {
        return Some(format!("{} This attempt is in the audit log.", instead_of(command)));
    }
    let sent_no_token = *reply == auth::no_token().into();
    sent_no_token.then(|| {
        "Run `formgate login`, set FORMGATE_TOKEN, or act as an owner with --owner EMAIL. A saved \
         token is sent only to its profile's URL."
            .into()
    })
}

fn instead_of(command: &str) -> String {
    let no_bulk_delete = || {
        format!(
            "{NO_BULK_DELETE} `formgate field remove` removes one field; for what the token may not \
             do, ask an owner."
        )
    };
    match commands().find(command).map(|spec| (spec.path.as_str(), spec.effect)) {
        Some((_, Effect::Bulk)) => no_bulk_delete(),
        None if sounds_bulk(command) => no_bulk_delete(),
        None => "`formgate --help` lists the commands.".into(),
        Some((List::PATH | Tag::PATH | Note::PATH | transfer::Export::PATH, _)) => {
            "The role `analyst` works with responses, and so does an owner, with --owner EMAIL."
                .into()
        }
        Some(_) => "An owner can run this, with --owner EMAIL.".into(),
    }
}
