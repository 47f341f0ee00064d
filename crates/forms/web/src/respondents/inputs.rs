//! The names of a page's inputs, and their values as answers. Names that start with `_` are the
//! page's own, since no field's id can.

use formgate_guard_web::http::Posted;
use formgate_model::{App, Choice, Field, Kind, OptionId, Reading};
use maud::{Markup, html};
use serde_json::{Value, json};

/// Records which revision of the form the page was drawn from.
pub const TICKET: &str = "_ticket";
/// Shows that the respondent has unlocked the form.
pub const PASS: &str = "_pass";
pub const EMAIL: &str = "_email";
pub const PASSWORD: &str = "_password";
/// Present when the post only opens the form, and is not a response.
pub const UNLOCK: &str = "_unlock";
/// The page that was posted, from 0.
pub const PAGE: &str = "_page";
/// Which button was pressed.
pub const GO: &str = "_go";
/// The key of each field on the page that was drawn hidden.
pub const UNSEEN: &str = "_unseen";
/// A box that people never see, and that a program fills in.
pub const HONEYPOT: &str = "_note";

pub fn row_name(field: &Field, row: &Choice) -> String {
    format!("{}.{}", field.id, row.id)
}

pub fn other_name(field: &Field) -> String {
    format!("{}.other", field.id)
}

/// The id of the field that an input belongs to.
pub fn field_id(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}

/// A page sends option ids, and a link or a program may send labels. An id wins here, since one
/// option's label may look like another's id.
pub fn chosen<'f>(field: &'f Field, value: &str) -> Option<&'f Choice> {
    if !field.kind.has_options() {
        return None;
    }
    let by_id = OptionId::recognise(value).and_then(|id| field.option(id));
    by_id.filter(|it| it.is_live() && !it.is_row).or_else(|| field.find_option(value))
}

/// The ids that answers were posted under.
pub fn ids(posted: &Posted) -> Vec<&str> {
    let ids = posted.pairs().map(|(name, _)| field_id(name));
    let mut ids = Vec::from_iter(ids.filter(|id| !id.starts_with('_')));
    ids.sort_unstable();
    ids.dedup();
    ids
}

pub fn read<'a>(app: &'a App, posted: &Posted) -> Reading<'a> {
    app.read_with(ids(posted).into_iter(), |field| answer(field, posted))
}

/// As a program would have sent it.
fn answer(field: &Field, posted: &Posted) -> Value {
    let shape = field.kind.shape();
    let typed = || posted.get(&other_name(field)).unwrap_or_default();
    let one = |value: &str| match chosen(field, value) {
        Some(option) if option.other => json!({ "other": typed() }),
        option => option.map_or(value, |it| &it.label).into(),
    };
    let under = |name: &str| {
        let mut values = posted.all(name).map(one).peekable();
        match values.next() {
            Some(only) if values.peek().is_none() && !shape.takes_several_options() => only,
            first => first.into_iter().chain(values).collect(),
        }
    };
    if shape.has_rows() {
        let rows = field.live_rows().into_iter();
        return rows.map(|row| (&row.label, under(&row_name(field, row)))).collect();
    }
    under(field.id.as_str())
}

/// What a link fills in: `?team=Sales&grid.2=Agree`. Anything else in it is ignored, and nobody
/// consents on another's behalf.
pub fn prefill(app: &App, query: &Posted) -> Posted {
    const MAX_PARAMETERS: usize = 1_000;
    let input = |(name, value): (&str, &str)| {
        let item = app.item(name).ok()?;
        let field = app.field(item.field).ok().filter(|it| it.kind != Kind::Consent)?;
        let row = item.row.and_then(|row| field.option(row));
        let value = if field.kind.has_options() {
            field.find_option(value)?.id.to_string()
        } else {
            value.to_owned()
        };
        Some((row.map_or(field.id.to_string(), |row| row_name(field, row)), value))
    };
    query.pairs().take(MAX_PARAMETERS).filter_map(input).collect()
}

pub fn hidden<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Markup {
    html! { @for (name, value) in pairs { input type="hidden" name=(name) value=(value); } }
}

/// The answers and the page that they were posted from, for another page to post again.
pub fn carried(posted: &Posted) -> Markup {
    hidden(
        posted.pairs().filter(|(name, _)| {
            [TICKET, PAGE, GO, UNSEEN].contains(name) || !name.starts_with('_')
        }),
    )
}
