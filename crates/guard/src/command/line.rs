//! Parsing the flags of a command string.

use formgate_base::{Error, Result, private, quoted, text};
use formgate_gate::Effect;
use formgate_gate::line::{Token, tokens};
use serde_json::Value;

use super::{Args, Spec, Takes, is_secret};

/// What a request asks for besides its calls.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub format: Format,
    pub dry_run: bool,
    /// See [`Batch::brief`](crate::Batch::brief).
    pub brief: bool,
    /// See [`Batch::draft`](crate::Batch::draft).
    pub draft: bool,
    /// The caller's own account of why.
    pub reason: Option<String>,
    /// See [`Batch::base_revision`](crate::Batch::base_revision).
    pub base_revision: Option<u64>,
    /// See [`Batch::as_previewed`](crate::Batch::as_previewed).
    pub as_previewed: Option<String>,
}

/// How the exec route writes a result.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Json,
    Markdown,
    Text,
}

/// Parses what follows a command's path. The arguments have yet to pass [`Spec::check`].
pub fn parse_flags(spec: &Spec, flags: &str) -> Result<(Args, Modifiers)> {
    let tokens: Vec<_> = tokens(flags)
        .collect::<Result<_, _>>()
        .map_err(|error| Error::invalid(format!("The command cannot be read: {error}")))?;
    let mut tokens = tokens.into_iter().peekable();
    let mut args = Args::new();
    let mut common = Args::new();
    let mut last_flag = None;
    while let Some(token) = tokens.next() {
        let (name, attached) = match token {
            Token::Flag { name, value } => (name, value),
            Token::Value(word) => return Err(stray_word(&word, last_flag)),
        };
        let (into, key, takes) = match (spec.flag(name), common_flag(spec, name)) {
            (Some(flag), _) => (&mut args, flag.key.as_str(), &flag.takes),
            (None, Some(takes)) => (&mut common, name, takes),
            (None, None) => {
                let given = format!("--{name}");
                return Err(spec.unknown_flag(&given, |flag| format!("--{}", flag.name)));
            }
        };
        let value =
            attached.or_else(|| match tokens.next_if(|it| matches!(it, Token::Value(_)))? {
                Token::Value(text) => Some(text),
                Token::Flag { .. } => None,
            });
        let value = match (value, takes) {
            (Some(text), _) => Value::from(text),
            (None, Takes::Switch) => "true".into(),
            (None, _) => return Err(Error::invalid(format!("--{name} needs a value"))),
        };
        match (into.get_mut(key), takes) {
            (Some(Value::Array(values)), Takes::Texts) => values.push(value),
            (Some(_), _) => return Err(Error::invalid(format!("--{name} is given twice"))),
            (None, Takes::Texts) => drop(into.insert(key.to_owned(), vec![value].into())),
            (None, _) => drop(into.insert(key.to_owned(), value)),
        }
        last_flag = Some(name);
    }
    Ok((args, modifiers(&common)?))
}

/// The flags that every read, or every write, takes. Results are in full unless `--brief` is given,
/// which is all that `--verbose` asks.
fn common_flag(spec: &Spec, name: &str) -> Option<&'static Takes> {
    match (name, spec.effect) {
        // Another program lays out its own results.
        ("json" | "brief", _) | ("md" | "human" | "verbose", Effect::Read | Effect::Owner)
            if spec.remote_app.is_none() =>
        {
            Some(&Takes::Switch)
        }
        _ if !spec.writes() => None,
        ("dry-run", _) => Some(&Takes::Switch),
        ("reason", _) => Some(&Takes::Text),
        _ => None,
    }
}

fn modifiers(common: &Args) -> Result<Modifiers> {
    let text = |name| common.get(name).and_then(Value::as_str);
    let is_on = |name| match text(name) {
        None | Some("false") => Ok(false),
        Some("true") => Ok(true),
        Some(other) => {
            Err(Error::invalid(format!("--{name} takes true or false, not {}", quoted(other))))
        }
    };
    // Some clients add `--json` to every command, so the other two outrank it.
    let format = match (is_on("md")?, is_on("human")?, is_on("json")?, is_on("verbose")?) {
        (true, true, ..) => return Err(Error::invalid("Give --md or --human, not both")),
        (true, ..) => Format::Markdown,
        (_, true, ..) => Format::Text,
        _ => Format::Json,
    };
    let brief = is_on("brief")?;
    if brief && is_on("verbose")? {
        return Err(Error::invalid("Give --brief or --verbose, not both"));
    }
    let reason = text("reason").map(str::to_owned);
    Ok(Modifiers { format, dry_run: is_on("dry-run")?, brief, reason, ..Modifiers::default() })
}

fn stray_word(word: &str, after: Option<&str>) -> Error {
    let place = match after {
        Some(flag) if is_secret(flag) => text!["after --{flag}"],
        // It may be the rest of a value that the audit log masks.
        Some(flag) => text![private(quoted(word)), " after --{flag}"],
        None => quoted(word).into(),
    };
    Error::invalid(text!["Unexpected word ", place])
        .hint("send one command at a time, and put text with spaces in double quotes")
}
