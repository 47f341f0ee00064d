//! What is known about a command without running it.

use formgate_forms::{Error, Result, quoted};
use formgate_gate::Effect;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::call::unknown;
use crate::present::{self, Block};
use crate::{Args, Body, Flag};

/// Said wherever an agent might go looking for one.
pub const NO_BULK_DELETE: &str = "There is no bulk delete operation available.";

/// A command's arguments. The struct's doc comment is its help, and each member's is a flag's.
pub trait Command: DeserializeOwned + JsonSchema {
    const PATH: &str;
    /// Has no default, so a command cannot compile unclassified.
    const EFFECT: Effect;
    /// Flags that make a valid call.
    const EXAMPLE: &str;

    /// How the result is laid out for people.
    fn layout(result: &Value) -> Vec<Block> {
        present::details(result)
    }
}

/// A [`Command`], with its type erased.
pub struct Spec {
    pub path: &'static str,
    pub effect: Effect,
    pub example: &'static str,
    pub about: String,
    /// The JSON Schema of the arguments.
    pub schema: Args,
    pub flags: Vec<Flag>,
    pub way: Way,
    pub layout: fn(&Value) -> Vec<Block>,
    pub(crate) build: fn(&Value) -> Result<Body>,
}

/// Which kind of [`Body`] a command has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Edit,
    Rewind,
    Upload,
    Query,
    Action,
}

impl Spec {
    pub(crate) fn of<C: Command>(way: Way, build: fn(&Value) -> Result<Body>) -> Self {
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
        Self {
            path: C::PATH,
            effect: C::EFFECT,
            example: C::EXAMPLE,
            flags: Flag::all_in(&schema),
            layout: C::layout,
            way,
            about,
            schema,
            build,
        }
    }

    /// The words after `formgate` that run it. A bulk command has none.
    pub fn verb(&self) -> Option<Vec<&'static str>> {
        let words = self.path.split(' ').skip(1);
        (self.effect != Effect::Bulk)
            .then(|| words.map(|word| if word == "form" { "field" } else { word }).collect())
    }

    /// A whole command for a shell.
    pub fn shell_example(&self) -> String {
        let verb = self.verb().map_or(self.path.into(), |words| words.join(" "));
        let more = match (self.effect, self.way) {
            (_, Way::Upload) => "responses.csv --owner you@example.com",
            (Effect::Bulk | Effect::Owner, _) => "--owner you@example.com",
            _ => "",
        };
        let parts = ["formgate", &verb, self.example, more];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" ")
    }

    /// Its MCP tool. Bulk commands have none, nor have an owner's, nor one that needs a file.
    pub fn tool(&self) -> Option<String> {
        let verb =
            self.verb().filter(|_| self.effect != Effect::Owner && self.way != Way::Upload)?;
        Some(verb.join("_").replace('-', "_"))
    }

    /// Whether it takes `--dry-run` and `--reason`.
    pub fn writes(&self) -> bool {
        self.way != Way::Query
    }

    /// The first sentence of the help.
    pub fn summary(&self) -> &str {
        self.about.split(". ").next().unwrap_or_default().trim_end_matches('.')
    }

    /// Refuses what is unknown or missing, and gives each value its flag's type.
    pub(crate) fn check(&self, given: Args) -> Result<Args> {
        let mut args = Args::new();
        for (key, value) in given.into_iter().filter(|(_, value)| !value.is_null()) {
            let flag = self.flags.iter().find(|flag| flag.key == key);
            let flag = flag.ok_or_else(|| unknown(self, &quoted(&key), |flag| flag.key.clone()))?;
            args.insert(key, flag.coerce(value)?);
        }
        match self.flags.iter().find(|it| it.required && !args.contains_key(&it.key)) {
            Some(Flag { name, .. }) => Err(Error::Invalid(format!(
                "--{name} is required, as in: {} {}",
                self.path, self.example
            ))),
            None => Ok(args),
        }
    }

    /// The flag with this name or key: `form-type` or `formType`.
    pub fn flag_or_key(&self, name: &str) -> Option<&Flag> {
        self.flags.iter().find(|flag| flag.key == name || flag.name == name)
    }

    /// The flag that is written `--{name}`.
    pub fn flag(&self, name: &str) -> Option<&Flag> {
        self.flags.iter().find(|flag| flag.name == name)
    }
}

/// Turns checked arguments into a command's struct.
pub(crate) fn deserialize<C: DeserializeOwned>(args: &Value) -> Result<C> {
    serde_path_to_error::deserialize(args).map_err(|error| {
        Error::Invalid(match error.path().iter().next() {
            Some(key) => format!("--{}: {}", Flag::name_for(&key.to_string()), error.inner()),
            None => error.inner().to_string(),
        })
    })
}

/// Reads a `--property` and its `--value` as the flag of `C` that has that name, if `T` has it.
pub(crate) fn property<C: Command, T>(name: &str, value: &str) -> Option<Result<T>>
where
    T: DeserializeOwned + Default + PartialEq,
{
    let flag = crate::find(C::PATH)?.flag_or_key(name)?;
    let read =
        flag.coerce(value.into()).and_then(|value| deserialize(&json!({ &flag.key: value })));
    Some(read).filter(|read| *read != Ok(T::default()))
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
