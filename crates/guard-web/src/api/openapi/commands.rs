//! The guard's own routes, and a schema for each command's call and result.

use formgate_guard::command::{Args, CommandKind};
use formgate_guard::mail::MailerStatus;
use formgate_guard::{Batch, Commands, Guarded, Totals};
use serde_json::{Value, json};

use super::document::OpenApi;
use crate::api::commands::Exec;
use crate::api::session::Login;
use crate::api::store::Location;
use crate::api::{Me, Offer, SignedIn};

pub fn describe<S: Guarded>(api: &mut OpenApi, commands: &Commands<S>) {
    let (call, result) = calls_and_results(api, commands);
    let mut batch = api.request::<Batch>();
    batch["properties"]["calls"]["items"] = call;
    let text = json!({ "type": "string" });
    let optional_text = json!({ "type": ["string", "null"] });
    let switch = json!({ "type": "boolean" });
    let changes = json!({ "type": "array", "items": api.reply::<S::Change>() });
    let impact = api.reply::<Totals>();
    let done = json!({
        "description": "With `brief`, it and its results have fewer members, and are not described here",
        "type": "object",
        "properties": {
            "results": { "type": "array", "items": result },
            "changes": changes,
            "impact": impact,
            "operation": optional_text,
            "dryRun": switch,
            "wouldBeHeld": switch,
            "heldBecause": optional_text,
        },
    });
    let waiting = json!({
        "description": "With `brief`, its changes are sentences, and its impact has no zeros",
        "type": "object",
        "properties": {
            "approvalId": text,
            "approvalUrl": text,
            "heldBecause": text,
            "drafted": switch,
            "previewUrl": optional_text,
            "changes": changes,
            "impact": impact,
        },
        "required": ["approvalId", "approvalUrl"],
    });
    let done = api.name("Done", done);
    api.name("Waiting", waiting);

    let summary = "Run one command, or several edits of one app together";
    api.operation("runCommands", "POST /api/v1/commands", summary)
        .takes_json(batch)
        .takes_idempotency_key()
        .gives(done)
        .may_wait();
    let exec = api.request::<Exec>();
    api.operation(
        "exec",
        "POST /api/v1/mcp/exec",
        "Run a command string, whose result comes as text",
    )
    .takes_json(exec)
    .takes_idempotency_key()
    .gives(text)
    .may_wait();
    let offers = api.reply::<Vec<Offer>>();
    api.operation("listCommands", "GET /api/v1/commands", "List the commands open to this token")
        .gives(offers);
    let me = api.reply::<Me>();
    api.operation("me", "GET /api/v1/mcp/auth/me", "Show whose token this is").gives(me);
    let (location, mail) = (api.reply::<Location>(), api.reply::<MailerStatus>());
    api.operation(
        "locateStore",
        "GET /api/v1/store",
        "Tell a caller on this machine where the data is",
    )
    .gives(location);
    api.operation("checkMail", "GET /api/v1/mail", "Say whether mail can be sent").gives(mail);
    let (login, signed_in) = (api.request::<Login>(), api.reply::<SignedIn>());
    api.operation("signIn", "POST /api/v1/signin", "Get an owner's rights for a short while")
        .needs_no_token()
        .takes_json(login)
        .gives(signed_in);
    api.operation("signOut", "POST /api/v1/signout", "End a sign-in")
        .gives(json!({ "type": "null" }));
}

/// For `assess form add` it names `FormAddArgs`, `FormAddCall` and `FormAddResult`. Returns the schemas of
/// any call and of any result.
fn calls_and_results<S: Guarded>(api: &mut OpenApi, commands: &Commands<S>) -> (Value, Value) {
    let mut calls = Vec::new();
    let mut results = Vec::new();
    let mut by_command = Args::new();
    for spec in commands.specs().filter(|spec| spec.kind != CommandKind::Upload) {
        let words = spec.path.split([' ', '-']).skip(1).map(|word| word.split_at(1));
        let name = String::from_iter(words.map(|(initial, rest)| initial.to_uppercase() + rest));
        let args = api.name(&format!("{name}Args"), spec.schema.clone().into());
        let output = api.output(spec);
        results.push(api.name(&format!("{name}Result"), output));
        let needs_args = spec.flags.iter().any(|flag| flag.required);
        let call = json!({
            "description": format!("{} Its result is a {name}Result.", spec.about),
            "type": "object",
            "properties": { "command": { "type": "string", "const": spec.path }, "args": args },
            "required": if needs_args { json!(["command", "args"]) } else { json!(["command"]) },
            "additionalProperties": false,
        });
        let call = api.name(&format!("{name}Call"), call);
        by_command.insert(spec.path.clone(), call["$ref"].clone());
        calls.push(call);
    }
    let discriminator = json!({ "propertyName": "command", "mapping": by_command });
    // A batch whose results are too large has null for the rest.
    results.push(json!({ "type": "null" }));
    (
        api.name("Call", json!({ "oneOf": calls, "discriminator": discriminator })),
        api.name("Result", json!({ "anyOf": results })),
    )
}
