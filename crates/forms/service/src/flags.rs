//! Reading flags' values, in the ways that several commands share.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::sync::Arc;

use formgate_base::{Error, Result, flag, flags, text};
use formgate_guard::command::{Args, Command, CommandKind, Spec, deserialize};
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Sets a property to what a flag gives, if it was given.
pub fn set<T: Clone>(property: &mut T, given: &Option<T>) {
    if let Some(given) = given {
        property.clone_from(given);
    }
}

/// Reads a flag that empty text clears.
pub fn unless_empty<T>(
    name: &str,
    text: &str,
    parse: impl FnOnce(&str) -> Result<T>,
) -> Result<Option<T>> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    parse(text).map(Some).map_err(|error| error.in_flag(name))
}

/// The items of a flag that can be repeated, or given a list with commas.
pub fn comma_separated(values: &[String]) -> impl Iterator<Item = &str> {
    values.iter().flat_map(|value| value.split(',')).map(str::trim).filter(|item| !item.is_empty())
}

/// For a call that has both of two flags, or neither.
pub fn give_either(one: &str, other: &str) -> Error {
    Error::invalid(text!["Give either ", flags(&[one, other], "or")])
}

/// For a call that has one flag, and lacks another that it depends on.
pub fn needs(given: &str, missing: &str) -> Error {
    Error::invalid(text![flag(given), " needs ", flag(missing)])
}

/// For an update that has none of its flags.
pub fn nothing_to_change(example: &str) -> Error {
    Error::invalid(text!["Give something to change, such as ", flag(example)])
}

/// Parses a type whose own error is plain text, such as a number.
pub fn parse_plain<T: std::str::FromStr<Err: ToString>>(text: &str) -> Result<T> {
    text.parse().map_err(|error: T::Err| Error::invalid(error.to_string()))
}

/// Reads an object, which a command line gives as JSON text.
pub fn object(value: Value) -> Result<Args> {
    let object = if let Value::String(text) = &value {
        serde_json::from_str(text)
    } else {
        serde_json::from_value(value)
    };
    object.map_err(|error| Error::invalid(format!("give a JSON object ({error})")))
}

/// Reads a `--property` and its `--value` as if they were the flag of `C` with that name. `None`
/// if there is no such flag, or it is not among those of `T`.
pub fn property<C: Command, T>(name: &str, value: &str) -> Option<Result<T>>
where
    T: DeserializeOwned + Default + PartialEq,
{
    let spec = edit_spec::<C>();
    let flag = spec.flag_or_key(name)?;
    let read = flag
        .coerce(value.into())
        .and_then(|value| deserialize(&Args::from_iter([(flag.key.clone(), value)])));
    Some(read).filter(|read| *read != Ok(T::default()))
}

/// The flags of an edit, for a command that takes or describes another's. They are kept, since a
/// definition may ask for them thousands of times.
pub fn edit_spec<C: Command>() -> Arc<Spec> {
    static SPECS: Mutex<BTreeMap<TypeId, Arc<Spec>>> = Mutex::new(BTreeMap::new());
    let new = || Arc::new(Spec::of::<C>(CommandKind::Edit));
    SPECS.lock().entry(TypeId::of::<C>()).or_insert_with(new).clone()
}
