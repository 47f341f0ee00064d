//! Reading a definition into the edits that build its app.

use std::collections::BTreeSet;

use formgate_base::{Error, Result, command, quoted, text};
use formgate_guard::command::{Args, Command, deserialize, layout};
use formgate_model::scoring::{MAX_BANDS, MAX_RULES, MAX_SCALES};
use formgate_model::{App, MAX_ENDINGS, MAX_FIELDS};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{FORMAT, foreign};
use crate::apps::look::Update;
use crate::edit::{AnyEdit, Edit, EditContext};
use crate::flags::{edit_spec, object};
use crate::{endings, fields, scales, sharing};

const TOP_LEVEL: &[&str] = &[
    "name",
    "description",
    "theme",
    "language",
    "logo",
    "logoAlt",
    "fields",
    "scales",
    "rules",
    "endings",
    "share",
];
/// Who may answer is decided by `share set` alone, which a policy may guard.
const NOT_SHARED: [&str; 2] = ["formType", "password"];

/// One that cannot be read holds its error, since serde would keep only an error's text.
#[derive(Deserialize, JsonSchema)]
#[serde(from = "Value")]
#[schemars(with = "Args")]
pub struct Definition(Result<Edits>);

#[derive(Default)]
struct Edits {
    edits: Vec<Placed>,
    /// The fields' conditions, until it is their turn. They count as part of adding a field.
    conditions: Vec<Placed>,
    paths: BTreeSet<&'static str>,
}

/// An edit, after its place in the document.
type Placed = (String, Box<dyn AnyEdit>);

impl Definition {
    /// The commands that it runs. Its top level holds only what `app create` has flags for, and so
    /// does not count as an `app update`.
    pub fn commands(&self) -> Vec<&'static str> {
        let paths = self.0.iter().flat_map(|edits| &edits.paths).copied();
        paths.filter(|path| *path != Update::PATH).collect()
    }

    /// Returns the warnings of its parts.
    pub fn build(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Vec<String>> {
        let Edits { edits, .. } = self.0.as_ref().map_err(|error| error.clone().in_flag("from"))?;
        let cx = &EditContext { is_last: false, ..*cx };
        let mut warnings = Vec::new();
        for (place, edit) in edits {
            let outcome = edit.apply_to(app, cx);
            warnings.extend(outcome.map_err(|error| error.within(place).in_flag("from"))?.warnings);
        }
        Ok(warnings)
    }
}

impl From<Value> for Definition {
    fn from(value: Value) -> Self {
        let is_file_name = value.as_str().is_some_and(|text| !text.trim_start().starts_with('{'));
        if is_file_name {
            let problem = "the server takes the definition itself. `formgate app create --from FILE` sends a file's";
            return Self(Err(Error::invalid(problem)));
        }
        let read = |top: Args| {
            let definition = Value::Object(top);
            foreign::refuse(&definition)?;
            Edits::read(object(definition)?)
        };
        Self(object(value).and_then(read))
    }
}

impl Edits {
    fn read(mut top: Args) -> Result<Self> {
        if let Some(format) = top.shift_remove("formgate").filter(|format| format != FORMAT) {
            let format = quoted(&format.to_string());
            return Err(Error::invalid(format!(
                "it has format {format}, and this Formgate reads {FORMAT}"
            )));
        }
        if let Some(key) = top.keys().find(|key| !TOP_LEVEL.contains(&key.as_str())) {
            return Err(Error::invalid(format!("the top level has no {}", quoted(key)))
                .hint(format!("it takes {}", TOP_LEVEL.join(", "))));
        }
        check_counts(&top)?;
        let fields = take_list(&mut top, "fields");
        let scales = take_list(&mut top, "scales");
        let rules = take_list(&mut top, "rules");
        let endings = take_list(&mut top, "endings");
        let share = top.shift_remove("share").filter(|share| !share.is_null());
        if top.is_empty() {
            return Err(Error::invalid("the top level needs a name"));
        }
        let mut edits = Self::default();
        edits.push::<Update>("the top level", top)?;
        for (place, field) in fields? {
            edits.push_field(&place, field)?;
        }
        for (place, scale) in scales? {
            edits.push_scale(&place, scale)?;
        }
        edits.edits.append(&mut edits.conditions);
        for (place, rule) in rules? {
            edits.push::<scales::rules::Add>(&place, rule)?;
        }
        for (place, ending) in endings? {
            edits.push::<endings::Add>(&place, ending)?;
        }
        if let Some(share) = share {
            edits.push_share(object(share).map_err(|error| error.within("share"))?)?;
        }
        Ok(edits)
    }

