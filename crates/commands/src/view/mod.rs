//! The shapes in which results show an app, a field and a change.

mod counts;
mod scoring;

use std::net::IpAddr;

pub use counts::{Counts, takes_words};
use formgate_forms::change::Change;
use formgate_forms::{Access, App, Bound, Choice, Field, Intake, Kind, Settings, Tally};
use jiff::Timestamp;
pub use scoring::{assessment, rule, scale};
use serde_json::{Value, json};

use crate::Outcome;
use crate::present::cell;
use crate::share::NEVER;

/// Where people reach this server.
#[derive(Debug, Clone)]
pub struct Site {
    url: String,
    loopback: bool,
}

impl Site {
    pub fn new(url: &str, host: &str) -> Self {
        let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
        let loopback = address.is_ok_and(|it| it.is_loopback() || it.is_unspecified())
            || host.rsplit('.').next().is_some_and(|last| last.eq_ignore_ascii_case("localhost"));
        Self { url: url.trim_end_matches('/').to_owned(), loopback }
    }

    pub fn link(&self, path: &str) -> String {
        format!("{}{path}", self.url)
    }

    pub fn is_https(&self) -> bool {
        self.url.starts_with("https:")
    }

    /// What to say beside a link that only this machine can open.
    pub fn warning(&self) -> Option<&'static str> {
        self.loopback.then_some(
            "This is a loopback link, so others cannot open it: start the server with --public-url.",
        )
    }
}

/// A time with a fixed number of digits, so that times sort as text.
pub fn time(at: Timestamp) -> String {
    format!("{at:.3}")
}

pub fn app(app: &App, tally: &Tally, now: Timestamp) -> Value {
    let settings = &app.settings;
    json!({
        "id": app.id,
        "name": settings.name,
        "description": settings.description,
        "theme": settings.theme,
        "language": settings.language,
        "state": state(settings, app.intake(tally, now)),
        "fields": app.fields().iter().filter(|field| field.is_live()).count(),
        "responses": tally.responses,
    })
}

pub fn state(settings: &Settings, intake: Intake) -> &'static str {
    match intake {
        _ if settings.removed.is_some() => "trashed",
        _ if settings.access == Access::No => "draft",
        Intake::Open => "published",
        Intake::NotYet => "scheduled",
        Intake::Full => "full",
        Intake::Closed => "closed",
    }
}

/// One object with the members of two.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(object), Value::Object(more)) = (object.as_object_mut(), more) {
        object.extend(more);
    }
    object
}

/// An object without the members that are null, false or empty.
pub fn sparse(mut object: Value) -> Value {
    let says_nothing = |member: &Value| match member {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
        Value::Bool(true) | Value::Number(_) => false,
    };
    object
        .as_object_mut()
        .into_iter()
        .for_each(|members| members.retain(|_, it| !says_nothing(it)));
    object
}

/// A field at `position` among the live ones.
pub fn field(app: &App, field: &Field, position: usize) -> Value {
    let option = |it: &Choice| {
        let mut shown = json!({ "id": it.id, "label": it.label, "score": it.score });
        if it.seats.is_some() || it.other {
            shown = merged(shown, sparse(json!({ "seats": it.seats, "other": it.other })));
        }
        shown
    };
    let shown = json!({
        "id": field.id,
        "key": field.key,
        "type": field.kind,
        "title": field.title,
        "name": if field.name.is_empty() { &field.title } else { &field.name },
        "content": field.help,
        "placeholder": field.placeholder,
        "required": field.required,
        "min": field.min.map(bound),
        "max": field.max.map(bound),
        "options": Value::from_iter(field.live_options().into_iter().map(option)),
        "position": field.is_live().then_some(position),
        "removed": !field.is_live(),
    });
    let rows = field.live_rows().into_iter().map(|it| json!({ "id": it.id, "label": it.label }));
    merged(merged(shown, sparse(json!({ "rows": Value::from_iter(rows) }))), extras(app, field))
}

/// The properties that few fields have, under their flags' names.
pub(crate) fn extras(app: &App, field: &Field) -> Value {
    sparse(json!({
        "showIf": field.show_if.as_ref().map(|it| it.text(app)),
        "minLabel": field.min_label,
        "maxLabel": field.max_label,
        "unique": field.unique,
        "answer": right_answers(field),
        "score": field.points,
        "explanation": field.explanation,
    }))
}

