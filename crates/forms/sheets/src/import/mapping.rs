//! Which field each column is for.

use std::collections::HashSet;

use formgate_base::{Text, flag, text};
use formgate_model::{App, Error, FieldKey, Kind, Party, Result, quoted};

use super::column::{Column, Target};
use super::growth::Growth;
use super::heading::Heading;
use super::names::{self, Added, Names};
use super::words::is_other;
use super::{Options, create};
use crate::layout::{FILES, SUBMITTED_AT};

const ONLY_NAMES: Target = Target::Skipped("a sheet holds only the names of files");

/// Gives every column a target, adding fields to `app` where it may. `is_own` says that the
/// file is one of Formgate's exports.
pub fn assign(
    app: &mut App,
    names: &Names,
    columns: &mut [Column],
    options: &Options,
    is_own: bool,
    by: Party,
    growth: &mut Growth,
) -> Result<()> {
    for name in &options.skip {
        if !columns.iter().any(|column| column.is_called(name)) {
            let name = quoted(name);
            return Err(Error::invalid(text![flag("skip"), " {name} names no column"])
                .hint("give a heading or a number"));
        }
    }
    match_columns(app, names, columns, options, is_own);
    // An export's removed fields are created without `create_fields`, since no respondent sees
    // them.
    let is_missing =
        |it: &&Column| it.target == Target::Unknown && !(is_own && it.is_of_removed_field());
    let missing = Vec::from_iter(columns.iter().filter(is_missing).map(Column::name));
    if !missing.is_empty() && !options.create_fields {
        return Err(no_field_for(&missing));
    }
    let mut after = None;
    for run in columns.chunk_by_mut(|one, next| one.target == next.target) {
        if run[0].target == Target::Unknown {
            create::fields(app, run, after, by, growth)?;
        }
        after = run.last().and_then(Column::field).or(after);
    }
    if after.is_none() {
        return Err(Error::invalid("No column of the file holds answers"));
    }
    Ok(())
}

/// The error for columns that match no field. `columns` are their names.
fn no_field_for(columns: &[Text]) -> Error {
    const MOST_NAMED: usize = 5;
    let (named, unnamed) = columns.split_at(columns.len().min(MOST_NAMED));
    let mut problem = Text::from("No field has the id or title of ");
    for (index, name) in named.iter().enumerate() {
        problem.push(text![if index > 0 { ", " } else { "" }, name.clone()]);
    }
    if !unnamed.is_empty() {
        problem.push(format!(" and {} more", unnamed.len()));
    }
    let hint = text![
        "Make the missing fields with ",
        flag("create-fields"),
        ", or leave a column out with ",
        flag("skip")
    ];
    Error::invalid(problem).hint(hint).on("create-fields")
}

/// Sets the target of each column that is skipped, holds the time or matches an existing field.
fn match_columns(
    app: &App,
    names: &Names,
    columns: &mut [Column],
    options: &Options,
    is_own: bool,
) {
    let has_ids = columns.iter().any(|it| names::is_respondent_id(&it.heading.text));
    let mut claimed = HashSet::new();
    let mut has_time = false;
    for column in columns {
        let heading = &column.heading.text;
        let is_empty = column.profile.filled == 0;
        let is_wanted =
            column.is_of_removed_field() || (options.create_fields && !heading.is_empty());
        let unmatched = match names::added(heading, has_ids).filter(|_| !is_own) {
            Some(Added::Time) if !has_time && !is_empty => Target::Time,
            Some(Added::Bookkeeping) => Target::Skipped("the other tool's own"),
            added if is_empty && (added.is_some() || !is_wanted) => Target::Skipped("empty"),
            _ => Target::Unknown,
        };
        column.target = if options.skip.iter().any(|name| column.is_called(name)) {
            Target::Skipped("as asked")
        } else if heading.to_lowercase() == SUBMITTED_AT {
            Target::Time
        } else if is_own && heading.starts_with('_') {
            Target::Skipped("worked out anew")
        } else if is_own && heading.ends_with(FILES) {
            ONLY_NAMES
        } else {
            existing(app, names, &column.heading, &mut claimed).unwrap_or(unmatched)
        };
        has_time |= column.target == Target::Time;
    }
}

/// The existing field that a heading names. `claimed` has the fields and parts that already have a
/// column, so a repeated heading goes to the next field with that title.
fn existing(
    app: &App,
    names: &Names,
    heading: &Heading,
    claimed: &mut HashSet<(FieldKey, Option<String>)>,
) -> Option<Target> {
    for key in names.fields(&heading.text) {
        let needs_a_row = app.field(key).is_ok_and(|field| field.kind.shape().has_rows());
        if app.field(key).is_ok_and(|field| field.kind == Kind::File) {
            return Some(ONLY_NAMES);
        }
        if !needs_a_row && claimed.insert((key, None)) {
            return Some(Target::Field { key, split: None, is_new: false });
        }
    }
    for (index, split) in heading.splits.iter().enumerate() {
        let mut keys = names.fields(&split.question);
        keys.retain(|&key| app.field(key).is_ok_and(|field| field.kind.has_options()));
        let part = split.part.clone().unwrap_or_default();
        let unclaimed = keys.iter().copied().find(|&key| claimed.insert((key, Some(part.clone()))));
        // "Other" may have one column for its tick and a second for its text.
        let repeated_other = keys.last().copied().filter(|_| is_other(&part));
        if let Some(key) = unclaimed.or(repeated_other) {
            return Some(Target::Field { key, split: Some(index), is_new: false });
        }
    }
    None
}
