//! The names of a page's inputs, and their values as answers. Names that start with `_` are the
//! page's own, since no field's id can.

use std::collections::HashSet;

pub use formgate_guard_web::console::inputs::hidden;
use formgate_guard_web::console::ui;
use formgate_guard_web::http::Posted;
use formgate_model::wording::answers as say;
use formgate_model::{
    Answer, AnswerError, App, Choice, Field, FileRef, Kind, OptionId, Reading,
    doubt_with_decimal_commas, quoted,
};
use formgate_service::files::Rejection;
use formgate_service::respondents::Form;
use maud::Markup;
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
const REJECTED: &str = ".rejected";

/// That of a matrix's row, or of an option in a ranking.
pub fn row_name(field: &Field, row: &Choice) -> String {
    format!("{}.{}", field.id, row.id)
}

pub fn other_name(field: &Field) -> String {
    format!("{}.other", field.id)
}

/// The input that says why a field's file was not taken. No page has it: reading a post adds it.
pub fn rejected(id: &str, why: Rejection, file_name: &str) -> (String, String) {
    (format!("{id}{REJECTED}"), format!("{why:?}/{}", FileRef::clean_name(file_name)))
}

/// The problem, if a file that came with this post was not taken.
pub fn rejection(app: &App, field: &Field, posted: &Posted) -> Option<AnswerError> {
    let id = Some(field.id.as_str()).filter(|_| field.kind == Kind::File)?;
    let (why, file_name) = posted.get(&format!("{id}{REJECTED}"))?.split_once('/')?;
    let why = Rejection::ALL.into_iter().find(|it| format!("{it:?}") == why)?;
    let problem = app.problem(id, why.message(field));
    Some(AnswerError { message: format!("{}: {}", quoted(file_name), problem.message), ..problem })
}

/// Whether an input is part of an answer.
pub fn is_answer(name: &str) -> bool {
    !name.starts_with('_') && !name.ends_with(REJECTED)
}

/// A field's files. One that has just come follows those that were on the page, and replaces its
/// earlier copy or, where there can be only one, whichever there was.
pub fn files(field: &Field, posted: &Posted) -> Vec<FileRef> {
    let mut files = Vec::<FileRef>::new();
    let most = field.max_files();
    for new in
        posted.all(field.id.as_str()).filter_map(|text| text.parse::<FileRef>().ok()).take(4 * most)
    {
        files.retain(|old| most > 1 && (&old.name, old.size) != (&new.name, new.size));
        files.push(new);
    }
    files
}

pub fn all_files(app: &App, posted: &Posted) -> Vec<FileRef> {
    let fields = app.live_fields().into_iter().filter(|field| field.kind == Kind::File);
    fields.flat_map(|field| files(field, posted)).collect()
}

/// The options of a ranking that have a place, each after it, best first.
pub fn places<'f>(field: &'f Field, posted: &Posted) -> Vec<(usize, &'f Choice)> {
    let place = |option| Some((posted.get(&row_name(field, option))?.parse().ok()?, option));
    let mut places = Vec::from_iter(field.live_options().into_iter().filter_map(place));
    places.sort_by_key(|(place, _)| *place);
    places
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
    let mut reading = app.read_with(ids(posted).into_iter(), |field| answer(field, posted));
    let problem =
        |field: &&Field| problem_on_page(app, field, reading.answers.get(&field.key), posted);
    let mut problems = Vec::from_iter(reading.shown.iter().filter_map(problem));
    if problems.is_empty() || reading.is_discarded() {
        return reading;
    }
    let replaced = HashSet::<_>::from_iter(problems.iter().map(|it| it.field.clone()));
    problems.extend(reading.problems.into_iter().filter(|it| !replaced.contains(&it.field)));
    problems.sort_by_cached_key(|it| app.find(&it.field).map(|field| &field.rank));
    reading.problems = problems;
    reading
}

/// What can be wrong only on a page, where an answer is typed by a person, and may be made of several controls.
fn problem_on_page(
    app: &App,
    field: &Field,
    answer: Option<&Answer>,
    posted: &Posted,
) -> Option<AnswerError> {
    let message = if field.kind == Kind::Ranking {
        let has_tie = places(field, posted).array_windows().any(|[one, next]| one.0 == next.0);
        has_tie.then(|| say::RANKED_TWICE.into())
    } else if field.kind == Kind::Number && app.settings.language.has_decimal_comma() {
        posted.get(field.id.as_str()).and_then(doubt_with_decimal_commas)
    } else if let Some(Answer::Options(chosen)) = answer.filter(|_| field.required) {
        // Another site's own page may have no box to type in.
        let has_box = || posted.get(PAGE).or(posted.get(&other_name(field))).is_some();
        let other = field.other().filter(|other| chosen.contains(&other.id) && has_box());
        other.map(|other| say::WHICH_OTHER.with([quoted(&other.label)]))
    } else {
        None
    };
    message.map(|it| app.problem(field.id.as_str(), it)).or_else(|| rejection(app, field, posted))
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
    // Nobody could put right a link that repeats a parameter.
    if field.kind == Kind::Hidden {
        return posted.get(field.id.as_str()).into();
    }
    if field.kind == Kind::File {
        // Anything else is left as it came, to be refused.
        let files = files(field, posted);
        if !files.is_empty() {
            return files.iter().map(FileRef::to_string).collect();
        }
    }
    if field.kind == Kind::Ranking && posted.get(field.id.as_str()).is_none() {
        return places(field, posted)
            .into_iter()
            .map(|(_, option)| option.label.as_str())
            .collect();
    }
    if shape.has_rows() {
        let rows = field.live_rows().into_iter();
        return rows.map(|row| (&row.label, under(&row_name(field, row)))).collect();
    }
    under(field.id.as_str())
}

/// What a link fills in: `?team=Sales&grid.2=Agree`. Anything else in it is ignored, and nobody
/// consents, ranks or sends a file on another's behalf.
pub fn prefill(app: &App, query: &Posted) -> Posted {
    const MAX_PARAMETERS: usize = 1_000;
    let input = |(name, value): (&str, &str)| {
        let item = app.item(name).ok()?;
        let field = app
            .field(item.field)
            .ok()
            .filter(|it| ![Kind::Consent, Kind::Ranking, Kind::File].contains(&it.kind))?;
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

/// The inputs with an invitee's own values in place of any others. `None` if they have none.
pub fn with_prefilled(posted: &Posted, form: &Form) -> Option<Posted> {
    let own = Vec::from_iter(form.prefilled());
    let others = posted.pairs().filter(|(name, _)| own.iter().all(|(id, _)| id != name));
    (!own.is_empty()).then(|| others.chain(own.iter().copied()).collect())
}

/// The query of a link that gives the hidden fields these values: `?pid=7`, or nothing.
pub fn link_query<'v>(app: &App, value: impl Fn(&Field) -> Option<&'v str>) -> String {
    let hidden = app.fields().iter().filter(|field| field.is_live() && field.kind == Kind::Hidden);
    ui::link("", hidden.filter_map(|field| Some((field.id.as_str(), value(field)?))))
}

/// The answers and the page that they were posted from, for another page to post again.
pub fn carried(posted: &Posted) -> Markup {
    hidden(
        posted.pairs().filter(|(name, _)| {
            [TICKET, PAGE, GO, UNSEEN].contains(name) || !name.starts_with('_')
        }),
    )
}
