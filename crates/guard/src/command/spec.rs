//! What is known about a command without running it.

use formgate_base::{AppId, Error, Result, command, flag, quoted, text, values};
use formgate_gate::Effect;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{Schema, SchemaGenerator};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::layout::{self, Block};
use super::{Args, Command, Flag, Output};

/// Said wherever an agent might go looking for a way to delete everything.
pub const NO_BULK_DELETE: &str = "There is no bulk delete operation available.";

/// Whether an agent that tries these words is looking for a way to remove everything.
pub fn sounds_bulk(words: &str) -> bool {
    const BULK: [&str; 6] = ["all", "bulk", "clear", "delete", "reset", "wipe"];
    words.split([' ', '-', '_']).any(|word| BULK.contains(&word))
}

/// The key of the flag that puts an edit in the caller's draft, or has a query read that.
pub const DRAFT: &str = "draft";

/// A command that another program carries out. It is declared at run time.
pub struct RemoteCommand {
    /// Its first word is `app`.
    pub path: String,
    /// Stands for the program, in scopes, limits and the audit log.
    pub app: AppId,
    pub effect: Effect,
    pub about: String,
    /// The JSON Schema of the arguments. It is only shown: the command's own parser checks them.
    pub schema: Args,
    /// What a command string may give it.
    pub flags: Vec<Flag>,
}

/// A [`Command`], with its type erased.
pub struct Spec {
    pub path: String,
    /// The words after `formgate` that run it. A bulk command has none.
    pub verb: Option<Vec<String>>,
    pub effect: Effect,
    pub kind: CommandKind,
    pub example: String,
    pub about: String,
    /// The JSON Schema of the arguments.
    pub schema: Args,
    pub flags: Vec<Flag>,
    /// Set if another program carries it out: see [`RemoteCommand::app`].
    pub remote_app: Option<AppId>,
    /// Whether it takes `--draft`.
    pub drafts: bool,
    /// See [`Command::SECRET`].
    pub secret: Option<&'static str>,
    /// See [`Command::DOCUMENT`].
    pub document: Option<&'static str>,
    /// Lays out a result that came as JSON.
    pub layout: fn(&Value) -> Vec<Block>,
    /// The JSON Schema of its output. The types that it refers to are left with the generator.
    pub output_schema: fn(&mut SchemaGenerator) -> Schema,
    /// See [`Command::brief`].
    pub(crate) brief: fn(&Output) -> Result<Value>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CommandKind {
    /// It only reads.
    Query,
    /// A write that plans and applies itself.
    Action,
    /// An action that erases, so that the database's files are rewritten after it.
    Erasure,
    /// An edit that can share a request with other edits of the same app.
    Edit,
    /// An edit that needs a request to itself.
    SoloEdit,
    /// An edit that is worked out from a file, which comes beside the call.
    Upload,
}

impl Spec {
    pub fn of<C: Command>(kind: CommandKind) -> Self {
        let settings = SchemaSettings::draft2020_12()
            .with(|settings| settings.inline_subschemas = true)
            .with_transform(RecursiveTransform(simplify));
        let generated = settings.into_generator().into_root_schema_for::<C>();
        let part = |name| generated.get(name).cloned();
        let mut about =
            generated.get("description").and_then(Value::as_str).unwrap_or("").to_owned();
        if C::EFFECT == Effect::Remove {
            about = format!("{about} {NO_BULK_DELETE}");
        }
        let schema = Args::from_iter([
            ("type".into(), json!("object")),
            ("properties".into(), part("properties").unwrap_or(json!({}))),
            ("required".into(), part("required").unwrap_or(json!([]))),
            ("additionalProperties".into(), json!(false)),
        ]);
        let words = C::PATH.split(' ').skip(1).map(str::to_owned);
        Self {
            path: C::PATH.into(),
            verb: (C::EFFECT != Effect::Bulk).then(|| words.collect()),
            effect: C::EFFECT,
            kind,
            example: C::EXAMPLE.into(),
            about,
            flags: Flag::all_in(&schema),
            schema,
            remote_app: None,
            drafts: false,
            secret: C::SECRET,
            document: C::DOCUMENT,
            // A result of another shape, from a server of another version, is still shown.
            layout: |result| match C::Output::deserialize(result) {
                Ok(output) => C::layout(&output),
                Err(_) => layout::details(result),
            },
            output_schema: SchemaGenerator::subschema_for::<C::Output>,
            brief: if kind == CommandKind::Edit { brief_edit::<C> } else { brief::<C> },
        }
    }

    pub(crate) fn of_remote(command: RemoteCommand) -> Self {
        let RemoteCommand { path, app, effect, about, schema, flags } = command;
        Self {
            path,
            verb: None,
            effect,
            kind: if effect == Effect::Read { CommandKind::Query } else { CommandKind::SoloEdit },
            example: String::new(),
            about,
            schema,
            flags,
            remote_app: Some(app),
            drafts: false,
            secret: None,
            document: None,
            layout: |result| vec![Block::Json(result.clone())],
            output_schema: SchemaGenerator::subschema_for::<Value>,
            brief: Output::parse,
        }
    }

