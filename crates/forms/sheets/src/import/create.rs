//! Making fields for the columns that have none.

use formgate_base::{flag, text};
use formgate_model::{App, Error, FieldId, FieldKey, MAX_FIELDS, MAX_TEXT, Party, Result};

use super::column::{Column, Target};
use super::grouping::{Grouper, NewField};
use super::growth::Growth;
use super::infer::Guess;
use super::names::{as_title, removed_field};
use super::spelling::Spelling;

/// Creates fields for the columns that have no target, and gives them one. A field that an export
/// has as removed is added as removed by `by`.
pub fn fields(
    app: &mut App,
    columns: &mut [Column],
    spelling: &Spelling,
    by: Party,
    growth: &mut Growth,
) -> Result<()> {
    let mut grouper = Grouper::new(spelling, app.settings.language);
    let is_read =
        |column: &&mut Column| column.target == Target::Unknown || column.field().is_some();
    let mut columns = Vec::from_iter(columns.iter_mut().filter(is_read));
    let mut previous = None;
    for mut run in columns.chunk_by_mut(|one, next| one.target == next.target) {
        while run.first().is_some_and(|first| first.target == Target::Unknown) {
            let NewField { question, width, guess } = grouper.next_field(run)?;
            let key = add(app, &question, &guess)?;
            growth.count(app.field(key)?.options())?;
            if removed_field(&question).is_some() {
                remove_in_place(app, key, previous, by)?;
            }
            let (group, rest) = run.split_at_mut(width);
            group[0].doubt = guess.doubt.or(group[0].doubt);
            for column in group {
                let split = column.heading.splits.iter().position(|it| it.question == question);
                column.target = Target::Field { key, split, is_new: true };
            }
            run = rest;
            previous = Some(key);
        }
        previous = run.first().and_then(|column| column.field()).or(previous);
    }
    Ok(())
}

fn add(app: &mut App, question: &str, guess: &Guess) -> Result<FieldKey> {
    if app.live_fields_by_key().count() >= MAX_FIELDS {
        return Err(Error::invalid(format!("An app has at most {MAX_FIELDS} live fields"))
            .hint(text!["leave columns out with ", flag("skip")])
            .on("skip"));
    }
    let removed = removed_field(question).map(|(id, _)| id);
    let question = removed.as_ref().map_or(question, FieldId::as_str);
    let key = app.add_field(app.id_for(question, |id| app.find(id).is_some())?, guess.kind)?;
    let language = app.settings.language;
    let field = app.field_mut(key)?;
    let (title, rest) = as_title(question);
    if !title.is_empty() {
        field.title = title;
    }
    if !rest.is_empty() {
        field.help = "…".chars().chain(rest.chars()).take(MAX_TEXT).collect();
    }
    // A removed field may share its id with a live one.
    if let Some(id) = &removed {
        field.id.clone_from(id);
    }
    guess.furnish(field, language);
    Ok(key)
}

/// Marks a new field removed, in its place after `previous`.
fn remove_in_place(
    app: &mut App,
    key: FieldKey,
    previous: Option<FieldKey>,
    by: Party,
) -> Result<()> {
    let position = match previous {
        Some(previous) => {
            let previous = app.field(previous)?;
            app.position(previous) + usize::from(previous.is_live())
        }
        None => 1,
    };
    app.move_field(key, position)?;
    app.field_mut(key)?.removed = Some(by);
    Ok(())
}
