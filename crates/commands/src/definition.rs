//! A whole app as one JSON document. Each part holds the arguments of the command that builds it,
//! so a definition is read, checked and explained exactly as commands are.

use formgate_forms::scoring::{Scale, Term};
use formgate_forms::{App, Bounds, Choice, Error, Field, NewOption, Result, Setting, quoted};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::present::cell;
use crate::view::{self, merged, sparse};
use crate::{Args, Body, Command, Context, Edit, app, flag, form, scale, share};

const FORMAT: u64 = 1;
const TOP_LEVEL: [&str; 8] =
    ["name", "description", "theme", "language", "fields", "scales", "rules", "share"];
/// Who may answer is decided by `share set` alone, which a policy may guard.
const NOT_SHARED: [&str; 2] = ["formType", "password"];

/// The edits that build an app, each with its place in the document.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(try_from = "Value")]
#[schemars(with = "Args")]
pub(crate) struct Definition(Vec<(String, Box<dyn Edit>)>);

impl Definition {
    pub fn build(&self, app: &mut App, context: &Context<'_>) -> Result<()> {
        self.0.iter().try_for_each(|(place, edit)| {
            edit.apply(app, context)
                .map(drop)
                .map_err(|it| Error::Invalid(format!("--from: {place}: {it}")))
        })
    }

    fn read(mut whole: Args) -> Result<Self, String> {
        let mut definition = Self::default();
        if let Some(format) = whole.shift_remove("formgate").filter(|it| it != FORMAT) {
            return Err(format!(
                "it has format {}, and this Formgate reads {FORMAT}",
                quoted(&format.to_string())
            ));
        }
        let [fields, scales, rules] =
            ["fields", "scales", "rules"].map(|name| take_list(&mut whole, name));
        let share =
            whole.shift_remove("share").filter(|it| !it.is_null()).map(flag::object).transpose();
        if let Some(key) = whole.keys().find(|key| !TOP_LEVEL.contains(&key.as_str())) {
            return Err(format!(
                "the top level has no {}: it takes {}",
                quoted(key),
                TOP_LEVEL.join(", ")
            ));
        }
        if whole.is_empty() {
            return Err("the top level needs a name".into());
        }
        definition.push::<app::Update>("the top level", whole)?;
        for (place, field) in fields? {
            definition.push::<form::Add>(&place, field)?;
        }
        for (place, scale) in scales? {
            definition.push_scale(&place, scale)?;
        }
        for (place, rule) in rules? {
            definition.push::<scale::rule::Add>(&place, rule)?;
        }
        definition.push_share(share.map_err(|it| format!("share: {it}"))?.unwrap_or_default())?;
        Ok(definition)
    }

    fn push_scale(&mut self, place: &str, mut scale: Args) -> Result<(), String> {
        let of_scale = ("scale".to_owned(), scale.get("id").cloned().unwrap_or_default());
        let keys = take(&mut scale, &["fields", "polarities"]);
        let bands = take_list(&mut scale, "bands").map_err(|it| format!("{place}: {it}"))?;
        self.push::<scale::Add>(place, scale)?;
        if !keys.is_empty() {
            self.push::<scale::keys::Add>(place, keys.into_iter().chain([of_scale.clone()]))?;
        }
        bands.into_iter().try_for_each(|(within, band)| {
            self.push::<scale::data::Add>(
                &format!("{place}, {within}"),
                band.into_iter().chain([of_scale.clone()]),
            )
        })
    }

    fn push_share(&mut self, mut share: Args) -> Result<(), String> {
        if let Some(key) = take(&mut share, &NOT_SHARED).keys().next() {
            return Err(format!(
                "share: a definition has no {key}. Create the app, then publish it with `share set`"
            ));
        }
        let api = take(&mut share, &["submit"]);
        if !api.is_empty() {
            self.push::<share::Api>("share", api)?;
        }
        if share.is_empty() { Ok(()) } else { self.push::<share::Set>("share", share) }
    }

    fn push<C: Command>(
        &mut self,
        place: &str,
        args: impl IntoIterator<Item = (String, Value)>,
    ) -> Result<(), String> {
        let no_edit = || format!("{place}: `{}` is not an edit", C::PATH);
        let spec = crate::find(C::PATH).ok_or_else(no_edit)?;
        // An edit changes the app that it is handed, so this id is never looked up.
        let args = args.into_iter().chain([("app".into(), "new".into())]).collect();
        let body = spec.check(args).and_then(|args| (spec.build)(&args.into()));
        let Body::Edit(edit) = body.map_err(|error| format!("{place}: {error}"))? else {
            return Err(no_edit());
        };
        self.0.push((place.to_owned(), edit));
        Ok(())
    }
}