    /// A condition can test a scale, or a hidden field that stands later, so it is set after them all.
    fn push_field(&mut self, place: &str, mut field: Args) -> Result<()> {
        let mut condition = take(&mut field, &["showIf"]);
        let id = field.get("id").cloned().unwrap_or_default();
        self.push::<fields::Add>(place, field)?;
        if !condition.is_empty() {
            condition.insert("id".into(), id);
            self.conditions.push(read_edit::<fields::Update>(place, condition)?);
        }
        Ok(())
    }

    fn push_scale(&mut self, place: &str, mut scale: Args) -> Result<()> {
        let id = scale.get("id").cloned().unwrap_or_default();
        let mut items = take(&mut scale, &["fields", "polarities"]);
        let bands = take_list(&mut scale, "bands").map_err(|error| error.within(place))?;
        self.push::<scales::Add>(place, scale)?;
        if !items.is_empty() {
            items.insert("scale".into(), id.clone());
            self.push::<scales::items::Add>(place, items)?;
        }
        for (band_place, mut band) in bands {
            band.insert("scale".into(), id.clone());
            self.push::<scales::bands::Add>(&format!("{place}, {band_place}"), band)?;
        }
        Ok(())
    }

    fn push_share(&mut self, mut share: Args) -> Result<()> {
        if let Some(key) = take(&mut share, &NOT_SHARED).keys().next() {
            return Err(Error::invalid(format!("share: a definition has no {key}"))
                .hint(text!["Create the app, then publish it with ", command("share set")]));
        }
        let api = take(&mut share, &["submit"]);
        if !api.is_empty() {
            self.push::<sharing::Api>("share", api)?;
        }
        if !share.is_empty() {
            self.push::<sharing::Set>("share", share)?;
        }
        Ok(())
    }

    fn push<E: Edit>(&mut self, place: &str, args: Args) -> Result<()> {
        self.paths.insert(E::PATH);
        self.edits.push(read_edit::<E>(place, args)?);
        Ok(())
    }
}

fn read_edit<E: Edit>(place: &str, mut args: Args) -> Result<Placed> {
    // An edit changes the app that it is handed, so this id is never looked up.
    args.insert("app".into(), "new".into());
    let edit = edit_spec::<E>().check(args).and_then(|args| deserialize::<E>(&args));
    Ok((place.to_owned(), Box::new(edit.map_err(|error| error.within(place))?)))
}

/// Refuses a document that is too long before any of it is built.
fn check_counts(top: &Args) -> Result<()> {
    let count = |list: &Value| list.as_array().map_or(0, Vec::len);
    let [fields, scales, rules, endings] =
        ["fields", "scales", "rules", "endings"].map(|key| top.get(key).unwrap_or(&Value::Null));
    let bands = scales.as_array().into_iter().flatten().map(|scale| count(&scale["bands"])).max();
    for (count, most, noun) in [
        (count(fields), MAX_FIELDS, "live fields"),
        (count(scales), MAX_SCALES, "scales"),
        (count(rules), MAX_RULES, "rules"),
        (count(endings), MAX_ENDINGS, "endings"),
        (bands.unwrap_or(0), MAX_BANDS, "bands in a scale"),
    ] {
        if count > most {
            return Err(Error::invalid(format!(
                "An app has at most {most} {noun}, and this has {count}"
            )));
        }
    }
    Ok(())
}

/// Takes these members out of an object, and returns those that hold something.
fn take(object: &mut Args, keys: &[&str]) -> Args {
    let members = keys.iter().filter_map(|key| object.shift_remove_entry(*key));
    members.filter(|(_, value)| !value.is_null() && *value != json!([])).collect()
}

/// Takes a list of objects out, each after words for its place.
fn take_list(object: &mut Args, name: &str) -> Result<Vec<(String, Args)>> {
    let list = Option::<Vec<Args>>::deserialize(object.shift_remove(name).unwrap_or_default())
        .map_err(|_| Error::invalid(format!("{name} must be a list of objects")))?;
    let with_place = |(index, item): (usize, Args)| {
        let id = item.get("id").map(|id| format!(" ({})", quoted(&layout::cell(id))));
        (format!("{name}[{index}]{}", id.unwrap_or_default()), item)
    };
    Ok(list.into_iter().flatten().enumerate().map(with_place).collect())
}
