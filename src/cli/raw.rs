//! `formgate assess ...`: the shell's words, quoted again and sent as one command string.

use std::process::ExitCode;

use anyhow::{Context, Result};
use formgate_gate::line::quote;
use formgate_guard::command::{Spec, Takes};
use formgate_guard_cli::output::print;
use formgate_service::commands;
use serde_json::{Value, json};

use crate::flags::Common;

pub fn raw(mut common: Common, words: &[String]) -> Result<ExitCode> {
    let path = words.iter().take_while(|word| !word.starts_with("--"));
    let path = Vec::from_iter(path.map(String::as_str)).join(" ");
    let spec = commands().find(&format!("assess {path}"));
    let line = requote(spec, words, &mut common)?;
    super::connected(&common, |client, printer| {
        let mut reply = client.post("/api/v1/mcp/exec", &json!({ "cmd": line }))?;
        // The result comes as text: JSON, unless the command asked for `--md` or `--human`.
        if let Value::String(text) = &reply.data {
            match serde_json::from_str(text) {
                Ok(value) => reply.data = value,
                Err(_) if printer.json => {}
                Err(_) => {
                    print(&format!("{}\n", text.trim_end()));
                    return Ok(ExitCode::SUCCESS);
                }
            }
        }
        // The data of a command that ran is only its output, whatever members that has.
        let whole = Some(reply.reply_data()).filter(|whole| reply.code == 202 || whole.dry_run);
        Ok(super::show(&common, spec, &reply, &whole.unwrap_or_default()))
    })
}

/// Each word stays one token, and a flag's value stays a value whatever it looks like. The CLI's
/// own flags go to `common`.
fn requote(spec: Option<&Spec>, words: &[String], common: &mut Common) -> Result<String> {
    let takes_value =
        |name: &str| spec.and_then(|it| it.flag(name)).is_some_and(|it| it.takes != Takes::Switch);
    let mut line = vec!["assess".to_owned()];
    let mut words = words.iter();
    while let Some(word) = words.next() {
        match as_flag(word) {
            Some(("json", None)) => common.shared.json = true,
            Some(("brief", None)) => common.brief = true,
            Some(("password-stdin", None)) => common.shared.password_stdin = true,
            Some(("owner", email)) => {
                let email = email.or_else(|| words.next().map(String::as_str));
                common.shared.owner =
                    Some(email.context("--owner needs an email address")?.to_owned());
            }
            Some(("profile", name)) => {
                let name = name.or_else(|| words.next().map(String::as_str));
                common.profile = Some(name.context("--profile needs a name")?.to_owned());
            }
            Some((name, Some(value))) => line.push(format!("--{name}={}", quote(value))),
            Some((name, None)) => {
                line.push(word.clone());
                let value = takes_value(name).then(|| words.next()).flatten();
                line.extend(value.map(|value| quote(value).into_owned()));
            }
            None => line.push(quote(word).into_owned()),
        }
    }
    line.extend(common.brief.then(|| "--brief".to_owned()));
    Ok(line.join(" "))
}

fn as_flag(word: &str) -> Option<(&str, Option<&str>)> {
    let flag = word.strip_prefix("--")?;
    let (name, value) =
        flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
    let is_name =
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    is_name.then_some((name, value))
}