/// As `--answer` takes them.
pub fn right_answers(field: &Field) -> Vec<String> {
    let texts = |shown: Value| match shown {
        Value::Array(labels) => labels.iter().map(cell).collect(),
        one => vec![cell(&one)],
    };
    field.right.iter().flat_map(|answer| texts(field.show_answer(answer))).collect()
}

pub(crate) fn bound(bound: Bound) -> Value {
    if let Bound::Number(number) = bound { json!(number) } else { bound.to_string().into() }
}

/// How an app is shared, under the names of both `share query` and `app urls`.
pub fn sharing(app: &App, tally: &Tally, site: &Site, now: Timestamp) -> Outcome {
    let (settings, intake) = (&app.settings, app.intake(tally, now));
    let path = share_path(&app.share_token);
    let (link, perm) = (site.link(&path), if settings.once { 1 } else { 2 });
    let days_left =
        |at: Timestamp| (at.duration_since(now).as_secs_f64() / 86_400.0).ceil().max(1.0) as u32;
    let day =
        settings.closes.as_ref().map_or(NEVER, |it| it.days.unwrap_or(days_left(it.moment.at)));
    let closes = settings.closes.as_ref().map(|deadline| &deadline.moment);
    let misnomer = (settings.access == Access::All).then_some(
        "Note that `all` means signed-in accounts only: for a public form, use --form-type visitor.",
    );
    let notes = Vec::from_iter(misnomer.into_iter().chain(site.warning()));
    let data = json!({
        "published": settings.is_published(),
        "state": state(settings, intake),
        "type": settings.access,
        "perm": perm,
        "day": day,
        "opensAt": settings.opens.as_ref().map(|it| time(it.at)),
        "opens": settings.opens.as_ref().map(ToString::to_string),
        "closesAt": closes.map(|it| time(it.at)),
        "closes": closes.map(ToString::to_string),
        "maxResponses": settings.cap,
        "thanks": settings.thanks,
        "closedMessage": settings.closed_message,
        "showResults": settings.shows_results,
        "hasPassword": settings.password.is_some(),
        "shareToken": app.share_token,
        "shareUrl": path,
        "shareUrlAbsolute": link,
        "shareType": settings.access,
        "sharePerm": perm,
        "shareDay": day,
        "builderUrl": format!("/console/apps/{}", app.id),
        "dataUrl": format!("/api/v1/apps/{}/export?format=csv", app.id),
        "apiUrl": if settings.cross_site { &link } else { "" },
        "note": (!notes.is_empty()).then(|| notes.join(" ")),
    });
    let audience = settings.access.audience();
    let status = match intake {
        _ if !settings.is_published() => {
            "The form is unpublished: its link says that it is closed.".into()
        }
        Intake::Open => match closes {
            Some(closes) => {
                format!("{link} is open to {audience} until {}.", closes.to_the_minute())
            }
            None => format!("{link} is open to {audience}."),
        },
        Intake::NotYet => format!("{link} opens to {audience} at {}.", cell(&data["opens"])),
        Intake::Full => "The form is full: more --max-responses or --seats reopen it.".into(),
        Intake::Closed => {
            "The form is past its closing time; --form-day or --closes-at reopens it.".into()
        }
    };
    notes.into_iter().fold(Outcome::new(data).say(status), Outcome::say)
}

pub fn share_path(token: &str) -> String {
    format!("/s/{token}")
}

/// One change to `app`, which is any version from the change onwards.
pub fn change(change: &Change, app: &App, tally: &Tally) -> Value {
    let values = change.shown(app);
    json!({
        "app": app.id,
        "field": change.field().and_then(|key| app.field(key).ok()).map(|field| &field.id),
        "key": change.field(),
        "option": if let Change::Option(_, id, _) = change { Some(id) } else { None },
        "property": change.property(),
        "before": values.before,
        "after": values.after,
        "answers": change.answers(tally).max(answers_under_a_break(change, app, tally)),
        "text": change.describe(app),
    })
}

/// A page break holds no answers, but its condition bears on those of its page.
fn answers_under_a_break(change: &Change, app: &App, tally: &Tally) -> u64 {
    let field = change.field().and_then(|key| app.field(key).ok());
    let Some(start) = field.filter(|it| it.kind == Kind::Page && it.show_if.is_some()) else {
        return 0;
    };
    let page = app.pages().into_iter().filter(|page| page[0].key == start.key).flatten();
    page.map(|field| tally.field(field.key).answered).sum()
}
