//! What becomes of each column: a field's answers, the time, or nothing.

use formgate_base::{Text, first_few, flag, text};
use formgate_model::{App, Error, Result};

use super::column::{Column, Role, Target};
use super::matching::Matcher;
use super::names::Names;
use super::options::Options;
use super::{overrides, products};
use crate::layout::{FILES, SUBMITTED_AT};

/// Gives a target to every column but those that need a new field. `is_own` says that the file is
/// one of Formgate's exports.
pub fn assign(
    app: &App,
    names: &Names,
    columns: &mut [Column],
    options: &Options,
    is_own: bool,
) -> Result<()> {
    if is_own {
        products::describe_own(columns);
    } else {
        products::describe(columns);
    }
    overrides::apply(columns, options)?;
    let mut matcher = Matcher::new(app, names, columns);
    let mut has_time = options.time_column.is_some();
    for column in columns.iter_mut().filter(|it| it.target == Target::Unknown) {
        let heading = &column.heading.text;
        let is_given = column.given_kind.is_some();
        column.target = if heading.to_lowercase() == SUBMITTED_AT && !is_given && !has_time {
            Target::Time
        } else if is_own && heading.starts_with('_') && !is_given {
            Target::Skipped("worked out anew")
        } else if is_own && heading.ends_with(FILES) {
            Target::FILE_NAMES
        } else if let Some(target) = matcher.target(column) {
            target
        } else if is_given {
            Target::Unknown
        } else {
            unmatched(column, options.create_fields, has_time)
        };
        has_time |= column.target == Target::Time;
        check_given_kind(app, column)?;
    }
    // An export's removed fields are created without `create_fields`, since no respondent sees
    // them.
    let is_missing = |it: &&Column| {
        it.target == Target::Unknown
            && it.given_kind.is_none()
            && !(is_own && it.is_of_removed_field())
    };
    let missing = Vec::from_iter(columns.iter().filter(is_missing).map(Column::name));
    if !missing.is_empty() && !options.create_fields {
        return Err(no_field_for(&missing));
    }
    if !columns.iter().any(|it| it.target == Target::Unknown || it.field().is_some()) {
        return Err(Error::invalid("No column of the file holds answers"));
    }
    Ok(())
}

/// The target of a column that no field has the heading of.
fn unmatched(column: &Column, creates_fields: bool, has_time: bool) -> Target {
    let is_empty = column.profile.filled == 0;
    let is_wanted =
        column.is_of_removed_field() || (creates_fields && !column.heading.text.is_empty());
    match column.role {
        Role::Id | Role::Bookkeeping => Target::Skipped("the other tool's own"),
        Role::Summary => Target::Skipped("the next columns hold the same"),
        Role::Time | Role::Contact if is_empty => Target::Skipped("empty"),
        Role::Time if !has_time => Target::Time,
        Role::Answers if is_empty && !is_wanted => Target::Skipped("empty"),
        Role::Time | Role::Contact | Role::Answers => Target::Unknown,
    }
}

/// An import changes no field's type.
fn check_given_kind(app: &App, column: &Column) -> Result<()> {
    let Some((key, given)) = column.field().zip(column.given_kind) else { return Ok(()) };
    let field = app.field(key)?;
    let (id, kind) = (&field.id, field.kind);
    if kind == given {
        return Ok(());
    }
    let problem =
        text!["The ", column.name(), " is for field {id}, whose type is {kind} and not {given}"];
    Err(Error::invalid(problem)
        .hint("change the field's type first, or the column's heading")
        .on("type"))
}

/// The error for columns that match no field. `columns` are their names.
fn no_field_for(columns: &[Text]) -> Error {
    const MOST_NAMED: usize = 5;
    let problem =
        text!["No field has the id or title of ", first_few(columns.iter().cloned(), MOST_NAMED)];
    let hint = text![
        "Make the missing fields with ",
        flag("create-fields"),
        ", or leave a column out with ",
        flag("skip")
    ];
    Error::invalid(problem).hint(hint).on("create-fields")
}