impl TryFrom<Value> for Definition {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        if value.as_str().is_some_and(|text| !text.trim_start().starts_with('{')) {
            return Err("the server takes the definition itself. `formgate app create --from FILE` sends a file's".into());
        }
        Self::read(flag::object(value)?)
    }
}

fn take(object: &mut Args, keys: &[&str]) -> Args {
    let members = keys.iter().filter_map(|key| object.shift_remove_entry(*key));
    members.filter(|(_, value)| !value.is_null() && *value != json!([])).collect()
}

/// Takes a list of objects out, each with words for its place.
fn take_list(object: &mut Args, name: &str) -> Result<Vec<(String, Args)>, String> {
    let list = object.shift_remove(name).unwrap_or_default();
    let list = Option::<Vec<Args>>::deserialize(list)
        .map_err(|_| format!("{name} must be a list of objects"))?;
    let placed = |(index, item): (usize, Args)| {
        let id = item.get("id").map(|id| format!(" ({})", quoted(&cell(id))));
        (format!("{name}[{index}]{}", id.unwrap_or_default()), item)
    };
    Ok(list.into_iter().flatten().enumerate().map(placed).collect())
}

/// Leaves out what is removed, what is as by default, and who may answer.
pub fn of(app: &App) -> Value {
    let settings = &app.settings;
    let share = sparse(json!({
        "formPerm": settings.once.then_some(1),
        "opensAt": settings.opens.as_ref().map(ToString::to_string),
        "closesAt": settings.closes.as_ref().map(|it| it.moment.to_string()),
        "maxResponses": settings.cap,
        "thanks": settings.thanks,
        "closedMessage": settings.closed_message,
        "showResults": settings.shows_results,
        "submit": settings.cross_site,
    }));
    sparse(json!({
        "formgate": FORMAT,
        "name": settings.name,
        "description": settings.description,
        "theme": settings.theme,
        "language": settings.language,
        "fields": Value::from_iter(app.live_fields().into_iter().map(|it| of_field(app, it))),
        "scales": Value::from_iter(app.scoring.live_scales().map(|it| of_scale(app, it))),
        "rules": Value::from_iter(app.scoring.live_rules().map(|it| sparse(view::rule(app, it)))),
        "share": share,
    }))
}

fn of_field(app: &App, field: &Field) -> Value {
    let option = |it: &Choice| match NewOption::like(it) {
        plain if plain == NewOption::labelled(&it.label) => json!(it.label),
        more => json!(more),
    };
    let list = |options: Vec<&Choice>| Value::from_iter(options.into_iter().map(option));
    // A scale's two ends stand for its points, unless one has been given words or another score.
    let is_plain_point = |it: &&Choice| {
        it.label.parse().is_ok_and(|point| NewOption::like(it) == NewOption::point(point))
    };
    let is_points = field.kind.bounds() == Some(Bounds::Points);
    let by_ends =
        is_points && field.min.is_some() && field.live_options().iter().all(is_plain_point);
    let ends =
        [field.min, field.max].map(|end| end.filter(|_| by_ends || !is_points).map(view::bound));
    let main = json!({
        "id": field.id,
        "type": field.kind,
        "title": field.title,
        "name": field.name,
        "content": field.help,
        "placeholder": field.placeholder,
        "required": field.required,
        "min": ends[0],
        "max": ends[1],
        "rows": list(field.live_rows()),
        "options": (field.kind.takes(Setting::Options) && !by_ends).then(|| list(field.live_options())),
    });
    merged(sparse(main), view::extras(app, field))
}

fn of_scale(app: &App, scale: &Scale) -> Value {
    let reversed = scale.items.iter().filter(|term| term.reversed);
    let mut shown = view::scale(app, scale);
    let bands = Value::from_iter(crate::present::items(&shown["bands"]).cloned().map(sparse));
    shown.as_object_mut().map(|it| take(it, &["min", "max", "keys", "bands", "rules"]));
    let parts = json!({
        "fields": Value::from_iter(scale.items.iter().map(|term| term.item.name(app))),
        "polarities": Value::from_iter(reversed.map(|Term { item, .. }| item.name(app) + ":negative")),
        "bands": bands,
    });
    sparse(merged(shown, parts))
}