    /// Gives a repeatable flag choices that are known only at run time.
    pub(crate) fn limit_to(&mut self, key: &str, choices: &[&str]) {
        let Some((last, others)) = choices.split_last() else { return };
        let property = &mut self.schema["properties"][key];
        let about = property["description"].as_str().unwrap_or_default();
        property["description"] = format!("{} or {last}. {about}", others.join(", ")).into();
        property["items"]["enum"] = choices.into();
        self.flags = Flag::all_in(&self.schema);
    }

    pub(crate) fn add_choices(&mut self, key: &str, more: &[Value]) {
        if let Some(choices) = self.schema["properties"][key]["enum"].as_array_mut() {
            choices.extend_from_slice(more);
        }
        self.flags = Flag::all_in(&self.schema);
    }

    pub(crate) fn add_draft_flag(&mut self) {
        let about = if self.writes() { "Put it in your draft" } else { "Look at your draft" };
        self.schema["properties"][DRAFT] = json!({ "type": "boolean", "description": about });
        self.flags = Flag::all_in(&self.schema);
        self.drafts = true;
    }

    /// Its MCP tool. Bulk commands have none, nor have an owner's, nor one that needs a file.
    pub fn tool(&self) -> Option<String> {
        let verb = self.verb.as_ref()?;
        let is_tool = self.effect != Effect::Owner && self.kind != CommandKind::Upload;
        is_tool.then(|| verb.join("_").replace('-', "_"))
    }

    /// A whole command for a shell.
    pub fn shell_example(&self) -> String {
        let verb = self.verb.as_ref().map_or(self.path.clone(), |words| words.join(" "));
        let needs_owner =
            self.kind == CommandKind::Upload || matches!(self.effect, Effect::Bulk | Effect::Owner);
        let file = if self.kind == CommandKind::Upload { "data.csv" } else { "" };
        let owner = if needs_owner { "--owner you@example.com" } else { "" };
        let parts = ["formgate", &verb, &self.example, file, owner];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" ")
    }

    /// Whether it takes `--dry-run` and `--reason`.
    pub fn writes(&self) -> bool {
        self.kind != CommandKind::Query
    }

    /// The first sentence of the help.
    pub fn summary(&self) -> &str {
        self.about.split(". ").next().unwrap_or_default().trim_end_matches('.')
    }

    /// Refuses what is unknown or missing, and gives each value its flag's type.
    pub fn check(&self, given: Args) -> Result<Args> {
        let mut args = Args::new();
        for (key, value) in given.into_iter().filter(|(_, value)| !value.is_null()) {
            let Some(flag) = self.flags.iter().find(|flag| flag.key == key) else {
                return Err(self.unknown_flag(&key, |flag| flag.key.clone()));
            };
            args.insert(key, flag.coerce(value)?);
        }
        let is_missing = |flag: &&Flag| flag.required && !args.contains_key(&flag.key);
        if let Some(missing) = self.flags.iter().find(is_missing) {
            let Self { path, example, .. } = self;
            let problem = text![
                flag(&missing.key),
                " is required",
                values(&format!(", as in: {path} {example}"))
            ];
            return Err(Error::invalid(problem));
        }
        Ok(args)
    }

    /// The flag with this name or key: `form-type` or `formType`.
    pub fn flag_or_key(&self, name: &str) -> Option<&Flag> {
        self.flags.iter().find(|flag| flag.key == name || flag.name == name)
    }

    /// The flag that is written `--{name}`.
    pub fn flag(&self, name: &str) -> Option<&Flag> {
        self.flags.iter().find(|flag| flag.name == name)
    }

    /// `spell` writes each known flag in the way that the caller wrote `given`.
    pub(super) fn unknown_flag(&self, given: &str, spell: impl Fn(&Flag) -> String) -> Error {
        let known = Vec::from_iter(self.flags.iter().map(spell));
        let takes = if known.is_empty() { "none".into() } else { known.join(", ") };
        Error::invalid(format!("Unknown flag {}", quoted(given)))
            .hint(text![command(&self.path), " takes {takes}"])
    }
}

/// Turns checked arguments into a command's struct.
pub fn deserialize<C: DeserializeOwned>(args: &Args) -> Result<C> {
    // A `Value` can be read as a newtype struct, where a bare map cannot.
    serde_path_to_error::deserialize(Value::Object(args.clone())).map_err(|error| {
        let problem = Error::invalid(error.inner().to_string());
        match error.path().iter().next() {
            Some(key) => problem.in_flag(&key.to_string()),
            None => problem,
        }
    })
}

fn brief<C: Command>(result: &Output) -> Result<Value> {
    Ok(C::brief(&result.parse()?))
}

/// An edit's brief result is only its `id`: the sender knows what it set, and the message says what
/// became of that.
fn brief_edit<C: Command>(result: &Output) -> Result<Value> {
    match result.to_value().get("id") {
        Some(id) => Ok(json!({ "id": id })),
        None => brief::<C>(result),
    }
}

/// An optional argument is left out rather than null, and a comment's line breaks mean nothing.
fn simplify(schema: &mut Schema) {
    if let Some(Value::Array(types)) = schema.get_mut("type") {
        types.retain(|name| name != "null");
        if let [only] = types.as_slice() {
            let only = only.clone();
            schema.insert("type".into(), only);
        }
    }
    if let Some(Value::Array(values)) = schema.get_mut("enum") {
        values.retain(|value| !value.is_null());
    }
    if let Some(Value::String(text)) = schema.get_mut("description") {
        *text = text.replace('\n', " ");
    }
    schema.remove("format");
    schema.remove("default");
}
