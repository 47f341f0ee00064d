//! JSON that has only one possible meaning, and cannot take much more memory than its text.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;

use formgate_base::{Error, Result, quoted};
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor,
};
use serde::{Deserialize, Deserializer};

/// A value of two bytes takes some seventy once it is read.
const MAX_VALUES: usize = 150_000;

/// Reads a JSON object. A key that comes twice, at any depth, is an error: two readers could each
/// take a different one.
pub fn strict_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let invalid = |problem: &dyn fmt::Display| Error::invalid(format!("Bad JSON: {problem}"));
    let text = str::from_utf8(bytes).map_err(|error| invalid(&error))?;
    let mut reader = serde_json::Deserializer::from_str(text);
    let inspected = Inspector(&Cell::new(0)).deserialize(&mut reader);
    inspected.and_then(|()| reader.end()).map_err(|error| invalid(&error))?;
    if !text.trim_ascii_start().starts_with('{') {
        return Err(invalid(&"send an object"));
    }
    // Keeping track of the path is slow, so only a text that has failed is read that way.
    let with_path =
        |_| serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text));
    serde_json::from_str(text).or_else(with_path).map_err(|error| {
        let problem = error.inner().to_string();
        // The value that was found stays out of the message, since it may hold a password.
        match problem.strip_prefix("invalid type").and_then(|it| it.rsplit_once(", expected")) {
            Some((_, expected)) => invalid(&format_args!("`{}` should be{expected}", error.path())),
            None => invalid(&problem),
        }
    })
}

/// Goes over any JSON, counting its values, and fails if an object has a key twice.
#[derive(Clone, Copy)]
struct Inspector<'a>(&'a Cell<usize>);

impl<'de> DeserializeSeed<'de> for Inspector<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self.0.replace(self.0.get() + 1) {
            ..MAX_VALUES => deserializer.deserialize_any(self),
            _ => Err(de::Error::custom(format!("a request holds at most {MAX_VALUES} values"))),
        }
    }
}

macro_rules! accept {
    ($($visit:ident($($type:ty)?))*) => {$(
        fn $visit<E>(self $(, _: $type)?) -> Result<(), E> {
            Ok(())
        }
    )*};
}

impl<'de> Visitor<'de> for Inspector<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        de::Expected::fmt(&IgnoredAny, f)
    }

    accept!(visit_unit() visit_bool(bool) visit_i64(i64) visit_u64(u64) visit_f64(f64) visit_str(&str));

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let mut keys = Vec::with_capacity(32);
        while let Some(Key(key)) = entries.next_key()? {
            entries.next_value_seed(self)?;
            keys.push(key);
        }
        keys.sort_unstable();
        match keys.array_windows().find(|[one, next]| one == next) {
            Some([key, _]) => Err(de::Error::custom(format!("{} comes twice", quoted(key)))),
            None => Ok(()),
        }
    }
}

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    /// It fails if any dependency turns on serde_json's `raw_value`.
    #[test]
    fn no_key_makes_a_string_be_read_as_more_json() {
        let sent = json!({ "q": { "$serde_json::private::RawValue": r#"{"a": 1, "a": 2}"# } });
        assert_eq!(strict_json::<Value>(sent.to_string().as_bytes()).unwrap(), sent);
    }
}
